//! A*. It always takes the square with the least g + h: the moves made so far, and an estimate of
//! those to come.
//!
//! Each square is taken once. If h is never too high, and falls by at most 1 with each move, then a
//! square is taken by a shortest way. Of our heuristics, only Manhattan breaks that rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::{Node, Side, Tree};
use super::{Graph, SearchEvent};
use crate::board::{Square, SquareMap};

pub(super) fn search(
    graph: &Graph,
    target: Square,
    log: &mut dyn FnMut(SearchEvent),
) -> Option<Vec<Square>> {
    let estimated =
        |node: Node| Node { estimate: Some(graph.heuristic.estimate(node.square, target)), ..node };
    let mut seen = Tree::new(graph, graph.start, Side::Start);
    let mut taken = SquareMap::new(graph.size);
    let start = estimated(seen.node(graph.start));
    let mut queue = BinaryHeap::from([Reverse(start.priority())]);
    log(SearchEvent::Added(start));

    while let Some(Reverse((_, _, square))) = queue.pop() {
        if taken.get(square).is_some() {
            // A shorter way had put this square in the queue a second time.
            continue;
        }
        let node = estimated(seen.node(square));
        taken.set(square, node.depth);
        log(SearchEvent::Took(node));
        if square == target {
            log(SearchEvent::Found);
            return Some(seen.route_to(square));
        }
        for next in graph.moves(square) {
            let is_new = !seen.has(next);
            if is_new || taken.get(next).is_none() && node.depth + 1 < seen.depth(next) {
                seen.add(next, square);
                let next = estimated(seen.node(next));
                queue.push(Reverse(next.priority()));
                log(if is_new { SearchEvent::Added(next) } else { SearchEvent::Improved(next) });
            }
        }
    }
    None
}
