use super::{Extent, Search};
use crate::board::{Obstacle, Size, Square, Traveller};

/// Why no route leads to a target. It prints as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoRoute {
    #[error("the knight cannot reach any square from which it would check the king on {0}")]
    NoCheck(Square),
    #[error("the target {target} {obstacle}")]
    TargetBarred { target: Square, obstacle: Obstacle },
    #[error("every knight's move from {start} leaves the {size} board")]
    NoMoveFromStart { start: Square, size: Size },
    #[error("no square of the {size} board is a knight's move from {target}")]
    NoMoveToTarget { target: Square, size: Size },
    #[error("the knight is boxed in on {0}")]
    StartBoxedIn(Square),
    #[error("the knight cannot land on any square that is a move from {0}")]
    TargetBoxedIn(Square),
    #[error("{target} is cut off from the {reached} squares that the knight can reach")]
    CutOff { target: Square, reached: usize },
    #[error("the star on {star} {obstacle}")]
    StarBarred { star: Square, obstacle: Obstacle },
    #[error("the knight cannot reach {0}")]
    OutOfReach(Square),
    #[error("in no order can the knight safely reach them all")]
    NoSafeOrder,
    #[error("the search gave up, though there may be one. Try fewer stars on pieces, or safety off")]
    GaveUp,
}

impl NoRoute {
    pub fn sentence(self) -> String {
        format!("No route{}: {self}.", if self == Self::GaveUp { " found" } else { "" })
    }
}

impl Traveller<'_> {
    /// Says why no route leads to `target`, given that none does.
    pub(crate) fn why_no_route(&self, target: Square) -> NoRoute {
        let (start, size, landings) = (self.start, self.board.size(), self.landings());
        let has_no_hop = |square: Square| !square.hops().any(|next| size.contains(next));
        let is_open = |square: Square| square == start || landings.obstacle(square, false).is_none();
        if let Some(obstacle) = landings.obstacle(target, true) {
            NoRoute::TargetBarred { target, obstacle }
        } else if has_no_hop(start) {
            NoRoute::NoMoveFromStart { start, size }
        } else if has_no_hop(target) {
            NoRoute::NoMoveToTarget { target, size }
        } else if !start.hops().any(is_open) {
            NoRoute::StartBoxedIn(start)
        } else if !target.hops().any(is_open) {
            NoRoute::TargetBoxedIn(target)
        } else {
            NoRoute::CutOff { target, reached: Search::run(&landings, start, None, Extent::Everywhere).order().len() }
        }
    }
}
