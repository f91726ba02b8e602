//! Four searches as a textbook gives them. Each logs what it does, and `Trace` replays the log.
//!
//! Routes elsewhere come from the tuned search in `search/bfs.rs`.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod graph;
mod heuristic;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use graph::Graph;
pub(crate) use heuristic::Heuristic;
use strum::{Display, EnumString, VariantArray};
pub(crate) use tree::{Node, Side};

use crate::board::Square;

/// Prints and parses as its name in links and flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Algorithm {
    Bfs,
    Dfs,
    Bidirectional,
    Astar,
}

/// The frontier is the squares that have been found, and are waiting for their moves to be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchEvent {
    /// A new square joins the frontier.
    Added(Node),
    /// A square in the frontier is reached by a shorter way.
    Improved(Node),
    /// A square leaves the frontier, to have its moves tried.
    Took(Node),
    /// The square on top of the stack has its moves tried, and stays there.
    Peeked(Node),
    /// That square leads nowhere new, and leaves the stack.
    Dropped,
    /// That square is the target.
    Found,
    /// The searches from the two ends have both reached this square.
    Met(Square),
}

/// What a search found, and the work that it took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    pub route: Option<Vec<Square>>,
    /// How many squares had their moves tried.
    pub expanded: usize,
    pub largest_frontier: usize,
}

impl Effort {
    pub fn moves(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.len() - 1)
    }
}

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first",
            Self::Dfs => "Depth-first",
            Self::Bidirectional => "Bidirectional",
            Self::Astar => "A*",
        }
    }

    /// The others can also explore the whole board.
    pub fn needs_target(self) -> bool {
        matches!(self, Self::Bidirectional | Self::Astar)
    }

    pub fn search(self, graph: &Graph, log: &mut dyn FnMut(SearchEvent)) -> Option<Vec<Square>> {
        match self {
            Self::Bfs => bfs::search(graph, log),
            Self::Dfs => dfs::search(graph, log),
            Self::Bidirectional => bidirectional::search(graph, graph.target?, log),
            Self::Astar => astar::search(graph, graph.target?, log),
        }
    }

    pub fn measure(self, graph: &Graph) -> Effort {
        let mut expanded = 0;
        let mut frontier = 0;
        let mut largest_frontier = 0;
        let mut is_new_top = false;
        let route = self.search(graph, &mut |event| {
            match event {
                SearchEvent::Added(_) => frontier += 1,
                SearchEvent::Took(_) => (expanded, frontier) = (expanded + 1, frontier - 1),
                // A square comes back to the top of the stack after each dead end, and counts once.
                SearchEvent::Peeked(_) => expanded += usize::from(is_new_top),
                SearchEvent::Dropped => frontier -= 1,
                SearchEvent::Found => expanded -= 1,
                SearchEvent::Improved(_) | SearchEvent::Met(_) => {}
            }
            is_new_top = matches!(event, SearchEvent::Added(_));
            largest_frontier = frontier.max(largest_frontier);
        });
        Effort { route, expanded, largest_frontier }
    }
}
