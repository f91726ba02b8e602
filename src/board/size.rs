use std::fmt;

use super::{Error, Square, pad};

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
///
/// ```
/// use knights_travails::{Size, Square};
///
/// let size: Size = "10x12".parse()?;
/// assert!(size.contains(Square::new(9, 11)));
/// assert!(Size::new(0, 8).is_err());
/// # Ok::<(), knights_travails::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "crate::serialized::Sides")
)]
pub struct Size {
    width: i32,
    height: i32,
}

impl Size {
    /// The 8x8 chessboard.
    pub const STANDARD: Self = Self { width: 8, height: 8 };
    /// The most files, and the most ranks, that a board can have.
    pub const MAX_SIDE: i32 = 4096;

    /// A size of `width` files by `height` ranks.
    ///
    /// # Errors
    /// [`Error::BadSize`] if a side is below 1 or above [`Size::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(Error::BadSize { width, height })
        }
    }

    /// The number of files.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of ranks.
    pub fn height(self) -> i32 {
        self.height
    }

    /// Whether a board of this size has `square`.
    pub fn contains(self, square: Square) -> bool {
        (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y)
    }

    pub(crate) fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// The square's place in [`Self::squares`].
    pub(crate) fn index(self, square: Square) -> Option<usize> {
        self.contains(square).then(|| (square.y * self.width + square.x) as usize)
    }

    pub(crate) fn require(self, square: Square) -> Result<usize, Error> {
        self.index(square).ok_or(Error::OffBoard { square, size: self })
    }

    /// Every square, rank by rank from a1.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> {
        (0..self.width * self.height)
            .map(move |index| Square::new(index % self.width, index / self.width))
    }

    /// The corner opposite a1.
    pub(crate) fn last(self) -> Square {
        Square::new(self.width - 1, self.height - 1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}x{}", self.width, self.height))
    }
}
