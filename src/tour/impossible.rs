//! Proofs that there is no tour.

use std::fmt;

use super::Walk;
use crate::board::{Size, Spell, Spelling, Square};
use crate::notation::counted;

/// A proof that there is no tour. It prints as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Impossible {
    /// The knight cannot reach this square.
    CutOff(Square),
    /// Each move changes the colour of the square, and there are too many of one colour.
    Colors {
        /// The squares of the start's colour.
        own: usize,
        /// The squares of the other.
        others: usize,
    },
    /// Schwenk's theorem rules out a closed tour of an empty board of this size.
    Schwenk(Size),
    /// The board is four squares wide, and this start is not on one of its two outer lines.
    InnerLine(Square),
    /// A closed tour cannot pass through this square, which has only one neighbour.
    NoWayThrough(Square),
    /// A tour would have to end on both of these squares.
    TwoEnds(Square, Square),
    /// Every path from this start was tried.
    Exhausted(Square),
}

impl Impossible {
    /// With the board's `size`, it can say which lines it means.
    pub(crate) fn describe(self, size: Option<Size>, spelling: impl Spell) -> String {
        let name = |square| spelling.write(square);
        match self {
            Self::CutOff(square) => format!("the knight cannot reach {}", name(square)),
            Self::Colors { own, others } => format!(
                "each move changes colour, and there {} {} of the start's colour \
                 to {others} of the other, so they cannot be taken by turns",
                if own == 1 { "is" } else { "are" },
                counted(own, "square")
            ),
            Self::Schwenk(size) if size.width() == 4 || size.height() == 4 => format!(
                "{} hold half the squares, and no move joins two of them. A loop would land there \
                 on every other move, and so on only one colour",
                outer_lines(Some(size), None)
            ),
            Self::Schwenk(_) => "the squares that have only two moves must use both. Draw those, \
                                 and the moves that they force, and a loop closes too soon"
                .into(),
            Self::InnerLine(start) => format!(
                "{} hold half the squares, and no move joins two of them. From {}, a tour would \
                 land there on every other move, and so on only one colour",
                outer_lines(size, Some(start)),
                name(start)
            ),
            Self::NoWayThrough(square) => format!(
                "{} has no second way in or out, so no loop passes through it",
                name(square)
            ),
            Self::TwoEnds(first, second) => format!(
                "{} and {} each have only one way in, and a tour cannot end on both",
                name(first),
                name(second)
            ),
            Self::Exhausted(start) => {
                format!("an exhaustive search tried every path from {}", name(start))
            }
        }
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(None, Spelling::Name))
    }
}

impl std::error::Error for Impossible {}

/// Whether a proof about a side of four is about the files, and not the ranks.
fn is_about_files(size: Size, start: Option<Square>) -> bool {
    size.width() == 4 && start.is_none_or(|start| matches!(start.x, 1 | 2))
}

fn outer_lines(size: Option<Size>, start: Option<Square>) -> &'static str {
    match size {
        Some(size) if is_about_files(size, start) => "the first and last files",
        Some(_) => "the first and last ranks",
        None => "the outer two of the board's four lines",
    }
}

impl Walk {
    /// The squares that `proof` speaks of. The walk must have made no hop.
    pub(crate) fn squares_of_proof(&self, proof: Impossible) -> Vec<Square> {
        let size = self.size;
        let start = self.start();
        let is_outer = |square: Square, start| {
            matches!(if is_about_files(size, start) { square.x } else { square.y }, 0 | 3)
        };
        let is_meant = |&square: &Square| match proof {
            Impossible::CutOff(one) | Impossible::NoWayThrough(one) => square == one,
            Impossible::TwoEnds(one, other) => square == one || square == other,
            Impossible::Colors { own, others } => {
                (square.is_dark() == start.is_dark()) == (own > others)
            }
            Impossible::Schwenk(_) if size.width() == 4 || size.height() == 4 => {
                is_outer(square, None)
            }
            Impossible::Schwenk(_) => square.hops().filter(|&to| size.contains(to)).count() == 2,
            Impossible::InnerLine(start) => is_outer(square, Some(start)),
            Impossible::Exhausted(_) => false,
        };
        self.free_squares().chain([start]).filter(is_meant).collect()
    }
}

/// What rules out a tour without a search. `walk` has made no hop yet.
pub(super) fn obstruction(walk: &Walk) -> Option<Impossible> {
    cut_off(walk).or_else(|| colours(walk)).or_else(|| shape(walk)).or_else(|| dead_ends(walk))
}

fn cut_off(walk: &Walk) -> Option<Impossible> {
    let mut unreached = walk.clone();
    let mut reached = 0;
    while let Some(&square) = unreached.path.get(reached) {
        for next in square.hops() {
            if unreached.is_free(next) {
                unreached.hop(next);
            }
        }
        reached += 1;
    }
    unreached.free_squares().next().map(Impossible::CutOff)
}

fn colours(walk: &Walk) -> Option<Impossible> {
    let others =
        walk.free_squares().filter(|square| square.is_dark() != walk.start().is_dark()).count();
    let own = walk.squares - others;
    let alternates = own == others || own == others + 1 && !walk.must_close;
    (!alternates).then_some(Impossible::Colors { own, others })
}

/// The theorems about empty boards.
fn shape(walk: &Walk) -> Option<Impossible> {
    let size = walk.size;
    let start = walk.start();
    let (short, long) = (size.width().min(size.height()), size.width().max(size.height()));
    let is_inner = |side: i32, line: i32| side == 4 && (line == 1 || line == 2);
    if walk.squares < size.area() {
        None
    } else if walk.must_close && matches!((short, long), (1 | 2 | 4, _) | (3, 4 | 6 | 8)) {
        Some(Impossible::Schwenk(size))
    } else {
        (is_inner(size.width(), start.x) || is_inner(size.height(), start.y))
            .then_some(Impossible::InnerLine(start))
    }
}

fn dead_ends(walk: &Walk) -> Option<Impossible> {
    let ways = |square: Square| {
        walk.onward(square).count() + usize::from(square.is_hop_from(walk.start()))
    };
    let mut ends = walk.free_squares().filter(|&square| ways(square) < 2);
    let first = ends.next()?;
    if walk.must_close {
        Some(Impossible::NoWayThrough(first))
    } else {
        Some(Impossible::TwoEnds(first, ends.next()?))
    }
}
