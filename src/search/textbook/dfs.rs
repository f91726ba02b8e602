//! Depth-first search. It follows one path as far as it can, and backs up only from a dead end. The
//! stack is that path, so it finds a route if there is one, but seldom a short one.

use super::tree::{Side, Tree};
use super::{Graph, SearchEvent};
use crate::board::Square;

pub(super) fn search(graph: &Graph, log: &mut dyn FnMut(SearchEvent)) -> Option<Vec<Square>> {
    let mut seen = Tree::new(graph, graph.start, Side::Start);
    let mut stack = vec![graph.start];
    log(SearchEvent::Added(seen.node(graph.start)));

    while let Some(&square) = stack.last() {
        log(SearchEvent::Peeked(seen.node(square)));
        if Some(square) == graph.target {
            log(SearchEvent::Found);
            return Some(stack);
        }
        if let Some(next) = graph.moves(square).find(|&next| !seen.has(next)) {
            seen.add(next, square);
            stack.push(next);
            log(SearchEvent::Added(seen.node(next)));
        } else {
            stack.pop();
            log(SearchEvent::Dropped);
        }
    }
    None
}
