use std::fmt;

use super::Search;
use super::stars::MAX_STARS;
use crate::board::{Obstacle, Size, Spell, Spelling, Square, Traveller};

/// Why no route was found. It prints as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum NoRoute {
    /// The knight may not land on the target.
    TargetBarred(Square, Obstacle),
    /// Every move from the start leaves the board.
    NoMoveFromStart(Square, Size),
    /// No square of the board is a move from the target.
    NoMoveToTarget(Square, Size),
    /// The knight may land on no square that is a move from its start.
    StartBoxedIn(Square),
    /// It may land on no square that is a move from the target.
    TargetBoxedIn(Square),
    /// The target is in another part of the board.
    CutOff {
        /// The target.
        target: Square,
        /// How many squares the knight can reach without a capture, its start included.
        reached: usize,
    },
    /// The knight may not land on this star.
    StarBarred(Square, Obstacle),
    /// This star, or the target after the stars, cannot be reached.
    OutOfReach(Square),
    /// The stars are guarded in whatever order they are taken.
    NoSafeOrder,
    /// There are more than 12 stars, so no search was made.
    TooManyStars,
    /// The search for an order of the stars ran out of effort. There may be a route.
    GaveUp,
}

impl NoRoute {
    pub(crate) fn describe(self, spelling: impl Spell) -> String {
        let name = |square| spelling.write(square);
        match self {
            Self::TargetBarred(target, obstacle) => {
                format!("the target {} {}", name(target), obstacle.describe(spelling))
            }
            Self::NoMoveFromStart(start, size) => {
                format!("every knight's move from {} leaves the {size} board", name(start))
            }
            Self::NoMoveToTarget(target, size) => {
                format!("no square of the {size} board is a knight's move from {}", name(target))
            }
            Self::StartBoxedIn(start) => format!("the knight is boxed in on {}", name(start)),
            Self::TargetBoxedIn(target) => {
                format!("the knight cannot land on any square that is a move from {}", name(target))
            }
            Self::CutOff { target, reached } => format!(
                "{} is cut off from the {reached} squares that the knight can reach",
                name(target)
            ),
            Self::StarBarred(star, obstacle) => {
                format!("the star on {} {}", name(star), obstacle.describe(spelling))
            }
            Self::OutOfReach(square) => format!("the knight cannot reach {}", name(square)),
            Self::NoSafeOrder => "in no order can the knight safely reach them all".into(),
            Self::TooManyStars => format!("there can be at most {MAX_STARS} stars"),
            Self::GaveUp => "the search gave up, though there may be one. \
                             Try fewer stars on pieces, or safety off"
                .into(),
        }
    }

    pub(crate) fn sentence(self, spelling: impl Spell) -> String {
        let opening = if self == Self::GaveUp { "No route found" } else { "No route" };
        format!("{opening}: {}.", self.describe(spelling))
    }
}

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Spelling::Name))
    }
}

impl std::error::Error for NoRoute {}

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
        self.obstruction(target)
            .unwrap_or_else(|| Search::everywhere(&self.landings(), self.start).cut_off(target))
    }

    /// Given that no route leads to `target`, a reason that lies at either end.
    pub(super) fn obstruction(&self, target: Square) -> Option<NoRoute> {
        let start = self.start;
        let size = self.board.size();
        let landings = self.landings();
        let has_no_hop = |square: Square| !square.hops().any(|next| size.contains(next));
        let is_open =
            |square: Square| square == start || landings.obstacle(square, false).is_none();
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
