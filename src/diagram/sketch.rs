//! One step of a search or a tour. The page's board and a diagram both draw this, so they cannot
//! disagree.

use super::{LineKind, Lines, SearchMark, SearchTree, layer_tint};
use crate::board::{Spell, Spelling, Square};
use crate::notation::counted;
use crate::search::{Algorithm, Candidate, Side, Snapshot, Trace};
use crate::tour::{NoTour, Walk, is_closed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    topic: Topic,
    pub start: Square,
    pub target: Option<Square>,
    /// The route that the search finds in the end, or the tour so far. It is empty if there is
    /// none.
    pub route: Vec<Square>,
    pub tokens: Vec<(Square, SearchMark)>,
    /// The squares of a search that goes by layers, each with its layer's tint.
    pub tints: Vec<(Square, usize)>,
    pub candidates: Vec<(Square, Candidate)>,
    pub lines: Vec<Lines>,
    /// If there is one, it is drawn in place of the board.
    pub tree: Option<SearchTree>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Search { algorithm: Algorithm, step: usize, last_step: usize },
    TourSoFar,
    Tour,
    NoTour(NoTour),
}

impl Sketch {
    pub fn of_search(
        trace: &Trace,
        step: usize,
        snapshot: &Snapshot,
        tree: Option<SearchTree>,
    ) -> Self {
        let algorithm = trace.algorithm;
        let start = trace.graph.start;
        let target = trace.graph.target;
        let candidates: Vec<_> =
            snapshot.candidates.iter().copied().filter(|it| it.1 != Candidate::Untried).collect();
        let tried =
            candidates.iter().filter_map(|&(square, _)| Some([snapshot.current?.square, square]));
        Self {
            topic: Topic::Search { algorithm, step, last_step: trace.last_step() },
            start,
            target,
            route: trace.route.clone().unwrap_or_default(),
            tokens: snapshot
                .nodes
                .iter()
                .map(|&(node, visit)| (node.square, SearchMark::Searched(node, visit)))
                .collect(),
            lines: vec![
                Lines::to_parents(snapshot.parents()),
                Lines { kind: LineKind::Tried, hops: tried.collect() },
                Lines::trail(&snapshot.route),
            ],
            tints: tints(trace, snapshot),
            candidates,
            tree,
        }
    }

    /// A whole tour.
    pub fn of_tour(tour: &[Square]) -> Self {
        let mut sketch = Self::of_tour_so_far(tour, &[]);
        sketch.topic = Topic::Tour;
        if is_closed(tour) {
            sketch
                .lines
                .push(Lines { kind: LineKind::Tried, hops: vec![[tour[tour.len() - 1], tour[0]]] });
        }
        sketch
    }

    /// The `candidates` have their numbers of onward moves, and the first is taken next.
    pub fn of_tour_so_far(path: &[Square], candidates: &[(Square, usize)]) -> Self {
        let start = path[0];
        let end = path[path.len() - 1];
        let toured =
            path.iter().enumerate().skip(1).map(|(hop, &square)| (square, SearchMark::Toured(hop)));
        let onward = candidates.iter().enumerate();
        let onward = onward.map(|(rank, &(square, moves))| {
            (square, SearchMark::Onward { moves, is_next: rank == 0 })
        });
        let tried = candidates.iter().map(|&(square, _)| [end, square]).collect();
        Self {
            topic: Topic::TourSoFar,
            start,
            target: None,
            route: path.to_vec(),
            tokens: toured.chain(onward).collect(),
            tints: Vec::new(),
            candidates: Vec::new(),
            lines: vec![Lines::trail(path), Lines { kind: LineKind::Tried, hops: tried }],
            tree: None,
        }
    }

    /// The knight and the squares that the proof speaks of. The walk has made no hop.
    pub fn of_no_tour(walk: &Walk, no_tour: NoTour) -> Self {
        let marked = walk.squares_to_mark(no_tour);
        Self {
            tokens: marked.into_iter().map(|square| (square, SearchMark::InProof)).collect(),
            topic: Topic::NoTour(no_tour),
            route: Vec::new(),
            ..Self::of_tour_so_far(&[walk.start()], &[])
        }
    }

    pub fn caption(&self, spelling: Spelling) -> String {
        let start = spelling.write(self.start);
        match self.topic {
            Topic::Search { algorithm, step, last_step } => {
                let to = self.target.map(|target| format!(" to {}", spelling.write(target)));
                let to = to.unwrap_or_default();
                format!("{} search from {start}{to}, step {step} of {last_step}", algorithm.name())
            }
            Topic::TourSoFar => {
                let moves = counted(self.route.len() - 1, "move");
                format!("A knight's tour from {start}, after {moves}")
            }
            Topic::Tour if is_closed(&self.route) => format!("A closed knight's tour from {start}"),
            Topic::Tour => format!("An open knight's tour from {start}"),
            Topic::NoTour(NoTour::Proved { closed: true, .. }) => {
                format!("No closed tour from {start}")
            }
            Topic::NoTour(NoTour::Proved { closed: false, .. }) => format!("No tour from {start}"),
            Topic::NoTour(NoTour::GaveUp { .. }) => {
                format!("The search for a tour from {start} gave up")
            }
        }
    }

    pub fn file_stem(&self) -> String {
        match self.topic {
            Topic::Search { algorithm, step, .. } => {
                format!("knight-{algorithm}-{}-step-{step}", self.start)
            }
            Topic::TourSoFar | Topic::Tour | Topic::NoTour(_) => {
                format!("knight-tour-{}", self.start)
            }
        }
    }
}

/// The scale runs to the deepest layer that the search will reach, so no square changes its tint.
fn tints(trace: &Trace, snapshot: &Snapshot) -> Vec<(Square, usize)> {
    if !matches!(trace.algorithm, Algorithm::Bfs | Algorithm::Bidirectional) {
        return Vec::new();
    }
    let layers = trace.breadths(Side::Start).len().max(trace.breadths(Side::Target).len());
    let nodes = snapshot.nodes.iter();
    nodes.map(|(node, _)| (node.square, layer_tint(node.depth, layers - 1))).collect()
}
