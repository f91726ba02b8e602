//! What the Learn tab runs, as a link holds it.

use super::Problem;
use crate::search::Algorithm;

/// What the chooser offers. Prints and parses as its name in links.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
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
pub(crate) struct Lesson {
    pub method: Method,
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
    pub is_closed: bool,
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
