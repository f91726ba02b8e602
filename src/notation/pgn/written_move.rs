//! One move as it is written, before a position says which piece makes it.

use crate::board::{Role, Square};
use crate::notation::fen::piece;

#[derive(Clone, Copy)]
pub(super) enum WrittenMove {
    Step {
        /// `None` if no letter is written.
        role: Option<Role>,
        from_file: Option<i32>,
        from_rank: Option<i32>,
        to: Square,
        promotion: Option<Role>,
    },
    Castle {
        is_short: bool,
    },
    /// Annotators let a side pass, to show a threat.
    Pass,
}

impl WrittenMove {
    /// Standard or long algebraic notation: `Nbd2`, `exd8=Q+`, `Ng1-f3`, `0-0`.
    pub fn read(text: &str) -> Option<Self> {
        if matches!(text, "--" | "Z0") {
            return Some(Self::Pass);
        }
        // Signs of capture, check and judgement say nothing of which move it is.
        let mut letters = text.to_string();
        letters.retain(|c| c.is_ascii_alphanumeric() && c != 'x');
        if letters.bytes().all(|letter| b"O0o".contains(&letter)) {
            return matches!(letters.len(), 2 | 3)
                .then_some(Self::Castle { is_short: letters.len() == 2 });
        }

        let mut rest = letters.as_bytes();
        let role_of = |letter: &u8| Some(piece(char::from(*letter))?.role);
        let promotion = rest.last().and_then(role_of);
        if promotion.is_some() {
            rest = &rest[..rest.len() - 1];
        }
        // A small b is a file.
        let role = rest.first().filter(|&&letter| letter != b'b').and_then(role_of);
        if role.is_some() {
            rest = &rest[1..];
        }
        let file = |letter: u8| matches!(letter, b'a'..=b'h').then(|| i32::from(letter - b'a'));
        let rank = |digit: u8| matches!(digit, b'1'..=b'8').then(|| i32::from(digit - b'1'));
        let (from, &[to_file, to_rank]) = rest.split_last_chunk()?;
        let (from_file, from_rank) = match *from {
            [] => (None, None),
            [digit @ b'1'..=b'8'] => (None, rank(digit)),
            [letter] => (Some(file(letter)?), None),
            [letter, digit] => (Some(file(letter)?), Some(rank(digit)?)),
            _ => return None,
        };
        let to = Square::new(file(to_file)?, rank(to_rank)?);
        Some(Self::Step { role, from_file, from_rank, to, promotion })
    }
}
