//! How a program writes its squares, so that we can write ours the same way.

use serde::{Deserialize, Serialize};

use crate::board::{Spell, Spelling, Square};
use crate::notation::listed;

/// What the first file and rank are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Base {
    Zero,
    One,
}

impl Base {
    pub fn first(self) -> i32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

/// How a run's squares were understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reading {
    Names,
    San,
    Pairs(Base),
    /// Counted from 1, because only that fits the board.
    InferredOneBased,
}

impl Reading {
    pub fn spelling(self) -> Spelling {
        if matches!(self, Self::Names | Self::San) { Spelling::Name } else { Spelling::Pair }
    }

    pub fn first_number(self) -> i32 {
        i32::from(matches!(self, Self::Pairs(Base::One) | Self::InferredOneBased))
    }

    /// The square with the numbers that the program gives it.
    pub fn recount(self, square: Square) -> Square {
        square.offset((self.first_number(), self.first_number()))
    }

    pub fn recount_all(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&square| self.recount(square)).collect()
    }

    pub fn list(self, squares: &[Square], separator: &str) -> String {
        listed(&self.recount_all(squares), self.spelling(), separator)
    }

    /// A visitor who prefers pairs is given pairs, whatever the program wrote.
    pub fn or_preferred(self, preferred: Spelling) -> Self {
        let is_overruled = self.spelling() == Spelling::Name && preferred == Spelling::Pair;
        if is_overruled { Self::Pairs(Base::Zero) } else { self }
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Names => "as square names",
            Self::San => "as chess moves",
            Self::Pairs(Base::Zero) => "as [x,y] counted from 0",
            Self::Pairs(Base::One) => "as [x,y] counted from 1",
            Self::InferredOneBased => "as [x,y] counted from 1, because only that fits the board",
        }
    }
}

impl Spell for Reading {
    /// The square as the program would write it.
    fn write(self, square: Square) -> String {
        self.spelling().write(self.recount(square))
    }
}
