//! What has just happened, and why it matters.

use super::replay::Replay;
use crate::app::document::{Experiment, Problem};
use crate::board::{Spell, Spelling, Square};
use crate::diagram::Sketch;
use crate::notation::{counted, grouped};
use crate::search::{Algorithm, Candidate, Moment, Node, Side, Snapshot, Trace};
use crate::tour::{TourMoment, TourSnapshot, TourTrace, is_closed};

#[derive(Clone, Copy)]
pub(super) struct Narrator {
    pub spelling: Spelling,
}

impl Narrator {
    pub fn narrate(self, replay: &Replay, step: usize, problem: &Problem) -> String {
        match replay {
            Replay::Search(trace, snapshot) => self.search(trace, snapshot, step, problem),
            Replay::Tour(trace, snapshot) => self.tour(trace, snapshot, step),
        }
    }

    pub fn introduce_example(self, Experiment { problem, method, .. }: &Experiment) -> String {
        let [from, to] = [problem.ends.from, problem.ends.to]
            .map(|end| end.map(|square| self.name(square)).unwrap_or_default());
        match method.algorithm() {
            Some(algorithm) if to.is_empty() => format!("{} search from {from}.", algorithm.name()),
            Some(algorithm) => {
                format!(
                    "{} search from {from} to {to}: press Play, or pick two squares of your own.",
                    algorithm.name()
                )
            }
            None => {
                format!("A knight's tour from {from}: press Play, or pick a start of your own.")
            }
        }
    }

    pub fn describe_square(self, sketch: &Sketch, square: Square) -> String {
        let state = match sketch.tokens.iter().rfind(|(marked, _)| *marked == square) {
            Some((_, token)) => token.describe(self.spelling),
            None if square == sketch.start => "the start".into(),
            None => "not reached yet".into(),
        };
        let square = self.name(square);
        format!("{square}: {state}. Pick it again to choose it for a new search.")
    }

    fn search(self, trace: &Trace, snapshot: &Snapshot, step: usize, problem: &Problem) -> String {
        let algorithm = trace.algorithm;
        let route = &snapshot.route;
        match (snapshot.moment, snapshot.current) {
            (Moment::Expand, Some(node)) => self.expansion(trace, snapshot, node, step),
            (Moment::BackUp, Some(Node { square, parent, .. })) => {
                let square = self.name(square);
                let parent = parent.map(|parent| self.name(parent));
                let back = parent.map_or("which is now empty".into(), |parent| {
                    format!("and the search backs up to {parent}")
                });
                format!(
                    "{square} is a dead end: it leads nowhere new. It comes off the stack, {back}."
                )
            }
            (Moment::Found, Some(node)) => self.arrival(trace, node),
            (Moment::Met(square), Some(node)) => format!(
                "Took {}, and reached {}, which the other search has seen too. They have \
                 met, and no earlier layer did, so no shorter route exists.",
                self.name(node.square),
                self.name(square)
            ),
            (Moment::WalkBack, _) => format!(
                "Walking back: {} was reached from its parent, {}.",
                self.name(route[1]),
                self.name(route[0])
            ),
            (Moment::Done, _) => self.conclusion(algorithm, route, problem),
            (Moment::Exhausted, _) => self.exhaustion(algorithm, snapshot, problem),
            _ => self.opening(algorithm, snapshot.nodes[0].0),
        }
    }

    fn opening(self, algorithm: Algorithm, Node { square, estimate, .. }: Node) -> String {
        let square = self.name(square);
        match algorithm {
            Algorithm::Bfs => format!(
                "Breadth-first search begins with a queue that holds only the start, {square}."
            ),
            Algorithm::Dfs => format!(
                "Depth-first search begins with a stack that holds only the start, {square}."
            ),
            Algorithm::Bidirectional => {
                "Bidirectional search keeps a queue from each end, and the shorter goes next, \
                 for a whole layer."
                    .into()
            }
            Algorithm::Astar => format!(
                "A* keeps its queue in order of g + h: the moves made, plus an estimate of \
             those to come. The start, {square}, has 0 + {}.",
                estimate.unwrap_or(0)
            ),
        }
    }

    fn expansion(self, trace: &Trace, snapshot: &Snapshot, node: Node, step: usize) -> String {
        let Node { square, depth, .. } = node;
        let added = snapshot.tried(Candidate::Added);
        let square = self.name(square);
        let found = |place: &str| match added.len() {
            0 => "It leads nowhere new.".into(),
            count => format!("Added {}{place}.", counted(count, "new square")),
        };
        let to_the_back = found(&format!(" to the back, at depth {}", depth + 1));
        let layer = if trace.is_milestone(step) {
            format!(" Depth {depth} is finished.")
        } else {
            String::new()
        };
        match trace.algorithm {
            Algorithm::Bfs => format!(
                "Took {square}, at depth {depth}, from the front of the queue. {to_the_back}{layer}"
            ),
            Algorithm::Dfs => format!(
                "{square} is on top of the stack. Its first move to an unseen square is {}, \
                 which goes on top, at depth {}.",
                self.name(added[0]),
                depth + 1
            ),
            Algorithm::Bidirectional => {
                let end = if node.side == Side::Start { "start" } else { "target" };
                format!(
                    "Took {square}, at depth {depth}, from the {end}'s queue. {to_the_back}{layer}"
                )
            }
            Algorithm::Astar => {
                let estimate = node.estimate.unwrap_or(0);
                let total = node.total();
                let news = match snapshot.tried(Candidate::Improved).len() {
                    0 => found(""),
                    improved => {
                        format!(
                            "Added {}, and found a shorter way to {improved}.",
                            counted(added.len(), "new square")
                        )
                    }
                };
                format!(
                    "Took {square}, whose g + h is the least: {depth} + {estimate} = \
                     {total}. {news}"
                )
            }
        }
    }

    fn arrival(self, trace: &Trace, Node { square, depth, .. }: Node) -> String {
        let square = self.name(square);
        let moves = counted(depth, "move");
        match trace.algorithm {
            Algorithm::Astar if trace.graph.heuristic.overestimates() => format!(
                "Took {square}: the target, {moves} along this way. Since h can be too high, a \
                 shorter way may still be waiting in the queue."
            ),
            Algorithm::Dfs => {
                format!(
                    "{square} is the target, {moves} along this path. Nothing says that the \
                     path is a short one."
                )
            }
            Algorithm::Astar => format!(
                "Took {square}: the target, {moves} away. No square in the queue has a \
                 lower g + h, and h is never too high, so no shorter route exists."
            ),
            Algorithm::Bfs | Algorithm::Bidirectional => format!(
                "Took {square}: the target, {moves} away. Every nearer square left the \
                 queue before it, so no shorter route exists."
            ),
        }
    }

    fn conclusion(self, algorithm: Algorithm, route: &[Square], problem: &Problem) -> String {
        let target = route[route.len() - 1];
        let shortest = problem.knight().and_then(|knight| knight.route_to(target).ok()?);
        let missed = shortest.filter(|shortest| shortest.len() < route.len());
        let route = format!(
            "{} from {} to {}",
            counted(route.len() - 1, "move"),
            self.name(route[0]),
            self.name(target)
        );
        match algorithm {
            Algorithm::Bfs => {
                format!("Back at the start. Read forwards, the parent links are route 1: {route}.")
            }
            Algorithm::Dfs => format!("The stack, read from the bottom, is the route: {route}."),
            Algorithm::Bidirectional => {
                format!("Joined where they met, the two halves are a shortest route: {route}.")
            }
            Algorithm::Astar => match missed {
                Some(shortest) => format!(
                    "Back at the start: {route}, where {} will do. The overestimate hid the \
                     shorter route.",
                    shortest.len() - 1
                ),
                None => format!(
                    "Back at the start. Read forwards, the parent links are a shortest \
                     route: {route}."
                ),
            },
        }
    }

    fn exhaustion(self, algorithm: Algorithm, snapshot: &Snapshot, problem: &Problem) -> String {
        let frontier = match algorithm {
            Algorithm::Bfs | Algorithm::Astar => "The queue",
            Algorithm::Dfs => "The stack",
            Algorithm::Bidirectional => "One queue",
        };
        let ending = match problem.knight().zip(problem.ends.to) {
            Some((knight, target)) => {
                format!("No route: {}.", knight.why_no_route(target).describe(self.spelling))
            }
            None if algorithm == Algorithm::Dfs => {
                "Their depths tell how it wandered, not how far away they are.".into()
            }
            None => "Each now shows its distance from the start.".into(),
        };
        format!("{frontier} is empty after {}. {ending}", counted(snapshot.nodes.len(), "square"))
    }

    fn tour(
        self,
        trace: &TourTrace,
        TourSnapshot { moment, walk, candidates }: &TourSnapshot,
        step: usize,
    ) -> String {
        let here = self.name(walk.end());
        let left = walk.squares_left();
        let kind = if is_closed(walk.path()) { "A closed tour" } else { "An open tour" };
        let next = match candidates[..] {
            [(only, _)] => format!("The only hop to try is {}.", self.name(only)),
            [(next, moves), ..] => {
                format!("Next is {}, which has the fewest onward moves: {moves}.", self.name(next))
            }
            [] if left == 0 => {
                format!("Every square is visited, but {here} is not a move from the start.")
            }
            [] if *moment == TourMoment::Hopped && walk.has_no_way_home() => {
                "A dead end: no way back to the start is left.".into()
            }
            [] => "A dead end: there is no hop left to try.".into(),
        };
        match (moment, &trace.result) {
            (TourMoment::Failed(no_tour), _) => no_tour.describe(Some(walk.size), self.spelling),
            (TourMoment::Toured, _) if is_closed(walk.path()) => format!(
                "{kind}: every square once, and home to {}, in {}.",
                self.name(walk.start()),
                counted(walk.squares, "move")
            ),
            (TourMoment::Toured, _) => {
                format!("{kind}: every square once, in {}.", counted(walk.squares - 1, "move"))
            }
            (TourMoment::Rescued, _) => format!(
                "{kind}, but not by this rule alone: backtracking was still stuck after {} \
                 steps. A longer search, which also reroutes the path, found it.",
                grouped(step - 1)
            ),
            (_, Err(no_tour)) if step == 0 => {
                format!(
                    "{} Play to watch it fail.",
                    no_tour.describe(Some(walk.size), self.spelling)
                )
            }
            _ if step == 0 => {
                format!(
                    "A tour lands on every square once. Warnsdorff's rule takes the hardest \
                     to reach first. {next}"
                )
            }
            (TourMoment::BackedUpFrom(square), _) => {
                format!("Backed up from {} to {here}. {next}", self.name(*square))
            }
            (TourMoment::Hopped, _) => {
                format!("Hopped to {here}, with {} to go. {next}", counted(left, "square"))
            }
        }
    }

    fn name(self, square: Square) -> String {
        self.spelling.write(square)
    }
}
