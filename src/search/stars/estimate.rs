//! The fewest moves that a hunt can still need, by the Held–Karp method.

use super::{Hunt, Left, Rules, State};
use crate::board::{Obstacle, Region, Safety, Square, SquareMap};
use crate::search::NoRoute;

pub(super) struct Estimate {
    pub region: Region,
    /// For each of its squares, whether the knight may ever land there.
    open: Vec<bool>,
    /// For each star, the moves to it from every square.
    to_star: Vec<SquareMap>,
    to_target: Option<SquareMap>,
    /// For each set of stars left, the moves to the end from each of the other stars.
    from_star: Vec<Vec<Option<usize>>>,
}

impl Estimate {
    /// Only the squares that are open.
    fn without_distances(hunt: &Hunt, region: Region) -> Self {
        let is_open = |square| lasting_obstacle(hunt, square, false).is_none();
        let open = region.squares().map(is_open).collect();
        Self { region, open, to_star: Vec::new(), to_target: None, from_star: Vec::new() }
    }

    /// It takes one search, where a whole estimate takes one for each star.
    pub fn has_all_in_reach(hunt: &Hunt) -> bool {
        let start = hunt.knight.start;
        let estimate = Self::without_distances(hunt, hunt.knight.board.size().into());
        let reached = estimate.distances_to(hunt, start);
        let is_in_reach = |goal: Square| {
            lasting_obstacle(hunt, goal, true).is_none()
                && goal.hops().any(|square| reached.get(square).is_some())
        };
        hunt.stars.iter().chain(&hunt.target).all(|&goal| goal == start || is_in_reach(goal))
    }

    fn is_open(&self, square: Square) -> bool {
        self.region.index(square).is_some_and(|index| self.open[index])
    }

    fn distances_to(&self, hunt: &Hunt, goal: Square) -> SquareMap {
        let mut distances = SquareMap::new(self.region);
        let mut layer = vec![goal];
        if goal != hunt.knight.start && lasting_obstacle(hunt, goal, true).is_some() {
            return distances;
        }
        distances.set(goal, 0);
        for moves in 1.. {
            for square in std::mem::take(&mut layer).into_iter().flat_map(Square::hops) {
                // The knight may leave its start, even if it may not land there.
                if (self.is_open(square) || square == hunt.knight.start)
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
    }

    /// Whether a goal is out of reach because it or the start is shut in, so that no wider region
    /// would help.
    pub fn is_hopeless(&self, hunt: &Hunt) -> bool {
        let board = hunt.knight.board.size();
        let is_shut_in = |square| {
            let distances = self.distances_to(hunt, square);
            let mut hops = distances.iter().flat_map(|(reached, _)| reached.hops());
            hops.all(|next| self.region.contains(next) || !board.contains(next))
        };
        self.out_of_reach(hunt)
            .is_some_and(|goal| is_shut_in(goal) || is_shut_in(hunt.knight.start))
    }

    /// For routes that stay inside `region`.
    pub fn new(hunt: &Hunt, region: Region) -> Self {
        let mut estimate = Self::without_distances(hunt, region);
        estimate.to_star =
            hunt.stars.iter().map(|&star| estimate.distances_to(hunt, star)).collect();
        estimate.to_target = hunt.target.map(|target| estimate.distances_to(hunt, target));
        let mut rules = Rules::new(hunt, region);
        // A set comes after all its subsets, which are what its row is worked out from.
        for left in 0..1 << hunt.stars.len() {
            let from_star = |(star, &square): (usize, &Square)| match left {
                _ if left & 1 << star != 0 => None,
                _ if !rules.allow_taking(square, left | 1 << star) => None,
                _ => estimate.from((square, left)),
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
            _ => self.best_order(square, left),
        }
    }

    /// Whether some goal can be reached from `square`. It is quick to tell, and spares the search
    /// most squares of a crowded board.
    pub fn has_way_on_from(&self, square: Square) -> bool {
        self.to_star.iter().chain(&self.to_target).any(|distances| distances.get(square).is_some())
    }

    /// Tries each star that is left as the next.
    fn best_order(&self, square: Square, left: Left) -> Option<usize> {
        let by_way_of = |star: usize| {
            Some(self.to_star[star].get(square)? + self.from_star[left & !(1 << star)][star]?)
        };
        (0..self.to_star.len()).filter(|star| left & 1 << star != 0).filter_map(by_way_of).min()
    }

    /// The first star, or else the target, that the knight cannot get to.
    fn out_of_reach(&self, hunt: &Hunt) -> Option<Square> {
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
        Safety::EvenTrades => {
            knight.danger(square, &[]).filter(|_| !knight.loss_depends_on(square, hunt.stars))
        }
        Safety::Off => None,
    })
}
