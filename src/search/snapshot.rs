//! The state of any of the searches at one step, rebuilt from its log.

use super::Moment;
use super::textbook::{Algorithm, Graph, Node, SearchEvent, Side};
use crate::board::{Square, SquareMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SearchStatus {
    Current,
    Queued,
    #[strum(to_string = "on the stack")]
    Stacked,
    Finished,
    #[strum(to_string = "on the route")]
    OnRoute,
}

/// What came of one of the current square's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Candidate {
    Added,
    #[strum(to_string = "by a shorter way")]
    Improved,
    #[strum(to_string = "already seen")]
    Seen,
    #[strum(to_string = "not tried yet")]
    Untried,
    Blocked,
    #[strum(to_string = "off the board")]
    OffBoard,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub moment: Moment,
    /// Every square seen so far, in the order of finding. Where two searches meet, a square is
    /// there twice.
    pub nodes: Vec<(Node, SearchStatus)>,
    pub current: Option<Node>,
    /// The current square's eight moves, if they are tried at this step.
    pub candidates: Vec<(Square, Candidate)>,
    /// As much of the route as is known, up to the target.
    pub route: Vec<Square>,
    /// The squares that are waiting, the next to be looked at first.
    waiting: Vec<Node>,
}

impl Snapshot {
    /// The state after the last of `steps`.
    pub(super) fn replay<'a>(
        algorithm: Algorithm,
        graph: &Graph,
        steps: impl Iterator<Item = &'a Vec<SearchEvent>>,
    ) -> Self {
        let waits =
            if algorithm == Algorithm::Dfs { SearchStatus::Stacked } else { SearchStatus::Queued };
        let mut nodes = Vec::new();
        let mut places = Places::new(graph);
        let mut moment = Moment::Begin;
        let mut current = None;
        let mut latest = &[][..];
        for step in steps {
            latest = step;
            for &event in step {
                match event {
                    SearchEvent::Added(node) => {
                        places.set(node, nodes.len());
                        nodes.push((node, waits));
                    }
                    SearchEvent::Improved(node) => nodes[places.of(node)].0 = node,
                    SearchEvent::Took(node) | SearchEvent::Peeked(node) => {
                        (moment, current) = (Moment::Expand, Some(node))
                    }
                    SearchEvent::Dropped => moment = Moment::BackUp,
                    SearchEvent::Found => moment = Moment::Found,
                    SearchEvent::Met(square) => moment = Moment::Met(square),
                }
                if let (SearchEvent::Took(_) | SearchEvent::Dropped, Some(node)) = (event, current)
                {
                    nodes[places.of(node)].1 = SearchStatus::Finished;
                }
            }
        }

        let mut waiting: Vec<Node> =
            nodes.iter().filter(|&&(_, visit)| visit == waits).map(|&(node, _)| node).collect();
        match algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => {}
            Algorithm::Dfs => waiting.reverse(),
            Algorithm::Astar => waiting.sort_unstable_by_key(|node| node.priority()),
        }
        let mut candidates = Vec::new();
        if let Some(node) = current {
            nodes[places.of(node)].1 = SearchStatus::Current;
            let tried = node.square.hops().filter(|_| moment != Moment::Found);
            candidates
                .extend(tried.map(|next| (next, outcome(node, next, latest, graph, &places))));
        }
        Self { moment, nodes, current, candidates, route: Vec::new(), waiting }
    }

    /// The search itself is over, and `route` is known.
    pub(super) fn conclude(&mut self, moment: Moment, route: &[Square]) {
        self.moment = moment;
        self.current = None;
        self.candidates = Vec::new();
        self.route = route.to_vec();
        for (node, visit) in &mut self.nodes {
            if route.contains(&node.square) {
                *visit = SearchStatus::OnRoute;
            } else if *visit == SearchStatus::Current {
                *visit = SearchStatus::Finished;
            }
        }
    }

    /// The squares in this state. Where two searches have met, the later one's mark is shown.
    pub fn count(&self, visit: SearchStatus) -> usize {
        let Some((latest, earlier)) = self.nodes.split_last() else { return 0 };
        let others = earlier.iter().filter(|(node, _)| node.square != latest.0.square);
        others.chain([latest]).filter(|(_, state)| *state == visit).count()
    }

    /// Each square that has a parent, and that parent, in the order of finding.
    pub fn parents(&self) -> Vec<[Square; 2]> {
        self.nodes.iter().filter_map(|(node, _)| Some([node.square, node.parent?])).collect()
    }

    pub fn frontier(&self, side: Side) -> Vec<Node> {
        self.waiting.iter().copied().filter(|node| node.side == side).collect()
    }

    /// The squares whose candidate had this outcome.
    pub fn tried(&self, outcome: Candidate) -> Vec<Square> {
        self.candidates
            .iter()
            .filter(|candidate| candidate.1 == outcome)
            .map(|&(square, _)| square)
            .collect()
    }
}

/// Where each side's squares are among the nodes.
struct Places([SquareMap; 2]);

impl Places {
    fn new(graph: &Graph) -> Self {
        Self([SquareMap::new(graph.size), SquareMap::new(graph.size)])
    }

    fn set(&mut self, node: Node, place: usize) {
        self.0[node.side as usize].set(node.square, place);
    }

    fn get(&self, side: Side, square: Square) -> Option<usize> {
        self.0[side as usize].get(square)
    }

    fn of(&self, node: Node) -> usize {
        self.get(node.side, node.square)
            .expect("a square is added before anything else happens to it")
    }
}

fn outcome(
    from: Node,
    next: Square,
    step: &[SearchEvent],
    graph: &Graph,
    places: &Places,
) -> Candidate {
    let logged = step.iter().find_map(|event| match event {
        SearchEvent::Added(node) if node.square == next => Some(Candidate::Added),
        SearchEvent::Improved(node) if node.square == next => Some(Candidate::Improved),
        _ => None,
    });
    logged.unwrap_or(if !graph.size.contains(next) {
        Candidate::OffBoard
    } else if !graph.moves(from.square).any(|open| open == next) {
        Candidate::Blocked
    } else if places.get(from.side, next).is_some() {
        Candidate::Seen
    } else {
        Candidate::Untried
    })
}
