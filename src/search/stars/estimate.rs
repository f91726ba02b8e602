//! The fewest moves that a hunt can still need, by the Held–Karp method.

use super::{Hunt, Left, State};
use crate::board::{Obstacle, Safety, Square, SquareMap};
use crate::search::NoRoute;

pub(super) struct Estimate {
    /// For each star, the moves to it from every square.
    to_star: Vec<SquareMap>,
    to_target: Option<SquareMap>,
    /// For each set of stars left, the moves to the end from each of the other stars.
    from_star: Vec<Vec<Option<usize>>>,
}

impl Estimate {
    /// Only the distances, which are quick to find, and tell what is out of reach.
    pub fn without_orders(hunt: &Hunt) -> Self {
        let size = hunt.knight.board.size();
        let open: Vec<bool> =
            size.squares().map(|square| lasting_obstacle(hunt, square, false).is_none()).collect();
        let is_open = |square| size.index(square).is_some_and(|index| open[index]);
        let distances_to = |goal: Square| {
            let mut distances = SquareMap::new(size);
            let mut layer = vec![goal];
            if goal != hunt.knight.start && lasting_obstacle(hunt, goal, true).is_some() {
                return distances;
            }
            distances.set(goal, 0);
            for moves in 1.. {
                for square in std::mem::take(&mut layer).into_iter().flat_map(Square::hops) {
                    // The knight may leave its start, even if it may not land there.
                    if (is_open(square) || square == hunt.knight.start)
                        && distances.get(square).is_none()
                    {
                        distances.set(square, moves);
                        layer.push(square);
                    }
                }
                if layer.is_empty() {
                    break;
                }
            }
            distances
        };
        let to_star = hunt.stars.iter().copied().map(distances_to).collect();
        Self { to_star, to_target: hunt.target.map(distances_to), from_star: Vec::new() }
    }

    pub fn new(hunt: &Hunt) -> Self {
        let mut estimate = Self::without_orders(hunt);
        let legs: Vec<Vec<Option<usize>>> =
            hunt.stars.iter().map(|&star| estimate.legs_from(star)).collect();
        // A set comes after all its subsets, which are what its row is worked out from.
        for left in 0..1 << hunt.stars.len() {
            let from_star = |(star, &square): (usize, &Square)| match left {
                0 => estimate.from((square, 0)),
                _ if left & 1 << star != 0 => None,
                _ => estimate.best_order(&legs[star], left),
            };
            let row = hunt.stars.iter().enumerate().map(from_star).collect();
            estimate.from_star.push(row);
        }
        estimate
    }

    /// `None` if the hunt cannot be finished from there.
    pub fn from(&self, (square, left): State) -> Option<usize> {
        match left {
            0 => self.to_target.as_ref().map_or(Some(0), |distances| distances.get(square)),
            _ => self.best_order(&self.legs_from(square), left),
        }
    }

    /// The moves from `square` to each star.
    fn legs_from(&self, square: Square) -> Vec<Option<usize>> {
        self.to_star.iter().map(|distances| distances.get(square)).collect()
    }

    /// Tries each star that is left as the next.
    fn best_order(&self, legs: &[Option<usize>], left: Left) -> Option<usize> {
        let by_way_of =
            |star: usize| Some(legs[star]? + self.from_star[left & !(1 << star)][star]?);
        (0..legs.len()).filter(|star| left & 1 << star != 0).filter_map(by_way_of).min()
    }

    /// The first star, or else the target, that the knight cannot get to.
    pub fn out_of_reach(&self, hunt: &Hunt) -> Option<Square> {
        let goals =
            hunt.stars.iter().zip(&self.to_star).chain(hunt.target.iter().zip(&self.to_target));
        let mut lost = goals.filter(|(_, distances)| distances.get(hunt.knight.start).is_none());
        lost.next().map(|(&square, _)| square)
    }

    /// Says why the hunt cannot be finished, given that it cannot.
    pub fn obstruction(&self, hunt: &Hunt) -> NoRoute {
        self.out_of_reach(hunt).map_or(NoRoute::NoSafeOrder, |square| {
            match lasting_obstacle(hunt, square, true) {
                Some(obstacle) if Some(square) == hunt.target => {
                    NoRoute::TargetBarred(square, obstacle)
                }
                Some(obstacle) => NoRoute::StarBarred(square, obstacle),
                None => NoRoute::OutOfReach(square),
            }
        })
    }
}

/// What keeps the knight off `square`, whichever stars it has collected.
fn lasting_obstacle(hunt: &Hunt, square: Square, is_goal: bool) -> Option<Obstacle> {
    let knight = &hunt.knight;
    let captures = hunt.stars.iter().any(|&star| knight.other_piece_at(star).is_some());
    knight.occupant(square, is_goal || hunt.bit(square) != 0).or_else(|| match knight.safety {
        _ if !captures => knight.danger(square, &[]),
        // Captures only open lines, so a guard that has no star never goes away.
        Safety::NeverAttacked => {
            let mut guards = knight.board.attackers_of(square, |at| knight.other_piece_at(at));
            guards
                .find(|guard| guard.piece.color != knight.color && hunt.bit(guard.square) == 0)
                .map(Obstacle::Attacked)
        }
        Safety::Off | Safety::EvenTrades => None,
    })
}
