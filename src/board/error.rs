use std::fmt;

use super::{Size, Spell, Spelling, Square};

/// Why a board or a question about it is invalid. Having no route is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Error {
    /// A side is below 1 or above [`Size::MAX_SIDE`].
    BadSize {
        /// The width asked for.
        width: i32,
        /// The height asked for.
        height: i32,
    },
    /// The board has no such square.
    OffBoard {
        /// The square asked for.
        square: Square,
        /// The board's size.
        size: Size,
    },
    /// The start, the target or the square for a piece is a wall.
    Wall(Square),
    /// The start holds a piece other than a knight.
    NotAKnight(Square),
    /// A wall was asked for where a piece stands.
    Occupied(Square),
}

impl Error {
    /// A square off the board may be a slip between the two spellings, so that sentence gives both.
    pub(crate) fn describe(self, spelling: impl Spell) -> String {
        match self {
            Self::BadSize { width, height } => {
                format!(
                    "A board cannot be {width}x{height}: sizes run from 1x1 to {0}x{0}.",
                    Size::MAX_SIDE
                )
            }
            Self::OffBoard { square, size } => format!(
                "{} is off the {size} board. Squares run from a1 to {}, or from [0,0] to {}.",
                square.in_full(),
                size.last(),
                size.last().pair()
            ),
            Self::Wall(square) => {
                format!("{} is a wall: no piece can stand there.", spelling.write(square))
            }
            Self::NotAKnight(square) => format!(
                "{} holds a piece that is not a knight. Start on a knight or an empty square.",
                spelling.write(square)
            ),
            Self::Occupied(square) => {
                format!("{} holds a piece, so it cannot be a wall.", spelling.write(square))
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.describe(Spelling::Name))
    }
}

impl std::error::Error for Error {}
