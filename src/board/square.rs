use std::fmt::{self, Write};

use super::pad;

/// The knight's moves, clockwise. Routes are numbered in this order.
pub(crate) const HOPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A square: `a1` is `[0,0]`. Whether it lies on a board is for [`Size::contains`] to say.
///
/// It prints as its name, and parses from a name or a pair. Squares are ordered by file, then by
/// rank. To read a move such as `Nf3` as its square, use [`Size::parse_square`].
///
/// ```
/// use knights_travails::Square;
///
/// assert_eq!("[4, 3]".parse(), Ok(Square::new(4, 3)));
/// assert_eq!(Square::new(4, 3).to_string(), "e4");
/// assert_eq!(Square::new(26, 0).to_string(), "aa1");
/// ```
///
/// [`Size::contains`]: crate::Size::contains
/// [`Size::parse_square`]: crate::Size::parse_square
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[i32; 2]", into = "[i32; 2]")
)]
pub struct Square {
    /// The file, counted from 0.
    pub x: i32,
    /// The rank, counted from 0.
    pub y: i32,
}

impl Square {
    /// The square on file `x` and rank `y`, both counted from 0.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn offset(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The eight squares a knight's move away, on a board or not.
    pub(crate) fn hops(self) -> impl Iterator<Item = Self> {
        HOPS.iter().map(move |&hop| self.offset(hop))
    }

    pub(crate) fn is_hop_from(self, other: Self) -> bool {
        matches!((self.x.abs_diff(other.x), self.y.abs_diff(other.y)), (1, 2) | (2, 1))
    }

    /// The fewest moves to `other` on an empty board with no edges. No board has a shorter route.
    pub(crate) fn moves_on_endless_board(self, other: Self) -> usize {
        let (dx, dy) = (self.x.abs_diff(other.x) as usize, self.y.abs_diff(other.y) as usize);
        match (dx.max(dy), dx.min(dy)) {
            (1, 0) => 3,
            (2, 2) => 4,
            (long, short) => {
                // A move covers at most 2 along one axis and 3 along both, and changes the square's
                // colour.
                let least = long.div_ceil(2).max(long.saturating_add(short).div_ceil(3));
                least + (least ^ long ^ short) % 2
            }
        }
    }

    pub(crate) fn is_dark(self) -> bool {
        (self.x ^ self.y) & 1 == 0
    }

    /// The square written as `[x,y]`.
    pub(crate) fn pair(self) -> String {
        format!("[{},{}]", self.x, self.y)
    }

    fn has_name(self) -> bool {
        self.x >= 0 && self.y >= 0
    }

    /// Both spellings, for messages read by people who may have used either.
    pub(crate) fn in_full(self) -> String {
        if self.has_name() { format!("{self} {}", self.pair()) } else { self.pair() }
    }
}

impl From<[i32; 2]> for Square {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_name() {
            pad(f, format_args!("{}{}", File(self.x), self.y.unsigned_abs() + 1))
        } else {
            f.pad(&self.pair())
        }
    }
}

/// A file's letters: a to z, then aa, ab and so on.
pub(crate) struct File(pub i32);

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            File(self.0 / 26 - 1).fmt(f)?;
        }
        f.write_char(char::from(b'a' + self.0.rem_euclid(26) as u8))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Board, Size, Square, Traveller};

    #[test]
    fn the_endless_board_agrees_with_a_search_far_from_any_edge() {
        let board = Board::new(Size::new(61, 61).unwrap());
        let centre = Square::new(30, 30);
        let distances = Traveller::new(&board, centre).unwrap().distances();
        for square in board.size().squares() {
            assert_eq!(
                Some(centre.moves_on_endless_board(square)),
                distances.get(square),
                "{square}"
            );
        }
    }
}
