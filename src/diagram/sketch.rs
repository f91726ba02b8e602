//! One step of a search or a tour. The page's board and a diagram both draw this, so they cannot disagree.

use super::{LineKind, Lines, SearchTree, Token};
use crate::board::Square;
use crate::notation::counted;
use crate::search::{Candidate, Snapshot, Trace};
use crate::tour::{NoTour, is_closed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub caption: String,
    pub file_stem: String,
    pub start: Square,
    pub target: Option<Square>,
    /// The route that the search finds in the end, or the tour so far. It is empty if there is none.
    pub route: Vec<Square>,
    pub tokens: Vec<(Square, Token)>,
    pub candidates: Vec<(Square, Candidate)>,
    pub lines: Vec<Lines>,
    /// If there is one, it is drawn in place of the board.
    pub tree: Option<SearchTree>,
}

impl Sketch {
    pub fn of_search(trace: &Trace, step: usize, snapshot: &Snapshot) -> Self {
        let (algorithm, start, target) = (trace.algorithm, trace.graph.start, trace.graph.target);
        let links = snapshot.nodes.iter().filter_map(|(node, _)| Some([node.parent?, node.square]));
        let candidates: Vec<_> = snapshot.candidates.iter().copied().filter(|it| it.1 != Candidate::Untried).collect();
        let tried = candidates.iter().filter_map(|&(square, _)| Some([snapshot.current?.square, square]));
        let to = target.map(|target| format!(" to {target}")).unwrap_or_default();
        Self {
            caption: format!("{} search from {start}{to}, step {step} of {}", algorithm.name(), trace.last_step()),
            file_stem: format!("knight-{algorithm}-{start}-step-{step}"),
            start,
            target,
            route: trace.route.clone().unwrap_or_default(),
            tokens: snapshot.nodes.iter().map(|&(node, visit)| (node.square, Token::Searched(node, visit))).collect(),
            lines: vec![
                Lines { kind: LineKind::Link, hops: links.collect() },
                Lines { kind: LineKind::Tried, hops: tried.collect() },
                Lines::trail(&snapshot.route),
            ],
            candidates,
            tree: None,
        }
    }

    /// A whole tour.
    pub fn of_tour(tour: &[Square]) -> Self {
        let mut sketch = Self::of_tour_so_far(tour, &[]);
        let kind = if is_closed(tour) { "A closed" } else { "An open" };
        sketch.caption = format!("{kind} knight's tour from {}", tour[0]);
        if is_closed(tour) {
            sketch.lines.push(Lines { kind: LineKind::Tried, hops: vec![[tour[tour.len() - 1], tour[0]]] });
        }
        sketch
    }

    /// The `candidates` have their numbers of onward moves, and the first is taken next.
    pub fn of_tour_so_far(path: &[Square], candidates: &[(Square, usize)]) -> Self {
        let (start, end) = (path[0], path[path.len() - 1]);
        let toured = path.iter().enumerate().skip(1).map(|(hop, &square)| (square, Token::Toured(hop)));
        let onward = candidates.iter().enumerate();
        let onward = onward.map(|(rank, &(square, moves))| (square, Token::Onward { moves, is_next: rank == 0 }));
        let tried = candidates.iter().map(|&(square, _)| [end, square]).collect();
        Self {
            caption: format!("A knight's tour from {start}, after {}", counted(path.len() - 1, "move")),
            file_stem: format!("knight-tour-{start}"),
            start,
            target: None,
            route: path.to_vec(),
            tokens: toured.chain(onward).collect(),
            candidates: Vec::new(),
            lines: vec![Lines::trail(path), Lines { kind: LineKind::Tried, hops: tried }],
            tree: None,
        }
    }

    /// Only the knight, where there is no tour to show.
    pub fn of_no_tour(start: Square, no_tour: NoTour) -> Self {
        let caption = match no_tour {
            NoTour::Proved { closed: true, .. } => format!("No closed tour from {start}"),
            NoTour::Proved { closed: false, .. } => format!("No tour from {start}"),
            NoTour::GaveUp { .. } => format!("The search for a tour from {start} gave up"),
        };
        Self { caption, route: Vec::new(), ..Self::of_tour_so_far(&[start], &[]) }
    }
}
