//! One move as it is written, before a position says which piece makes it.

use crate::board::{Placed, Role, Square};
use crate::notation::fen::piece;

#[derive(Clone, Copy)]
pub(super) enum WrittenMove {
    Step(Step),
    Castle {
        is_short: bool,
    },
    /// Annotators let a side pass, to show a threat.
    Pass,
}

/// The move of one piece.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// `None` if no letter is written.
    role: Option<Role>,
    from_file: Option<i32>,
    from_rank: Option<i32>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Step {
    /// The square that it starts from, if that is written out, as in `e2e4`.
    pub fn written_start(self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }

    /// Whether what is written fits this piece. How the piece moves is not looked at.
    pub fn may_mean(self, Placed { piece, square }: Placed) -> bool {
        let is_pawn = piece.role == Role::Pawn;
        let has_role = match self.role {
            Some(role) => piece.role == role,
            None => is_pawn || self.written_start().is_some(),
        };
        // A pawn that captures names its file.
        let file = self.from_file.or(is_pawn.then_some(self.to.x));
        has_role
            && file.is_none_or(|x| x == square.x)
            && self.from_rank.is_none_or(|y| y == square.y)
    }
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
        Some(Self::Step(Step { role, from_file, from_rank, to, promotion }))
    }
}
