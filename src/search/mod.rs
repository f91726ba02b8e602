//! The pure search: a route, all shortest routes, distances, stars, and four textbook searches step
//! by step.

mod bfs;
mod count;
mod distances;
mod ideas;
mod no_route;
mod numbered;
mod routes;
mod shared;
mod snapshot;
mod stars;
mod textbook;
mod trace;
mod verdict;

pub use count::Count;
pub use distances::Distances;
pub use no_route::NoRoute;
pub use routes::Routes;
pub use verdict::Verdict;

pub(crate) use ideas::Idea;
pub(crate) use numbered::NumberedRoutes;
pub(crate) use shared::SharedSearches;
pub(crate) use snapshot::{Candidate, SearchStatus, Snapshot};
pub(crate) use stars::{Hunt, StarError, Stars};
pub(crate) use textbook::{Algorithm, Effort, Graph, Heuristic, Node, Side};
pub(crate) use trace::{Moment, Trace};

use bfs::{Keep, Search};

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
    Ok(route
        .expect("a knight reaches all of the empty 8x8 board")
        .into_iter()
        .map(Into::into)
        .collect())
}

impl Traveller<'_> {
    /// Route 1 to `target`, both ends included, or `None` if there is no route.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    ///
    /// ```
    /// use knights_travails::{Board, Square, Traveller};
    ///
    /// let route = Traveller::new(&Board::default(), "a1".parse()?)?.route_to("d4".parse()?)?;
    /// assert_eq!(route, Some(vec![Square::new(0, 0), Square::new(1, 2), Square::new(3, 3)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route_to(&self, target: Square) -> Result<Option<Vec<Square>>, Error> {
        self.board.require_open(target)?;
        Ok(self.landings().route(self.start, target))
    }

    /// All shortest routes to `target`. There may be none.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    pub fn routes_to(&self, target: Square) -> Result<Routes, Error> {
        self.board.require_open(target)?;
        Ok(Routes::of(&Search::to(target, &self.landings(), self.start, Keep::VisitOrder), target))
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
        Distances::of(&Search::everywhere(&landings, self.start)).with_captures(&landings)
    }
}

impl Landings<'_> {
    /// Route 1 between two squares of the board, for a knight that has come as far as `from`.
    pub fn route(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        Search::to(to, self, from, Keep::ParentLinks).route(to)
    }
}
