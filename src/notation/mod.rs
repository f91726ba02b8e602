//! Text in and out: squares, SAN, FEN and pasted routes.

mod fen;
mod pasted;
mod san;
mod squares;
mod text;

pub(crate) use pasted::{Base, Given, Reading, Run, read_runs};
pub(crate) use san::{listed, numbered, student_form};
pub(crate) use squares::{Spelling, read_size, read_square, read_squares};
pub use text::ParseError;
pub(crate) use text::{MAX_TEXT, counted, fields, percent_decoded, quoted};
