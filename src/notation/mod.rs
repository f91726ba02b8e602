//! Text in and out: squares, SAN, FEN and pasted routes.

mod fen;
mod san;
mod squares;
mod text;

pub(crate) use san::{listed, numbered, student_form};
pub(crate) use squares::{Spelling, read_size, read_square, read_squares};
pub use text::ParseError;
pub(crate) use text::{MAX_TEXT, counted, percent_decoded, quoted, require_within_limit};
