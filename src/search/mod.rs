//! The pure search: a route, all shortest routes, distances, and the search step by step.

mod bfs;
mod count;
mod distances;
mod routes;
mod trace;

pub(crate) use bfs::{Extent, Search};
pub use count::Count;
pub use distances::Distances;
pub(crate) use distances::SquareMap;
pub use routes::Routes;
pub(crate) use trace::{Candidate, Moment, Trace, Visit};

use crate::board::{Board, Error, Square, Traveller};

/// A shortest route between two `[x, y]` squares of the empty 8x8 board, both ends included.
///
/// # Errors
/// [`Error::OffBoard`] if a coordinate is outside 0 to 7.
///
/// ```
/// use knights_travails::{Error, knight_moves};
///
/// assert_eq!(knight_moves([0, 0], [3, 3])?, [[0, 0], [1, 2], [3, 3]]);
/// assert!(matches!(knight_moves([0, 0], [8, 8]), Err(Error::OffBoard { .. })));
/// # Ok::<(), Error>(())
/// ```
pub fn knight_moves(from: [i32; 2], to: [i32; 2]) -> Result<Vec<[i32; 2]>, Error> {
    let route = Traveller::new(&Board::default(), from.into())?.route_to(to.into())?;
    Ok(route.expect("a knight reaches all of the empty 8x8 board").into_iter().map(Into::into).collect())
}

impl Traveller<'_> {
    /// Route 1 to `target`, both ends included, or `None` if there is no route.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    pub fn route_to(&self, target: Square) -> Result<Option<Vec<Square>>, Error> {
        self.board.require_endpoint(target)?;
        Ok(Search::run(self, Some(target), Extent::OneRoute).route(target))
    }

    /// All shortest routes to `target`. There may be none.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    pub fn routes_to(&self, target: Square) -> Result<Routes, Error> {
        self.board.require_endpoint(target)?;
        Ok(Routes::of(&Search::run(self, Some(target), Extent::ToTarget), target))
    }

    /// The length of the shortest route to each square, counting routes that end in a capture.
    ///
    /// ```
    /// use knights_travails::{Board, Square, Traveller};
    ///
    /// let distances = Traveller::new(&Board::default(), Square::new(0, 0))?.distances();
    /// assert_eq!(distances.get(Square::new(1, 1)), Some(4));
    /// assert_eq!(distances.farthest(), 6);
    /// # Ok::<(), knights_travails::Error>(())
    /// ```
    pub fn distances(&self) -> Distances {
        Distances::of(&Search::run(self, None, Extent::Everywhere)).with_captures(self)
    }

    /// Says why no route leads to `target`, given that none does.
    pub(crate) fn why_no_route(&self, target: Square) -> String {
        let size = self.board.size();
        if let Some(obstacle) = self.obstacle(target, true) {
            return format!("the target {target} {obstacle}");
        }
        let has_no_hop = |square: Square| !square.hops().any(|next| size.contains(next));
        let is_open = |square: Square| square == self.start || self.obstacle(square, false).is_none();
        if has_no_hop(self.start) {
            format!("every knight's move from {} leaves the {size} board", self.start)
        } else if has_no_hop(target) {
            format!("no square of the {size} board is a knight's move from {target}")
        } else if !self.start.hops().any(is_open) {
            format!("the knight is boxed in on {}", self.start)
        } else if !target.hops().any(is_open) {
            format!("the knight cannot land on any square that is a move from {target}")
        } else {
            let reached = Search::run(self, None, Extent::Everywhere).order().len();
            format!("{target} is cut off from the {reached} squares that the knight can reach")
        }
    }
}
