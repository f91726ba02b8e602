//! The way into Test.

use super::{CORNER, Part, empty_board};
use crate::app::persistence::learn_place::Answer;
use crate::app::tabs::learn::lesson::page::{Figure, Page};
use crate::board::Square;
use crate::search::Graph;

struct YourTurn(Graph);

pub(super) fn begin() -> Box<dyn Part> {
    Box::new(YourTurn(empty_board(8, CORNER, Some(Square::new(3, 3)))))
}

impl Part for YourTurn {
    fn graph(&self) -> &Graph {
        &self.0
    }

    fn page(&self) -> Page {
        Page {
            idea: "Now write it for 8x8, in three steps: a square's neighbours, then the queue and \
                   visited marks, then the way back. After each, press Watch to see your \
                   variables on the board.",
            task: "Pick a language. You get an empty function and an example call, and the rest \
                   is yours."
                .into(),
            figure: Figure::Languages,
            ..Page::default()
        }
    }

    fn right_answer(&self) -> Option<Answer> {
        None
    }
}
