//! Working through a set: which exercise comes next, and what goes on the scorecard.

use std::rc::Rc;

use super::{Model, RecordsChange, Screen};
use crate::app::context::UpdateContext;
use crate::app::document::Problem;
use crate::app::effects::Effect;
use crate::app::stored::Slot;
use crate::practice::{Attempt, ExerciseSet, Score};

impl Model {
    /// The set that the exercise on the board belongs to, and its place there.
    pub fn place_in_set(&self) -> Option<(&Rc<ExerciseSet>, usize)> {
        let set = self.set.as_ref()?;
        Some((set, set.place_of(&self.attempt()?.exercise)?))
    }

    /// Takes up a link. Returns the problem to show: the link's own or, from its set, the first that is not finished.
    pub fn open(&mut self, set: Option<Rc<ExerciseSet>>, problem: Problem) -> Problem {
        (self.screen, self.set) = (Screen::Exercise, set.clone());
        let Some(set) = set else { return problem };
        let linked = set.exercises.iter().position(|exercise| Problem::from(&**exercise) == problem);
        let open = self.scores.card(&set).next_open(0);
        let problem = Problem::from(&*set.exercises[linked.or(open).unwrap_or(0)]);
        self.attempts.turn_to(&problem);
        self.screen = if open.is_none() { Screen::Score } else { Screen::Exercise };
        problem
    }

    /// To the first exercise of `set`, from `place` on, that is not finished, or else to the score.
    pub(super) fn go_on(&mut self, set: Rc<ExerciseSet>, place: usize, context: &mut UpdateContext) {
        let open = self.scores.card(&set).next_open(place);
        self.set = Some(set);
        self.go_to(open.unwrap_or(place), context);
        if open.is_none() && self.place_in_set().is_some() {
            self.screen = Screen::Score;
        }
    }

    pub(super) fn go_to(&mut self, place: usize, context: &mut UpdateContext) {
        if let Some(exercise) = self.set.as_ref().and_then(|set| set.exercises.get(place)).cloned() {
            self.maze = Some(exercise.course().board.clone());
            self.put_on_the_board(&exercise, context);
            self.attempts.turn_to(context.problem());
        }
    }

    /// Only the first finished attempt at each of a set's exercises counts.
    pub(super) fn mark_scorecard(&mut self, context: &mut UpdateContext) {
        let (Some((set, place)), Some(outcome)) = (self.place_in_set(), self.attempt().and_then(Attempt::outcome))
        else {
            return;
        };
        let (set, mut card) = (set.clone(), self.scores.card(set));
        if card.0[place].is_some() {
            return;
        }
        card.0[place] = Some(outcome);
        Rc::make_mut(&mut self.scores).keep(&set, &card);
        context.effects.push(Effect::Store(Slot::Scores, self.scores.write()));
        // Five that were begun before midnight may be finished after it.
        let days = [context.outside.today, context.outside.today.previous()];
        if card.next_open(0).is_none()
            && let Some(day) = days.into_iter().find(|&day| set.is_daily_for(day))
        {
            self.change_records(RecordsChange::Add(Score::Daily(day)), context);
        }
    }
}
