//! Text in and out: squares, SAN and FEN.

mod error;
mod fen;
mod san;
mod squares;
mod typed;
mod wording;
#[cfg(feature = "front-end")]
mod writing;

pub use error::{ParseError, ParseErrorKind};
pub(crate) use typed::{clean, percent_decoded, split_run};
pub(crate) use wording::{Excerpt, counted, grouped};

#[cfg(feature = "web")]
pub(crate) use squares::read_size;
#[cfg(feature = "front-end")]
pub(crate) use {
    fen::Fen,
    squares::{Spelling, named_square, read_square, read_squares},
    typed::MAX_TEXT,
    writing::{listed, respell, student_form},
};
