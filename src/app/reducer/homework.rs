//! Going into a set's homework page and out of it, and sending an exercise's actions there.

use std::rc::Rc;

use super::App;
use crate::app::actions::{ExerciseAction, SetToOpen};
use crate::app::document::link::SetPage;
use crate::app::document::{HistoryEntry, Problem};
use crate::app::effect::Effect;
use crate::app::homework::Homework;
use crate::app::tabs::Screen;
use crate::app::update_context::UpdateContext;
use crate::board::Square;
use crate::exercises::ExerciseSet;

impl App {
    pub(super) fn open_homework(&mut self, wanted: SetToOpen) {
        let today = self.context.workspace.today;
        let own_set = self.practice.maker.set.clone();
        let homework = match wanted {
            SetToOpen::Todays => self.homework_on(ExerciseSet::daily(today).into(), None),
            SetToOpen::Yesterdays => {
                self.homework_on(ExerciseSet::daily(today.previous()).into(), None)
            }
            SetToOpen::Own if own_set.tasks.is_empty() => return,
            SetToOpen::Own => Homework::open_trial(own_set, None),
        };
        self.enter_homework(homework, HistoryEntry::New)
    }

    /// The link that pupils are sent has no page. One with a page may be a trial that is reloaded.
    pub(super) fn open_linked_homework(&mut self, set: Rc<ExerciseSet>, page: Option<SetPage>) {
        let homework = if page.is_some() && self.recent_sets.is_being_tried(&set) {
            Homework::open_trial(set, page)
        } else {
            self.homework_on(set, page)
        };
        self.enter_homework(homework, HistoryEntry::Same)
    }

    fn homework_on(&self, set: Rc<ExerciseSet>, page: Option<SetPage>) -> Homework {
        let card_number = self.recent_sets.card_number(&set);
        Homework::open(set, page, card_number, &self.context.workspace)
    }

    fn enter_homework(&mut self, homework: Homework, history_entry: HistoryEntry) {
        let workspace = &mut self.context.workspace;
        workspace.alert = None;
        workspace.is_embedded = false;
        workspace.close_editor();
        self.context.show_address(history_entry);
        self.context.ask(Effect::RevealBoard);
        self.recent_sets.note(&homework, &mut self.context);
        // The records may have been cleared since these five were finished.
        homework.count_finished_day(&mut self.context);
        self.practice.screen = Screen::Menu;
        self.homework = Some(homework);
    }

    /// Makes a change to the open homework, and notes where the pupil then is.
    pub(super) fn change_homework(
        &mut self,
        change: impl FnOnce(&mut Homework, &mut UpdateContext),
    ) {
        let Some(homework) = &mut self.homework else { return };
        self.context.workspace.alert = None;
        change(homework, &mut self.context);
        self.recent_sets.note(homework, &mut self.context);
    }

    pub(super) fn update_exercise(&mut self, action: ExerciseAction) {
        if self.homework.is_some() {
            self.change_homework(|homework, context| homework.update_exercise(action, context));
        } else {
            self.practice.update_exercise(action, &mut self.context);
            self.count_board_as_help();
        }
    }

    pub(super) fn hop(&mut self, square: Square) {
        if self.homework.is_some() {
            self.change_homework(|homework, context| homework.hop(square, context));
        } else {
            self.practice.hop(square, &mut self.context);
        }
    }

    pub(super) fn leave_homework(&mut self) {
        let Some(homework) = self.homework.take() else { return };
        let screen = if homework.is_a_trial { Screen::Maker } else { Screen::Menu };
        self.context.workspace.alert = None;
        // First, so that the browser's Back leads to the set.
        self.context.show_address(HistoryEntry::New);
        self.practice.turn_to(screen, &mut self.context);
    }

    /// If the problem on the board is an exercise of the pupil's homework, seeing it here is help.
    pub(super) fn count_board_as_help(&mut self) {
        let shown = self.context.problem().clone();
        self.recent_sets.note_help(&shown, &mut self.context);
    }

    /// So is the answer key of the set in the maker.
    pub(super) fn count_printed_key_as_help(&mut self) {
        let Some(set) = self.set_to_print() else { return };
        for task in &set.tasks {
            self.recent_sets.note_help(&Problem::from(&**task), &mut self.context);
        }
    }
}
