use num_bigint::BigUint;

use super::{Count, Distances, Search};
use crate::board::{Square, SquareMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stop {
    square: Square,
    depth: usize,
}

/// Every shortest route between two squares, from
/// [`Traveller::routes_to`](crate::Traveller::routes_to).
///
/// Routes are numbered from 1 by their moves, tried clockwise from (1,2). None is built until it is
/// asked for.
///
/// ```
/// use knights_travails::{Board, Square, Traveller};
///
/// let board = Board::default();
/// let routes = Traveller::new(&board, Square::new(0, 0))?.routes_to(Square::new(7, 7))?;
/// assert_eq!(routes.count().to_string(), "108");
/// assert_eq!(routes.get(&108.into()), routes.iter().last());
/// # Ok::<(), knights_travails::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes {
    /// The squares on some shortest route, deepest first: the target leads and the start ends it.
    stops: Vec<Stop>,
    places: SquareMap,
}

impl Routes {
    pub(super) fn of(search: &Search, target: Square) -> Self {
        let depths = Distances::of(search);
        let mut routes = Self { stops: Vec::new(), places: SquareMap::new(search.region()) };
        if let Some(depth) = depths.get(target) {
            routes.add(target, depth);
        }
        let mut next = 0;
        while let Some(&Stop { square, depth: depth @ 1.. }) = routes.stops.get(next) {
            for earlier in square.hops().filter(|&earlier| depths.get(earlier) == Some(depth - 1)) {
                routes.add(earlier, depth - 1);
            }
            next += 1;
        }
        routes
    }

    /// The moves in each route, or `None` if there is no route.
    pub fn moves(&self) -> Option<usize> {
        self.stops.first().map(|target| target.depth)
    }

    /// How many routes there are, exactly.
    pub fn count(&self) -> Count {
        Count(self.ways_onward(false).pop().unwrap_or_default())
    }

    /// The route with this number, counted from 1, found without listing those before it.
    pub fn get(&self, number: &Count) -> Option<Vec<Square>> {
        self.numbered(number, &self.ways_onward(true))
    }

    /// The routes in order, start and target included. Memory does not grow as it goes.
    pub fn iter(&self) -> impl Iterator<Item = Vec<Square>> + '_ {
        let first = self.stops.len().checked_sub(1).map(|start| self.completed(vec![start]));
        std::iter::successors(first, |places| self.following(places.clone()))
            .map(|places| places.iter().map(|&place| self.stops[place].square).collect())
    }

    /// Whether some shortest route is on `square` after `moves` moves.
    pub(crate) fn passes(&self, square: Square, moves: usize) -> bool {
        self.places.get(square).is_some_and(|place| self.stops[place].depth == moves)
    }

    /// Each hop that some shortest route makes.
    pub(crate) fn hops(&self) -> Vec<[Square; 2]> {
        let mut hops = Vec::new();
        for (place, stop) in self.stops.iter().enumerate() {
            hops.extend(self.onward(place).map(|next| [stop.square, self.stops[next].square]));
        }
        hops
    }

    /// The first of the routes that land on the fewest squares for which `is_costly` holds.
    pub(crate) fn cheapest(&self, is_costly: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
        // For each stop, the least cost of landing there and going on to the target.
        let mut costs: Vec<usize> = Vec::with_capacity(self.stops.len());
        for (place, stop) in self.stops.iter().enumerate() {
            let onward_cost = self.onward(place).map(|next| costs[next]).min().unwrap_or(0);
            costs.push(onward_cost + usize::from(is_costly(stop.square)));
        }
        let start = self.stops.len().checked_sub(1)?;
        let cheapest_next = |&place: &usize| self.onward(place).min_by_key(|&next| costs[next]);
        let places = std::iter::successors(Some(start), cheapest_next);
        Some(places.map(|place| self.stops[place].square).collect())
    }

    /// Skips whole branches of routes, by the number of `ways` onward from each.
    pub(super) fn numbered(&self, number: &Count, ways: &[BigUint]) -> Option<Vec<Square>> {
        let mut left = number.0.clone();
        if left == BigUint::ZERO || &left > ways.last()? {
            return None;
        }
        let mut place = self.stops.len() - 1;
        let mut route = vec![self.stops[place].square];
        while place > 0 {
            place = self.onward(place).find(|&next| {
                let within = left <= ways[next];
                if !within {
                    left -= &ways[next];
                }
                within
            })?;
            route.push(self.stops[place].square);
        }
        Some(route)
    }

    /// The inverse of [`Self::numbered`].
    pub(super) fn number_of(&self, route: &[Square], ways: &[BigUint]) -> Option<Count> {
        let is_on_a_route = |(moves, &square)| self.passes(square, moves);
        if self.moves()? + 1 != route.len() || !route.iter().enumerate().all(is_on_a_route) {
            return None;
        }
        let mut number = BigUint::from(1u32);
        for hop in route.windows(2) {
            let onward: Vec<usize> = self.onward(self.places.get(hop[0])?).collect();
            let taken = onward.iter().position(|&next| self.stops[next].square == hop[1])?;
            for &passed_over in &onward[..taken] {
                number += &ways[passed_over];
            }
        }
        Some(Count(number))
    }

    fn add(&mut self, square: Square, depth: usize) {
        if self.places.get(square).is_none() {
            self.places.set(square, self.stops.len());
            self.stops.push(Stop { square, depth });
        }
    }

    /// The stops one move nearer the target, in move order.
    fn onward(&self, place: usize) -> impl Iterator<Item = usize> {
        let Stop { square, depth } = self.stops[place];
        square
            .hops()
            .filter_map(|next| self.places.get(next))
            .filter(move |&next| self.stops[next].depth == depth + 1)
    }

    /// For each stop, the number of ways from it to the target. Unless told to `keep_all`, it frees
    /// each number once nothing needs it: on the largest board they add up to hundreds of
    /// megabytes.
    pub(super) fn ways_onward(&self, keep_all: bool) -> Vec<BigUint> {
        let mut ways: Vec<BigUint> = Vec::with_capacity(self.stops.len());
        let mut freed = 0;
        for (place, stop) in self.stops.iter().enumerate() {
            let at_target = BigUint::from(u32::from(place == 0));
            ways.push(self.onward(place).fold(at_target, |sum, next| sum + &ways[next]));
            while !keep_all && self.stops[freed].depth > stop.depth + 1 {
                ways[freed] = BigUint::ZERO;
                freed += 1;
            }
        }
        ways
    }

    fn completed(&self, mut places: Vec<usize>) -> Vec<usize> {
        while let Some(next) = places.last().and_then(|&last| self.onward(last).next()) {
            places.push(next);
        }
        places
    }

    /// The next route turns off at the last stop that has a later way onward.
    fn following(&self, mut places: Vec<usize>) -> Option<Vec<usize>> {
        loop {
            let taken = places.pop()?;
            if let Some(turn) =
                self.onward(*places.last()?).skip_while(|&next| next != taken).nth(1)
            {
                places.push(turn);
                return Some(self.completed(places));
            }
        }
    }
}
