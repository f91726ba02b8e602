use std::rc::Rc;

use crate::board::{Board, Safety, Square, Traveller};

/// Squares that a knight is to reach in turn, and a best way of doing so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub board: Rc<Board>,
    pub safety: Safety,
    pub start: Square,
    /// Never empty.
    pub goals: Vec<Square>,
    /// A shortest route to each goal, from the one before it.
    pub best_legs: Vec<Vec<Square>>,
}

impl Course {
    /// `None` unless the knight can stand on `start` and reach every goal.
    pub fn new(
        board: Rc<Board>,
        safety: Safety,
        start: Square,
        goals: Vec<Square>,
    ) -> Option<Self> {
        let landings = Traveller::new(&board, start).ok()?.with_safety(safety).landings();
        let mut best_legs = Vec::new();
        let mut from = start;
        for &goal in &goals {
            board.require_open(goal).ok()?;
            best_legs.push(landings.route(from, goal)?);
            from = goal;
        }
        (!goals.is_empty()).then_some(Self { board, safety, start, goals, best_legs })
    }

    /// The course of an exercise that may end in several places, of which `route` is one solution.
    pub fn along(board: Rc<Board>, safety: Safety, route: Vec<Square>) -> Self {
        Self {
            board,
            safety,
            start: route[0],
            goals: vec![route[route.len() - 1]],
            best_legs: vec![route],
        }
    }

    pub fn knight(&self) -> Traveller<'_> {
        let Ok(knight) = Traveller::new(&self.board, self.start) else {
            unreachable!("checked when the course was made");
        };
        knight.with_safety(self.safety)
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
