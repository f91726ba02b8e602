//! All that follows from a problem, worked out once when it changes.

use super::{Document, EditError, Ends, Problem};
use crate::board::{Piece, Placed, Role, Square, Traveller};
use crate::diagram::{Answer, Subject};
use crate::notation::counted;
use crate::search::{Count, Distances, NoRoute, NumberedRoutes};

#[derive(Default, PartialEq, Eq)]
pub(crate) enum Solution {
    #[default]
    NoKnight,
    NoTarget(Distances),
    Unreachable(Impasse, Distances),
    Found(NumberedRoutes, Distances),
    /// One shortest route through the stars.
    Collected(Vec<Square>, Distances),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Impasse {
    NoRoute(NoRoute),
    /// The target is the enemy king, and no square that would check it can be reached.
    NoCheck(Square),
}

/// One of the shortest routes.
#[derive(PartialEq, Eq)]
pub(crate) struct Route {
    pub number: Count,
    /// The start, then each square landed on.
    pub squares: Vec<Square>,
    pub san: Vec<String>,
    /// The hops after which the knight could be won, each with the piece that would take it.
    pub losses: Vec<(usize, Placed)>,
}

impl Solution {
    pub(super) fn of(problem: &Problem) -> Self {
        let Some(knight) = problem.knight() else { return Self::NoKnight };
        let distances = knight.distances();
        let to = match (problem.hunt().map(|hunt| hunt.solve()), problem.ends.to) {
            (Some(Ok(route)), _) => return Self::Collected(route, distances),
            (Some(Err(reason)), _) => return Self::Unreachable(Impasse::NoRoute(reason), distances),
            (None, None) => return Self::NoTarget(distances),
            (None, Some(to)) => to,
        };
        let is_king = problem.board.piece_at(to) == Some(Piece::new(knight.color.enemy(), Role::King));
        match knight.routes_to(to) {
            Ok(routes) if routes.moves().is_some() => Self::Found(NumberedRoutes::new(routes), distances),
            _ if is_king && knight.nearest_check(to).is_none() => Self::Unreachable(Impasse::NoCheck(to), distances),
            _ => Self::Unreachable(Impasse::NoRoute(knight.why_no_route(to)), distances),
        }
    }

    pub fn distances(&self) -> Option<&Distances> {
        match self {
            Self::NoKnight => None,
            Self::NoTarget(distances)
            | Self::Unreachable(_, distances)
            | Self::Found(_, distances)
            | Self::Collected(_, distances) => Some(distances),
        }
    }

    /// Route 1 is the default, so asking for it is no error even where there is none.
    pub(super) fn route(&self, problem: &Problem, number: &Count) -> Result<Option<Route>, EditError> {
        let squares = match self {
            Self::Found(routes, _) => {
                let no_such_route = || EditError::NoSuchRoute { number: number.clone(), count: routes.count.clone() };
                routes.get(number).ok_or_else(no_such_route)?
            }
            _ if *number != 1.into() => return Err(EditError::NoRouteToChoose),
            Self::Collected(route, _) => route.clone(),
            _ => return Ok(None),
        };
        Ok(problem.knight().map(|knight| Route::new(number.clone(), &knight, squares)))
    }
}

impl Route {
    fn new(number: Count, knight: &Traveller, squares: Vec<Square>) -> Self {
        Self { number, san: knight.san(&squares), losses: knight.losses(&squares), squares }
    }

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
            (Solution::Unreachable(Impasse::NoRoute(reason), _), _) => reason.sentence(),
            (Solution::Unreachable(Impasse::NoCheck(king), _), _) => {
                format!("No route: the knight cannot reach any square from which it would check the king on {king}.")
            }
            (Solution::Collected(route, _), Ends { to, .. }) => {
                let to = to.map(|to| format!(" to {to}")).unwrap_or_default();
                format!("{}{to}: {}", counted(self.problem.stars.len(), "star"), counted(route.len() - 1, "move"))
            }
            (_, Ends { from: Some(from), to: Some(to) }) => {
                let gives_check = self.route().and_then(|route| route.san.last()).is_some_and(|san| san.ends_with('+'));
                let check = if gives_check { ", check" } else { "" };
                format!("{from} to {to}: {}{check}", counted(self.route().map_or(0, Route::moves), "move"))
            }
            (_, Ends { from: Some(from), to: None }) => format!("Knight on {from}. Now pick its target."),
            (_, Ends { from: None, to: Some(to) }) => format!("The target is {to}. Now pick {start}."),
            (_, Ends { from: None, to: None }) => format!("Pick {start}, then a target."),
        }
    }

    pub fn subject(&self) -> Subject {
        let answer = self.route().map_or(Answer::NoRoute, |route| Answer::Route(route.squares.clone()));
        match (self.problem.ends, self.problem.stars.clone()) {
            (Ends { from: Some(from), to }, stars) if !stars.is_empty() => Subject::Stars { from, stars, to, answer },
            (Ends { from: Some(from), to: Some(to) }, _) => Subject::Pair { from, to, answer },
            (Ends { from, to }, stars) => Subject::Position { start: from, target: to, stars },
        }
    }
}
