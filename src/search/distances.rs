use super::Search;
use crate::board::{Landings, Square, SquareMap};

/// The fewest moves from one start to every square, from
/// [`Traveller::distances`](crate::Traveller::distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances(SquareMap);

impl Distances {
    /// The length of the shortest route to `square`, or `None` if there is no route.
    pub fn get(&self, square: Square) -> Option<usize> {
        self.0.get(square)
    }

    /// Each square that can be reached, with its distance, rank by rank from a1. The start is among
    /// them.
    ///
    /// ```
    /// use knights_travails::{Board, Square, Traveller};
    ///
    /// let distances = Traveller::new(&Board::default(), Square::new(0, 0))?.distances();
    /// let furthest: Vec<_> = distances.iter().filter(|&(_, moves)| moves == 6).collect();
    /// assert_eq!(furthest, [(Square::new(7, 7), 6)]);
    /// # Ok::<(), knights_travails::Error>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Square, usize)> {
        self.0.iter()
    }

    /// The greatest distance to a square that can be reached.
    pub fn farthest(&self) -> usize {
        self.0.greatest().unwrap_or(0)
    }

    /// The depth of each square that `search` reached.
    pub(super) fn of(search: &Search) -> Self {
        let mut depths = SquareMap::new(search.region());
        for square in search.order() {
            let parent_depth = search.parent(square).and_then(|parent| depths.get(parent));
            depths.set(square, parent_depth.map_or(0, |depth| depth + 1));
        }
        Self(depths)
    }

    /// Adds the enemy pieces that a route could end by capturing.
    pub(super) fn with_captures(mut self, landings: &Landings) -> Self {
        for capture in landings.captures() {
            let approaches =
                capture.hops().filter(|&from| landings.knight.other_piece_at(from).is_none());
            if let Some(nearest) = approaches.filter_map(|from| self.get(from)).min() {
                self.0.set(capture, nearest + 1);
            }
        }
        self
    }
}
