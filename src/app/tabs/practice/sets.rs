//! Working through a set, and what goes on its scorecard.

use std::rc::Rc;

use super::scores::{Scorecard, Scores};
use crate::app::effect::Effect;
use crate::app::stored::Slot;
use crate::practice::{Attempt, Day, ExerciseSet};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SetProgress {
    /// The set that was last begun.
    pub current: Option<Rc<ExerciseSet>>,
    scores: Rc<Scores>,
}

impl SetProgress {
    pub fn load_scores(&mut self, text: &str) {
        self.scores = Rc::new(Scores::read(text));
    }

    pub fn card(&self, set: &ExerciseSet) -> Scorecard {
        self.scores.card(set)
    }

    /// The current set and the attempt's index in it, if it is at one of that set's exercises.
    pub fn place_of(&self, attempt: &Attempt) -> Option<(&Rc<ExerciseSet>, usize)> {
        let set = self.current.as_ref()?;
        Some((set, set.place_of(&attempt.exercise)?))
    }

    /// Only the first finished attempt at each exercise counts, so this may have nothing to store.
    pub fn mark(&mut self, attempt: &Attempt) -> Option<Effect> {
        let (set, index) = self.place_of(attempt)?;
        let set = set.clone();
        let mut card = self.card(&set);
        if card.0[index].is_some() {
            return None;
        }
        card.0[index] = Some(attempt.grade()?);
        Rc::make_mut(&mut self.scores).keep(&set, &card);
        Some(Effect::Store(Slot::Scores, self.scores.write()))
    }

    /// The day whose five the current set is, if it is finished.
    pub fn finished_day(&self, today: Day) -> Option<Day> {
        let set = self.current.as_ref().filter(|set| self.card(set).next_open(0).is_none())?;
        // Five that were begun before midnight may be finished after it.
        [today, today.previous()].into_iter().find(|&day| set.is_daily_for(day))
    }
}
