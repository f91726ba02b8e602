//! Our search beside `pathfinding::bfs`, on the same questions. Both return the route.

use std::hint::black_box;

use criterion::Criterion;
use knights_travails::{Board, Size, Square, Traveller};

type Point = (i32, i32);

const HOPS: [Point; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn ours(board: &Board, from: Point, to: Point) -> Option<usize> {
    let knight = Traveller::new(board, Square::new(from.0, from.1)).ok()?;
    Some(knight.route_to(Square::new(to.0, to.1)).ok()??.len())
}

/// The successors are an iterator, so the baseline pays for no allocation of ours.
fn baseline(side: i32, from: Point, to: Point) -> Option<usize> {
    let on_board = move |&(x, y): &Point| (0..side).contains(&x) && (0..side).contains(&y);
    let successors =
        |&(x, y): &Point| HOPS.iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(on_board);
    Some(pathfinding::prelude::bfs(&from, successors, |&point| point == to)?.len())
}

fn compare(criterion: &mut Criterion, name: &str, side: i32, pairs: &[(Point, Point)]) {
    let board = Board::new(Size::new(side, side).expect("a size within the limit"));
    let total = |solve: &dyn Fn(Point, Point) -> Option<usize>| -> Option<usize> {
        pairs.iter().map(|&(from, to)| solve(black_box(from), black_box(to))).sum()
    };
    let mut group = criterion.benchmark_group(name);
    group.sample_size(20);
    group.bench_function("knights_travails", |b| {
        b.iter(|| total(&|from, to| ours(&board, from, to)))
    });
    if side <= 1000 {
        assert_eq!(
            total(&|from, to| ours(&board, from, to)),
            total(&|from, to| baseline(side, from, to))
        );
        group.bench_function("pathfinding", |b| {
            b.iter(|| total(&|from, to| baseline(side, from, to)))
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let squares = || (0..64).map(|index| (index % 8, index / 8));
    let all_pairs: Vec<(Point, Point)> =
        squares().flat_map(|from| squares().map(move |to| (from, to))).collect();
    compare(&mut criterion, "8x8 all pairs", 8, &all_pairs);
    for side in [100, 1000, 2048, 4096] {
        compare(
            &mut criterion,
            &format!("{side}x{side} corners"),
            side,
            &[((0, 0), (side - 1, side - 1))],
        );
    }
    criterion.final_summary();
}
