//! All that follows from a problem, worked out once when it changes.

use super::{EditError, Problem};
use crate::board::{Piece, Placed, Role, Square, Traveller};
use crate::search::{Count, Distances, NoRoute, NumberedRoutes, Routes};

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
    pub gives_check: bool,
    /// The hops after which the knight could be won, each with the piece that would take it.
    pub losses: Vec<(usize, Placed)>,
}

impl Solution {
    pub(super) fn of(problem: &Problem) -> Self {
        let Some(knight) = problem.knight() else { return Self::NoKnight };
        let distances = knight.distances();
        let to = match (problem.hunt().map(|hunt| hunt.solve()), problem.ends.to) {
            (Some(Ok(route)), _) => return Self::Collected(route, distances),
            (Some(Err(reason)), _) => {
                return Self::Unreachable(Impasse::NoRoute(reason), distances);
            }
            (None, None) => return Self::NoTarget(distances),
            (None, Some(to)) => to,
        };
        let is_king =
            problem.board.piece_at(to) == Some(Piece::new(knight.color.enemy(), Role::King));
        match knight.routes_to(to) {
            Ok(routes) if routes.moves().is_some() => {
                Self::Found(NumberedRoutes::new(routes), distances)
            }
            _ if is_king && knight.nearest_check(to).is_none() => {
                Self::Unreachable(Impasse::NoCheck(to), distances)
            }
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

    /// The number of the first route that has the fewest losing hops. `None` if none could lose.
    pub(super) fn safest_route_number(&self, problem: &Problem) -> Option<Count> {
        let Self::Found(found, _) = self else { return None };
        let knight = problem.knight().filter(|_| problem.has_enemies())?;
        found.number_of(&knight.safest_of(&found.routes)?)
    }

    /// Route 1 is the default, so asking for it is no error even where there is none.
    pub(super) fn route(
        &self,
        problem: &Problem,
        number: &Count,
    ) -> Result<Option<Route>, EditError> {
        let squares = match self {
            Self::Found(routes, _) => {
                let no_such_route = || EditError::NoSuchRoute {
                    number: number.clone(),
                    count: routes.count.clone(),
                };
                routes.get(number).ok_or_else(no_such_route)?
            }
            _ if *number != 1.into() => return Err(EditError::NoRouteToChoose),
            Self::Collected(route, _) => route.clone(),
            _ => return Ok(None),
        };
        Ok(problem.knight().map(|knight| Route::new(number.clone(), &knight, squares)))
    }
}

impl Traveller<'_> {
    /// The first of `routes` that has the fewest losing hops.
    pub(crate) fn safest_of(&self, routes: &Routes) -> Option<Vec<Square>> {
        routes.cheapest(|square| self.loss(square, &[]).is_some())
    }
}

impl Route {
    fn new(number: Count, knight: &Traveller, squares: Vec<Square>) -> Self {
        let san = knight.san(&squares);
        let gives_check = san.last().is_some_and(|last| last.ends_with('+'));
        Self { number, san, gives_check, losses: knight.losses(&squares), squares }
    }

    pub fn moves(&self) -> usize {
        self.san.len()
    }
}
