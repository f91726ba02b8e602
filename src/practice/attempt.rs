//! One go at an exercise.

use std::rc::Rc;

use super::{Exercise, Score};
use crate::board::{Obstacle, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub exercise: Rc<Exercise>,
    /// The start, then each square hopped to.
    pub path: Vec<Square>,
    pub hint: Option<Square>,
    /// A hint was taken, or a tab that shows the answer was opened.
    pub had_help: bool,
    used_undo: bool,
    /// The answer was shown before this attempt began.
    is_retry: bool,
    pub gave_up: bool,
    /// The clock starts at the first hop. Times are in milliseconds.
    started_at: Option<u64>,
    pub elapsed: u64,
}

impl Attempt {
    pub fn new(exercise: Rc<Exercise>) -> Self {
        let path = vec![exercise.start()];
        Self {
            exercise,
            path,
            hint: None,
            had_help: false,
            used_undo: false,
            is_retry: false,
            gave_up: false,
            started_at: None,
            elapsed: 0,
        }
    }

    pub fn retry(&self) -> Self {
        Self { is_retry: true, ..Self::new(self.exercise.clone()) }
    }

    pub fn square(&self) -> Square {
        self.path[self.moves()]
    }

    pub fn moves(&self) -> usize {
        self.path.len() - 1
    }

    /// The move that reached each goal so far, in its turn.
    fn arrivals(&self) -> Vec<usize> {
        let mut arrivals = Vec::new();
        for (moves, square) in self.path.iter().enumerate() {
            if self.exercise.goals.get(arrivals.len()) == Some(square) {
                arrivals.push(moves);
            }
        }
        arrivals
    }

    pub fn goals_reached(&self) -> usize {
        self.arrivals().len()
    }

    pub fn goal(&self) -> Option<Square> {
        self.exercise.goals.get(self.goals_reached()).copied()
    }

    /// The way so far to the present goal, or to the last. Only the drill has more than one leg.
    pub fn leg(&self) -> &[Square] {
        let start = self.arrivals().into_iter().take(self.exercise.goals.len() - 1).next_back();
        &self.path[start.unwrap_or(0)..]
    }

    pub fn leg_goal(&self) -> Square {
        self.goal().unwrap_or(self.square())
    }

    pub fn best_leg(&self) -> Vec<Square> {
        self.exercise.route(self.leg()[0], self.leg_goal()).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.gave_up || self.goal().is_none()
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.exercise.queen.is_some() && self.started_at.is_some() && !self.is_over()
    }

    pub fn hop(&mut self, to: Square, now: u64) -> Result<(), Obstacle> {
        let from = self.square();
        if let Some(obstacle) =
            self.exercise.with_knight_on(from, |knight| knight.refusal(from, to, Some(to) == self.goal()))
        {
            return Err(obstacle);
        }
        self.path.push(to);
        self.hint = None;
        self.started_at.get_or_insert(now);
        self.read_clock(now);
        Ok(())
    }

    pub fn read_clock(&mut self, now: u64) {
        self.elapsed = self.started_at.map_or(0, |start| now.saturating_sub(start));
    }

    pub fn undo(&mut self) {
        if self.moves() > 0 {
            self.path.pop();
            (self.hint, self.used_undo) = (None, true);
        }
    }

    /// Points at the next square of a shortest route from where the knight now is.
    pub fn ask_hint(&mut self) {
        self.hint = self.goal().and_then(|goal| self.exercise.route(self.square(), goal)?.get(1).copied());
        self.had_help = true;
    }

    /// What a finished attempt adds to the records, if anything.
    pub fn score(&self) -> Option<Score> {
        match self.exercise.queen {
            _ if !self.is_over() || self.exercise.best_moves() == 0 => None,
            Some(_) if self.gave_up || self.had_help => None,
            Some(queen) => Some(Score::Drill { queen, moves: self.moves() as u64, time: self.elapsed }),
            None if self.is_retry => None,
            None if self.gave_up => Some(Score::GaveUp),
            None if self.moves() == self.exercise.best_moves() && !self.had_help && !self.used_undo => {
                Some(Score::Perfect)
            }
            None => Some(Score::Solved),
        }
    }
}
