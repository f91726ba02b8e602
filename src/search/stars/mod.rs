//! Collecting stars in any order, in the fewest moves.
//!
//! It is A* over the knight's square and the stars that it has left. Unless captures change what is safe, the
//! estimate is exact, and the search goes straight to the end.

mod estimate;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::NoRoute;
use crate::board::{Board, Error, Obstacle, Role, Square, Traveller};
use estimate::Estimate;

pub(crate) const MAX_STARS: usize = 12;
/// More than 8x8 has, so only a larger board can be given up on.
const MOST_STATES: usize = 270_000;

/// A bit for each star that is still to be collected.
type Left = usize;
type State = (Square, Left);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StarError {
    #[error("There can be at most {MAX_STARS} stars.")]
    TooMany,
    #[error(transparent)]
    Board(#[from] Error),
    #[error("{0} holds a king, which cannot be captured, so it cannot have a star.")]
    OnKing(Square),
}

/// Squares of a board, in order, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stars(Vec<Square>);

impl Stars {
    pub fn add(&mut self, square: Square, board: &Board) -> Result<(), StarError> {
        board.require_endpoint(square)?;
        match self.0.binary_search(&square) {
            Ok(_) => Ok(()),
            Err(_) if board.piece_at(square).is_some_and(|it| it.role == Role::King) => Err(StarError::OnKing(square)),
            Err(_) if self.0.len() == MAX_STARS => Err(StarError::TooMany),
            Err(place) => {
                self.0.insert(place, square);
                Ok(())
            }
        }
    }

    pub fn remove(&mut self, square: Square) {
        self.0.retain(|&star| star != square);
    }
}

impl std::ops::Deref for Stars {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.0
    }
}

/// A knight, its stars, and perhaps a target to end on. A star on its start is collected already.
#[derive(Clone, Copy)]
pub(crate) struct Hunt<'a> {
    pub knight: Traveller<'a>,
    pub stars: &'a Stars,
    pub target: Option<Square>,
}

impl Hunt<'_> {
    /// A shortest route, start included.
    pub fn solve(&self) -> Result<Vec<Square>, NoRoute> {
        self.finish(&[self.knight.start])
    }

    /// A shortest way on from the end of `path`, that square included.
    pub fn finish(&self, path: &[Square]) -> Result<Vec<Square>, NoRoute> {
        let (estimate, first) = (Estimate::new(self), self.state_after(path));
        let to_go = estimate.from(first).ok_or_else(|| estimate.obstruction(self))?;
        let mut rules = Rules { hunt: self, known: HashMap::new() };
        let mut reached: HashMap<State, (usize, Option<State>)> = HashMap::from([(first, (0, None))]);
        let mut queue = BinaryHeap::from([Reverse((to_go, to_go, first))]);
        while let Some(Reverse((total, to_go, state @ (square, left)))) = queue.pop() {
            let moves = total - to_go;
            if to_go == 0 {
                let states = std::iter::successors(Some(state), |state| reached[state].1);
                let mut route: Vec<Square> = states.map(|(square, _)| square).collect();
                route.reverse();
                return Ok(route);
            } else if reached.len() > MOST_STATES {
                return Err(NoRoute::GaveUp);
            } else if moves > reached[&state].0 {
                continue;
            }
            for square in square.hops() {
                let next = (square, left & !self.bit(square));
                if reached.get(&next).is_none_or(|&(best, _)| moves + 1 < best)
                    && rules.allow(square, left)
                    && let Some(to_go) = estimate.from(next)
                {
                    reached.insert(next, (moves + 1, Some(state)));
                    queue.push(Reverse((moves + 1 + to_go, to_go, next)));
                }
            }
        }
        Err(NoRoute::NoSafeOrder)
    }

    /// Whether `best`, a shortest route, is the only one. With safety on it may say no when it is.
    pub fn has_only(&self, best: &[Square]) -> bool {
        let estimate = Estimate::new(self);
        (1..best.len()).all(|hop| {
            let (square, left) = self.state_after(&best[..hop]);
            let is_as_good = |&next: &Square| {
                estimate.from((next, left & !self.bit(next))).is_some_and(|to_go| hop + to_go < best.len())
            };
            square.hops().filter(is_as_good).count() == 1
        })
    }

    /// What keeps a knight that has come along `path` off `square`.
    pub fn obstacle_after(&self, path: &[Square], square: Square) -> Option<Obstacle> {
        self.obstacle(square, self.state_after(path).1)
    }

    pub fn stars_left_after(&self, path: &[Square]) -> usize {
        self.state_after(path).1.count_ones() as usize
    }

    fn state_after(&self, path: &[Square]) -> State {
        let all = (1 << self.stars.len()) - 1;
        (path[path.len() - 1], path.iter().fold(all, |left, &square| left & !self.bit(square)))
    }

    fn bit(&self, square: Square) -> Left {
        self.stars.iter().position(|&star| star == square).map_or(0, |place| 1 << place)
    }

    fn obstacle(&self, square: Square, left: Left) -> Option<Obstacle> {
        let may_capture = self.bit(square) != 0 || left == 0 && Some(square) == self.target;
        let captured: Vec<Square> = self.stars.iter().copied().filter(|&star| left & self.bit(star) == 0).collect();
        self.knight.occupant(square, may_capture).or_else(|| self.knight.danger(square, &captured))
    }
}

/// Remembers where the knight may land. That depends only on the stars that are in line with the square.
struct Rules<'a> {
    hunt: &'a Hunt<'a>,
    known: HashMap<(State, bool), bool>,
}

impl Rules<'_> {
    fn allow(&mut self, square: Square, left: Left) -> bool {
        let bears_on = |star: Square| {
            let (dx, dy) = (star.x.abs_diff(square.x), star.y.abs_diff(square.y));
            dx == 0 || dy == 0 || dx == dy || star.is_hop_from(square)
        };
        let stars = self.hunt.stars.iter().enumerate();
        let bearing: Left = stars.filter(|&(_, &star)| bears_on(star)).map(|(place, _)| 1 << place).sum();
        let key = ((square, left & bearing), left == 0);
        *self.known.entry(key).or_insert_with(|| self.hunt.obstacle(square, left).is_none())
    }
}
