//! Bidirectional search: a breadth-first search from each end, until the two meet.
//!
//! They take turns by whole layers. Before a turn they are `a` and `b` moves deep and have no
//! square in common, so no route is as short as `a + b`. A meeting in that turn gives `a + b + 1`,
//! which is therefore the least. Taking turns square by square would lose that promise.

use std::collections::VecDeque;

use super::tree::{Side, Tree};
use super::{Graph, SearchEvent};
use crate::board::Square;

struct Half {
    seen: Tree,
    queue: VecDeque<Square>,
}

pub(super) fn search(
    graph: &Graph,
    target: Square,
    log: &mut dyn FnMut(SearchEvent),
) -> Option<Vec<Square>> {
    let mut forward = Half::new(graph, graph.start, Side::Start, log);
    if graph.start == target {
        log(SearchEvent::Took(forward.seen.node(target)));
        log(SearchEvent::Found);
        return Some(vec![target]);
    }
    let mut backward = Half::new(graph, target, Side::Target, log);

    while !forward.queue.is_empty() && !backward.queue.is_empty() {
        let meeting = if forward.queue.len() <= backward.queue.len() {
            forward.expand_layer(graph, &backward.seen, log)
        } else {
            backward.expand_layer(graph, &forward.seen, log)
        };
        if let Some(square) = meeting {
            log(SearchEvent::Met(square));
            let onward = backward.seen.route_to(square).into_iter().rev().skip(1);
            return Some(forward.seen.route_to(square).into_iter().chain(onward).collect());
        }
    }
    None
}

impl Half {
    fn new(graph: &Graph, root: Square, side: Side, log: &mut dyn FnMut(SearchEvent)) -> Self {
        let seen = Tree::new(graph, root, side);
        log(SearchEvent::Added(seen.node(root)));
        Self { seen, queue: VecDeque::from([root]) }
    }

    /// Stops early at a square that the `other` half has seen.
    fn expand_layer(
        &mut self,
        graph: &Graph,
        other: &Tree,
        log: &mut dyn FnMut(SearchEvent),
    ) -> Option<Square> {
        for _ in 0..self.queue.len() {
            let square = self.queue.pop_front()?;
            log(SearchEvent::Took(self.seen.node(square)));
            for next in graph.moves(square) {
                if !self.seen.has(next) {
                    self.seen.add(next, square);
                    self.queue.push_back(next);
                    log(SearchEvent::Added(self.seen.node(next)));
                    if other.has(next) {
                        return Some(next);
                    }
                }
            }
        }
        None
    }
}
