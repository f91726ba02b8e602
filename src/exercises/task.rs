use std::cell::OnceCell;
use std::rc::Rc;

use super::Exercise;
use crate::board::{Board, Safety, Square, Traveller};
use crate::search::{Hunt, Stars};

/// A pair or stars, as a set holds it. Stars can take most of a second to solve, so that waits
/// until the exercise is asked for.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub board: Rc<Board>,
    pub safety: Safety,
    pub start: Square,
    pub stars: Stars,
    pub target: Option<Square>,
    solved: OnceCell<Option<Rc<Exercise>>>,
}

impl Task {
    /// `None` if it needs no move, or if a quick look shows that it cannot be solved.
    pub fn new(
        board: Rc<Board>,
        safety: Safety,
        start: Square,
        stars: Stars,
        target: Option<Square>,
    ) -> Option<Self> {
        let knight = Traveller::new(&board, start).ok()?.with_safety(safety);
        let needs_a_move = stars.iter().chain(&target).any(|&goal| goal != start);
        let is_in_reach = Hunt { knight, stars: &stars, target }.has_all_in_reach();
        let solved = OnceCell::new();
        (needs_a_move && is_in_reach).then_some(Self {
            board,
            safety,
            start,
            stars,
            target,
            solved,
        })
    }

    /// `None` for a drill or a tour, and for an exercise that needs no move.
    pub fn of(exercise: Exercise) -> Option<Self> {
        let (stars, target) = match &exercise {
            Exercise::Pair(course) => (Stars::default(), Some(course.goals[0])),
            Exercise::Stars { stars, target, .. } => (stars.clone(), *target),
            Exercise::Drill { .. } | Exercise::Tour(_) => return None,
        };
        let course = exercise.course();
        let task = Self::new(course.board.clone(), course.safety, course.start, stars, target)?;
        Some(Self { solved: Some(Rc::new(exercise)).into(), ..task })
    }

    /// `None` if it turns out to have no solution.
    pub fn exercise(&self) -> Option<&Rc<Exercise>> {
        self.solved.get_or_init(|| self.solve().map(Rc::new)).as_ref()
    }

    pub fn par(&self) -> Option<usize> {
        Some(self.exercise()?.course().best_moves())
    }

    fn solve(&self) -> Option<Exercise> {
        let board = self.board.clone();
        if self.stars.is_empty() {
            Exercise::pair(board, self.safety, self.start, self.target?)
        } else {
            Exercise::stars(board, self.safety, self.start, self.stars.clone(), self.target)
        }
    }

    #[cfg(test)]
    pub fn has_been_solved(&self) -> bool {
        self.solved.get().is_some()
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.target == other.target
            && self.stars == other.stars
            && self.safety == other.safety
            && self.board == other.board
    }
}

impl Eq for Task {}
