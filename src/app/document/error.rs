use super::End;
use crate::board::{Error, Square};
use crate::notation::{Excerpt, ParseError};
use crate::search::{Count, StarError};

/// Why the problem stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditError {
    #[error(transparent)]
    Board(#[from] Error),
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Star(#[from] StarError),
    #[error("{1} is the {0}, so it cannot be a wall.")]
    WallOnEnd(End, Square),
    #[error("{0} has a star, so it cannot be a wall.")]
    WallOnStar(Square),
    #[error("There is no free square left for the knight.")]
    NoFreeSquare,
    #[error("The position has no other knight to choose.")]
    NoOtherKnight,
    #[error("The knight on {0} is part of the position, so it starts there. \"Play these moves\" moves it.")]
    KnightIsFixed(Square),
    #[error("There is no route {}: they are numbered from 1 to {count}.", Excerpt::of(&.number.to_string()))]
    NoSuchRoute { number: Count, count: Count },
    #[error("There is no route to choose from.")]
    NoRouteToChoose,
}
