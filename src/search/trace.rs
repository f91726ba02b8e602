//! A search's log, cut into steps. A step is one square being looked at, and all that comes of it.

use super::Snapshot;
use super::textbook::{Algorithm, Graph, Node, SearchEvent, Side};
use crate::board::Square;

/// What happens at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The frontier holds only the roots.
    Begin,
    /// The current square's moves are tried.
    Expand,
    /// The current square leads nowhere new, and leaves the stack.
    BackUp,
    /// The current square is the target.
    Found,
    /// The two searches have both reached this square.
    Met(Square),
    /// Parents are being followed back from the target, and have not reached the start.
    WalkBack,
    /// The whole route is known.
    Done,
    /// The frontier is empty.
    Exhausted,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Trace {
    pub algorithm: Algorithm,
    pub graph: Graph,
    pub route: Option<Vec<Square>>,
    /// The events of each step, up to the end of the search itself.
    steps: Vec<Vec<SearchEvent>>,
}

impl Trace {
    pub fn new(algorithm: Algorithm, graph: Graph) -> Self {
        let mut steps = Vec::new();
        let mut step = Vec::new();
        let route = algorithm.search(&graph, &mut |event| {
            if matches!(event, SearchEvent::Took(_) | SearchEvent::Peeked(_)) {
                steps.push(std::mem::take(&mut step));
            }
            step.push(event);
        });
        steps.push(step);
        Self { algorithm, graph, route, steps }
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1 + self.closing_steps()
    }

    /// A search that ends on the target walks back a parent at a time. Any other ending takes one
    /// step.
    fn closing_steps(&self) -> usize {
        match (&self.route, self.algorithm) {
            (Some(route), Algorithm::Bfs | Algorithm::Astar) => (route.len() - 1).max(1),
            _ => 1,
        }
    }

    pub fn at(&self, step: usize) -> Snapshot {
        let mut snapshot =
            Snapshot::replay(self.algorithm, &self.graph, self.steps.iter().take(step + 1));
        if step >= self.steps.len() {
            let steps_left = self.last_step().saturating_sub(step);
            let (moment, known) = match &self.route {
                Some(route) => (
                    if steps_left > 0 { Moment::WalkBack } else { Moment::Done },
                    &route[steps_left..],
                ),
                None => (Moment::Exhausted, &[][..]),
            };
            snapshot.conclude(moment, known);
        }
        snapshot
    }

    /// Whether `step` is worth stopping at. It ends a layer or, in a depth-first search, meets a
    /// dead end.
    pub fn is_milestone(&self, step: usize) -> bool {
        let layer = |step: usize| self.current(step).map(|node| (node.side, node.total()));
        let backs_up = |step: usize| self.steps[step].contains(&SearchEvent::Dropped);
        match self.algorithm {
            _ if step == 0 || step + 1 >= self.steps.len() => {
                step < self.steps.len() || step == self.last_step()
            }
            Algorithm::Dfs => backs_up(step) && !backs_up(step - 1),
            _ => layer(step) != layer(step + 1),
        }
    }

    fn current(&self, step: usize) -> Option<Node> {
        match self.steps.get(step)?.first()? {
            &(SearchEvent::Took(node) | SearchEvent::Peeked(node)) => Some(node),
            _ => None,
        }
    }

    /// How many squares are ever put at each depth of one of the trees.
    pub fn breadths(&self, side: Side) -> Vec<usize> {
        let mut breadths = Vec::new();
        for event in self.steps.iter().flatten() {
            if let SearchEvent::Added(node) | SearchEvent::Improved(node) = event
                && node.side == side
            {
                breadths.resize(breadths.len().max(node.depth + 1), 0);
                breadths[node.depth] += 1;
            }
        }
        breadths
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size, Traveller};
    use crate::search::{Candidate, SearchStatus};

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    /// On 3x3 the knight's graph is a ring of eight squares, and a wall on c1 cuts it.
    fn trace(algorithm: Algorithm) -> Trace {
        let mut board = Board::new(Size::new(3, 3).unwrap());
        board.add_wall(square("c1")).unwrap();
        Trace::new(
            algorithm,
            Graph::of(&Traveller::new(&board, square("a1")).unwrap(), Some(square("b1"))),
        )
    }

    /// Each step as its moment and its frontiers.
    fn steps(algorithm: Algorithm) -> String {
        let trace = trace(algorithm);
        let step = |step| {
            let snapshot = trace.at(step);
            let waiting =
                [Side::Start, Side::Target].into_iter().flat_map(|side| snapshot.frontier(side));
            let moment = format!("{:?}", snapshot.moment).split('(').take(1).collect();
            waiting.fold(moment, |line: String, node| format!("{line} {}", node.square))
        };
        (0..=trace.last_step()).map(step).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn small_searches_go_as_worked_on_paper() {
        assert_eq!(
            steps(Algorithm::Bfs),
            "Begin a1, Expand b3 c2, Expand c2, Expand a3, Expand b1, Found, WalkBack, WalkBack, Done"
        );
        assert_eq!(
            steps(Algorithm::Dfs),
            "Begin a1, Expand b3 a1, BackUp a1, Expand c2 a1, Expand a3 c2 a1, Expand b1 a3 c2 a1, Found b1 a3 c2 a1, Done b1 a3 c2 a1"
        );
        assert_eq!(
            steps(Algorithm::Bidirectional),
            "Begin a1 b1, Expand b3 c2 b1, Expand b3 c2 c3 a3, Expand c2 c3 a3, Met a3 c3 a3, Done a3 c3 a3"
        );
    }

    #[test]
    fn each_move_and_each_square_has_its_fate() {
        let snapshot = trace(Algorithm::Bfs).at(2);
        let visits: Vec<SearchStatus> = snapshot.nodes.iter().map(|&(_, visit)| visit).collect();
        assert_eq!(visits, [SearchStatus::Finished, SearchStatus::Current, SearchStatus::Queued]);
        let on_board =
            snapshot.candidates.into_iter().filter(|&(_, outcome)| outcome != Candidate::OffBoard);
        assert!(on_board.eq([(square("c1"), Candidate::Blocked), (square("a1"), Candidate::Seen)]));
        assert!(
            trace(Algorithm::Dfs).at(1).candidates.contains(&(square("c2"), Candidate::Untried))
        );
    }
}
