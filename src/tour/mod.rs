//! The knight's tour: a route that lands on every open square once.

mod backtracking;
mod impossible;
mod rerouting;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

pub(crate) use impossible::Impossible;
pub(crate) use trace::{TourMoment, TourSnapshot, TourTrace};
pub(crate) use walk::Walk;

use std::collections::HashSet;

use crate::board::{Square, Traveller};
use crate::notation::grouped;
use backtracking::{Ending, backtrack};

/// Steps of backtracking, beyond one for each square, before rerouting is tried.
const FIRST_STEPS: usize = 400;
/// Steps of backtracking after that. They can settle only a board of up to `SMALL` squares.
const LAST_STEPS: usize = 300_000;
const SMALL: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoTour {
    #[error("No {}tour: {reason}.", if *.closed { "closed " } else { "" })]
    Proved { closed: bool, reason: Impossible },
    #[error(
        "The search gave up after {} steps of backtracking and {} reroutings. A tour may still exist.",
        grouped(*.steps),
        grouped(*.rotations)
    )]
    GaveUp { steps: usize, rotations: usize },
}

impl NoTour {
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Proved { .. })
    }
}

/// Whether the last square of a tour is a move from its first.
pub(crate) fn is_closed(tour: &[Square]) -> bool {
    matches!(tour, [first, _, .., last] if last.is_hop_from(*first))
}

/// The tour that a legal route is, if it visits every open square once. A closed one may repeat its start.
pub(crate) fn tour_in<'a>(route: &'a [Square], knight: &Traveller) -> Option<&'a [Square]> {
    let tour = if route.len() > 3 && route.ends_with(&route[..1]) { &route[..route.len() - 1] } else { route };
    let (visited, landings): (HashSet<&Square>, _) = (tour.iter().collect(), knight.landings());
    let is_done = |square| visited.contains(&square) || landings.obstacle(square, false).is_some();
    (visited.len() == tour.len() && knight.board.size().squares().all(is_done)).then_some(tour)
}

impl Walk {
    /// A tour from the start, with each square once. The walk must have made no hop.
    pub fn solve(&self) -> Result<Vec<Square>, NoTour> {
        let proved = |reason| NoTour::Proved { closed: self.must_close, reason };
        if let Some(reason) = impossible::obstruction(self) {
            return Err(proved(reason));
        }
        let backtracked = |steps| {
            let mut walk = self.clone();
            match backtrack(&mut walk, self.squares + steps, |_| {}) {
                Ending::Toured => Some(Ok(walk.path)),
                Ending::Exhausted => Some(Err(proved(Impossible::Exhausted(self.start())))),
                Ending::OutOfSteps => None,
            }
        };
        // A rotation takes longer on a larger board, so that gets fewer tries, unless it is sure to have a tour.
        let is_promised = self.squares == self.size.area() && self.squares <= 64 * 64;
        let tries = if is_promised { 24 } else { (8192 / self.squares).clamp(2, 24) };
        let rotations = (25 * self.squares).min(6000).min(1_000_000_000 / self.squares);
        let rerouted = || (0..tries as u64).find_map(|seed| rerouting::reroute(self, rotations, seed)).map(Ok);
        let is_small = self.squares <= SMALL;
        let steps = self.squares + if is_small { LAST_STEPS } else { FIRST_STEPS };
        backtracked(FIRST_STEPS)
            .or_else(rerouted)
            .or_else(|| is_small.then(|| backtracked(LAST_STEPS))?)
            .unwrap_or(Err(NoTour::GaveUp { steps, rotations: tries * rotations }))
    }
}
