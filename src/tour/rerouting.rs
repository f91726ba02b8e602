//! Mending a path that is stuck, by Pósa's rotations.
//!
//! Backtracking undoes only its latest hops, and the mistake is often an early one. But the end of
//! a stuck path is a move from some of its own squares. Hopping from one of those straight to the
//! end, and running the rest backwards, visits the same squares and ends somewhere new.

use fastrand::Rng;

use super::Walk;
use crate::board::{Square, SquareMap};

/// One rotation in this many starts by undoing a few hops. Rotations alone reach too few paths on a
/// thin board.
const UNDOING: u32 = 30;
/// Chance may outweigh this many moves of distance, so that the end does not go round in circles.
const WANDERING: u32 = 24;

struct Rerouting {
    walk: Walk,
    /// Where each visited square is in the path.
    places: SquareMap,
    /// The end is steered towards this: a free square or, once there is none, the start.
    goal: Square,
    rng: Rng,
}

/// A tour, if so many rotations find one. The same `seed` always gives the same result.
pub(super) fn reroute(walk: &Walk, rotations: usize, seed: u64) -> Option<Vec<Square>> {
    let mut places = SquareMap::new(walk.size);
    places.set(walk.start(), 0);
    let mut rerouting =
        Rerouting { walk: walk.clone(), places, goal: walk.start(), rng: Rng::with_seed(seed) };
    for _ in 0..rotations {
        rerouting.extend();
        if rerouting.walk.is_tour() {
            return Some(rerouting.walk.path);
        }
        rerouting.sometimes_undo();
        rerouting.rotate();
    }
    None
}

impl Rerouting {
    /// Follows Warnsdorff's rule, loosely, until it is stuck.
    fn extend(&mut self) {
        let Self { walk, places, rng, .. } = self;
        let mut rank = |onward: usize| (onward == 0, 2 * onward as u32 + rng.u32(..3));
        while let Some(next) =
            walk.onward(walk.end()).min_by_key(|&next| rank(walk.onward(next).count()))
        {
            places.set(next, walk.path.len());
            walk.hop(next);
        }
    }

    fn sometimes_undo(&mut self) {
        if self.rng.u32(..UNDOING) == 0 {
            (0..self.rng.u32(1..6)).for_each(|_| self.walk.back_up());
        }
    }

    fn rotate(&mut self) {
        let Self { walk, places, goal, rng } = self;
        if walk.squares_left() == 0 {
            *goal = walk.start();
        } else if !walk.is_free(*goal) {
            *goal = walk.free_squares().next().unwrap_or(*goal);
        }
        let pivots = walk.end().hops().filter(|&square| !walk.is_free(square));
        let new_ends = pivots
            .filter_map(|pivot| Some(places.get(pivot)? + 1))
            .filter(|&at| at + 1 < walk.path.len());
        let cost = |&at: &usize| {
            walk.path[at].moves_on_endless_board(*goal) + rng.u32(..WANDERING) as usize
        };
        if let Some(new_end) = new_ends.min_by_key(cost) {
            walk.path[new_end..].reverse();
            for (place, &square) in walk.path.iter().enumerate().skip(new_end) {
                places.set(square, place);
            }
        }
    }
}
