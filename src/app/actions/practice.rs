//! What can happen in the Practice tab, screen by screen.

use crate::app::persistence::practice_settings::PracticeSettings;
use crate::board::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    ShowMenu,
    ChangeSettings(PracticeSettings),
    Menu(MenuAction),
    ResizeTour(Size),
    /// Brings back the hops that Reset took away.
    UndoRestart,
    Maker(MakerAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MenuAction {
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

/// These are the same on the homework page.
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
pub(crate) enum MakerAction {
    AddProblem,
    Generate(usize),
    Retitle(String),
    CopyLink,

    // Each of these has the index of an exercise.
    /// Puts it on the board.
    Show(usize),
    MoveUp(usize),
    MoveDown(usize),
    Regenerate(usize),
    ReplaceWithProblem(usize),
    Remove(usize),
    UndoRemoval,

    NewSet,
    /// Adds the set in this link to the visitor's own.
    OpenLink(String),
    // Each of these has the id of a set.
    OpenSet(String),
    CopySet(String),
    RemoveSet(String),
    RestoreSet,
}
