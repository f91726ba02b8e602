//! The problem as the address's fragment. The format is in `docs/formats.md`.

mod fault;
mod reading;
mod set;
mod writing;

use std::rc::Rc;

use super::Problem;
use crate::app::tabs::Tab;
use crate::app::tabs::learn::Lesson;
use crate::notation::Fen;
use crate::practice::ExerciseSet;
use crate::search::Count;

pub(crate) use fault::Fault;
pub(crate) use reading::read;
pub(crate) use set::{read_exercises, write_exercises};
pub(crate) use writing::{write, write_set};

pub(crate) struct Link {
    pub problem: Problem,
    /// Whether the problem has such a route is known only once it is solved.
    pub route: Count,
    pub viewing: Viewing,
    /// The link's FEN, if it has more fields than our own links do.
    pub position: Option<Fen>,
    pub faults: Vec<Fault>,
}

/// How the problem is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Viewing {
    pub tab: Tab,
    /// Only the Learn tab has one.
    pub lesson: Lesson,
    /// Only the Practice tab has one.
    pub set: Option<Rc<ExerciseSet>>,
    pub is_embedded: bool,
}

impl From<Tab> for Viewing {
    fn from(tab: Tab) -> Self {
        Self { tab, lesson: Lesson::default(), set: None, is_embedded: false }
    }
}

/// In the order they are read: each may depend on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    Size,
    Fen,
    Walls,
    From,
    To,
    Stars,
    Safe,
    Trades,
    Drill,
    Route,
    Algo,
    Step,
    Tree,
    Closed,
    Set,
    Title,
    Tab,
    Embed,
}
