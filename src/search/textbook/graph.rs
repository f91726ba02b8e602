use super::Heuristic;
use crate::board::{Size, Square, Traveller};

/// The board as a graph: the squares on which the knight may stand, joined by its moves.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub size: Size,
    pub start: Square,
    pub target: Option<Square>,
    /// Only A* uses it.
    pub heuristic: Heuristic,
    open: Vec<bool>,
}

impl Graph {
    pub fn new(knight: &Traveller, target: Option<Square>) -> Self {
        let size = knight.board.size();
        let start = knight.start;
        let landings = knight.landings();
        let is_open =
            |square| square == start || landings.obstacle(square, Some(square) == target).is_none();
        let open = size.squares().map(is_open).collect();
        Self { size, start, target, heuristic: Heuristic::default(), open }
    }

    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| self.open[index])
    }

    /// The squares that are joined to `square`. Every move can also be made backwards.
    pub fn moves(&self, square: Square) -> impl Iterator<Item = Square> {
        square.hops().filter(move |&next| self.is_open(square) && self.is_open(next))
    }
}
