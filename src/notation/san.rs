//! Writing a route out.

use std::borrow::Cow;

use super::{Spelling, counted};
use crate::board::{File, Piece, Role, Square, Traveller};

impl Traveller<'_> {
    /// Each hop of one of this knight's routes in standard algebraic notation: `Nc3`, `Nxd5`,
    /// `Nbd2`, `Nf6+`. It never claims mate, and a pinned knight forces no disambiguation.
    pub fn san(&self, route: &[Square]) -> Vec<String> {
        let (mut board, mut san) = (Cow::Borrowed(self.board), Vec::new());
        for hop in route.windows(2) {
            // A route that collects stars may capture on its way.
            if !san.is_empty() && self.other_piece_at(hop[0]).is_some() {
                board.to_mut().clear(hop[0]);
            }
            san.push(Traveller { board: &board, ..*self }.hop_san(hop[0], hop[1]));
        }
        san
    }

    fn hop_san(&self, from: Square, to: Square) -> String {
        let capture = if self.other_piece_at(to).is_some() { "x" } else { "" };
        let check = if self.leaves_king_in_check(to) { "+" } else { "" };
        format!("N{}{capture}{to}{check}", self.disambiguation(from, to))
    }

    fn disambiguation(&self, from: Square, to: Square) -> String {
        let occupied = |square| square == from || self.other_piece_at(square).is_some();
        let rivals: Vec<Square> = to
            .hops()
            .filter(|&square| self.other_piece_at(square) == Some(self.piece()))
            .filter(|&square| self.board.pinner(square, self.color, occupied).is_none())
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

    fn leaves_king_in_check(&self, knight: Square) -> bool {
        let enemy = self.color.enemy();
        let occupied = |square| square == knight || self.other_piece_at(square).is_some();
        // The board still lists the traveller on its start square, where it no longer attacks.
        knight.hops().any(|square| self.board.piece_at(square) == Some(Piece::new(enemy, Role::King)))
            || self.board.checkers(enemy, occupied).any(|checker| checker.square != self.start)
    }
}

/// `1. Nb3 2. Nc5`.
pub(crate) fn numbered(san: &[String]) -> String {
    let moves: Vec<String> = san.iter().zip(1usize..).map(|(hop, number)| format!("{number}. {hop}")).collect();
    moves.join(" ")
}

/// The form that students know: a heading, then a square per line.
pub(crate) fn student_form(route: &[Square], spelling: Spelling) -> String {
    let mut text = format!("You made it in {}! Here's your path:", counted(route.len() - 1, "move"));
    for &square in route {
        text.push('\n');
        text.push_str(&spelling.write(square));
    }
    text
}

/// The squares on one line.
pub(crate) fn listed(squares: &[Square], spelling: Spelling, separator: &str) -> String {
    squares.iter().map(|&square| spelling.write(square)).collect::<Vec<_>>().join(separator)
}
