//! Breadth-first search. The queue is first in, first out, so squares are taken in order of their
//! distance, and the first way that reaches a square is a shortest one.

use std::collections::VecDeque;

use super::tree::{Side, Tree};
use super::{Graph, SearchEvent};
use crate::board::Square;

pub(super) fn search(graph: &Graph, log: &mut dyn FnMut(SearchEvent)) -> Option<Vec<Square>> {
    let mut seen = Tree::new(graph, graph.start, Side::Start);
    let mut queue = VecDeque::from([graph.start]);
    log(SearchEvent::Added(seen.node(graph.start)));

    while let Some(square) = queue.pop_front() {
        log(SearchEvent::Took(seen.node(square)));
        if Some(square) == graph.target {
            log(SearchEvent::Found);
            return Some(seen.route_to(square));
        }
        for next in graph.moves(square) {
            if !seen.has(next) {
                seen.add(next, square);
                queue.push_back(next);
                log(SearchEvent::Added(seen.node(next)));
            }
        }
    }
    None
}
