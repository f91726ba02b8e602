//! What a part of the lesson shows besides its board.

use crate::board::Square;

#[derive(Default)]
pub(crate) struct Page {
    /// A few plain sentences, with one idea in them.
    pub idea: &'static str,
    /// What to do now. It follows the reply to the latest answer.
    pub task: String,
    /// Buttons, each of which is an answer.
    pub choices: &'static [&'static str],
    pub figure: Figure,
    /// It stands beside the board.
    pub graph: Option<GraphPicture>,
}

#[derive(Default)]
pub(crate) enum Figure {
    #[default]
    None,
    List {
        name: &'static str,
        chips: Vec<Chip>,
    },
    Parents {
        parents: Vec<[Square; 2]>,
        marked: Option<Square>,
    },
    /// A button for each language that Test runs.
    Languages,
}

#[derive(Default)]
pub(crate) struct Chip {
    pub text: String,
    /// Smaller, under the text.
    pub note: String,
    pub is_faint: bool,
    /// A tap on the chip is a tap on this square.
    pub square: Option<Square>,
}

impl Chip {
    pub fn of(square: Square) -> Self {
        Self { text: square.pair(), square: Some(square), ..Self::default() }
    }
}

pub(crate) struct GraphPicture {
    /// In their order round the ring.
    pub ring: Vec<Square>,
    /// The squares that have no edge.
    pub isolated: Vec<Square>,
    /// Until then, each vertex is where its square is on the board.
    pub is_apart: bool,
    pub walk: Vec<Square>,
    pub target: Option<Square>,
}
