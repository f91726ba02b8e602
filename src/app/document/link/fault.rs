//! What can be wrong with a link.

use super::Key;
use super::set::SetFault;
use crate::app::document::EditError;
use crate::board::Error;
use crate::notation::{Excerpt, ParseError, counted};
use crate::practice::{QueenError, SetError};
use crate::search::StarError;

/// A part of a link that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("All of it: it is longer than the limit of 1 MB.")]
    TooLong,
    #[error("{0}: {1}")]
    Field(Key, Cause),
    #[error(transparent)]
    Set(SetFault),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Board(#[from] Error),
    #[error(transparent)]
    Queen(#[from] QueenError),
    #[error(transparent)]
    Route(#[from] EditError),
    #[error(transparent)]
    Star(#[from] StarError),
    #[error(transparent)]
    Set(#[from] SetError),
    #[error("{first} {} had faults too.", counted(*.others, "other square"))]
    List { first: Box<Cause>, others: usize },
    #[error("{0} is neither 1 nor 0.")]
    NotAFlag(Excerpt),
    #[error("{0} is not route, search, check or practice.")]
    NoSuchTab(Excerpt),
    #[error("{0} is not bfs, dfs, bidirectional, astar or tour.")]
    NoSuchMethod(Excerpt),
    #[error("{0} is not a step. Steps count from 0.")]
    NotAStep(Excerpt),
    #[error("A tour needs a square to start from.")]
    TourWithoutStart,
}

impl Fault {
    pub fn of_route(error: EditError) -> Self {
        Self::Field(Key::Route, error.into())
    }
}
