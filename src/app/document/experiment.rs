//! What the Learn tab runs, as a link holds it.

use strum::{Display, EnumString, VariantArray};

use super::Problem;
use crate::search::{Algorithm, Graph, Heuristic};

/// What the chooser offers. Prints and parses as its name in links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Method {
    #[default]
    Bfs,
    Dfs,
    Bidirectional,
    Astar,
    Tour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LinkedExperiment {
    pub method: Method,
    pub heuristic: Heuristic,
    pub step: usize,
    pub shows_tree: bool,
    /// The tour has to end a move from its start.
    pub is_closed: bool,
}

/// A method at work on a problem. A change to any of it starts again from step 0.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Experiment {
    pub problem: Problem,
    pub method: Method,
    pub heuristic: Heuristic,
    pub is_closed: bool,
}

impl Experiment {
    pub fn new(
        problem: Problem,
        LinkedExperiment { method, heuristic, is_closed, .. }: LinkedExperiment,
    ) -> Self {
        Self { problem, method, heuristic, is_closed }
    }

    /// `None` until there is a knight.
    pub fn graph(&self) -> Option<Graph> {
        let problem = &self.problem;
        let graph = Graph::new(problem.board.clone(), &problem.knight()?, problem.ends.to);
        Some(graph.with_heuristic(self.heuristic))
    }
}

impl Method {
    /// `None` for the tour.
    pub fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Bfs => Some(Algorithm::Bfs),
            Self::Dfs => Some(Algorithm::Dfs),
            Self::Bidirectional => Some(Algorithm::Bidirectional),
            Self::Astar => Some(Algorithm::Astar),
            Self::Tour => None,
        }
    }
}
