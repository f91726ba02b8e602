//! The knight's tour: a route that lands on every open square once.

mod backtracking;
mod impossible;
mod rerouting;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

use std::fmt;

pub use impossible::Impossible;
pub(crate) use trace::{TourMoment, TourSnapshot, TourTrace};
pub(crate) use walk::Walk;

use crate::board::{Size, Spell, Spelling, Square, Traveller};
use crate::notation::grouped;
use backtracking::{Ending, backtrack};

/// Steps of backtracking, beyond one for each square, before rerouting is tried.
const FIRST_STEPS: usize = 400;
/// Steps of backtracking after that. They can settle only a board of up to `SMALL` squares.
const LAST_STEPS: usize = 300_000;
const SMALL: usize = 36;

/// Why no tour was found. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum NoTour {
    /// There is none.
    Proved {
        /// Whether a closed tour was asked for.
        closed: bool,
        /// The proof.
        reason: Impossible,
    },
    /// The search ran out of effort. There may be a tour.
    #[non_exhaustive]
    GaveUp {
        /// The steps of backtracking that it made.
        steps: usize,
        /// How often it rerouted the end of a path that was stuck.
        rotations: usize,
    },
}

impl NoTour {
    pub(crate) fn describe(self, size: Option<Size>, spelling: impl Spell) -> String {
        match self {
            Self::Proved { closed, reason } => {
                let kind = if closed { "closed tour" } else { "tour" };
                format!("No {kind}: {}.", reason.describe(size, spelling))
            }
            Self::GaveUp { steps, rotations } => format!(
                "The search gave up after {} steps of backtracking and {} reroutings. \
                 A tour may still exist.",
                grouped(steps),
                grouped(rotations)
            ),
        }
    }
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(None, Spelling::Name))
    }
}

impl std::error::Error for NoTour {}

impl Traveller<'_> {
    /// A knight's tour from the start: once each, every square that it may land on without a
    /// capture.
    ///
    /// # Errors
    /// A [`NoTour`]. The search is meant to give up only on a board that has obstacles or is beyond
    /// 64x64.
    ///
    /// ```
    /// use knights_travails::{Board, Impossible, NoTour, Traveller};
    ///
    /// let board = Board::new("5x5".parse()?);
    /// let knight = Traveller::new(&board, "a1".parse()?)?;
    /// assert_eq!(knight.tour()?.len(), 25);
    /// assert!(matches!(knight.closed_tour(), Err(NoTour::Proved { reason: Impossible::Colors { .. }, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tour(&self) -> Result<Vec<Square>, NoTour> {
        Walk::new(self, false).solve()
    }

    /// A [`tour`](Self::tour) that ends a move from its start. The start is not listed again.
    ///
    /// # Errors
    /// A [`NoTour`].
    pub fn closed_tour(&self) -> Result<Vec<Square>, NoTour> {
        Walk::new(self, true).solve()
    }
}

/// Whether the last square of a tour is a move from its first.
pub(crate) fn is_closed(tour: &[Square]) -> bool {
    matches!(tour, [first, _, .., last] if last.is_hop_from(*first))
}

impl Walk {
    /// The squares that `no_tour` speaks of.
    pub(crate) fn squares_to_mark(&self, no_tour: NoTour) -> Vec<Square> {
        match no_tour {
            NoTour::Proved { reason, .. } => self.squares_of_proof(reason),
            NoTour::GaveUp { .. } => Vec::new(),
        }
    }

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
        // A rotation takes longer on a larger board, so that gets fewer tries, unless it is sure to
        // have a tour.
        let is_promised = self.squares == self.size.area() && self.squares <= 64 * 64;
        let tries = if is_promised { 24 } else { (8192 / self.squares).clamp(2, 24) };
        let rotations = (25 * self.squares).min(6000).min(1_000_000_000 / self.squares);
        let rerouted =
            || (0..tries as u64).find_map(|seed| rerouting::reroute(self, rotations, seed)).map(Ok);
        let is_small = self.squares <= SMALL;
        let steps = self.squares + if is_small { LAST_STEPS } else { FIRST_STEPS };
        backtracked(FIRST_STEPS)
            .or_else(rerouted)
            .or_else(|| is_small.then(|| backtracked(LAST_STEPS))?)
            .unwrap_or(Err(NoTour::GaveUp { steps, rotations: tries * rotations }))
    }
}
