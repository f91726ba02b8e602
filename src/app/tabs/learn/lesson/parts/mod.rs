//! A file for each part of the lesson. To add one, implement [`Part`], list it in [`PARTS`], and
//! raise `PartNumber::LAST`.

mod a_graph;
mod be_the_search;
mod circles;
mod one_move;
mod stack_or_queue;
mod the_way_back;
mod why_it_is_shortest;
mod your_turn;

use std::rc::Rc;

use super::page::Page;
use crate::app::document::link::PartNumber;
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::Scene;
use crate::board::{Board, Size, Square, Traveller};
use crate::search::Graph;

pub(super) struct ListedPart {
    pub title: &'static str,
    pub begin: fn() -> Box<dyn Part>,
}

pub(super) const PARTS: [ListedPart; PartNumber::LAST.index() + 1] = [
    ListedPart { title: "One move", begin: one_move::begin },
    ListedPart { title: "A graph", begin: a_graph::begin },
    ListedPart { title: "Circles", begin: circles::begin },
    ListedPart { title: "Stack or queue", begin: stack_or_queue::begin },
    ListedPart { title: "Be the search", begin: be_the_search::begin },
    ListedPart { title: "Why it is shortest", begin: why_it_is_shortest::begin },
    ListedPart { title: "The way back", begin: the_way_back::begin },
    ListedPart { title: "Your turn", begin: your_turn::begin },
];

/// What to say to an answer. With `Err` the answer was wrong, and the part has not changed.
pub(super) type Reply = Result<String, String>;

/// Of `tap`, `choose` and `tick`, a part is given only the kind that its right answer is.
pub(super) trait Part {
    /// Its board, start and target, which are drawn for it.
    fn graph(&self) -> &Graph;

    fn page(&self) -> Page;

    fn draw(&self, _scene: &mut Scene) {}

    /// What "Show me" does. `None` once the part is done.
    fn right_answer(&self) -> Option<Answer>;

    fn tap(&mut self, _square: Square) -> Reply {
        Err(String::new())
    }

    fn choose(&mut self, _index: usize) -> Reply {
        Err(String::new())
    }

    fn tick(&mut self) -> String {
        String::new()
    }
}

const CORNER: Square = Square::new(0, 0);

/// The knight's graph on an empty board of `side` by `side`.
fn empty_board(side: i32, start: Square, target: Option<Square>) -> Graph {
    let board = Rc::new(Board::new(Size::new(side, side).expect("the lesson's boards are small")));
    let knight = Traveller::new(&board, start).expect("the lesson's starts are on its boards");
    Graph::new(board.clone(), &knight, target)
}

/// Why a knight on `from` cannot go to `to`.
fn not_a_move(from: Square, to: Square) -> String {
    if from == to {
        return format!("The knight is on {} already.", from.pair());
    }
    format!(
        "{} to {} is {} in x and {} in y, but a move is 2 and 1.",
        from.pair(),
        to.pair(),
        from.x.abs_diff(to.x),
        from.y.abs_diff(to.y)
    )
}
