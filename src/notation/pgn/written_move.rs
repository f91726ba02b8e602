//! One move as it is written, before a position says which piece makes it.

use crate::board::{Placed, Role, Square};
use crate::notation::fen::piece;

#[derive(Clone, Copy)]
pub(super) enum WrittenMove {
    Step(PieceMove),
    Castle {
        is_short: bool,
    },
    /// Annotators let a side pass, to show a threat.
    Pass,
}

/// The move of one piece.
#[derive(Clone, Copy)]
pub(super) struct PieceMove {
    /// `None` if no letter is written.
    role: Option<Role>,
    from_file: Option<i32>,
    from_rank: Option<i32>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl PieceMove {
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

/// It prints as the end of a sentence about the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("is not a move in English algebraic notation")]
    NotAMove,
    #[error("is not a move in English algebraic notation, since its {0} is no English letter")]
    ForeignLetter(char),
    #[error("is not clear, since P is a knight in Dutch, and an English pawn has no letter")]
    LetterP,
}

impl WrittenMove {
    /// Standard or long algebraic notation: `Nbd2`, `exd8=Q+`, `Ng1-f3`, `0-0`. Every character
    /// must have its place.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if let Some(letter) = text.chars().find(|it| it.is_alphabetic() && !it.is_ascii()) {
            return Err(Unreadable::ForeignLetter(letter));
        }
        let text = text.strip_suffix(['+', '#']).unwrap_or(text);
        match text.replace(['0', 'o'], "O").as_str() {
            "--" | "ZO" => return Ok(Self::Pass),
            "O-O" | "OO" => return Ok(Self::Castle { is_short: true }),
            "O-O-O" | "OOO" => return Ok(Self::Castle { is_short: false }),
            _ => {}
        }
        match read_step(text).ok_or(Unreadable::NotAMove)? {
            PieceMove { role: Some(Role::Pawn), .. } => Err(Unreadable::LetterP),
            step => Ok(Self::Step(step)),
        }
    }
}

fn read_step(mut rest: &str) -> Option<PieceMove> {
    let role_of = |letter: char| Some(piece(letter)?.role);
    let promotion = rest.chars().last().and_then(role_of);
    if promotion.is_some() {
        rest = &rest[..rest.len() - 1];
        rest = rest.strip_suffix(['=', '/']).unwrap_or(rest);
    }
    // A small b is a file.
    let role = rest.chars().next().filter(|&letter| letter != 'b').and_then(role_of);
    if role.is_some() {
        rest = &rest[1..];
    }
    let file = |letter: u8| matches!(letter, b'a'..=b'h').then(|| i32::from(letter - b'a'));
    let rank = |digit: u8| matches!(digit, b'1'..=b'8').then(|| i32::from(digit - b'1'));
    let (from, &[to_file, to_rank]) = rest.as_bytes().split_last_chunk()?;
    let from = match from {
        [from @ .., b'x' | b':' | b'-'] if role.is_some() || !from.is_empty() => from,
        _ => from,
    };
    let (from_file, from_rank) = match *from {
        [] => (None, None),
        [digit @ b'1'..=b'8'] => (None, rank(digit)),
        [letter] => (Some(file(letter)?), None),
        [letter, digit] => (Some(file(letter)?), Some(rank(digit)?)),
        _ => return None,
    };
    let to = Square::new(file(to_file)?, rank(to_rank)?);
    Some(PieceMove { role, from_file, from_rank, to, promotion })
}
