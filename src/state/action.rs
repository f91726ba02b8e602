//! Everything that can happen to the state.

use super::{Control, End, Tab};
use crate::board::{Color, Piece, Square};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Route,
    Wall,
    Erase,
    Piece(Piece),
}

/// A text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    From,
    To,
    Width,
    Height,
    Fen,
    RouteNumber,
    Queen,
}

/// Where on the page an alert appears: beside what caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Answer,
    Paste,
    Attempt,
    Drill,
    Size,
    Position,
    Export,
}

impl Place {
    /// Whether the visitor is at work in the panel, so that scrolling takes no board from under them.
    pub fn is_by_a_field(self) -> bool {
        !matches!(self, Self::Answer | Self::Attempt)
    }
}

/// Something that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Flipped,
    Zoomed,
    Distances,
    AllRoutes,
    Worksheet,
    Enemies,
}

/// A change to the problem. Each can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Drop(End, Square),
    Apply(Tool, Square),
    Swap,
    RandomKnight,
    RandomPair,
    ToggleSafe,
    SetTurn(Color),
    ClearWalls,
    ClearPieces,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    Random,
    Drill,
    Undo,
    Hint,
    GiveUp,
    Retry,
    ClearRecords,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// The address's fragment has changed.
    Open(String),
    /// A click, tap or Enter on a square.
    Pick(Square),
    /// The pointer paints this square. The first of a stroke decides whether it adds or removes.
    Stroke(Square),
    EndStroke,
    Edit(Edit),
    Type(Field, String),
    Undo,
    Redo,
    PreviousRoute,
    NextRoute,

    Tick,
    Playback(Control),
    PreviousLayer,
    NextLayer,

    ShowTab(Tab),
    UseTool(Tool),
    Toggle(Switch),
    /// A setting's key and the stored name of its new value.
    Choose(&'static str, String),

    Paste(String),
    ToggleBoardEnds,
    ShowRun(usize),
    Practice(Practice),

    /// Storage has been read, perhaps because another tab changed it.
    Stored {
        preferences: String,
        records: String,
    },
    Confirm(&'static str),
    /// The browser refused something: where to say so, what to say, and any text to copy by hand.
    Refused(Place, &'static str, Option<String>),
}
