//! What can be wrong with a link. A link names its squares, so these sentences do too.

use strum::VariantArray;

use super::PartNumber;
use super::keys::Key;
use crate::app::document::{EditError, Method, View};
use crate::app::tab::Tab;
use crate::board::Error;
use crate::exercises::{MAX_EXERCISES, QueenError, SetError};
use crate::notation::{Excerpt, ParseError, counted};
use crate::search::{Heuristic, StarError};

/// A part of a link that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("It is longer than the limit of 1 MB, so none of it was read.")]
    TooLong,
    #[error("{0}: {1}")]
    Key(Key, KeyError),
    #[error("Exercise {0} is damaged at {1}")]
    DamagedExercise(usize, Box<LinkError>),
    #[error("Exercise {0}: {1}")]
    UnfitExercise(usize, SetError),
    #[error("It has {} more than the limit of {MAX_EXERCISES}.", counted(*.0, "exercise"))]
    SurplusExercises(usize),
    #[error("It was cut short, and has lost {} from its end.", counted(*.0, "exercise"))]
    MissingExercises(usize),
}

/// What is wrong with the value of one key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum KeyError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Board(#[from] Error),
    #[error(transparent)]
    Queen(#[from] QueenError),
    #[error(transparent)]
    Route(EditError),
    #[error(transparent)]
    Star(#[from] StarError),
    #[error(transparent)]
    Set(#[from] SetError),
    #[error("{first} {} had faults too.", counted(*.others, "other square"))]
    List { first: Box<KeyError>, others: usize },
    #[error("{0} is neither 1 nor 0.")]
    NotAFlag(Excerpt),
    #[error("{0} is not {tabs}.", tabs = one_of(Tab::VARIANTS))]
    NoSuchTab(Excerpt),
    #[error("{0} is not {views}.", views = one_of(View::VARIANTS))]
    NoSuchView(Excerpt),
    #[error("{0} is not {methods}.", methods = one_of(Method::VARIANTS))]
    NoSuchMethod(Excerpt),
    #[error("{0} is not {heuristics}.", heuristics = one_of(Heuristic::VARIANTS))]
    NoSuchHeuristic(Excerpt),
    #[error("{0} is not a step. Steps count from 0.")]
    NotAStep(Excerpt),
    #[error("{0} is not a part of the lesson. They run from 1 to {last}.", last = PartNumber::LAST)]
    NoSuchPart(Excerpt),
    #[error("{0} is not a hexadecimal digit for every four squares of the board.")]
    NotAWallMap(Excerpt),
    #[error("{0} is neither the number of one of the set's exercises nor \"score\".")]
    NoSuchExercise(Excerpt),
    #[error("A tour needs a square to start from.")]
    TourWithoutStart,
}

/// "a, b or c".
fn one_of(choices: &[impl ToString]) -> String {
    let mut names: Vec<String> = choices.iter().map(ToString::to_string).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}
