use std::rc::Rc;

use super::Scores;
use super::scorecard::Scorecard;
use crate::app::actions::HomeworkAction;
use crate::app::browser::sound::Sound;
use crate::app::document::HistoryEntry;
use crate::app::document::link::{self, SetPage};
use crate::app::effect::{Clipping, Effect};
use crate::app::stored::records::RecordsChange;
use crate::app::workspace::Workspace;
use crate::practice::{Attempt, Day, ExerciseSet, Progress, Standing, one_line};

/// All the pupil's work is on the card, which is stored at each change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Homework {
    pub set: Rc<ExerciseSet>,
    pub page: SetPage,
    pub card: Scorecard,
    /// `None` on the score's page, and for an exercise that turns out to have no solution.
    pub attempt: Option<Attempt>,
    pub can_undo_start_again: bool,
    /// The day whose five these are.
    pub day: Option<Day>,
    /// A coach is trying it, and will go back to the maker.
    pub is_a_trial: bool,
}

impl Homework {
    /// With no `page`, it opens on the first exercise that is not finished.
    pub fn open(set: Rc<ExerciseSet>, page: Option<SetPage>, scores: &Scores, today: Day) -> Self {
        let mut homework = Self {
            page: SetPage::Score,
            card: scores.card(&set),
            attempt: None,
            can_undo_start_again: !scores.cleared_card(&set).is_blank(),
            day: set.day(today),
            is_a_trial: false,
            set,
        };
        homework.turn_to(page.unwrap_or(homework.unfinished_page(0)));
        homework
    }

    pub fn fragment(&self) -> String {
        link::write_set(self.set.clone(), Some(self.page))
    }

    pub fn update(
        &mut self,
        action: HomeworkAction,
        scores: &mut Scores,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        match action {
            HomeworkAction::GoTo(page) => self.go_to(page),
            HomeworkAction::Sign(name) => {
                self.card.name = one_line(&name);
                vec![self.store_card(scores)]
            }
            HomeworkAction::CopyScore => {
                let report = self.card.report(self.set.heading());
                vec![workspace.copy(Clipping::Text(report), "Score copied")]
            }
            HomeworkAction::StartAgain if self.card.is_blank() => Vec::new(),
            HomeworkAction::StartAgain => {
                self.replace_card(Scorecard::blank(self.set.tasks.len()), scores)
            }
            HomeworkAction::UndoStartAgain if !self.can_undo_start_again => Vec::new(),
            HomeworkAction::UndoStartAgain => {
                self.replace_card(scores.cleared_card(&self.set), scores)
            }
        }
    }

    /// To the next exercise that is not finished, or else to the score.
    pub fn go_on(&mut self) -> Vec<Effect> {
        let next = match self.page {
            SetPage::Exercise(index) => index + 1,
            SetPage::Score => 0,
        };
        self.go_to(self.unfinished_page(next))
    }

    /// Copies the attempt to the card.
    pub fn save(&mut self, scores: &mut Scores) -> Vec<Effect> {
        let (SetPage::Exercise(index), Some(attempt)) = (self.page, &self.attempt) else {
            return Vec::new();
        };
        let entry = &mut self.card.entries[index];
        if entry.grade.is_none() {
            entry.grade = attempt.grade();
            entry.had_help = attempt.had_help;
        }
        entry.hops = match attempt.progress() {
            Progress::Open | Progress::Solved => attempt.path()[1..].to_vec(),
            Progress::GaveUp => Vec::new(),
        };
        vec![self.store_card(scores)]
    }

    /// For a day's five, once they are all finished.
    pub fn finished_day(&self) -> Option<RecordsChange> {
        self.day.filter(|_| self.card.is_finished()).map(RecordsChange::FinishDay)
    }

    /// Takes in what another browser tab has done on this set.
    pub fn catch_up(&mut self, scores: &Scores) {
        let card = scores.card(&self.set);
        self.can_undo_start_again = !scores.cleared_card(&self.set).is_blank();
        if card != self.card {
            self.card = card;
            self.turn_to(self.page);
        }
    }

    fn go_to(&mut self, page: SetPage) -> Vec<Effect> {
        self.turn_to(page);
        vec![
            Effect::ShowAddress(HistoryEntry::Same),
            Effect::Play(Sound::Place),
            Effect::RevealBoard,
        ]
    }

    fn turn_to(&mut self, page: SetPage) {
        self.page = page;
        self.attempt = match page {
            SetPage::Exercise(index) => self.resume(index),
            SetPage::Score => None,
        };
    }

    /// The attempt as the card has it.
    fn resume(&self, index: usize) -> Option<Attempt> {
        let entry = &self.card.entries[index];
        let standing = if entry.grade.is_some() { Standing::Repeat } else { Standing::Friendly };
        let mut fresh = Attempt::new(self.set.tasks[index].exercise()?.clone(), standing);
        fresh.had_help = entry.had_help;
        Some(fresh.clone().after_hops(&entry.hops).unwrap_or(fresh))
    }

    fn unfinished_page(&self, from: usize) -> SetPage {
        self.card.next_unfinished(from).map_or(SetPage::Score, SetPage::Exercise)
    }

    /// The card that it replaces is put away, so that neither child's work is lost.
    fn replace_card(&mut self, card: Scorecard, scores: &mut Scores) -> Vec<Effect> {
        let replaced = std::mem::replace(&mut self.card, card);
        self.can_undo_start_again = !replaced.is_blank();
        scores.keep_cleared_card(&self.set, replaced);
        self.turn_to(self.page);
        vec![self.store_card(scores)]
    }

    fn store_card(&self, scores: &mut Scores) -> Effect {
        scores.keep_card(&self.set, self.card.clone());
        scores.store()
    }
}
