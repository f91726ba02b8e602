//! One go at an exercise.

use std::rc::Rc;

use super::{Course, DrillBest, Exercise, Grade, Score};
use crate::board::{Obstacle, Spelling, Square};
use crate::tour::Walk;

/// What an attempt at a pair can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Standing {
    /// A first try at an exercise that the app set. Only here is the streak at stake.
    Ranked,
    /// A first try at any other exercise, which adds to the number solved.
    Friendly,
    /// A later try, which earns nothing.
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Open,
    Solved,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Hop(Square),
    /// No way on was found from here.
    TakeBack,
    /// Nor for a tour, which was last found to go on after so many hops.
    BackToHop(usize),
}

impl Hint {
    pub fn square(self) -> Option<Square> {
        if let Self::Hop(square) = self { Some(square) } else { None }
    }
}

/// Why a hop is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HopError {
    Barred(Obstacle),
    /// Only a tour may not come back to a square.
    Visited,
}

impl HopError {
    /// The end of a sentence about the square.
    pub fn describe(self, spelling: Spelling) -> String {
        match self {
            Self::Barred(obstacle) => obstacle.describe(spelling),
            Self::Visited => "has been visited already".into(),
        }
    }
}

/// The latest pick, if the knight could not hop there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RefusedHop {
    pub square: Square,
    pub error: HopError,
    /// How many picks in a row have been refused.
    pub count: usize,
}

/// Each method that can change the records returns the score to add to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub exercise: Rc<Exercise>,
    pub standing: Standing,
    /// A hint was taken, or a tab that can show the answer was opened.
    pub had_help: bool,
    pub used_undo: bool,
    pub hint: Option<Hint>,
    pub refused: Option<RefusedHop>,
    /// When the first hop and the latest were made, in milliseconds.
    pub times: Option<(u64, u64)>,
    /// The start, then each square hopped to.
    path: Vec<Square>,
    /// The move on which each goal so far was reached.
    arrivals: Vec<usize>,
    gave_up: bool,
}

impl Attempt {
    pub fn new(exercise: Rc<Exercise>, standing: Standing) -> Self {
        let course = exercise.course();
        Self {
            path: vec![course.start],
            arrivals: if course.best_moves() == 0 { vec![0] } else { Vec::new() },
            exercise,
            standing,
            had_help: false,
            used_undo: false,
            hint: None,
            refused: None,
            times: None,
            gave_up: false,
        }
    }

    pub fn course(&self) -> &Course {
        self.exercise.course()
    }

    pub fn progress(&self) -> Progress {
        if self.gave_up {
            Progress::GaveUp
        } else if self.goals_reached() < self.course().goals.len() {
            Progress::Open
        } else {
            Progress::Solved
        }
    }

    pub fn is_open(&self) -> bool {
        self.progress() == Progress::Open
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn square(&self) -> Square {
        self.path[self.moves()]
    }

    pub fn moves(&self) -> usize {
        self.path.len() - 1
    }

    pub fn goals_reached(&self) -> usize {
        self.arrivals.len()
    }

    /// The milliseconds from the first hop to the latest.
    pub fn elapsed(&self) -> u64 {
        self.times.map_or(0, |(first, latest)| latest.saturating_sub(first))
    }

    /// The leg being travelled, or the last. Only the drill has more than one.
    fn leg_index(&self) -> usize {
        self.goals_reached().min(self.course().goals.len() - 1)
    }

    pub fn leg(&self) -> &[Square] {
        let start = self.arrivals[..self.leg_index()].last().copied().unwrap_or(0);
        &self.path[start..]
    }

    pub fn leg_goal(&self) -> Square {
        self.course().goals[self.leg_index()]
    }

    pub fn best_leg(&self) -> &[Square] {
        &self.course().best_legs[self.leg_index()]
    }

    /// An attempt at a tour, with the squares that are still free.
    pub fn walk(&self) -> Walk {
        self.walk_after(self.moves())
    }

    fn walk_after(&self, hops: usize) -> Walk {
        let mut walk = Walk::new(&self.course().knight(), false);
        self.path[1..=hops].iter().for_each(|&square| walk.hop(square));
        walk
    }

    /// How many of the hops so far can stay in a tour, given that they cannot all.
    fn hops_that_lead_to_a_tour(&self) -> usize {
        let counts: Vec<usize> = (1..self.moves()).collect();
        counts.partition_point(|&hops| self.walk_after(hops).rest().solve().is_ok())
    }

    /// What is wrong with hopping to `to` next.
    pub fn hop_error(&self, to: Square) -> Option<HopError> {
        let obstacle = match self.exercise.hunt() {
            _ if !to.is_hop_from(self.square()) => Some(Obstacle::NotAHop(self.square())),
            Some(hunt) => hunt.obstacle_after(&self.path, to),
            None if self.exercise.is_tour() && self.path.contains(&to) => {
                return Some(HopError::Visited);
            }
            None => self.course().knight().landings().obstacle(to, to == self.leg_goal()),
        };
        obstacle.map(HopError::Barred)
    }

    /// Whether the latest hop has ended a leg.
    fn has_arrived(&self) -> bool {
        match self.exercise.hunt() {
            Some(hunt) => {
                hunt.stars_left_after(&self.path) == 0
                    && hunt.target.is_none_or(|to| to == self.square())
            }
            None if self.exercise.is_tour() => self.moves() == self.course().best_moves(),
            None => self.square() == self.leg_goal(),
        }
    }

    /// `None` while it is open.
    pub fn grade(&self) -> Option<Grade> {
        match self.progress() {
            Progress::Open => None,
            Progress::Solved if self.moves() == self.course().best_moves() && !self.had_help => {
                Some(Grade::Best)
            }
            Progress::Solved => Some(Grade::Solved),
            Progress::GaveUp => Some(Grade::GaveUp),
        }
    }

    /// A hop that cannot be made is noted in `refused`.
    pub fn hop(&mut self, to: Square, now: u64) -> Option<Score> {
        if !self.is_open() {
            return None;
        }
        let count = self.refused.map_or(1, |refused| refused.count + 1);
        self.refused = self.hop_error(to).map(|error| RefusedHop { square: to, error, count });
        if self.refused.is_some() {
            return None;
        }
        self.path.push(to);
        if self.has_arrived() {
            self.arrivals.push(self.moves());
        }
        self.hint = None;
        self.times = Some((self.times.map_or(now, |(first, _)| first), now));
        if self.progress() == Progress::Solved { self.final_score() } else { None }
    }

    /// Makes stored hops again, so that damaged text cannot put the knight where it could not be.
    #[must_use]
    pub fn after_hops(mut self, hops: &[Square]) -> Option<Self> {
        for &square in hops {
            self.hop(square, 0);
            if self.refused.is_some() {
                return None;
            }
        }
        Some(self)
    }

    pub fn undo(&mut self) {
        self.refused = None;
        if self.is_open() && self.moves() > 0 {
            let taken_back = self.moves();
            self.arrivals.pop_if(|arrival| *arrival == taken_back);
            self.path.pop();
            self.hint = self
                .hint
                .filter(|hint| matches!(*hint, Hint::BackToHop(hops) if hops < taken_back - 1));
            self.used_undo = true;
        }
    }

    /// Back to the start. An open attempt keeps its help, and counts its hops as taken back.
    pub fn restart(&mut self) {
        let mut fresh = Self::new(self.exercise.clone(), Standing::Repeat);
        if self.is_open() {
            fresh.standing = self.standing;
            fresh.had_help = self.had_help;
            fresh.used_undo = self.used_undo || self.moves() > 0;
        }
        *self = fresh;
    }

    /// Takes up the hops and the clock of the attempt as it was before a restart.
    pub fn undo_restart(&mut self, before: Self) {
        *self =
            Self { standing: self.standing, had_help: self.had_help, used_undo: true, ..before };
    }

    /// Finds the next square of a best way on from where the knight now is. The streak is lost at
    /// once, so that leaving the exercise cannot save it.
    pub fn ask_hint(&mut self) -> Option<Score> {
        if !self.is_open() {
            return None;
        }
        let way_on = match self.exercise.hunt() {
            Some(hunt) => hunt.finish(&self.path).ok(),
            None if self.exercise.is_tour() => self.walk().rest().solve().ok(),
            None => self.course().knight().landings().route(self.square(), self.leg_goal()),
        };
        self.hint = Some(match way_on {
            Some(route) => Hint::Hop(route[1]),
            None if self.exercise.is_tour() => Hint::BackToHop(self.hops_that_lead_to_a_tour()),
            None => Hint::TakeBack,
        });
        self.refused = None;
        self.had_help = true;
        self.forfeit()
    }

    pub fn give_up(&mut self) -> Option<Score> {
        if !self.is_open() {
            return None;
        }
        self.gave_up = true;
        self.refused = None;
        self.hint = None;
        self.forfeit()
    }

    /// The exercise has left the board, and its answer could be found on another.
    pub fn set_aside(&mut self) {
        self.refused = None;
        if self.standing == Standing::Ranked {
            self.standing = Standing::Friendly;
        }
    }

    fn forfeit(&mut self) -> Option<Score> {
        let was_ranked = self.standing == Standing::Ranked;
        self.set_aside();
        was_ranked.then_some(Score::StreakLost)
    }

    fn final_score(&self) -> Option<Score> {
        let is_perfect = self.grade() == Some(Grade::Best) && !self.used_undo;
        match (&*self.exercise, self.standing) {
            (&Exercise::Drill { queen, .. }, _) => {
                let result = DrillBest { queen, moves: self.moves() as u64, time: self.elapsed() };
                (!self.had_help).then_some(Score::Drill(result))
            }
            (_, Standing::Ranked) => {
                Some(if is_perfect { Score::Perfect } else { Score::Imperfect })
            }
            (_, Standing::Friendly) => Some(Score::Friendly),
            (_, Standing::Repeat) => None,
        }
    }
}
