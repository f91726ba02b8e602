use fastrand::Rng;

use super::*;
use crate::board::{Board, Color, Piece, Role, Safety, Size};

/// The rules stated afresh: captured pieces are really taken off a copy of the board.
fn may_land(hunt: &Hunt, square: Square, left: &[Square]) -> bool {
    let mut board = hunt.knight.board.clone();
    hunt.stars
        .iter()
        .filter(|&star| !left.contains(star) && *star != hunt.knight.start)
        .for_each(|&star| _ = board.remove_piece(star));
    let may_capture = left.contains(&square) || left.is_empty() && Some(square) == hunt.target;
    Traveller { board: &board, ..hunt.knight }.landings().obstacle(square, may_capture).is_none()
}

fn without(left: &[Square], square: Square) -> Vec<Square> {
    left.iter().copied().filter(|&star| star != square).collect()
}

#[test]
fn it_agrees_with_a_plain_search_over_square_and_stars_left() {
    let mut rng = Rng::with_seed(13);
    let mut solved = 0;
    let mut unique = 0;
    for _ in 0..1200 {
        let size = Size::new(rng.i32(3..8), rng.i32(3..8)).unwrap();
        let mut squares: Vec<Square> = size.squares().collect();
        rng.shuffle(&mut squares);
        let mut board = Board::new(size);
        for &square in &squares[1..rng.usize(1..7)] {
            let color = if rng.u8(0..4) == 0 { Color::White } else { Color::Black };
            board.put_piece(square, Piece::new(color, rng.choice(Role::ALL).unwrap())).unwrap();
        }
        squares[7..]
            .iter()
            .filter(|_| rng.u8(0..8) == 0)
            .for_each(|&wall| board.add_wall(wall).unwrap());
        let mut stars = squares[..7].to_vec();
        rng.shuffle(&mut stars);
        stars.truncate(rng.usize(1..5));
        let safety = rng.choice([Safety::Off, Safety::EvenTrades, Safety::NeverAttacked]).unwrap();
        let knight = Traveller::new(&board, squares[0]).unwrap().with_safety(safety);
        let hunt =
            Hunt { knight, stars: &stars, target: rng.bool().then(|| squares[rng.usize(..7)]) };

        let first = (knight.start, without(&stars, knight.start));
        let onward = |(at, left): &(Square, Vec<Square>)| {
            let landings = at.hops().filter(|&next| may_land(&hunt, next, left));
            landings.map(|next| ((next, without(left, next)), 1)).collect::<Vec<_>>()
        };
        let is_done = |(at, left): &(Square, Vec<Square>)| {
            left.is_empty() && hunt.target.is_none_or(|to| to == *at)
        };
        let plain = pathfinding::prelude::astar_bag(&first, onward, |_| 0, is_done);
        let route = knight.collect_stars(&stars, hunt.target).ok();
        let case = format!("{knight:?} {stars:?} {:?}", hunt.target);
        assert_eq!(
            route.as_ref().map(|route| route.len() - 1),
            plain.as_ref().map(|plain| plain.1),
            "{case}"
        );

        let (Some(route), Some((all_best, _))) = (route, plain) else { continue };
        assert!(hunt.has_all_in_reach(), "{case}");
        let last = route[1..].iter().fold(first, |(at, left), &next| {
            assert!(next.is_hop_from(at) && may_land(&hunt, next, &left), "{case}");
            (next, without(&left, next))
        });
        assert!(is_done(&last));
        solved += 1;
        if board.pieces().is_empty() {
            assert_eq!(hunt.has_only(&route), all_best.take(2).count() == 1, "{case}");
            unique += usize::from(hunt.has_only(&route));
        }
    }
    assert!(solved > 300 && unique > 20, "{solved} {unique}");
}

#[test]
fn a_guard_is_captured_first_and_san_knows_that_it_is_gone() {
    let board = Board::from_fen("8/8/8/2p5/3p4/8/8/N7", Size::STANDARD).unwrap();
    let stars = [Square::new(2, 4), Square::new(3, 3)];
    let knight = Traveller::new(&board, Square::new(0, 0)).unwrap().safe(true);
    let route = knight.collect_stars(&stars, Some(stars[0])).unwrap();
    let san = knight.san(&route);
    assert_eq!([&san[1], &san[3], &san[5]], ["Nxc5", "Nxd4", "Nc5"]);
}

#[test]
fn on_a_large_board_a_way_round_that_leaves_the_first_region_is_found() {
    let start = Square::new(0, 0);
    let star = Square::new(6, 0);
    for height_of_wall in [0, 30, 70, 300, 700] {
        let mut board = Board::new(Size::new(700, 700).unwrap());
        for y in 0..height_of_wall {
            board.add_wall(Square::new(2, y)).unwrap();
            board.add_wall(Square::new(3, y)).unwrap();
        }
        let knight = Traveller::new(&board, start).unwrap();
        let hunted = knight.collect_stars(&[star], None).ok().map(|route| route.len());
        let plain = knight.route_to(star).unwrap().map(|route| route.len());
        assert_eq!(hunted, plain, "{height_of_wall}");
    }
}
