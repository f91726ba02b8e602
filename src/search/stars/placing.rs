//! Putting stars on a board, one at a time.

use super::MAX_STARS;
use crate::board::{Board, Error, Role, Spell, Spelling, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Spelling::Name))]
pub(crate) enum StarError {
    TooMany,
    Board(Error),
    OnKing(Square),
}

impl StarError {
    pub fn describe(self, spelling: Spelling) -> String {
        match self {
            Self::TooMany => format!("There can be at most {MAX_STARS} stars."),
            Self::Board(error) => error.describe(spelling),
            Self::OnKing(square) => format!(
                "{} holds a king, which cannot be captured, so it cannot have a star.",
                spelling.write(square)
            ),
        }
    }
}

/// Squares of a board, in order, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stars(Vec<Square>);

impl Stars {
    pub fn add(&mut self, square: Square, board: &Board) -> Result<(), StarError> {
        board.require_open(square).map_err(StarError::Board)?;
        match self.0.binary_search(&square) {
            Ok(_) => Ok(()),
            Err(_) if board.piece_at(square).is_some_and(|it| it.role == Role::King) => {
                Err(StarError::OnKing(square))
            }
            Err(_) if self.0.len() == MAX_STARS => Err(StarError::TooMany),
            Err(place) => {
                self.0.insert(place, square);
                Ok(())
            }
        }
    }

    pub fn remove(&mut self, square: Square) {
        self.0.retain(|&star| star != square);
    }
}

impl std::ops::Deref for Stars {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.0
    }
}
