//! A traced call as the page steps through it.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub files: Vec<String>,
    pub functions: Vec<String>,
    pub variables: Vec<WatchedVariable>,
    /// The variables by number: those that are drawn at first, any others with squares, the rest.
    pub listing_order: Vec<usize>,
    /// Steps share these, since most lines change few.
    pub holdings: Vec<Rc<Holding>>,
    pub steps: Vec<RecordedStep>,
    pub printed: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WatchedVariable {
    pub name: String,
    pub first_step: usize,
    pub ever_has_squares: bool,
    pub is_ever_a_collection: bool,
    /// Its squares are always a knight's move apart.
    pub is_route: bool,
    /// Its place among the three that are drawn at first.
    pub rank: Option<usize>,
}

/// The moment before a line runs. Its numbers are places in the recording's lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordedStep {
    pub file: usize,
    pub line: usize,
    pub function: usize,
    /// How many calls are under way, if that function is in more than one of them.
    pub recursion_depth: Option<usize>,
    /// The variables of this call and of its callers, each with its holding.
    pub values: Vec<(usize, usize)>,
    pub printed_length: usize,
}

/// What a variable has in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holding {
    pub kind: HoldingKind,
    /// The value, cut short.
    pub text: String,
    /// It is more than there are squares if the value is huge.
    pub size: usize,
    /// Any may be off the board.
    pub squares: Vec<Square>,
    /// From a square to its parent.
    pub links: Vec<[Square; 2]>,
    /// Squares whose parents lead round to each other.
    pub circle: Vec<Square>,
    /// What its latest change took away, and which of its squares that added.
    pub gone: Vec<Square>,
    pub come: Range<usize>,
    /// Its squares are written as names, and not as numbers.
    #[serde(skip)]
    pub has_names: bool,
    /// Which of the program's objects it is.
    pub object: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HoldingKind {
    #[default]
    Text,
    Square,
    List,
    /// A set or a map.
    Set,
    Grid,
}

impl Holding {
    pub(super) fn as_text(&self) -> Self {
        Self { text: self.text.clone(), ..Self::default() }
    }

    pub(super) fn move_squares(&mut self, moved: impl Fn(Square) -> Square) {
        let lists = [&mut self.squares, &mut self.circle, &mut self.gone].into_iter().flatten();
        for square in lists.chain(self.links.iter_mut().flatten()) {
            *square = moved(*square);
        }
    }

    pub fn is_collection(&self) -> bool {
        !matches!(self.kind, HoldingKind::Text | HoldingKind::Square)
    }
}

impl Recording {
    /// Each variable that can be seen at `step`, by its number.
    pub fn values(&self, step: usize) -> impl Iterator<Item = (usize, &Rc<Holding>)> {
        let values = self.steps.get(step).map_or(&[][..], |step| &step.values);
        values.iter().map(|&(variable, holding)| (variable, &self.holdings[holding]))
    }

    pub fn holding(&self, step: usize, variable: usize) -> Option<&Rc<Holding>> {
        self.values(step).find(|&(known, _)| known == variable).map(|(_, holding)| holding)
    }
}
