//! The fields that follow the pieces.

use std::fmt;

use crate::board::{Color, Square};
use crate::notation::split_run;

/// What a FEN knows of the game, beyond the pieces and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameFields {
    /// A letter for each rook that may castle, as it was given.
    pub castling: String,
    pub en_passant: Option<Square>,
    /// The half-moves since the last capture or pawn's move.
    pub quiet_plies: u16,
    pub move_number: u16,
}

impl GameFields {
    /// The four fields that open `rest`. Any that is missing or odd is that of a position which no
    /// game led to.
    pub(super) fn read(rest: &str) -> Self {
        let fields =
            split_run(rest, |byte| byte.is_ascii_alphanumeric() || b"- _+".contains(byte)).0;
        let mut words = fields.split([' ', '_', '+']).filter(|word| !word.is_empty()).peekable();
        let mut next =
            |is_valid: fn(&str) -> bool| words.next_if(|word| is_valid(word)).unwrap_or("-");
        let is_count = |word: &str| word.parse::<u16>().is_ok();
        let is_en_passant =
            |word: &str| matches!(word.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6']);
        Self {
            castling: next(is_castling).trim_matches('-').into(),
            en_passant: next(is_en_passant).parse().ok(),
            quiet_plies: next(is_count).parse().unwrap_or(0),
            move_number: next(is_count).parse().unwrap_or(1),
        }
    }
}

impl fmt::Display for GameFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let castling = if self.castling.is_empty() { "-" } else { &self.castling };
        let en_passant = self.en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, "{castling} {en_passant} {} {}", self.quiet_plies, self.move_number)
    }
}

/// Splits off the side to move, which opens `rest` after any crazyhouse pocket.
pub(super) fn split_turn(rest: &str) -> Option<(Color, &str)> {
    let after_pocket =
        rest.strip_prefix('[').map(|pocket| split_run(pocket, u8::is_ascii_alphabetic).1);
    let field = split_run(after_pocket.unwrap_or(rest), |byte| b"] \n_+,;\"".contains(byte)).1;
    let (side, rest) = split_run(field, u8::is_ascii_alphanumeric);
    match side.to_ascii_lowercase().as_str() {
        "w" | "white" => Some((Color::White, rest)),
        "b" | "black" => Some((Color::Black, rest)),
        _ => None,
    }
}

/// Chess960 names the rooks by their files. Without a capital among them, that is likelier to be a
/// word.
fn is_castling(word: &str) -> bool {
    let is_files = word.len() <= 4
        && word.contains(char::is_uppercase)
        && word.chars().all(|c| matches!(c, 'A'..='H' | 'a'..='h'));
    word == "-" || is_files || word.chars().all(|c| "KQkq".contains(c))
}
