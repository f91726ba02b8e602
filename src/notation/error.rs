use std::fmt;

use super::{Excerpt, counted};
use crate::board::{Error, Size, pad};

/// Text that could not be read. It prints a sentence that names the cause.
///
/// ```
/// use knights_travails::{Board, ParseErrorKind, Size};
///
/// let error = Board::from_fen("8/8/8/8/8/8/8/N6", Size::STANDARD).unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::BadRank(1));
/// assert_eq!(error.to_string(), "The position's rank 1 has 7 squares where 8 are expected.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(ParseErrorDetail);

/// Why text was refused, for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text is longer than 1 MB.
    TooLong,
    /// It is not one square.
    NotASquare,
    /// It is not a size from 1x1 to the largest.
    BadSize,
    /// It is not a whole number of up to 10,000 digits.
    NotANumber,
    /// It holds no position. A game that has moves and no FEN is none.
    NoPosition,
    /// It holds more than one position.
    SeveralPositions,
    /// Its position has so many ranks, and the board has not.
    RankCount(usize),
    /// This rank of its position, counted from 1, has the wrong length or a letter that is no
    /// piece.
    BadRank(i32),
    /// It was read, but does not fit the board.
    Board(Error),
}

impl ParseError {
    /// The cause.
    pub fn kind(&self) -> ParseErrorKind {
        match self.0 {
            ParseErrorDetail::TooLong => ParseErrorKind::TooLong,
            ParseErrorDetail::NotASquare(_)
            | ParseErrorDetail::RankBelowOne(_)
            | ParseErrorDetail::HugeCoordinate(_) => ParseErrorKind::NotASquare,
            ParseErrorDetail::BadSize { .. } => ParseErrorKind::BadSize,
            ParseErrorDetail::NotANumber(_) | ParseErrorDetail::TooManyDigits(_) => {
                ParseErrorKind::NotANumber
            }
            ParseErrorDetail::NoPosition
            | ParseErrorDetail::OnlyMoves
            | ParseErrorDetail::EmptyGame => ParseErrorKind::NoPosition,
            ParseErrorDetail::SeveralPositions => ParseErrorKind::SeveralPositions,
            ParseErrorDetail::RankCount { found, .. } => ParseErrorKind::RankCount(found),
            ParseErrorDetail::RankLength { rank, .. }
            | ParseErrorDetail::NotAPiece { rank, .. } => ParseErrorKind::BadRank(rank),
            ParseErrorDetail::Board(error) => ParseErrorKind::Board(error),
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}", self.0))
    }
}

impl std::error::Error for ParseError {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParseErrorDetail {
    #[error("The text is longer than the limit of 1 MB.")]
    TooLong,
    #[error("{0}")]
    Board(Error),

    #[error("{0} is not a square. Write a name like e4, or a pair of whole numbers like 4,3.")]
    NotASquare(Excerpt),
    #[error("{0} is not a square: ranks start at 1, as in a1.")]
    RankBelowOne(Excerpt),
    #[error("The number {0} is too large for any board.")]
    HugeCoordinate(Excerpt),
    #[error("The size {text} {fault}. Sizes run from 1x1 to {max_side}x{max_side}.")]
    BadSize { text: Excerpt, fault: SizeError, max_side: i32 },
    #[error("{0} is not a whole number.")]
    NotANumber(Excerpt),
    #[error("{0} has more than 10,000 digits.")]
    TooManyDigits(Excerpt),

    #[error(
        "The text holds no position. Give a FEN such as 8/8/8/3q4/8/8/8/N7, or an address that contains one: \
         games are not fetched."
    )]
    NoPosition,
    #[error(
        "This game has only moves, and a FEN is needed here. An analysis board, such as lichess's or chess.com's, \
         gives the FEN of any of its positions."
    )]
    OnlyMoves,
    #[error("This game has no move and no position that can be read.")]
    EmptyGame,
    #[error("The text holds more than one position. Give just one.")]
    SeveralPositions,
    #[error("The position has {} where {} are expected on the {size} board.", counted(*.found, "rank"), .size.height())]
    RankCount { found: usize, size: Size },
    #[error("The position's rank {rank} has {} where {expected} are expected.", counted(*.found, "square"))]
    RankLength { rank: i32, found: usize, expected: i32 },
    #[error("'{letter}' in rank {rank} is not a piece. Use K, Q, R, B, N, P and digits.")]
    NotAPiece { letter: char, rank: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum SizeError {
    #[error("is not a width and a height in whole numbers")]
    NotNumbers,
    #[error("has a side of zero")]
    Zero,
    #[error("is too large")]
    TooLarge,
}

impl From<ParseErrorDetail> for ParseError {
    fn from(cause: ParseErrorDetail) -> Self {
        Self(cause)
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Self(ParseErrorDetail::Board(error))
    }
}

impl From<ParseError> for String {
    fn from(error: ParseError) -> Self {
        error.to_string()
    }
}
