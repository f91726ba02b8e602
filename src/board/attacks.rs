//! Which squares the pieces attack.
//!
//! Callers ask about positions a hop away from the board's own, so they say which squares are
//! `occupied` instead of copying the board.

use super::{Board, Color, HOPS, Piece, Placed, Role, Square};

const LINES: [(i32, i32); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

pub(crate) type Occupied<'a> = &'a dyn Fn(Square) -> bool;

fn directions(piece: Piece) -> &'static [(i32, i32)] {
    match (piece.role, piece.color) {
        (Role::Pawn, Color::White) => &[(-1, 1), (1, 1)],
        (Role::Pawn, Color::Black) => &[(-1, -1), (1, -1)],
        (Role::Knight, _) => &HOPS,
        (Role::Rook, _) => &LINES[..4],
        (Role::Bishop, _) => &LINES[4..],
        (Role::Queen | Role::King, _) => &LINES,
    }
}

impl Board {
    /// Reports each square that a piece of `color` attacks or defends, with that piece.
    pub(crate) fn each_attack(&self, color: Color, occupied: Occupied, report: &mut dyn FnMut(Placed, Square)) {
        for &placed in self.pieces() {
            if placed.piece.color != color || !occupied(placed.square) {
                continue;
            }
            let slides = matches!(placed.piece.role, Role::Bishop | Role::Rook | Role::Queen);
            for &direction in directions(placed.piece) {
                let mut square = placed.square.offset(direction);
                while self.size().contains(square) {
                    report(placed, square);
                    if !slides || occupied(square) {
                        break;
                    }
                    square = square.offset(direction);
                }
            }
        }
    }

    /// The pieces that attack a king of `color`.
    pub(crate) fn checkers(&self, color: Color, occupied: Occupied) -> Vec<Placed> {
        let king = Some(Piece::new(color, Role::King));
        let mut checkers = Vec::new();
        self.each_attack(color.enemy(), occupied, &mut |attacker, square| {
            if self.piece_at(square) == king {
                checkers.push(attacker);
            }
        });
        checkers
    }

    /// The piece that would newly attack a king of `color` if `square` were vacated.
    pub(crate) fn pinner(&self, square: Square, color: Color, occupied: Occupied) -> Option<Placed> {
        let before = self.checkers(color, occupied);
        let after = self.checkers(color, &|other| other != square && occupied(other));
        after.into_iter().find(|checker| !before.contains(checker))
    }
}
