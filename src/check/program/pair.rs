//! Two squares that a program is asked to join.

use serde::{Deserialize, Serialize};

use crate::board::{Size, Square};
use crate::check::Base;
use crate::search::knight_moves;

pub(crate) const ALL_PAIRS: usize = 64 * 64;
pub(super) const SAME_SQUARE_PAIRS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pair {
    pub from: Square,
    pub to: Square,
}

impl Pair {
    pub(super) const fn new([x1, y1]: [i32; 2], [x2, y2]: [i32; 2]) -> Self {
        Self { from: Square::new(x1, y1), to: Square::new(x2, y2) }
    }

    /// `x1, y1, x2, y2`, as a program that counts from `base` is given them.
    pub fn numbers(self, base: Base) -> [i32; 4] {
        [self.from.x, self.from.y, self.to.x, self.to.y].map(|number| number + base.first())
    }

    pub(super) fn is_same_square(self) -> bool {
        self.from == self.to
    }

    pub(super) fn is_joined_by(self, path: &[Square]) -> bool {
        path.first() == Some(&self.from) && path.last() == Some(&self.to)
    }

    pub(super) fn is_joined_either_way_by(self, path: &[Square]) -> bool {
        self.is_joined_by(path) || Self { from: self.to, to: self.from }.is_joined_by(path)
    }

    /// Whether `squares` are in the order in which a breadth-first search meets them, and no route.
    pub(super) fn is_visited_in_order_by(self, squares: &[Square]) -> bool {
        let distance = |&to: &Square| Self { to, ..self }.fewest_moves();
        let is_found =
            |index: usize| squares[..index].iter().any(|&it| squares[index].is_hop_from(it));
        squares.first() == Some(&self.from)
            && squares.windows(2).any(|step| !step[1].is_hop_from(step[0]))
            && squares.iter().all(|&square| Size::STANDARD.contains(square))
            && (1..squares.len()).all(is_found)
            && squares.is_sorted_by_key(distance)
    }

    pub(super) fn shortest_route(self) -> Vec<Square> {
        let route = knight_moves(self.from.into(), self.to.into()).unwrap_or_default();
        route.into_iter().map(Square::from).collect()
    }

    pub(super) fn fewest_moves(self) -> usize {
        self.shortest_route().len().saturating_sub(1)
    }
}

pub(super) fn is_mostly_hops(path: &[Square]) -> bool {
    let hops = path.windows(2).filter(|step| step[1].is_hop_from(step[0])).count();
    hops * 2 >= path.len() - 1
}
