use super::Search;
use super::stars::MAX_STARS;
use crate::board::{Obstacle, Size, Square, Traveller};

/// Why no route was found. It prints as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum NoRoute {
    /// The knight may not land on the target.
    #[error("the target {0} {1}")]
    TargetBarred(Square, Obstacle),
    /// Every move from the start leaves the board.
    #[error("every knight's move from {0} leaves the {1} board")]
    NoMoveFromStart(Square, Size),
    /// No square of the board is a move from the target.
    #[error("no square of the {1} board is a knight's move from {0}")]
    NoMoveToTarget(Square, Size),
    /// The knight may land on no square that is a move from its start.
    #[error("the knight is boxed in on {0}")]
    StartBoxedIn(Square),
    /// It may land on no square that is a move from the target.
    #[error("the knight cannot land on any square that is a move from {0}")]
    TargetBoxedIn(Square),
    /// The target is in another part of the board.
    #[error("{target} is cut off from the {reached} squares that the knight can reach")]
    CutOff {
        /// The target.
        target: Square,
        /// How many squares the knight can reach without a capture, its start included.
        reached: usize,
    },
    /// The knight may not land on this star.
    #[error("the star on {0} {1}")]
    StarBarred(Square, Obstacle),
    /// This star, or the target after the stars, cannot be reached.
    #[error("the knight cannot reach {0}")]
    OutOfReach(Square),
    /// The stars are guarded in whatever order they are taken.
    #[error("in no order can the knight safely reach them all")]
    NoSafeOrder,
    /// There are more than 12 stars, so no search was made.
    #[error("there can be at most {MAX_STARS} stars")]
    TooManyStars,
    /// The search for an order of the stars ran out of effort. There may be a route.
    #[error("the search gave up, though there may be one. Try fewer stars on pieces, or safety off")]
    GaveUp,
}

impl NoRoute {
    #[cfg(feature = "front-end")]
    pub(crate) fn sentence(self) -> String {
        format!("No route{}: {self}.", if self == Self::GaveUp { " found" } else { "" })
    }
}

impl Traveller<'_> {
    /// The route that [`route_to`](Self::route_to) gives, or the reason that there is none.
    ///
    /// # Errors
    /// A [`NoRoute`]. A target on a wall or off the board is [`NoRoute::TargetBarred`].
    ///
    /// ```
    /// use knights_travails::{Board, NoRoute, Square, Traveller};
    ///
    /// let (mut board, a1) = (Board::default(), Square::new(0, 0));
    /// board.add_wall("b3".parse()?)?;
    /// board.add_wall("c2".parse()?)?;
    /// let answer = Traveller::new(&board, a1)?.route_or_reason("h8".parse()?);
    /// assert_eq!(answer, Err(NoRoute::StartBoxedIn(a1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route_or_reason(&self, target: Square) -> Result<Vec<Square>, NoRoute> {
        self.route_to(target).ok().flatten().ok_or_else(|| self.why_no_route(target))
    }

    /// Says why no route leads to `target`, given that none does.
    pub(crate) fn why_no_route(&self, target: Square) -> NoRoute {
        self.obstruction(target).unwrap_or_else(|| Search::everywhere(&self.landings(), self.start).cut_off(target))
    }

    /// Given that no route leads to `target`, a reason that lies at either end.
    pub(super) fn obstruction(&self, target: Square) -> Option<NoRoute> {
        let (start, size, landings) = (self.start, self.board.size(), self.landings());
        let has_no_hop = |square: Square| !square.hops().any(|next| size.contains(next));
        let is_open = |square: Square| square == start || landings.obstacle(square, false).is_none();
        if let Some(obstacle) = landings.obstacle(target, true) {
            Some(NoRoute::TargetBarred(target, obstacle))
        } else if has_no_hop(start) {
            Some(NoRoute::NoMoveFromStart(start, size))
        } else if has_no_hop(target) {
            Some(NoRoute::NoMoveToTarget(target, size))
        } else if !start.hops().any(is_open) {
            Some(NoRoute::StartBoxedIn(start))
        } else if !target.hops().any(is_open) {
            Some(NoRoute::TargetBoxedIn(target))
        } else {
            None
        }
    }
}

impl Search {
    /// The reason for a `target` that a search of everywhere did not reach.
    pub(super) fn cut_off(&self, target: Square) -> NoRoute {
        NoRoute::CutOff { target, reached: self.order().len() }
    }
}
