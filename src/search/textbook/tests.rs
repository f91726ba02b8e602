use std::collections::HashSet;

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::board::{Board, Color, Piece, Role, Size, Traveller};
use crate::search::{Search, Trace};

/// Calls `check` with a knight and a target on each of many boards with walls, a third of them with
/// pieces too.
fn on_random_boards(count: usize, mut check: impl FnMut(&Traveller, Square)) {
    let mut rng = Rng::with_seed(12);
    for _ in 0..count {
        let size = Size::new(rng.i32(1..13), rng.i32(1..13)).unwrap();
        let [start, target] =
            [(); 2].map(|()| Square::new(rng.i32(0..size.width()), rng.i32(0..size.height())));
        let mut board = Board::new(size);
        let walls = rng.u8(0..50);
        let pieces = rng.u8(0..24).saturating_sub(16);
        for square in size.squares().filter(|&square| square != start) {
            if rng.u8(0..100) < pieces {
                let color = if rng.bool() { Color::White } else { Color::Black };
                board.put_piece(square, Piece::new(color, rng.choice(Role::ALL).unwrap())).unwrap();
            } else if square != target && rng.u8(0..100) < walls {
                board.add_wall(square).unwrap();
            }
        }
        check(&Traveller::new(&board, start).unwrap().safe(rng.bool()), target);
    }
}

fn log_of(algorithm: Algorithm, graph: &Graph) -> Vec<SearchEvent> {
    let mut events = Vec::new();
    algorithm.search(graph, &mut |event| events.push(event));
    events
}

#[test]
fn all_four_agree_with_pathfinding() {
    on_random_boards(4000, |knight, target| {
        let graph = Graph::of(knight, Some(target));
        let landings = knight.landings();
        let onward = |at: &Square| {
            at.hops().filter(|&next| landings.obstacle(next, next == target).is_none())
        };
        let shortest = pathfinding::prelude::bfs(&knight.start, onward, |&at| at == target);
        for &algorithm in Algorithm::VARIANTS {
            let route = algorithm.measure(&graph).route;
            assert_eq!(route.is_some(), shortest.is_some(), "{algorithm} {knight:?} {target}");
            let Some(route) = route else { continue };
            assert_eq!((route[0], route.last()), (knight.start, Some(&target)));
            assert!(
                route
                    .windows(2)
                    .all(|hop| landings.refusal(hop[0], hop[1], hop[1] == target).is_none())
            );
            if algorithm == Algorithm::Dfs {
                assert_eq!(
                    Some(route),
                    pathfinding::prelude::dfs(knight.start, onward, |&at| at == target)
                );
            } else {
                assert_eq!(
                    Some(route.len()),
                    shortest.as_ref().map(Vec::len),
                    "{algorithm} {knight:?} {target}"
                );
            }
        }
    });
}

#[test]
fn only_the_heuristic_that_overestimates_misses_the_shortest_route() {
    let mut misses = 0;
    on_random_boards(1500, |knight, target| {
        let shortest = knight.route_to(target).unwrap().map(|route| route.len() - 1);
        for &heuristic in Heuristic::VARIANTS {
            let graph = || Graph::of(knight, Some(target)).with_heuristic(heuristic);
            let effort = Algorithm::Astar.measure(&graph());
            let trace = Trace::new(Algorithm::Astar, graph());
            let route = trace.at(trace.last_step()).route;
            assert!(route.windows(2).all(|hop| trace.graph.moves(hop[0]).any(|to| to == hop[1])));
            assert_eq!(effort.moves().is_some(), shortest.is_some());
            if effort.moves() != shortest {
                assert!(heuristic.overestimates() && effort.moves() > shortest);
                misses += 1;
            }
        }
    });
    assert!(misses > 0);
}

#[test]
fn the_estimates_from_a1_to_h3() {
    let estimate = |it: &Heuristic| it.estimate(Square::new(0, 0), Square::new(7, 2));
    assert!(Heuristic::VARIANTS.iter().map(estimate).eq([0, 4, 5, 9]));
}

#[test]
fn the_readable_bfs_has_the_tuned_ones_visit_order_and_route() {
    on_random_boards(2000, |knight, target| {
        let added =
            log_of(Algorithm::Bfs, &Graph::of(knight, None)).into_iter().filter_map(|event| {
                match event {
                    SearchEvent::Added(node) => Some(node.square),
                    _ => None,
                }
            });
        assert!(added.eq(Search::everywhere(&knight.landings(), knight.start).order()));
        assert_eq!(
            Algorithm::Bfs.measure(&Graph::of(knight, Some(target))).route,
            knight.route_to(target).unwrap()
        );
    });
}

#[test]
fn the_replay_shows_the_square_that_is_taken_next_and_agrees_with_the_counts() {
    let mut improvements = 0;
    on_random_boards(400, |knight, target| {
        for &algorithm in Algorithm::VARIANTS {
            let graph = Graph::of(knight, Some(target));
            improvements += log_of(algorithm, &graph)
                .iter()
                .filter(|event| matches!(event, SearchEvent::Improved(_)))
                .count();
            let effort = algorithm.measure(&graph);
            let trace = Trace::new(algorithm, graph);
            let steps: Vec<_> = (0..=trace.last_step()).map(|step| trace.at(step)).collect();
            for pair in steps.windows(2) {
                if let Some(current) = pair[1].current {
                    assert_eq!(pair[0].frontier(current.side).first(), Some(&current));
                }
            }
            let expanded: HashSet<Square> = steps
                .iter()
                .filter(|step| !step.candidates.is_empty())
                .map(|step| step.current.unwrap().square)
                .collect();
            let frontiers = steps
                .iter()
                .map(|step| step.frontier(Side::Start).len() + step.frontier(Side::Target).len());
            assert_eq!(
                (expanded.len(), frontiers.max()),
                (effort.expanded, Some(effort.largest_frontier))
            );
            assert_eq!(steps.last().unwrap().route, effort.route.unwrap_or_default());
        }
    });
    assert!(improvements > 0);
}
