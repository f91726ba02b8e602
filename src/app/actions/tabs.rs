//! What can happen in the Route, Learn and Test tabs.

use std::rc::Rc;

use crate::app::document::Method;
use crate::app::persistence::draft::Counting;
use crate::app::playback::Control;
use crate::checker::messages::{AppendedDriver, OpenedFiles, Response, TextKind};
use crate::search::Heuristic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RouteAction {
    Playback(Control),
    PreviousRoute,
    NextRoute,
    TypeNumber(String),
    ToggleAllRoutes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnAction {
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
    CopyDriver(Rc<AppendedDriver>),

    Answered { request: u32, answer: Response },
    CheckerFailed,
    TryAgain,
}
