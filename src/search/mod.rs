//! The pure search: a route, all shortest routes, distances, and four textbook searches step by step.

mod bfs;
mod count;
mod distances;
mod ideas;
mod no_route;
mod routes;
mod snapshot;
mod stars;
mod textbook;
mod trace;

pub(crate) use bfs::{Extent, Search};
pub use count::Count;
pub use distances::Distances;
pub(crate) use ideas::Idea;
pub(crate) use no_route::NoRoute;
pub(crate) use routes::NumberedRoutes;
pub use routes::Routes;
pub(crate) use snapshot::{Candidate, Snapshot, Visit};
pub(crate) use stars::{Hunt, StarError, Stars};
pub(crate) use textbook::{Algorithm, Effort, Graph, Node, Side};
pub(crate) use trace::{Moment, Trace};

use crate::board::{Board, Error, Landings, Square, Traveller};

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
        Ok(self.landings().route(self.start, target))
    }

    /// All shortest routes to `target`. There may be none.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    pub fn routes_to(&self, target: Square) -> Result<Routes, Error> {
        self.board.require_endpoint(target)?;
        Ok(Routes::of(&Search::run(&self.landings(), self.start, Some(target), Extent::ToTarget), target))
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
        let landings = self.landings();
        Distances::of(&Search::run(&landings, self.start, None, Extent::Everywhere)).with_captures(&landings)
    }
}

impl Landings<'_> {
    /// Route 1 between two squares of the board, for a knight that has come as far as `from`.
    pub fn route(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        Search::run(self, from, Some(to), Extent::OneRoute).route(to)
    }
}
