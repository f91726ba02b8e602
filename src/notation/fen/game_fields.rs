//! The fields that follow the pieces.

use crate::board::Color;
use crate::notation::split_run;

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

/// The four fields that open `rest`. From the first that is missing or odd, they are those of a new
/// game.
pub(super) fn read_game_fields(rest: &str) -> String {
    let fields = split_run(rest, |byte| byte.is_ascii_alphanumeric() || b"- _+".contains(byte)).0;
    let mut words = fields.split([' ', '_', '+']).filter(|word| !word.is_empty()).peekable();
    let mut next = |is_valid: fn(&str) -> bool, default| {
        words.next_if(|word| is_valid(word)).unwrap_or(default)
    };
    let is_count = |word: &str| word.parse::<u16>().is_ok();
    let is_en_passant = |word: &str| matches!(word.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6']);
    [next(is_castling, "-"), next(is_en_passant, "-"), next(is_count, "0"), next(is_count, "1")]
        .join(" ")
}

/// Chess960 names the rooks by their files. Without a capital among them, that is likelier to be a
/// word.
fn is_castling(word: &str) -> bool {
    let is_files = word.len() <= 4
        && word.contains(char::is_uppercase)
        && word.chars().all(|c| matches!(c, 'A'..='H' | 'a'..='h'));
    word == "-" || is_files || word.chars().all(|c| "KQkq".contains(c))
}
