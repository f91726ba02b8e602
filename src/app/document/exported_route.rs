//! From a route that went out as PGN, back to the problem that it answers.

use std::rc::Rc;

use strum::VariantArray;

use super::{Bookmark, Ends, Problem, Solution};
use crate::board::Safety;
use crate::notation::RoutePgn;
use crate::search::Stars;

impl Problem {
    /// The position of `pgn`, with its walls and stars, and the ends of its route.
    pub fn of_pgn(pgn: &RoutePgn) -> Self {
        let board = &pgn.position.board;
        let mut stars = Stars::default();
        for &star in &pgn.stars {
            // A star that the board cannot take was not written by us.
            stars.add(star, board).ok();
        }
        let problem = Self { board: Rc::new(board.clone()), stars, ..Self::default() };
        let from = pgn.route.first().copied().filter(|&from| problem.knight_on(from).is_some());
        let to = from.and(pgn.route.last().copied()).filter(|&to| board.require_open(to).is_ok());
        Self { ends: Ends { from, to }, ..problem }
    }
}

impl Bookmark {
    /// PGN does not say which squares the knight kept to, or whether a hunt for stars had a target.
    /// So each is tried. `None` if the route of `pgn` is a shortest one for none of them.
    pub fn showing_route_of(pgn: &RoutePgn) -> Option<Self> {
        let problem = Problem::of_pgn(pgn);
        for &safety in Safety::VARIANTS {
            for to in [None, problem.ends.to] {
                let ends = Ends { to, ..problem.ends };
                let problem = Problem { safety, ends, ..problem.clone() };
                let number = match Solution::of(&problem) {
                    Solution::Found(routes, _) => routes.number_of(&pgn.route),
                    Solution::Collected(route, _) if route == pgn.route => Some(1.into()),
                    _ => None,
                };
                if let Some(route) = number {
                    return Some(Self { problem, route });
                }
            }
        }
        None
    }
}
