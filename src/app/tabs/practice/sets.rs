//! Going into a set and out of it.

use std::rc::Rc;

use super::homework::{Homework, LatestSet, Scores};
use super::model::{PracticeTab, Screen};
use crate::app::actions::HomeworkAction;
use crate::app::document::link::SetPage;
use crate::app::document::{HistoryEntry, Problem};
use crate::app::effect::Effect;
use crate::app::workspace::Workspace;
use crate::practice::{Day, ExerciseSet};

impl PracticeTab {
    /// Takes up a set's link.
    pub fn open_set(
        &mut self,
        set: Rc<ExerciseSet>,
        page: Option<SetPage>,
        today: Day,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        self.today = today;
        self.enter(Homework::open(set, page, &self.scores, today), HistoryEntry::Same, workspace)
    }

    pub(super) fn begin_daily(&mut self, day: Day, workspace: &mut Workspace) -> Vec<Effect> {
        let set = Rc::new(ExerciseSet::daily(day));
        self.enter(
            Homework::open(set, None, &self.scores, self.today),
            HistoryEntry::New,
            workspace,
        )
    }

    pub(super) fn try_own_set(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        if self.maker.set.tasks.is_empty() {
            return Vec::new();
        }
        let mut homework = Homework::open(self.maker.set.clone(), None, &self.scores, self.today);
        homework.is_a_trial = true;
        self.enter(homework, HistoryEntry::New, workspace)
    }

    fn enter(
        &mut self,
        homework: Homework,
        history_entry: HistoryEntry,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        workspace.alert = None;
        workspace.close_editor();
        self.error = None;
        self.screen = Screen::Homework(homework);
        let mut effects = vec![Effect::ShowAddress(history_entry), Effect::RevealBoard];
        effects.extend(self.note_place_in_set());
        // The records may have been cleared since these five were finished.
        effects.extend(self.count_finished_day());
        effects
    }

    pub(super) fn update_homework(
        &mut self,
        action: HomeworkAction,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let Screen::Homework(homework) = &mut self.screen else { return Vec::new() };
        let mut effects = homework.update(action, &mut self.scores, workspace);
        effects.extend(self.note_place_in_set());
        effects
    }

    pub(super) fn leave_set(&mut self, problem: &Problem) -> Vec<Effect> {
        let Some(homework) = self.homework() else { return Vec::new() };
        let screen = if homework.is_a_trial { Screen::Maker } else { Screen::Menu };
        // First, so that the browser's Back leads to the set.
        let mut effects = vec![Effect::ShowAddress(HistoryEntry::New)];
        effects.extend(self.turn_to(screen, problem));
        effects
    }

    /// The full site has `problem` on its board, where its answer can be seen.
    pub fn note_problem_in_sight(&mut self, problem: &Problem) -> Option<Effect> {
        self.latest_set.as_ref()?.note_help(problem, &mut self.scores)
    }

    pub fn load_scores(&mut self, text: &str) {
        self.scores = Scores::read(text);
        if let Screen::Homework(homework) = &mut self.screen {
            homework.catch_up(&self.scores);
        }
    }

    pub fn load_latest_set(&mut self, text: &str) {
        self.latest_set = LatestSet::read(text);
    }

    pub(super) fn note_place_in_set(&mut self) -> Option<Effect> {
        let homework = self.homework().filter(|homework| !homework.is_a_trial)?;
        let latest = LatestSet::of(homework);
        Some(self.latest_set.insert(latest).store())
    }

    pub(super) fn count_finished_day(&mut self) -> Option<Effect> {
        let change = self.homework()?.finished_day()?;
        Some(self.change_records(change))
    }
}
