use super::Graph;
use crate::board::{HOPS, Square, SquareMap};

/// The end from which a tree grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    Target,
}

/// A square's place in a search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub square: Square,
    /// The square from which it was reached.
    pub parent: Option<Square>,
    /// The moves from the root. A* calls it g.
    pub depth: usize,
    /// A*'s h: an estimate of the moves still needed.
    pub estimate: Option<usize>,
    pub side: Side,
}

impl Node {
    /// g + h.
    pub fn total(self) -> usize {
        self.depth + self.estimate.unwrap_or(0)
    }

    /// A* takes the least first. Of two squares with the same total, the nearer to the target is
    /// the better bet.
    pub fn priority(self) -> (usize, Option<usize>, Square) {
        (self.total(), self.estimate, self.square)
    }
}

/// The squares that a search has seen, each with its parent.
pub(super) struct Tree {
    side: Side,
    depths: SquareMap,
    /// Which of the knight's moves led to each square.
    arrivals: SquareMap,
}

impl Tree {
    pub fn new(graph: &Graph, root: Square, side: Side) -> Self {
        let mut depths = SquareMap::new(graph.size);
        depths.set(root, 0);
        Self { side, depths, arrivals: SquareMap::new(graph.size) }
    }

    pub fn has(&self, square: Square) -> bool {
        self.depths.get(square).is_some()
    }

    pub fn depth(&self, square: Square) -> usize {
        self.depths.get(square).expect("only squares of the tree are asked about")
    }

    pub fn add(&mut self, square: Square, parent: Square) {
        self.depths.set(square, self.depth(parent) + 1);
        self.arrivals.set(
            square,
            parent.hops().position(|next| next == square).expect("a move from its parent"),
        );
    }

    pub fn node(&self, square: Square) -> Node {
        Node {
            square,
            parent: self.parent(square),
            depth: self.depth(square),
            estimate: None,
            side: self.side,
        }
    }

    /// The route from the root to `square`: its parents, walked back and reversed.
    pub fn route_to(&self, square: Square) -> Vec<Square> {
        let mut route: Vec<Square> =
            std::iter::successors(Some(square), |&child| self.parent(child)).collect();
        route.reverse();
        route
    }

    fn parent(&self, square: Square) -> Option<Square> {
        let (dx, dy) = HOPS[self.arrivals.get(square)?];
        Some(square.offset((-dx, -dy)))
    }
}
