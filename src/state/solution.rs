//! All that follows from a problem, worked out once when it changes.

use super::Problem;
use crate::board::Square;
use crate::notation::counted;
use crate::search::{Count, Distances, Routes};

#[derive(Default)]
pub(crate) struct Solution {
    /// The route with the problem's number; empty if there is none.
    pub route: Vec<Square>,
    pub san: Vec<String>,
    pub count: Count,
    pub routes: Option<Routes>,
    pub distances: Option<Distances>,
    /// "a1 to h8: 6 moves", or why there is no route. `None` until both ends are chosen.
    pub answer: Option<String>,
    pub caveat: Option<String>,
}

impl Solution {
    pub fn new(problem: &Problem) -> Self {
        let Some(knight) = problem.knight() else { return Self::default() };
        let mut solution = Self { distances: Some(knight.distances()), caveat: knight.caveat(), ..Self::default() };
        let Some((to, Ok(routes))) = problem.to.map(|to| (to, knight.routes_to(to))) else { return solution };

        solution.route = routes.get(&problem.route).unwrap_or_default();
        solution.san = knight.san(&solution.route);
        solution.count = routes.count();
        solution.answer = Some(match routes.moves() {
            Some(moves) => format!("{} to {to}: {}", knight.start, counted(moves, "move")),
            None => format!("No route: {}.", knight.why_no_route(to)),
        });
        solution.routes = Some(routes);
        solution
    }

    pub fn moves(&self) -> usize {
        self.san.len()
    }

    pub fn is_no_route(&self) -> bool {
        self.answer.is_some() && self.route.is_empty()
    }
}
