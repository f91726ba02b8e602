//! A watched program's variables, as the board shows them.

use std::rc::Rc;

use crate::board::Square;
use crate::check::program::Holding;

/// The shape, with its colour, that stands for one variable. All can be seen on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Marker {
    Disc,
    Frame,
    Diamond,
    Triangle,
    Cross,
    Bar,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DrawnVariable {
    pub name: String,
    pub marker: Marker,
    pub holding: Rc<Holding>,
    pub is_route: bool,
}

impl DrawnVariable {
    pub fn distinct_squares(&self) -> impl Iterator<Item = Square> {
        let squares = &self.holding.squares;
        let is_first = |&place: &usize| !squares[..place].contains(&squares[place]);
        (0..squares.len()).filter(is_first).map(|place| squares[place])
    }

    pub fn times_held(&self, square: Square) -> usize {
        self.holding.squares.iter().filter(|&&held| held == square).count()
    }

    /// Of a huge value only the front is known, so it may hold a square more times than is seen.
    pub fn is_cut_short(&self) -> bool {
        self.holding.is_collection() && self.holding.size > self.holding.squares.len()
    }

    /// For a screen reader: "in queue 2 times".
    pub fn describe(&self, square: Square) -> Option<String> {
        match self.times_held(square) {
            0 => None,
            1 => Some(format!("in {}", self.name)),
            times if self.is_cut_short() => Some(format!("in {} {times} times or more", self.name)),
            times => Some(format!("in {} {times} times", self.name)),
        }
    }
}
