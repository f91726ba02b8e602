//! What the page's editor and exercises do to a board.

use super::{Board, Color, Piece, Role, Square};

impl Board {
    /// The squares of the position's own knights, of both colours.
    pub(crate) fn knights(&self) -> impl Iterator<Item = Square> {
        self.pieces
            .iter()
            .filter(|placed| placed.piece.role == Role::Knight)
            .map(|placed| placed.square)
    }

    pub(crate) fn has_knight_on(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| piece.role == Role::Knight)
    }

    /// Whether both boards have the same FEN, whatever their walls.
    pub(crate) fn has_position_of(&self, other: &Self) -> bool {
        self.size == other.size && self.turn == other.turn && self.pieces == other.pieces
    }

    pub(crate) fn is_empty_at(&self, square: Square) -> bool {
        !self.is_wall(square) && self.piece_at(square).is_none()
    }

    /// Puts `piece` in place of whatever is on `square`, if the board has that square.
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.remove_wall(square);
        let _ = self.put_piece(square, piece);
    }

    pub(crate) fn clear(&mut self, square: Square) {
        self.remove_wall(square);
        self.remove_piece(square);
    }

    pub(crate) fn clear_walls(&mut self) {
        self.walls.fill(false);
    }

    pub(crate) fn clear_pieces(&mut self) {
        self.pieces.clear();
        self.turn = Color::White;
    }

    /// Copies those of `other`'s walls that fit here, and counts those that do not.
    pub(crate) fn take_walls(&mut self, other: &Self) -> usize {
        other.walls().filter(|&wall| self.add_wall(wall).is_err()).count()
    }
}
