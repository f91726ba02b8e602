//! What can happen in the Route, Learn and Test tabs.

use std::rc::Rc;

use crate::app::document::Method;
use crate::app::document::link::PartNumber;
use crate::app::persistence::draft::Counting;
use crate::app::persistence::learn_place::Answer;
use crate::app::playback::Control;
use crate::board::Square;
use crate::check::program::Pair;
use crate::checker::messages::{AppendedDriver, OpenedFiles, Place, Response, TextKind};
use crate::search::Heuristic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RouteAction {
    Playback(Control),
    PreviousRoute,
    NextRoute,
    TypeNumber(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonAction {
    Answer(Answer),
    ShowMe,
    StartAgain,
    Open(PartNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExploreAction {
    Playback(Control),
    PreviousMilestone,
    NextMilestone,
    Choose(Method),
    ChooseHeuristic(Heuristic),
    ShowTree(bool),
    ToggleClosed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TestAction {
    SetText(String),
    Opened(Result<OpenedFiles, String>),
    ShowFile(usize),
    Clear,
    UndoClear,

    SetKind(TextKind),
    SetCall(String),
    SetCounting(Counting),
    ToggleRequiredEnds,
    ChooseReading(usize),
    ShowRun(usize),
    ShowSample(usize),

    Run,
    GoOn,
    Stop,
    /// With no pair, it is the From and To on the board, or else the program's own example.
    Watch(Option<Pair>),
    CloseWatch,
    InWatch(WatchAction),
    /// From far below the board, on a phone.
    ShowStep(usize),
    /// Of the route that is ridden once every pair has passed.
    Ride(Control),
    CopyDriver(Rc<AppendedDriver>),
    CopyReadmeLine(String),

    Answered {
        request: u32,
        answer: Response,
    },
    CheckerFailed,
    InterpreterNotFetched,
    TryAgain,
}

/// Stepping through a call that is watched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WatchAction {
    Playback(Control),
    PreviousChange,
    NextChange,
    /// To the next time that it runs.
    GoToLine(Place),
    /// To when it was first held.
    GoToSquare(Square),
    ToggleVariable(String),
}
