//! All that follows from a problem, worked out once when it changes.

use super::{Document, EditError, Ends, Problem};
use crate::board::Square;
use crate::diagram::{Answer, Subject};
use crate::notation::counted;
use crate::search::{Count, Distances, NoRoute, NumberedRoutes};

#[derive(Default, PartialEq, Eq)]
pub(crate) enum Solution {
    #[default]
    NoKnight,
    NoTarget(Distances),
    Unreachable(NoRoute, Distances),
    Found(NumberedRoutes, Distances),
}

/// One of the shortest routes.
#[derive(PartialEq, Eq)]
pub(crate) struct Route {
    pub number: Count,
    /// The start, then each square landed on.
    pub squares: Vec<Square>,
    pub san: Vec<String>,
}

impl Solution {
    pub(super) fn of(problem: &Problem) -> Self {
        let Some(knight) = problem.knight() else { return Self::NoKnight };
        let distances = knight.distances();
        let Some(to) = problem.ends.to else { return Self::NoTarget(distances) };
        match knight.routes_to(to) {
            Ok(routes) if routes.moves().is_some() => Self::Found(NumberedRoutes::new(routes), distances),
            _ => Self::Unreachable(knight.why_no_route(to), distances),
        }
    }

    pub fn distances(&self) -> Option<&Distances> {
        match self {
            Self::NoKnight => None,
            Self::NoTarget(distances) | Self::Unreachable(_, distances) | Self::Found(_, distances) => Some(distances),
        }
    }

    /// Route 1 is the default, so asking for it is no error even where there is none.
    pub(super) fn route(&self, problem: &Problem, number: &Count) -> Result<Option<Route>, EditError> {
        let (Self::Found(routes, _), Some(knight)) = (self, problem.knight()) else {
            return if *number == 1.into() { Ok(None) } else { Err(EditError::NoRouteToChoose) };
        };
        let no_such_route = || EditError::NoSuchRoute { number: number.clone(), count: routes.count.clone() };
        let squares = routes.get(number).ok_or_else(no_such_route)?;
        Ok(Some(Route { number: number.clone(), san: knight.san(&squares), squares }))
    }
}

impl Route {
    pub fn moves(&self) -> usize {
        self.san.len()
    }
}

impl Document {
    /// The answer in a sentence or, until there is one, what to do next.
    pub fn summary(&self) -> String {
        let has_pieces = !self.problem.board.pieces().is_empty();
        let start = if has_pieces { "a knight or an empty square" } else { "a square for the knight" };
        match (self.solution(), self.problem.ends) {
            (Solution::Unreachable(reason, _), _) => format!("No route: {reason}."),
            (_, Ends { from: Some(from), to: Some(to) }) => {
                format!("{from} to {to}: {}", counted(self.route().map_or(0, Route::moves), "move"))
            }
            (_, Ends { from: Some(from), to: None }) => format!("Knight on {from}. Now pick its target."),
            (_, Ends { from: None, to: Some(to) }) => format!("The target is {to}. Now pick {start}."),
            (_, Ends { from: None, to: None }) => format!("Pick {start}, then a target."),
        }
    }

    pub fn subject(&self) -> Subject {
        let ends = self.problem.ends;
        let Some((from, to)) = ends.both() else { return Subject::Position { start: ends.from, target: ends.to } };
        let answer = self.route().map_or(Answer::NoRoute, |route| Answer::Route(route.squares.clone()));
        Subject::Pair { from, to, answer }
    }
}
