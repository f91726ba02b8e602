use std::rc::Rc;

use crate::board::{Board, Square, Traveller};

/// Squares that a knight is to reach in turn, and a best way of doing so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub board: Rc<Board>,
    pub safe: bool,
    pub start: Square,
    /// Never empty.
    pub goals: Vec<Square>,
    /// A shortest route to each goal, from the one before it.
    pub best_legs: Vec<Vec<Square>>,
}

impl Course {
    /// `None` unless the knight can stand on `start` and reach every goal.
    pub fn new(board: Rc<Board>, safe: bool, start: Square, goals: Vec<Square>) -> Option<Self> {
        let landings = Traveller::new(&board, start).ok()?.safe(safe).landings();
        let mut best_legs = Vec::new();
        let mut from = start;
        for &goal in &goals {
            board.require_endpoint(goal).ok()?;
            best_legs.push(landings.route(from, goal)?);
            from = goal;
        }
        (!goals.is_empty()).then_some(Self { board, safe, start, goals, best_legs })
    }

    pub fn knight(&self) -> Traveller<'_> {
        Traveller::new(&self.board, self.start).expect("checked when the course was made").safe(self.safe)
    }

    pub fn best_moves(&self) -> usize {
        self.best_legs.iter().map(|leg| leg.len() - 1).sum()
    }

    /// A shortest route from the start through all the goals.
    pub fn best_route(&self) -> Vec<Square> {
        let hops = self.best_legs.iter().flat_map(|leg| &leg[1..]);
        std::iter::once(self.start).chain(hops.copied()).collect()
    }
}
