use super::{End, MAX_SIDE};
use crate::board::{Error, Size, Spell, Spelling, Square};
use crate::notation::{Excerpt, GameError, ParseError, ParseErrorKind};
use crate::search::{Count, StarError};

/// Why the problem stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Spelling::Name))]
pub(crate) enum EditError {
    Board(#[from] Error),
    Text(#[from] ParseError),
    Game(GameError),
    NoPositionOrGame,
    PositionTooLarge(Size),
    Star(#[from] StarError),
    WallOnEnd(End, Square),
    WallOnStar(Square),
    BadSide { name: &'static str, text: Excerpt },
    NoFreeSquare,
    NoOtherKnight,
    KnightIsFixed(Square),
    NoSuchRoute { number: Count, count: Count },
    NoRouteToChoose,
}

impl EditError {
    pub fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::Board(error) => error.describe(spelling),
            Self::Text(error) => error.to_string(),
            Self::Game(error) => error.to_string(),
            Self::NoPositionOrGame => "The text holds no position or game. Paste a FEN, a PGN, or \
                                       an address that has a FEN in it: games are not fetched."
                .into(),
            Self::PositionTooLarge(size) => {
                format!("This position is {size}, and the page shows up to {MAX_SIDE}x{MAX_SIDE}.")
            }
            Self::Star(error) => error.describe(spelling),
            Self::WallOnEnd(end, square) => {
                format!("{} is the {end}, so it cannot be a wall.", spelling.write(*square))
            }
            Self::WallOnStar(square) => {
                format!("{} has a star, so it cannot be a wall.", spelling.write(*square))
            }
            Self::BadSide { name, text } => {
                format!("The {name} {text} is not a whole number from 1 to {MAX_SIDE}.")
            }
            Self::NoFreeSquare => "There is no free square left for the knight.".into(),
            Self::NoOtherKnight => "The position has no other knight to choose.".into(),
            Self::KnightIsFixed(square) => format!(
                "The knight on {} is part of the position, so it starts there. \
                 \"Play these moves\" moves it.",
                spelling.write(*square)
            ),
            Self::NoSuchRoute { number, count } => {
                let number = Excerpt::of(&number.to_string());
                format!("There is no route {number}: they are numbered from 1 to {count}.")
            }
            Self::NoRouteToChoose => "There is no route to choose from.".into(),
        }
    }
}

impl From<GameError> for EditError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Text(error) if error.kind() == ParseErrorKind::NoPosition => {
                Self::NoPositionOrGame
            }
            error => Self::Game(error),
        }
    }
}
