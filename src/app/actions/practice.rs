//! What can happen in the Practice tab, screen by screen.

use crate::app::stored::practice_settings::PracticeSettings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PracticeAction {
    ShowMenu,
    ChangeSettings(PracticeSettings),
    Menu(MenuAction),
    Exercise(ExerciseAction),
    Score(ScoreAction),
    Maker(MakerAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MenuAction {
    StartDaily,
    NewExercise,
    StartDrill,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreAction {
    /// To the exercise at this index of the set.
    GoTo(usize),
    Copy,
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
}
