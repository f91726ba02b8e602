use super::Zoom;
use crate::app::action::Action;
use crate::app::document::{Edit, End, Selection};
use crate::app::shortcuts::Shortcut;
use crate::app::workspace::Tool;
use crate::board::Square;

/// What the visitor did on the board, whether by mouse, touch or keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardInput {
    /// A click, a tap, Enter or Space.
    Pick(Square),
    Drop(End, Square),
    Point(Option<Pointing>),
    Paint(Square),
    EndStroke,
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

impl BoardInput {
    /// What the input does unless the tab in view gives it a meaning of its own.
    pub fn usual_action(self) -> Option<Action> {
        match self {
            Self::Pick(square) => Some(Action::Select(Selection::Pick(square))),
            Self::Drop(end, square) => Some(Action::Select(Selection::Drop(end, square))),
            Self::Point(_) | Self::Paint(_) | Self::EndStroke | Self::Zoom(_) => None,
            Self::Shortcut(shortcut, square) => match shortcut {
                Shortcut::Wall => Some(Action::Edit(Edit::ToggleWall(square))),
                Shortcut::Erase => Some(Action::Edit(Edit::Erase(square))),
                Shortcut::PutToolDown => Some(Action::UseTool(Tool::Pick)),
                Shortcut::Distances => Some(Action::ToggleDistances),
                Shortcut::Flip => Some(Action::Flip),
                Shortcut::Swap => Some(Action::Select(Selection::Swap)),
                Shortcut::RandomPair => Some(Action::Select(Selection::RandomPair)),
                Shortcut::Playback(_) | Shortcut::PreviousRoute | Shortcut::NextRoute => None,
            },
        }
    }
}
