//! The search against `pathfinding`, which shares no code with it.

use std::collections::HashSet;

use knights_travails::{Board, Count, Error, Size, Square, Traveller, knight_moves};
use pathfinding::prelude::{astar_bag, bfs, count_paths, dijkstra_all};

type Point = [i32; 2];

const CLOCKWISE: [Point; 8] = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

struct Oracle {
    width: i32,
    height: i32,
    walls: HashSet<Point>,
}

impl Oracle {
    fn open(width: i32, height: i32) -> Self {
        Self { width, height, walls: HashSet::new() }
    }

    fn is_open(&self, [x, y]: Point) -> bool {
        x >= 0 && y >= 0 && x < self.width && y < self.height && !self.walls.contains(&[x, y])
    }

    fn next(&self, &[x, y]: &Point) -> Vec<Point> {
        CLOCKWISE.iter().map(|[dx, dy]| [x + dx, y + dy]).filter(|&point| self.is_open(point)).collect()
    }

    fn weighted(&self, point: &Point) -> Vec<(Point, usize)> {
        self.next(point).into_iter().map(|next| (next, 1)).collect()
    }

    fn routes_in_order(&self, from: Point, to: Point) -> Vec<Vec<Point>> {
        let bag = astar_bag(&from, |point| self.weighted(point), |_| 0, |&point| point == to);
        let mut routes: Vec<Vec<Point>> = bag.into_iter().flat_map(|(routes, _)| routes).collect();
        let turn =
            |hop: &[Point]| CLOCKWISE.iter().position(|&step| step == [hop[1][0] - hop[0][0], hop[1][1] - hop[0][1]]);
        routes.sort_by_key(|route| route.windows(2).map(turn).collect::<Vec<_>>());
        routes
    }

    fn count(&self, from: Point, to: Point) -> u64 {
        let depths = dijkstra_all(&to, |point| self.weighted(point));
        let depth = |point: &Point| if *point == to { Some(0) } else { depths.get(point).map(|&(_, depth)| depth) };
        let nearer = |point: &Point| {
            let here = depth(point);
            self.next(point).into_iter().filter(move |next| depth(next) < here)
        };
        count_paths(from, nearer, |&point| point == to) as u64
    }

    fn board(&self) -> Board {
        let mut board = Board::new(Size::new(self.width, self.height).unwrap());
        self.walls.iter().for_each(|&wall| board.add_wall(wall.into()).unwrap());
        board
    }

    fn points(&self) -> Vec<Point> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y])).collect()
    }

    fn check(&self, from: Point, to: Point) {
        let board = self.board();
        let knight = Traveller::new(&board, from.into()).unwrap();
        let expected = self.routes_in_order(from, to);
        let routes = knight.routes_to(to.into()).unwrap();

        assert_eq!(routes.iter().map(points).collect::<Vec<_>>(), expected);
        assert_eq!(routes.count(), Count::from(expected.len() as u64));
        assert_eq!(knight.route_to(to.into()).unwrap().map(points).as_ref(), expected.first());
        for (number, route) in (1..).zip(&expected).step_by(expected.len() / 20 + 1) {
            assert_eq!(routes.get(&number.into()).map(points).as_ref(), Some(route));
        }
        assert_eq!(routes.get(&0.into()), None);
        assert_eq!(routes.get(&(expected.len() as u64 + 1).into()), None);

        let depths = dijkstra_all(&from, |point| self.weighted(point));
        let distances = knight.distances();
        for point in self.points() {
            let depth = if point == from { Some(0) } else { depths.get(&point).map(|&(_, depth)| depth) };
            assert_eq!(distances.get(point.into()), depth);
        }
    }
}

fn points(route: Vec<Square>) -> Vec<Point> {
    route.into_iter().map(Into::into).collect()
}

#[test]
fn all_4096_pairs_of_the_standard_board() {
    let oracle = Oracle::open(8, 8);
    for from in oracle.points() {
        for to in oracle.points() {
            assert_eq!(knight_moves(from, to).ok(), bfs(&from, |point| oracle.next(point), |&point| point == to));
        }
    }
}

#[test]
fn random_boards_with_walls() {
    let mut rng = fastrand::Rng::with_seed(439);
    for _ in 0..600 {
        let mut oracle = Oracle::open(rng.i32(1..=13), rng.i32(1..=13));
        let points = oracle.points();
        let [from, to] = [(); 2].map(|()| points[rng.usize(..points.len())]);
        let density = rng.u8(0..60);
        oracle.walls =
            points.into_iter().filter(|&point| point != from && point != to && rng.u8(0..100) < density).collect();
        oracle.check(from, to);
    }
}

#[test]
fn every_pair_of_the_narrow_boards() {
    for (width, height) in [(1, 1), (1, 7), (7, 1), (2, 9), (9, 2), (3, 3), (3, 4)] {
        let oracle = Oracle::open(width, height);
        for from in oracle.points() {
            oracle.points().into_iter().for_each(|to| oracle.check(from, to));
        }
    }
}

#[test]
fn a_board_that_outgrows_the_first_queue() {
    let mut rng = fastrand::Rng::with_seed(1915);
    let mut oracle = Oracle::open(260, 230);
    oracle.walls = (0..9000).map(|_| [rng.i32(1..259), rng.i32(0..230)]).collect();
    let (from, to) = ([0, 0], [259, 229]);
    let expected = bfs(&from, |point| oracle.next(point), |&point| point == to).unwrap();

    let board = oracle.board();
    let knight = Traveller::new(&board, from.into()).unwrap();
    assert_eq!(points(knight.route_to(to.into()).unwrap().unwrap()), expected);
    assert_eq!(points(knight.routes_to(to.into()).unwrap().iter().next().unwrap()), expected);
}

/// The search first keeps to a region around the two ends, and these routes have to leave it.
#[test]
fn a_long_way_round_on_a_large_board() {
    let mut rng = fastrand::Rng::with_seed(3217);
    for _ in 0..150 {
        let mut oracle = Oracle::open(rng.i32(30..90), rng.i32(30..90));
        let (x, y, reach) = (rng.i32(5..25), rng.i32(0..30), rng.i32(0..60));
        oracle.walls =
            oracle.points().into_iter().filter(|&[a, b]| (a == x || a == x + 1) && (b - y).abs() < reach).collect();
        let (from, to) = ([x - rng.i32(1..5), y], [x + rng.i32(2..5), rng.i32(0..30)]);
        let expected = bfs(&from, |point| oracle.next(point), |&point| point == to);

        let board = oracle.board();
        let knight = Traveller::new(&board, from.into()).unwrap();
        assert_eq!(knight.route_to(to.into()).unwrap().map(points), expected);
        assert_eq!(knight.routes_to(to.into()).unwrap().count(), Count::from(oracle.count(from, to)));
    }
}

#[test]
fn invalid_questions_are_typed_errors() {
    for side in [0, -1, 4097, i32::MAX, i32::MIN] {
        assert_eq!(Size::new(side, 8), Err(Error::BadSize { width: side, height: 8 }));
    }
    for off in [[8, 0], [0, -1], [i32::MAX, i32::MAX], [i32::MIN, 0]] {
        let error = Error::OffBoard { square: off.into(), size: Size::STANDARD };
        assert_eq!(knight_moves(off, [0, 0]), Err(error));
        assert_eq!(knight_moves([0, 0], off), Err(error));
        assert!(error.to_string().contains("a1 to h8"));
    }
    let (wall, free) = (Square::new(1, 2), Square::new(0, 0));
    let mut board = Board::default();
    board.add_wall(wall).unwrap();
    assert_eq!(Traveller::new(&board, wall).unwrap_err(), Error::Wall(wall));
    assert_eq!(Traveller::new(&board, free).unwrap().route_to(wall), Err(Error::Wall(wall)));
}
