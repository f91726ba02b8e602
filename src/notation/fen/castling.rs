//! Which kings and rooks a FEN's castling letters speak of.

use super::Fen;
use crate::board::{Board, Color, Piece, Role, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Castler {
    pub color: Color,
    pub king: Square,
    pub rook: Square,
}

impl Fen {
    pub fn castlers(&self) -> impl Iterator<Item = Castler> {
        self.game_fields.castling.chars().filter_map(|letter| castler(letter, &self.board))
    }

    /// The FEN once pieces have moved, to leave `board`. A right to castle stays for as long as its
    /// king and its rook do.
    #[must_use]
    pub fn after_moves(&self, board: Board) -> Self {
        let stays = |square| board.piece_at(square) == self.board.piece_at(square);
        let mut game_fields = self.game_fields.clone();
        game_fields.en_passant = None;
        game_fields.castling.retain(|letter| {
            castler(letter, &self.board).is_some_and(|it| stays(it.king) && stays(it.rook))
        });
        Self { board, game_fields }
    }
}

/// K and Q are the outermost rooks on each side of the king. Chess960 may name the rook's file.
fn castler(letter: char, board: &Board) -> Option<Castler> {
    let last = board.size().last();
    let (color, y) =
        if letter.is_ascii_uppercase() { (Color::White, 0) } else { (Color::Black, last.y) };
    let has = |role, x| board.piece_at(Square::new(x, y)) == Some(Piece::new(color, role));
    let king = (0..=last.x).find(|&x| has(Role::King, x))?;
    let rook = match letter.to_ascii_lowercase() {
        'k' => (king..=last.x).rfind(|&x| has(Role::Rook, x)),
        'q' => (0..king).find(|&x| has(Role::Rook, x)),
        file => Some(file as i32 - 'a' as i32).filter(|&x| has(Role::Rook, x)),
    }?;
    Some(Castler { color, king: Square::new(king, y), rook: Square::new(rook, y) })
}
