//! Text in and out: squares, SAN and FEN.

mod error;
mod fen;
mod san;
mod squares;
mod typed;
mod wording;

pub use error::ParseError;
pub(crate) use fen::Fen;
pub(crate) use san::{listed, numbered, student_form};
pub(crate) use squares::{Spelling, named_square, read_size, read_square, read_squares, respell};
pub(crate) use typed::{MAX_TEXT, clean, percent_decoded, split_run};
pub(crate) use wording::{Excerpt, counted, grouped};
