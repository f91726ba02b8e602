use super::{Shortcut, Zoom};
use crate::app::document::End;
use crate::board::Square;

/// What the visitor did on the board, other than pick a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardInput {
    /// A drag has begun on a knight of the position that is not the traveller.
    Lift(Square),
    Drop(End, Square),
    /// By so many half-moves.
    StepGame(isize),
    Point(Option<Pointing>),
    Paint(Square),
    EndStroke,
    CancelStroke,
    Zoom(Zoom),
    /// With the focus on this square.
    Shortcut(Shortcut, Square),
}

/// The square under the mouse, or the one that the keyboard has moved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointing {
    pub square: Square,
    pub carrying: Option<End>,
}
