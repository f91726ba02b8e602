//! Going into a set's homework page, and out of it.

use std::rc::Rc;

use super::App;
use crate::app::actions::SetToOpen;
use crate::app::document::link::SetPage;
use crate::app::document::{HistoryEntry, Problem};
use crate::app::effect::Effect;
use crate::app::homework::Homework;
use crate::app::tabs::Screen;
use crate::app::workspace::Workspace;
use crate::practice::ExerciseSet;

impl App {
    pub(super) fn open_homework(&mut self, wanted: SetToOpen) -> Vec<Effect> {
        let today = self.workspace.today;
        let own_set = self.practice.maker.set.clone();
        let homework = match wanted {
            SetToOpen::Todays => self.homework_on(ExerciseSet::daily(today).into(), None),
            SetToOpen::Yesterdays => {
                self.homework_on(ExerciseSet::daily(today.previous()).into(), None)
            }
            SetToOpen::Own if own_set.tasks.is_empty() => return Vec::new(),
            SetToOpen::Own => Homework::open_trial(own_set, None),
        };
        self.enter_homework(homework, HistoryEntry::New)
    }

    /// The link that pupils are sent has no page. One with a page may be a trial that is reloaded.
    pub(super) fn open_linked_homework(
        &mut self,
        set: Rc<ExerciseSet>,
        page: Option<SetPage>,
    ) -> Vec<Effect> {
        let homework = if page.is_some() && self.recent_sets.is_being_tried(&set) {
            Homework::open_trial(set, page)
        } else {
            self.homework_on(set, page)
        };
        self.enter_homework(homework, HistoryEntry::Same)
    }

    fn homework_on(&self, set: Rc<ExerciseSet>, page: Option<SetPage>) -> Homework {
        let card_number = self.recent_sets.card_number(&set);
        Homework::open(set, page, card_number, &self.workspace)
    }

    fn enter_homework(&mut self, homework: Homework, history_entry: HistoryEntry) -> Vec<Effect> {
        let workspace = Rc::make_mut(&mut self.workspace);
        workspace.alert = None;
        workspace.is_embedded = false;
        workspace.close_editor();
        let mut effects = vec![
            Effect::ShowAddress(history_entry),
            Effect::RevealBoard,
            self.recent_sets.note(&homework),
        ];
        // The records may have been cleared since these five were finished.
        effects.extend(homework.count_finished_day(workspace));
        self.practice.screen = Screen::Menu;
        self.homework = Some(homework);
        effects
    }

    /// Makes a change to the open homework, and notes where the pupil then is.
    pub(super) fn change_homework(
        &mut self,
        change: impl FnOnce(&mut Homework, &mut Workspace) -> Vec<Effect>,
    ) -> Vec<Effect> {
        let Some(homework) = &mut self.homework else { return Vec::new() };
        let workspace = Rc::make_mut(&mut self.workspace);
        workspace.alert = None;
        let mut effects = change(homework, workspace);
        effects.push(self.recent_sets.note(homework));
        effects
    }

    pub(super) fn leave_homework(&mut self) -> Vec<Effect> {
        let Some(homework) = self.homework.take() else { return Vec::new() };
        let screen = if homework.is_a_trial { Screen::Maker } else { Screen::Menu };
        self.workspace_mut().alert = None;
        // First, so that the browser's Back leads to the set.
        let mut effects = vec![Effect::ShowAddress(HistoryEntry::New)];
        effects.extend(self.practice.turn_to(screen, self.workspace.problem()));
        effects
    }

    /// If the problem on the board is an exercise of the pupil's homework, seeing it here is help.
    pub(super) fn count_board_as_help(&mut self) -> Option<Effect> {
        let shown = self.workspace.problem().clone();
        self.recent_sets.note_help(&shown, Rc::make_mut(&mut self.workspace))
    }

    /// So is the answer key of the set in the maker.
    pub(super) fn count_printed_key_as_help(&mut self) -> Vec<Effect> {
        let Some(set) = self.set_to_print() else { return Vec::new() };
        let workspace = Rc::make_mut(&mut self.workspace);
        let problems = set.tasks.iter().map(|task| Problem::from(&**task));
        problems.filter_map(|shown| self.recent_sets.note_help(&shown, workspace)).collect()
    }
}
