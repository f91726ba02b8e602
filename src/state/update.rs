//! The one place where actions are told apart.

use std::rc::Rc;

use super::preferences::choose;
use super::{Action, Alert, BASES, Control, Outside, Place, Playback, Preferences, Sound, State, Switch, Tab, Tool};
use crate::practice::{Difficulty, Records};
use crate::search::Trace;

impl State {
    pub fn update(&mut self, action: Action, outside: Outside) {
        self.outside = outside;
        if action != Action::Tick {
            self.revision = self.revision.wrapping_add(1);
        }
        if !matches!(action, Action::Tick | Action::Open(_) | Action::Stored { .. }) {
            (self.has_acted, self.opened) = (true, None);
        }
        match action {
            Action::Open(fragment) => self.open(&fragment),
            Action::Pick(square) => self.pick(square),
            Action::Stroke(square) => self.paint(square),
            Action::EndStroke => self.end_stroke(),
            Action::Edit(edit) => self.apply(edit),
            Action::Type(field, text) => self.read_field(field, &text),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::PreviousRoute => self.browse_routes(false),
            Action::NextRoute => self.browse_routes(true),

            Action::Tick => self.tick(),
            Action::Playback(control) => self.move_playback(&|playback| playback.control(control)),
            Action::PreviousLayer => self.seek_layer(&mut (0..self.searching.step).rev()),
            Action::NextLayer => self.seek_layer(&mut (self.searching.step + 1..=self.searching.last)),

            Action::ShowTab(tab) => self.show_tab(tab),
            Action::UseTool(tool) => self.tool = tool,
            Action::Toggle(switch) => self.toggle(switch),
            Action::Choose(key, id) => self.choose(key, &id),

            Action::Paste(text) => {
                (self.checking.text, self.checking.selected) = (text.into(), 0);
                self.judge_paste();
            }
            Action::ToggleBoardEnds => {
                self.checking.uses_board_ends ^= true;
                self.judge_paste();
            }
            Action::ShowRun(run) => self.checking.select(run, &self.problem),
            Action::Practice(step) => self.practise(step),

            Action::Stored { preferences, records } => {
                (self.preferences, self.records) = (Preferences::read(&preferences), Rc::new(Records::read(&records)));
            }
            Action::Confirm(message) => {
                self.alert.take_if(|alert| alert.text_to_copy.is_some());
                self.confirmation.send(message);
            }
            Action::Refused(place, message, text_to_copy) => {
                self.alert = Some(Alert { place, message: message.into(), text_to_copy });
            }
        }
    }

    fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.move_playback(&Playback::tick);
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.is_on_the_clock()) {
            attempt.read_clock(self.outside.now);
        }
    }

    fn move_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        let before = self.journey.step;
        match self.tab {
            Tab::Route => change(&mut self.journey),
            Tab::Search => change(&mut self.searching),
            Tab::Check | Tab::Practice => {}
        }
        if self.journey.step != before && self.journey.stepped {
            self.play(if self.journey.step == self.journey.last { Sound::Arrive } else { Sound::Hop });
        }
    }

    fn seek_layer(&mut self, mut steps: &mut dyn Iterator<Item = usize>) {
        if let Some(step) =
            self.trace.as_ref().and_then(|trace| Iterator::find(&mut steps, |&step| trace.ends_layer(step)))
        {
            self.searching.control(Control::GoTo(step));
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        if tab != self.tab {
            if let Some(attempt) = &mut self.attempt {
                attempt.had_help |= !attempt.is_over() && matches!(tab, Tab::Route | Tab::Search);
            }
            (self.tab, self.tool, self.alert) = (tab, Tool::Route, None);
            self.journey = Playback::paused(self.journey.last, self.journey.last);
            self.searching.playing = false;
            self.prepare_tab();
        }
    }

    /// Works out what only the tab in view needs.
    pub(super) fn prepare_tab(&mut self) {
        match self.tab {
            Tab::Search if self.trace.is_none() => {
                self.trace = self.problem.knight().map(|knight| Rc::new(Trace::new(&knight, self.problem.to)));
                self.searching = Playback::paused(0, self.trace.as_ref().map_or(0, |trace| trace.last_step()));
            }
            Tab::Check => self.judge_paste(),
            Tab::Practice if self.attempt.is_none() => self.begin_attempt(),
            _ => {}
        }
    }

    fn judge_paste(&mut self) {
        self.alert.take_if(|alert| alert.place == Place::Paste);
        if let Err(error) = self.checking.judge(&self.problem) {
            self.warn(Place::Paste, error.into());
        }
    }

    fn toggle(&mut self, switch: Switch) {
        self.switches ^= 1 << switch as u8;
    }

    fn choose(&mut self, key: &str, id: &str) {
        match key {
            "base" => {
                choose(&mut self.checking.base, &BASES, id);
                self.judge_paste();
            }
            "difficulty" => choose(&mut self.difficulty, &Difficulty::CHOICES, id),
            _ => {
                self.preferences.set(key, id);
                self.preferences_change.send(self.preferences);
            }
        }
    }
}
