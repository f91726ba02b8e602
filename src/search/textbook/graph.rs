use std::rc::Rc;

use super::Heuristic;
use crate::board::{Board, Size, Square, SquareMap, Traveller};

/// The board as a graph: the squares on which the knight may stand, joined by its moves.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub size: Size,
    pub start: Square,
    pub target: Option<Square>,
    /// Only A* uses it.
    pub heuristic: Heuristic,
    board: Rc<Board>,
    /// The squares that pieces stand on or guard.
    barred: SquareMap,
}

impl Graph {
    /// `knight` must be on `board`, which is shared so that a large one costs nothing to set up.
    pub fn new(board: Rc<Board>, knight: &Traveller, target: Option<Square>) -> Self {
        let size = board.size();
        let mut barred = SquareMap::new(size);
        for square in knight.landings().barred_by_pieces(target) {
            barred.set(square, 0);
        }
        Self { size, start: knight.start, target, heuristic: Heuristic::default(), board, barred }
    }

    #[cfg(test)]
    pub fn of(knight: &Traveller, target: Option<Square>) -> Self {
        Self::new(Rc::new(knight.board.clone()), knight, target)
    }

    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    pub fn is_open(&self, square: Square) -> bool {
        square == self.start
            || self.board.require_open(square).is_ok() && self.barred.get(square).is_none()
    }

    /// The squares that are joined to `square`. Every move can also be made backwards.
    pub fn moves(&self, square: Square) -> impl Iterator<Item = Square> {
        square.hops().filter(move |&next| self.is_open(square) && self.is_open(next))
    }
}
