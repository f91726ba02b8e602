//! The Practice tab.

use std::rc::Rc;

use super::editing::Showing;
use super::{Field, Place, Practice, Problem, RecordsChange, Sound, State, Switch, Tab, link};
use crate::board::Square;
use crate::practice::{Attempt, Exercise, Records};

impl State {
    pub fn attempt_in_view(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.tab == Tab::Practice)
    }

    /// Whether anything that would give the answer away must stay out of sight.
    pub fn hides_answer(&self) -> bool {
        self.tab == Tab::Practice && !self.attempt.as_ref().is_some_and(Attempt::is_over)
    }

    pub fn is_attempting(&self) -> bool {
        self.attempt_in_view().is_some_and(|attempt| !attempt.is_over())
    }

    pub(super) fn drill_queen(&self) -> Square {
        self.queen.or(self.problem.drill).unwrap_or(Square::new(3, 4))
    }

    /// Makes an exercise of the problem on the board, if it has a route.
    pub(super) fn begin_attempt(&mut self) {
        let Problem { board, from, to, safe, drill, .. } = self.problem.clone();
        let exercise = match drill {
            Some(queen) => Exercise::queen_drill(queen),
            None => from.zip(to).and_then(|(from, to)| Exercise::new(board, safe, from, vec![to])),
        };
        self.attempt = exercise.map(|exercise| Attempt::new(Rc::new(exercise)));
    }

    pub(super) fn hop(&mut self, to: Square) {
        let Some(attempt) = &mut self.attempt else { return };
        let progress = attempt.goals_reached();
        match attempt.hop(to, self.outside.now) {
            Ok(()) => {
                let sound = if attempt.goals_reached() == progress { Sound::Hop } else { Sound::Arrive };
                self.alert = None;
                self.play(sound);
                self.keep_score();
            }
            Err(obstacle) => self.warn(Place::Attempt, format!("{to} {obstacle}.")),
        }
    }

    pub(super) fn practise(&mut self, step: Practice) {
        match (step, self.attempt.as_mut()) {
            (Practice::Drill, _) => {
                return match link::drill(&self.field(Field::Queen).0) {
                    Ok(drill) => self.set_exercise(&drill),
                    Err(cause) => self.warn(Place::Drill, cause),
                };
            }
            (Practice::Random, _) => {
                let mut rng = self.rng();
                let exercise =
                    Exercise::random(&self.problem.board, self.difficulty, self.is_on(Switch::Enemies), &mut rng);
                return match exercise {
                    Some(exercise) => self.set_exercise(&exercise),
                    None => self.warn(
                        Place::Answer,
                        "This board leaves the knight no move. Enlarge it or clear some walls.".into(),
                    ),
                };
            }
            (Practice::ClearRecords, _) => {
                self.records = Rc::new(Records::default());
                self.records_change.send(RecordsChange::Clear);
                self.confirmation.send("Records cleared");
            }
            (Practice::Retry, Some(attempt)) => *attempt = attempt.retry(),
            (_, None) => {}
            (_, Some(attempt)) if attempt.is_over() => {}
            (Practice::Undo, Some(attempt)) => attempt.undo(),
            (Practice::Hint, Some(attempt)) => attempt.ask_hint(),
            (Practice::GiveUp, Some(attempt)) => {
                (attempt.gave_up, attempt.hint) = (true, None);
                self.keep_score();
            }
        }
        self.alert = None;
    }

    fn set_exercise(&mut self, exercise: &Exercise) {
        let problem = Problem::from(exercise);
        (self.attempt, self.tool) = Default::default();
        self.record(&problem, false);
        self.show(problem, Showing::Arrived);
        self.play(Sound::Place);
    }

    fn keep_score(&mut self) {
        if let Some(score) = self.attempt.as_ref().and_then(Attempt::score) {
            Rc::make_mut(&mut self.records).add(score);
            self.records_change.send(RecordsChange::Add(score));
        }
    }
}
