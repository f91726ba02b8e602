//! What can happen in the Route, Learn and Test tabs.

use std::rc::Rc;

use crate::app::document::Method;
use crate::app::playback::Control;
use crate::checker::messages::Report;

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
    ShowTree(bool),
    ToggleClosed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TestAction {
    SetText(String),
    /// Each file's name and text.
    OpenFiles(Vec<(String, String)>),
    Clear,
    UndoClear,

    SetCall(String),
    SetCounting(Counting),
    ToggleRequiredEnds,
    ChooseReading(usize),
    ShowRun(usize),

    Run,
    Stop,
    CopyDriver(Rc<str>),

    Answered {
        request: u32,
        report: Report,
    },
    CheckerFailed,
    TryAgain,
}

/// What the pairs of numbers in the text count from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
pub(crate) enum Counting {
    #[default]
    #[strum(serialize = "auto")]
    WhicheverFits,
    #[strum(serialize = "0")]
    FromZero,
    #[strum(serialize = "1")]
    FromOne,
}
