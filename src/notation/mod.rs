//! Text in and out: squares, SAN, FEN and PGN.

mod error;
mod fen;
mod pgn;
mod san;
mod squares;
mod typed;
mod wording;
mod writing;

pub use error::{ParseError, ParseErrorKind};
pub(crate) use fen::Fen;
pub(crate) use pgn::{Game, GameError, Games, RoutePgn};
pub(crate) use squares::{named_square, read_side, read_size, read_square, read_squares};
#[cfg(feature = "front-end")]
pub(crate) use typed::clean_any_length;
pub(crate) use typed::{MAX_TEXT, clean, percent_decoded, split_run};
pub(crate) use wording::{Excerpt, counted, grouped};
pub(crate) use writing::{listed, student_form};
