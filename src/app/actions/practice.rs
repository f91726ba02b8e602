//! What can happen in the Practice tab, screen by screen.

use crate::app::document::link::SetPage;
use crate::app::stored::practice_settings::PracticeSettings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    ShowMenu,
    ChangeSettings(PracticeSettings),
    Menu(MenuAction),
    Exercise(ExerciseAction),
    Homework(HomeworkAction),
    /// From a set to the full site.
    LeaveSet,
    Maker(MakerAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MenuAction {
    StartDaily,
    FinishYesterdays,
    NewExercise,
    StartDrill,
    /// Starts the drill with the queen on this square.
    TypeQueen(String),
    StartTour,
    ShowMaker,
    /// Back to the exercise on the board.
    Continue,
    ClearRecords,
    UndoClear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseAction {
    TakeBack,
    Hint,
    GiveUp,
    TryAgain,
    /// The set's next exercise or, outside a set, a new one.
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HomeworkAction {
    GoTo(SetPage),
    /// Puts the pupil's name on the score.
    Sign(String),
    CopyScore,
    StartAgain,
    UndoStartAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MakerAction {
    AddProblem,
    Generate(usize),
    Retitle(String),
    /// The exercise at this index changes places with the next.
    Swap(usize),
    Remove(usize),
    Clear,
    UndoRemoval,
    CopyLink,
    /// Puts the exercise at this index on the board.
    Show(usize),
    TryIt,
    /// Replaces the set with the one in this link.
    OpenLink(String),
}
