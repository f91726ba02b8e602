use fastrand::Rng;

use super::*;
use crate::board::{Board, Size, Traveller};

fn empty(width: i32, height: i32) -> Board {
    Board::new(Size::new(width, height).unwrap())
}

/// Checks any tour that is found, without the solver's own helpers.
fn solve(board: &Board, start: Square, must_close: bool) -> Result<(), NoTour> {
    let tour = Walk::new(&Traveller::new(board, start).unwrap(), must_close).solve()?;
    let is_move = |a: Square, b: Square| ((a.x - b.x) * (a.y - b.y)).abs() == 2;
    assert!(tour[0] == start && tour.windows(2).all(|hop| is_move(hop[0], hop[1])));
    assert!(!must_close || is_move(start, tour[tour.len() - 1]));
    let mut visited = tour;
    visited.sort_by_key(|square| (square.y, square.x));
    assert!(
        visited.into_iter().eq(board.size().squares().filter(|&square| !board.is_wall(square)))
    );
    Ok(())
}

/// Tries every path. Sets of squares are bits.
fn exists_by_brute_force(board: &Board, start: Square, must_close: bool) -> bool {
    fn finishes(moves: &[u32], at: usize, free: u32, ends: u32) -> bool {
        let mut untried = moves[at] & free;
        while untried != 0 {
            let next = untried.trailing_zeros() as usize;
            if finishes(moves, next, free ^ 1 << next, ends) {
                return true;
            }
            untried ^= 1 << next;
        }
        free == 0 && ends & 1 << at != 0
    }
    let others = board.size().squares().filter(|&square| square != start && !board.is_wall(square));
    let open: Vec<Square> = [start].into_iter().chain(others).collect();
    let moves_from = |from: &Square| {
        (0..open.len()).filter(|&to| open[to].is_hop_from(*from)).map(|to| 1 << to).sum()
    };
    let moves: Vec<u32> = open.iter().map(moves_from).collect();
    (!must_close || open.len() > 2)
        && finishes(&moves, 0, (1 << open.len()) - 2, if must_close { moves[0] } else { !0 })
}

fn assert_agrees_with_brute_force(board: &Board, start: Square) {
    for must_close in [false, true] {
        let result = solve(board, start, must_close);
        assert!(!matches!(result, Err(NoTour::GaveUp { .. })));
        assert_eq!(
            result.is_ok(),
            exists_by_brute_force(board, start, must_close),
            "{start} {must_close} {board:?}"
        );
    }
}

#[test]
fn every_start_on_the_small_boards_agrees_with_brute_force() {
    for (width, height) in (1..=8).flat_map(|width| (1..=8).map(move |height| (width, height))) {
        let board = empty(width, height);
        if width * height <= 25 {
            board.size().squares().for_each(|start| assert_agrees_with_brute_force(&board, start));
        }
    }
}

#[test]
fn small_boards_with_walls_agree_with_brute_force() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..600 {
        let mut board = empty(rng.i32(3..6), rng.i32(3..6));
        let mut squares: Vec<Square> = board.size().squares().collect();
        rng.shuffle(&mut squares);
        let walls = rng.usize(1..5).max(squares.len().saturating_sub(20));
        squares[1..=walls].iter().for_each(|&wall| board.add_wall(wall).unwrap());
        assert_agrees_with_brute_force(&board, squares[0]);
    }
}

/// Schwenk (1991) gives the closed tours. Past 3x8, only colour and the rule for four lines rule
/// out an open one.
#[test]
fn large_and_thin_boards_have_a_tour_wherever_the_theory_allows_one() {
    let mut rng = Rng::with_seed(5);
    for short in [3, 4, 5, 6].repeat(100).into_iter().chain(7..=64) {
        let long = rng.i32(short.max(9)..=64);
        let across = rng.i32(0..short);
        let along = rng.i32(0..long);
        let (board, start) = match rng.bool() {
            true => (empty(short, long), Square::new(across, along)),
            false => (empty(long, short), Square::new(along, across)),
        };
        let is_odd = short * long % 2 == 1;
        let has_open = if short == 4 { across % 3 == 0 } else { !is_odd || start.is_dark() };
        for (must_close, exists) in [(false, has_open), (true, !is_odd && short != 4)] {
            let result = solve(&board, start, must_close);
            let is_right =
                if exists { result.is_ok() } else { matches!(result, Err(NoTour::Proved { .. })) };
            assert!(is_right, "{} {start} {must_close} {result:?}", board.size());
        }
    }
}

#[test]
fn a_start_that_defeats_the_first_tries_at_rerouting_still_gets_its_tour() {
    assert_eq!(solve(&empty(45, 62), "ab9".parse().unwrap(), true), Ok(()));
}

#[test]
#[ignore = "8 million searches, which take about an hour in a release build"]
fn no_start_of_an_empty_board_up_to_64x64_is_given_up_on() {
    for board in (1..=64).flat_map(|width| (1..=64).map(move |height| empty(width, height))) {
        for (start, must_close) in
            board.size().squares().flat_map(|start| [(start, false), (start, true)])
        {
            let result = Walk::new(&Traveller::new(&board, start).unwrap(), must_close).solve();
            assert!(
                !matches!(result, Err(NoTour::GaveUp { .. })),
                "{} {start} {must_close}",
                board.size()
            );
        }
    }
}

#[test]
fn each_reason_is_given_where_it_applies() {
    for (size, walls, start, must_close, reason) in [
        ("3x3", "", "a1", false, "No tour: the knight cannot reach b2."),
        ("5x5", "", "b1", false, "there are 12 squares of the start's colour to 13 of the other"),
        ("4x9", "", "a1", true, "No closed tour: the first and last files hold half"),
        ("4x9", "", "b1", false, "four lines hold half the squares"),
        ("4x4", "", "a1", false, "exhaustive search"),
        ("8x8", "b3 e5", "d4", true, "a1 has no second way"),
        ("8x8", "b3 g3", "d4", false, "a1 and h1 each have only one way in"),
        (
            "12x4",
            "l1 l2 l3 l4",
            "b2",
            false,
            "gave up after 444 steps of backtracking and 26,400 reroutings",
        ),
    ] {
        let mut board = Board::new(size.parse().unwrap());
        walls.split_whitespace().for_each(|wall| board.add_wall(wall.parse().unwrap()).unwrap());
        let said = solve(&board, start.parse().unwrap(), must_close).unwrap_err().to_string();
        assert!(said.contains(reason), "{size}: {said}");
    }
}

#[test]
fn each_step_takes_the_first_candidate_shown_or_backs_up_if_there_is_none() {
    for (side, start, must_close) in
        [(8, "a1", false), (8, "d4", true), (5, "b1", false), (6, "a1", true), (1, "a1", false)]
    {
        let board = empty(side, side);
        let trace = TourTrace::new(Walk::new(
            &Traveller::new(&board, start.parse().unwrap()).unwrap(),
            must_close,
        ));
        for step in 1..trace.last_step() {
            let before = trace.at(step - 1);
            let after = trace.at(step);
            assert!(before.candidates.is_sorted_by_key(|&(_, onward)| onward));
            match before.candidates.first() {
                Some(&(next, _)) => {
                    assert_eq!((after.moment, after.walk.end()), (TourMoment::Hopped, next))
                }
                None => assert_eq!(after.moment, TourMoment::BackedUpFrom(before.walk.end())),
            }
        }
        assert_eq!(trace.at(trace.last_step()).walk.is_tour(), trace.result.is_ok());
    }
}

#[test]
fn a_proof_names_and_marks_its_squares() {
    for (size, start, is_closed, opening, marked) in [
        ("4x4", "b1", false, "the first and last files", "a1 d1 a2 d2 a3 d3 a4 d4"),
        ("4x4", "a2", false, "the first and last ranks", "a1 b1 c1 d1 a4 b4 c4 d4"),
        ("5x4", "b2", false, "the first and last ranks", "a1 b1 c1 d1 e1 a4 b4 c4 d4 e4"),
        ("4x4", "b1", true, "the first and last files", "a1 d1 a2 d2 a3 d3 a4 d4"),
        ("6x3", "c1", true, "the squares that have only two", "a1 f1 a2 b2 e2 f2 a3 f3"),
        ("5x3", "b1", false, "each move changes colour", "a1 c1 e1 b2 d2 a3 c3 e3"),
        ("3x3", "a1", false, "the knight cannot reach b2", "b2"),
    ] {
        let board = Board::new(size.parse().unwrap());
        let walk = Walk::new(&Traveller::new(&board, start.parse().unwrap()).unwrap(), is_closed);
        let no_tour = walk.solve().unwrap_err();
        let said = no_tour.describe(Some(board.size()), Spelling::Name);
        assert!(said.contains(&format!("tour: {opening}")), "{said}");
        assert_eq!(
            crate::notation::listed(&walk.squares_to_mark(no_tour), Spelling::Name, " "),
            marked
        );
    }
}
