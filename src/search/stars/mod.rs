//! Collecting stars in any order, in the fewest moves.
//!
//! It is A* over the knight's square and the stars that it has left. Unless captures change what is
//! safe, the estimate is exact, and the search goes straight to the end.

mod estimate;
mod partway;
mod placing;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::NoRoute;
use crate::board::{Obstacle, Region, Safety, Size, Square, SquareMap, Traveller};
use estimate::Estimate;
pub(crate) use placing::{StarError, Stars};

pub(crate) const MAX_STARS: usize = 12;
/// More than 8x8 has, so only a larger board can be given up on.
const MOST_STATES: usize = 270_000;
/// Fewer, since the page has to open any link within a second, and such a board takes half of it.
const MOST_STATES_ON_A_LARGE_BOARD: usize = 70_000;
/// On a large board, the search first keeps within so many squares of the stars and the ends.
const FIRST_MARGIN: i32 = 64;

/// A bit for each star that is still to be collected.
type Left = usize;
type State = (Square, Left);

impl Traveller<'_> {
    /// A shortest route that lands on each of up to 12 `stars`, in any order, and then on `target`
    /// if there is one.
    ///
    /// A star on the start is collected already. An enemy piece under a star is captured, and
    /// attacks no more.
    ///
    /// # Errors
    /// A [`NoRoute`]. Only with safety on and stars on pieces, beyond 8x8, can it be
    /// [`NoRoute::GaveUp`].
    ///
    /// ```
    /// use knights_travails::{Board, Traveller};
    ///
    /// let board = Board::default();
    /// let knight = Traveller::new(&board, "a1".parse()?)?;
    /// let route = knight.collect_stars(&["d7".parse()?, "c5".parse()?], None)?;
    /// assert_eq!(knight.san(&route), ["Nb3", "Nc5", "Nd7"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn collect_stars(
        &self,
        stars: &[Square],
        target: Option<Square>,
    ) -> Result<Vec<Square>, NoRoute> {
        let mut distinct = Vec::new();
        for &star in stars {
            if !distinct.contains(&star) {
                distinct.push(star);
            }
            if distinct.len() > MAX_STARS {
                return Err(NoRoute::TooManyStars);
            }
        }
        distinct.sort_unstable();
        Hunt { knight: *self, stars: &distinct, target }.solve()
    }
}

/// A knight, its stars, and perhaps a target to end on. A star on its start is collected already.
#[derive(Clone, Copy)]
pub(crate) struct Hunt<'a> {
    pub knight: Traveller<'a>,
    /// Each once.
    pub stars: &'a [Square],
    pub target: Option<Square>,
}

impl Hunt<'_> {
    /// A shortest route, start included.
    pub fn solve(&self) -> Result<Vec<Square>, NoRoute> {
        self.finish(&[self.knight.start])
    }

    fn is_on_a_large_board(&self) -> bool {
        self.knight.board.size().area() > 32 * 32
    }

    /// A quick test that every solvable hunt passes. To stay quick, it ignores safety on a large
    /// board.
    pub fn has_all_in_reach(&self) -> bool {
        let safety = if self.is_on_a_large_board() { Safety::Off } else { self.knight.safety };
        Estimate::has_all_in_reach(&Hunt { knight: self.knight.with_safety(safety), ..*self })
    }

    /// A shortest way on from the end of `path`, that square included.
    pub fn finish(&self, path: &[Square]) -> Result<Vec<Square>, NoRoute> {
        let board = self.knight.board.size();
        let mut squares = [path, self.stars, self.target.as_slice()].concat();
        squares.retain(|&square| board.contains(square));
        let mut margin = FIRST_MARGIN;
        loop {
            let region = Region::around(board, &squares, margin);
            // Most of a board costs nearly as much as all of it, and may not be enough.
            let region = if region.size.area() * 4 > board.area() { board.into() } else { region };
            let estimate = Estimate::new(self, region);
            let result = self.search(self.state_after(path), &estimate);
            margin = match &result {
                _ if region.size == board => return result,
                // To cross the margin and come back takes more moves than this route has.
                Ok(route) if route.len() <= margin as usize => return result,
                Ok(route) => route.len().min(Size::MAX_SIDE as usize) as i32,
                Err(NoRoute::GaveUp) => return result,
                Err(_) if estimate.is_hopeless(self) => return result,
                Err(_) => margin * 4,
            };
        }
    }

    fn search(&self, first: State, estimate: &Estimate) -> Result<Vec<Square>, NoRoute> {
        let to_go = estimate.from(first).ok_or_else(|| estimate.obstruction(self))?;
        let most_states =
            if self.is_on_a_large_board() { MOST_STATES_ON_A_LARGE_BOARD } else { MOST_STATES };
        let mut rules = Rules::new(self, estimate.region);
        let mut reached: FxHashMap<State, (usize, Option<State>)> = FxHashMap::default();
        reached.insert(first, (0, None));
        let mut queue = BinaryHeap::from([Reverse((to_go, to_go, first))]);
        while let Some(Reverse((total, to_go, state @ (square, left)))) = queue.pop() {
            let moves = total - to_go;
            if to_go == 0 {
                let states = std::iter::successors(Some(state), |state| reached[state].1);
                let mut route: Vec<Square> = states.map(|(square, _)| square).collect();
                route.reverse();
                return Ok(route);
            } else if reached.len() > most_states {
                return Err(NoRoute::GaveUp);
            } else if moves > reached[&state].0 {
                continue;
            }
            for square in square.hops() {
                let next = (square, left & !self.bit(square));
                if estimate.has_way_on_from(square)
                    && reached.get(&next).is_none_or(|&(best, _)| moves + 1 < best)
                    && rules.allow(square, left)
                    && let Some(to_go) = estimate.from(next)
                {
                    reached.insert(next, (moves + 1, Some(state)));
                    queue.push(Reverse((moves + 1 + to_go, to_go, next)));
                }
            }
        }
        Err(NoRoute::NoSafeOrder)
    }

    fn state_after(&self, path: &[Square]) -> State {
        let all = (1 << self.stars.len()) - 1;
        (path[path.len() - 1], path.iter().fold(all, |left, &square| left & !self.bit(square)))
    }

    fn bit(&self, square: Square) -> Left {
        self.stars.iter().position(|&star| star == square).map_or(0, |place| 1 << place)
    }

    fn obstacle(&self, square: Square, left: Left) -> Option<Obstacle> {
        let may_capture = self.bit(square) != 0 || left == 0 && Some(square) == self.target;
        let captured: Vec<Square> =
            self.stars.iter().copied().filter(|&star| left & self.bit(star) == 0).collect();
        self.knight.occupant(square, may_capture).or_else(|| self.knight.danger(square, &captured))
    }
}

/// Remembers where the knight may land. That depends only on the stars that are in line with the
/// square.
struct Rules<'a> {
    hunt: &'a Hunt<'a>,
    /// For each square that has been asked about, the stars in line with it.
    stars_in_line: SquareMap,
    known: FxHashMap<(State, bool), bool>,
}

impl<'a> Rules<'a> {
    fn new(hunt: &'a Hunt<'a>, region: Region) -> Self {
        Self { hunt, stars_in_line: SquareMap::new(region), known: FxHashMap::default() }
    }

    fn allow(&mut self, square: Square, left: Left) -> bool {
        let key = ((square, left & self.in_line_with(square)), left == 0);
        *self.known.entry(key).or_insert_with(|| self.hunt.obstacle(square, left).is_none())
    }

    /// A star cannot be taken while others guard it, or guard each square that it is a hop from.
    fn allow_taking(&mut self, star: Square, left: Left) -> bool {
        let hunt = self.hunt;
        let size = hunt.knight.board.size();
        self.allow(star, left)
            && star.hops().filter(|&from| size.contains(from)).any(|from| {
                // A star that the knight comes from was landed on under other rules.
                from == hunt.knight.start || hunt.bit(from) != 0 || self.allow(from, left)
            })
    }

    fn in_line_with(&mut self, square: Square) -> Left {
        if let Some(stars) = self.stars_in_line.get(square) {
            return stars;
        }
        let is_in_line = |star: Square| {
            let (dx, dy) = (star.x.abs_diff(square.x), star.y.abs_diff(square.y));
            dx == 0 || dy == 0 || dx == dy || star.is_hop_from(square)
        };
        let stars = self.hunt.stars.iter().enumerate();
        let in_line =
            stars.filter(|&(_, &star)| is_in_line(star)).map(|(place, _)| 1 << place).sum();
        self.stars_in_line.set(square, in_line);
        in_line
    }
}
