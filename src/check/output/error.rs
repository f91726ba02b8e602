use std::fmt;

use super::Notes;
use crate::notation::ParseError;

/// Output that could not be read, with the choices made in reading up to there.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutputError {
    pub(super) cause: OutputErrorKind,
    pub(super) notes: Notes,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum OutputErrorKind {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(
        "The text holds no route. Print its squares as pairs, like [0,0] [1,2], or as names, like a1 b3."
    )]
    NoRoute,
    #[error(
        "The text names a start and a target, but holds no route. Print each square that the knight lands on."
    )]
    OnlyEndpoints,
    #[error(
        "The output holds no coordinates: the console printed [Array] or [Object] in their place. \
         Print the route with JSON.stringify."
    )]
    CoordinatesHidden,
    #[error(
        "Part of the route on line {line} is elided, so it cannot be checked. Print every square."
    )]
    Elided { line: usize },
    #[error(
        "The moves on line {line} do not say where the knight starts. Give the start as From, or write it first."
    )]
    NoStart { line: usize },
    #[error("Line {line} has a number that is too large for any board.")]
    HugeNumber { line: usize },
    #[error("Line {line} has a square with NaN, a fraction or a gap in place of a whole number.")]
    NotANumber { line: usize },
    #[error("The output is cut short: line {line} ends in the middle of a square.")]
    CutShort { line: usize },
    #[error(
        "Line {line} has {count} numbers in a row, which do not pair up into squares. Print just x and y."
    )]
    Unpaired { line: usize, count: usize },
}

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        self.notes.sentences().try_for_each(|note| write!(f, " {note}"))
    }
}
