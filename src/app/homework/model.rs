use std::rc::Rc;

use super::report::{report, report_all};
use crate::app::actions::{ExerciseAction, HomeworkAction};
use crate::app::browser::sound::Sound;
use crate::app::document::HistoryEntry;
use crate::app::document::link::{self, SetPage};
use crate::app::effect::{Clipping, Effect};
use crate::app::persistence::records::RecordsChange;
use crate::app::persistence::scorecard::Scorecard;
use crate::app::persistence::scores::{Scores, SetKey};
use crate::app::solving::{self, set_key};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::Workspace;
use crate::board::Square;
use crate::exercises::{Attempt, Day, ExerciseSet, Grade, Progress, Standing, one_line};

pub(super) const NAME_FIELD_ID: &str = "pupil";

/// All the pupil's work is on the card, which is stored at each change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Homework {
    pub set: Rc<ExerciseSet>,
    pub key: SetKey,
    pub page: SetPage,
    pub card: Scorecard,
    /// `None` on the score's page, and for an exercise that turns out to have no solution.
    pub attempt: Option<Attempt>,
    /// The day whose five these are.
    pub day: Option<Day>,
    /// A coach is trying the set. Nothing is stored.
    pub is_a_trial: bool,
    pub is_choosing_card: bool,
    /// The card was begun before this visit, and whoever is here has not yet used or chosen it.
    pub may_be_anothers_card: bool,
    pub is_naming: bool,
}

impl Homework {
    /// Opens the card with `card_number`, or else the one that was used last. With no `page`, it
    /// opens on the first exercise that is not finished.
    pub fn open(
        set: Rc<ExerciseSet>,
        page: Option<SetPage>,
        card_number: Option<usize>,
        workspace: &Workspace,
    ) -> Self {
        let key = set_key(&set);
        let scores = &workspace.scores;
        let card = card_number
            .and_then(|number| scores.card(&key, number))
            .or_else(|| scores.last_used_card(&key))
            .unwrap_or_else(|| scores.new_card(&key));
        let day = set.day(workspace.today);
        Self { day, ..Self::new(set, key, card) }.turned_to(page)
    }

    /// A day's score is sent to friends, who may want to try the same five.
    fn clipping_of(&self, text: String) -> Clipping {
        if self.day.is_none() {
            return Clipping::Text(text);
        }
        Clipping::TextAndLink { text, fragment: link::write_set(self.set.clone(), None) }
    }

    pub fn open_trial(set: Rc<ExerciseSet>, page: Option<SetPage>) -> Self {
        let key = set_key(&set);
        let card = key.blank_card(0);
        Self { is_a_trial: true, ..Self::new(set, key, card) }.turned_to(page)
    }

    fn new(set: Rc<ExerciseSet>, key: SetKey, card: Scorecard) -> Self {
        Self {
            set,
            key,
            page: SetPage::Score,
            attempt: None,
            day: None,
            is_a_trial: false,
            is_choosing_card: false,
            may_be_anothers_card: !card.is_blank(),
            is_naming: false,
            card,
        }
    }

    fn turned_to(mut self, page: Option<SetPage>) -> Self {
        self.turn_to(page.unwrap_or(self.unfinished_page(0)));
        self
    }

    pub fn update(&mut self, action: HomeworkAction, context: &mut UpdateContext) {
        let heading = self.set.heading();
        match action {
            HomeworkAction::GoTo(page) => self.go_to(page, context),
            HomeworkAction::TypeName(name) => self.sign(&name, context),
            HomeworkAction::FinishName(name) => {
                self.sign(&name, context);
                self.is_naming = false;
            }
            HomeworkAction::Rename => {
                self.is_naming = true;
                context.ask(Effect::Focus(NAME_FIELD_ID.into()));
            }
            HomeworkAction::CopyScore => {
                let text = report(&self.card, heading);
                context.copy(self.clipping_of(text), "Score copied");
            }
            HomeworkAction::CopyAllScores => {
                let text = report_all(&self.cards(&context.workspace.scores), heading);
                context.copy(self.clipping_of(text), "All scores copied");
            }
            _ if self.is_a_trial => {}
            HomeworkAction::ToggleCards => self.is_choosing_card = !self.is_choosing_card,
            HomeworkAction::NewCard => {
                self.take_card(context.workspace.scores.new_card(&self.key), context)
            }
            HomeworkAction::ChooseCard(number) => {
                let Some(card) = context.workspace.scores.card(&self.key, number) else {
                    return;
                };
                self.take_card(card, context);
                // That makes it the card which the next visit opens.
                self.save_card(context);
            }
            HomeworkAction::RemoveCard(number) => {
                let Some(card) = context.workspace.scores.card(&self.key, number) else {
                    return;
                };
                context.workspace.scores.remove(card);
                self.catch_up(&context.workspace.scores);
                context.save_scores();
            }
            HomeworkAction::RestoreCard => {
                let Some(card) = context.workspace.scores.last_removed_card(&self.key) else {
                    return;
                };
                if self.card.is_blank() {
                    self.card = card.clone();
                }
                context.workspace.scores.keep(card);
                self.catch_up(&context.workspace.scores);
                context.save_scores();
            }
        }
    }

    pub fn update_exercise(&mut self, action: ExerciseAction, context: &mut UpdateContext) {
        // No attempt in a set is ranked, so neither a hint nor giving up changes the records.
        match (action, &mut self.attempt) {
            _ if self.is_choosing_card => return,
            (ExerciseAction::Next, _) => return self.go_on(context),
            (_, None) => return,
            (ExerciseAction::TakeBack, Some(attempt)) => attempt.undo(),
            (ExerciseAction::Hint, Some(attempt)) => drop(attempt.ask_hint()),
            (ExerciseAction::GiveUp, Some(attempt)) => drop(attempt.give_up()),
            (ExerciseAction::TryAgain, Some(attempt)) => attempt.restart(),
        }
        self.save_attempt(context)
    }

    pub fn hop(&mut self, square: Square, context: &mut UpdateContext) {
        let Some(attempt) = &mut self.attempt else { return };
        if solving::hop(attempt, square, context) {
            self.save_attempt(context);
        }
    }

    /// Adds a day's five to the day streak, once they are all finished.
    pub fn count_finished_day(&self, context: &mut UpdateContext) {
        if let Some(day) = self.day.filter(|_| self.card.is_finished()) {
            context.change_records(RecordsChange::FinishDay(day));
        }
    }

    /// Follows a change to the stored card. If it has been removed, a new one takes its place.
    pub fn catch_up(&mut self, scores: &Scores) {
        if self.is_a_trial {
            return;
        }
        let stored = scores.card(&self.key, self.card.number);
        let card = stored.unwrap_or_else(|| scores.new_card(&self.key));
        let is_attempt_outdated = match self.page {
            SetPage::Exercise(index) => card.entries[index] != self.card.entries[index],
            SetPage::Score => false,
        };
        self.card = card;
        if is_attempt_outdated {
            self.turn_to(self.page);
        }
    }

    fn sign(&mut self, name: &str, context: &mut UpdateContext) {
        if self.is_name_locked() {
            return;
        }
        self.is_naming = true;
        self.card.name = one_line(name);
        self.save_card(context)
    }

    fn take_card(&mut self, card: Scorecard, context: &mut UpdateContext) {
        self.card = card;
        self.may_be_anothers_card = false;
        self.go_to(self.unfinished_page(0), context);
        context.ask(Effect::FocusGameOrBoard);
    }

    /// To the next exercise that is not finished, or else to the score.
    fn go_on(&mut self, context: &mut UpdateContext) {
        let next = match self.page {
            SetPage::Exercise(index) => index + 1,
            SetPage::Score => 0,
        };
        self.go_to(self.unfinished_page(next), context)
    }

    fn go_to(&mut self, page: SetPage, context: &mut UpdateContext) {
        self.is_choosing_card = false;
        self.is_naming = false;
        self.turn_to(page);
        context.show_address(HistoryEntry::Same);
        context.play(Sound::Place);
        context.ask(Effect::RevealBoard);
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
        let earns_nothing = entry.grade.is_some() || self.is_a_trial;
        let standing = if earns_nothing { Standing::Repeat } else { Standing::Friendly };
        let mut fresh = Attempt::new(self.set.tasks[index].exercise()?.clone(), standing);
        fresh.had_help = entry.had_help;
        Some(fresh.clone().after_hops(&entry.hops).unwrap_or(fresh))
    }

    fn unfinished_page(&self, from: usize) -> SetPage {
        self.card.next_unfinished(from).map_or(SetPage::Score, SetPage::Exercise)
    }

    /// Copies the attempt to the card.
    fn save_attempt(&mut self, context: &mut UpdateContext) {
        let (SetPage::Exercise(index), Some(attempt)) = (self.page, &self.attempt) else {
            return;
        };
        let entry = &mut self.card.entries[index];
        match entry.grade {
            None => {
                entry.grade = attempt.grade();
                entry.had_help = attempt.had_help;
            }
            Some(Grade::GaveUp) if attempt.progress() == Progress::Solved => {
                entry.was_solved_after_giving_up = true;
            }
            Some(_) => {}
        }
        entry.hops = match attempt.progress() {
            Progress::Open | Progress::Solved => attempt.path()[1..].to_vec(),
            Progress::GaveUp => Vec::new(),
        };
        self.save_card(context);
        self.count_finished_day(context);
    }

    fn save_card(&mut self, context: &mut UpdateContext) {
        self.may_be_anothers_card = false;
        if self.is_a_trial {
            return;
        }
        context.workspace.scores.keep(self.card.clone());
        context.save_scores();
    }
}
