//! Standard algebraic notation.

use std::borrow::Cow;

use crate::board::{Check, File, Piece, Role, Square, Traveller};

impl Traveller<'_> {
    /// Each hop of one of this knight's routes in standard algebraic notation: `Nc3`, `Nxd5`,
    /// `Nbd2`, `Nf6+`. It never claims mate, and a pinned knight forces no disambiguation.
    ///
    /// The other side makes no moves, so the list is not a game that a PGN reader could play
    /// through.
    pub fn san(&self, route: &[Square]) -> Vec<String> {
        let mut board = Cow::Borrowed(self.board);
        let mut checks = self.checks_by_others();
        let mut san = Vec::new();
        for hop in route.windows(2) {
            // A route that collects stars may capture on its way, and that opens lines.
            if !san.is_empty() && self.other_piece_at(hop[0]).is_some() {
                board.to_mut().remove_piece(hop[0]);
                checks = Traveller { board: &board, ..*self }.checks_by_others();
            }
            san.push(Traveller { board: &board, ..*self }.hop_san(hop[0], hop[1], &checks));
        }
        san
    }

    /// The checks that its side gives once the knight is out of the way.
    fn checks_by_others(&self) -> Vec<Check> {
        self.board.checks(self.color.enemy(), |square| self.other_piece_at(square)).collect()
    }

    fn hop_san(&self, from: Square, to: Square, checks_by_others: &[Check]) -> String {
        let enemy_king = Some(Piece::new(self.color.enemy(), Role::King));
        let gives_check = to.hops().any(|square| self.board.piece_at(square) == enemy_king)
            || checks_by_others.iter().any(|check| !check.is_blocked_by(to));
        let capture = if self.other_piece_at(to).is_some() { "x" } else { "" };
        format!(
            "N{}{capture}{to}{}",
            self.disambiguation(from, to),
            if gives_check { "+" } else { "" }
        )
    }

    fn disambiguation(&self, from: Square, to: Square) -> String {
        let piece_at = |square| self.piece_with_knight_on(from, square);
        let rivals: Vec<Square> = to
            .hops()
            .filter(|&square| self.other_piece_at(square) == Some(self.piece()))
            .filter(|&square| self.board.pinner(square, self.color, piece_at).is_none())
            .collect();
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.x != from.x) {
            File(from.x).to_string()
        } else if rivals.iter().all(|rival| rival.y != from.y) {
            from.y.saturating_add(1).to_string()
        } else {
            from.to_string()
        }
    }
}
