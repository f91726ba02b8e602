use super::Search;
use crate::board::{Size, Square, Traveller};

/// A value for some of a board's squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareMap {
    size: Size,
    /// Each value plus one, so that a new map is untouched zeroed memory.
    values: Vec<u32>,
}

impl SquareMap {
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![0; size.area()] }
    }

    pub fn get(&self, square: Square) -> Option<usize> {
        (self.values[self.size.index(square)?] as usize).checked_sub(1)
    }

    pub fn set(&mut self, square: Square, value: usize) {
        if let Some(index) = self.size.index(square) {
            self.values[index] = value as u32 + 1;
        }
    }
}

/// The fewest moves from one start to every square, from [`Traveller::distances`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances(SquareMap);

impl Distances {
    /// The length of the shortest route to `square`, or `None` if there is no route.
    pub fn get(&self, square: Square) -> Option<usize> {
        self.0.get(square)
    }

    /// The greatest distance to a square that can be reached.
    pub fn farthest(&self) -> usize {
        self.0.values.iter().max().map_or(0, |&most| most.saturating_sub(1) as usize)
    }

    /// The depth of each square that `search` reached.
    pub(crate) fn of(search: &Search) -> Self {
        let mut depths = SquareMap::new(search.size());
        for square in search.order() {
            let parent_depth = search.parent(square).and_then(|parent| depths.get(parent));
            depths.set(square, parent_depth.map_or(0, |depth| depth + 1));
        }
        Self(depths)
    }

    /// Adds the enemy pieces that a route could end by capturing.
    pub(crate) fn with_captures(mut self, knight: &Traveller) -> Self {
        let mut guarded = SquareMap::new(self.0.size);
        knight.each_threat(&mut |_, square| guarded.set(square, 0));
        for placed in knight.board.pieces() {
            if knight.can_capture(placed.piece) && guarded.get(placed.square).is_none() {
                let approaches = placed.square.hops().filter(|&from| knight.other_piece_at(from).is_none());
                if let Some(nearest) = approaches.filter_map(|from| self.get(from)).min() {
                    self.0.set(placed.square, nearest + 1);
                }
            }
        }
        self
    }
}
