//! Values that others have published.

use knights_travails::{Board, Routes, Size, Square, Traveller, knight_moves};
use num_bigint::BigUint;

fn empty(side: i32) -> Board {
    Board::new(Size::new(side, side).unwrap())
}

fn routes(side: i32, from: [i32; 2], to: [i32; 2]) -> Routes {
    Traveller::new(&empty(side), from.into()).unwrap().routes_to(to.into()).unwrap()
}

#[test]
fn the_odin_project_and_uva_439_samples() {
    let odin =
        [([0, 0], [1, 2], 1), ([0, 0], [3, 3], 2), ([3, 3], [0, 0], 2), ([0, 0], [7, 7], 6), ([3, 3], [4, 3], 3)];
    let uva = [
        ([4, 1], [4, 3], 2),
        ([0, 0], [1, 1], 4),
        ([1, 1], [2, 2], 2),
        ([0, 0], [7, 6], 5),
        ([7, 7], [0, 0], 6),
        ([1, 0], [2, 2], 1),
        ([5, 5], [5, 5], 0),
    ];
    for (from, to, moves) in odin.into_iter().chain(uva) {
        assert_eq!(knight_moves(from, to).unwrap().len() - 1, moves, "{from:?} to {to:?}");
    }
}

#[test]
fn the_odin_projects_routes_are_among_ours() {
    for route in [&[[3, 3], [4, 5], [2, 4], [4, 3]][..], &[[0, 0], [2, 1], [3, 3]]] {
        let squares: Vec<Square> = route.iter().map(|&pair| pair.into()).collect();
        assert!(routes(8, route[0], route[route.len() - 1]).iter().any(|ours| ours == squares));
    }
}

#[test]
fn poj_1915_samples() {
    assert_eq!(routes(8, [0, 0], [7, 0]).moves(), Some(5));
    assert_eq!(routes(100, [0, 0], [30, 50]).moves(), Some(28));
    assert_eq!(routes(10, [1, 1], [1, 1]).moves(), Some(0));
}

#[test]
fn cses_3217_distance_grid() {
    let expected = ["03232345", "34123434", "21432345", "32323434", "23234345", "34343454", "43434545", "54545456"];
    let distances = Traveller::new(&empty(8), Square::new(0, 0)).unwrap().distances();
    for (y, rank) in (0..).zip(expected) {
        let ours: String = (0..8).map(|x| distances.get(Square::new(x, y)).unwrap().to_string()).collect();
        assert_eq!(ours, rank);
    }
}

/// From The On-Line Encyclopedia of Integer Sequences; -1 is a board that is not connected.
#[test]
fn oeis_a232007_diameters() {
    for (side, expected) in (1..).zip([0, -1, -1, 5, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11]) {
        let board = empty(side);
        let squares = || (0..side * side).map(|index| Square::new(index % side, index / side));
        let diameter = squares().try_fold(0, |most, from| {
            let distances = Traveller::new(&board, from).unwrap().distances();
            squares().all(|to| distances.get(to).is_some()).then(|| most.max(distances.farthest() as i32))
        });
        assert_eq!(diameter.unwrap_or(-1), expected, "{side}x{side}");
    }
}

/// From The On-Line Encyclopedia of Integer Sequences; -1 is no route.
#[test]
fn oeis_a120399_corner_to_corner_counts() {
    let counts = [1, 0, 2, 2, 8, 4, 6, 108, 40, 20, 858, 252, 70, 5596, 1344, 252, 32814, 6600, 924, 179696];
    let moves = [0, -1, 4, 2, 4, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 12, 12, 12, 14];
    for (side, (count, moves)) in (1..).zip(counts.into_iter().zip(moves)) {
        let routes = routes(side, [0, 0], [side - 1, side - 1]);
        assert_eq!(routes.count(), count.into(), "{side}x{side}");
        assert_eq!(routes.moves().map_or(-1, |moves| moves as i32), moves, "{side}x{side}");
    }
}

#[test]
fn sides_of_3k_plus_1_have_central_binomial_counts() {
    for k in [1u32, 7, 21, 40, 333] {
        let binomial = (1..=k).fold(BigUint::from(1u32), |product, i| product * (k + i) / i).to_string();
        let last = 3 * k as i32;
        let routes = routes(last + 1, [0, 0], [last, last]);
        assert_eq!(routes.count().to_string(), binomial);
        assert!(k != 333 || binomial.len() == 199);

        // The last route takes (2,1) while it can, and (1,2) after that.
        let route = routes.get(&binomial.parse().unwrap()).unwrap();
        assert_eq!(route[k as usize], Square::new(2 * k as i32, k as i32));
    }
}
