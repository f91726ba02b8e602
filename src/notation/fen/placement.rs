//! A FEN's first field, which places the pieces.

use crate::board::{Board, Color, Piece, Role, Size, Square};
use crate::notation::error::ParseErrorDetail;
use crate::notation::split_run;

impl Board {
    /// The pieces as a FEN's board field. Walls are not part of it.
    pub fn placement(&self) -> String {
        let size = self.size();
        let mut pieces = self.pieces().iter().peekable();
        let mut field = String::new();
        let skip = |field: &mut String, squares: i32| {
            if squares > 0 {
                field.push_str(&squares.to_string());
            }
        };
        for y in (0..size.height()).rev() {
            let mut x = 0;
            while let Some(placed) = pieces.next_if(|placed| placed.square.y == y) {
                skip(&mut field, placed.square.x - x);
                field.push(placed.piece.letter());
                x = placed.square.x + 1;
            }
            skip(&mut field, size.width() - x);
            if y > 0 {
                field.push('/');
            }
        }
        field
    }
}

pub(super) fn read_ranks(ranks: &[&str], size: Size) -> Result<Board, ParseErrorDetail> {
    if ranks.len() != size.height() as usize {
        return Err(ParseErrorDetail::RankCount { found: ranks.len(), size });
    }
    let mut pieces = Vec::new();
    for (rank, y) in ranks.iter().zip((0..size.height()).rev()) {
        let mut x = 0i32;
        let mut rest = *rank;
        while let Some(c) = rest.chars().next() {
            let (digits, after) = split_run(rest, u8::is_ascii_digit);
            if digits.is_empty() {
                rest = &rest[c.len_utf8()..];
                // A tilde marks a promoted piece in crazyhouse.
                if c != '~' {
                    let unknown = ParseErrorDetail::NotAPiece { letter: c, rank: y + 1 };
                    pieces.push((Square::new(x, y), piece(c).ok_or(unknown)?));
                    x = x.saturating_add(1);
                }
            } else {
                x = x.saturating_add(empty_squares(digits, size));
                rest = after;
            }
        }
        if x != size.width() {
            return Err(ParseErrorDetail::RankLength {
                rank: y + 1,
                found: x as usize,
                expected: size.width(),
            });
        }
    }
    let mut board = Board::new(size);
    for (square, piece) in pieces {
        board.put_piece(square, piece).map_err(ParseErrorDetail::Board)?;
    }
    Ok(board)
}

/// The size of the board that these ranks fill, if they are clearly a position. With eight files
/// they are likelier to be a chessboard's that has lost or gained a rank.
pub(super) fn size_of(ranks: &[&str]) -> Option<Size> {
    let has_piece = ranks.iter().any(|rank| rank.contains(|c| piece(c).is_some()));
    let first = ranks.first().filter(|_| has_piece && ranks.len() >= 3)?;
    let gaps = first.split(|c: char| !c.is_ascii_digit()).filter_map(|gap| gap.parse::<u16>().ok());
    let pieces = first.chars().filter(|&c| piece(c).is_some()).count();
    let width = gaps.map(usize::from).sum::<usize>() + pieces;
    let size = Size::new(width.try_into().ok()?, ranks.len().try_into().ok()?).ok()?;
    (width != 8 && read_ranks(ranks, size).is_ok()).then_some(size)
}

/// Some programs write three empty squares as `111`; only on wide boards is that one number.
fn empty_squares(digits: &str, size: Size) -> i32 {
    if size.width() < 10 && !digits.contains('0') {
        digits.bytes().map(|digit| i32::from(digit - b'0')).sum()
    } else {
        digits.parse().unwrap_or(i32::MAX)
    }
}

fn role_letter(role: Role) -> char {
    match role {
        Role::Pawn => 'p',
        Role::Knight => 'n',
        Role::Bishop => 'b',
        Role::Rook => 'r',
        Role::Queen => 'q',
        Role::King => 'k',
    }
}

impl Piece {
    /// Its letter in a FEN, which is a capital for White.
    pub(crate) fn letter(self) -> char {
        let letter = role_letter(self.role);
        if self.color == Color::White { letter.to_ascii_uppercase() } else { letter }
    }
}

pub(crate) fn piece(letter: char) -> Option<Piece> {
    let role =
        Role::ALL.into_iter().find(|&role| role_letter(role) == letter.to_ascii_lowercase())?;
    Some(Piece::new(if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, role))
}
