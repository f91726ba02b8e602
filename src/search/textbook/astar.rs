//! A*. It always takes the square with the least g + h: the moves made so far, and an estimate of
//! those to come.
//!
//! The estimate is the distance on an endless empty board. Edges and walls only take moves away, so
//! it is never too high, and the route is a shortest one. It also falls by at most 1 with each
//! move, so a square that has been taken is never reached by a shorter way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::{Node, Side, Tree};
use super::{Event, Graph};
use crate::board::Square;

pub(super) fn search(
    graph: &Graph,
    target: Square,
    log: &mut dyn FnMut(Event),
) -> Option<Vec<Square>> {
    let estimated =
        |node: Node| Node { estimate: Some(node.square.moves_on_endless_board(target)), ..node };
    let mut seen = Tree::new(graph, graph.start, Side::Start);
    let start = estimated(seen.node(graph.start));
    let mut queue = BinaryHeap::from([Reverse(start.priority())]);
    log(Event::Added(start));

    while let Some(Reverse((total, _, square))) = queue.pop() {
        let node = estimated(seen.node(square));
        if total > node.total() {
            // A shorter way has put this square in the queue a second time.
            continue;
        }
        log(Event::Took(node));
        if square == target {
            log(Event::Found);
            return Some(seen.route_to(square));
        }
        for next in graph.moves(square) {
            let is_new = !seen.has(next);
            if is_new || node.depth + 1 < seen.depth(next) {
                seen.add(next, square);
                let next = estimated(seen.node(next));
                queue.push(Reverse(next.priority()));
                log(if is_new { Event::Added(next) } else { Event::Improved(next) });
            }
        }
    }
    None
}
