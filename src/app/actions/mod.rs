//! Everything that can happen to the app. Components send these, and the reducer takes them.

mod homework;
mod practice;
mod tabs;

pub(crate) use homework::{HomeworkAction, SetToOpen};
pub(crate) use practice::{ExerciseAction, MakerAction, MenuAction, PracticeAction};
pub(crate) use tabs::{ExploreAction, LessonAction, RouteAction, TestAction, WatchAction};

use super::browser::sharing::ImageFormat;
use super::document::{Edit, Selection, View};
use super::persistence::Slot;
use super::persistence::learn_place::Half;
use super::persistence::preferences::Preference;
use super::scene::BoardInput;
use super::tab::Tab;
use super::workspace::{ProblemField, WorkspaceAction};
use crate::board::Square;
use crate::checker::messages::TextKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A click, a tap, Enter or Space on a square.
    Pick(Square),
    Board(BoardInput),

    Select(Selection),
    Edit(Edit),
    /// Leaves a route that loses the knight for the shortest that does not.
    ShowSafeRoute,
    Type(ProblemField, String),
    /// Opens the editor at its position field.
    AskForPosition,
    Paste(String),
    /// Shows the pasted game after so many half-moves.
    ShowPly(usize),
    /// Moves so many half-moves on through the pasted game, or back.
    StepGame(isize),
    /// Opens this one of the games that were pasted together.
    ChooseGame(usize),
    Undo,
    Redo,

    ShowTab(Tab),
    Route(RouteAction),
    ShowHalf(Half),
    Lesson(LessonAction),
    Explore(ExploreAction),
    /// Goes from the lesson to Test, to write a program in this language.
    StartProgram(TextKind),
    Test(TestAction),
    Practice(PracticeAction),
    Exercise(ExerciseAction),

    OpenHomework(SetToOpen),
    Homework(HomeworkAction),
    LeaveHomework,

    Workspace(WorkspaceAction),
    ToggleEditor,
    ToggleView(View),
    Prefer(Preference),
    Export(Export),

    /// The address has this new fragment.
    Open(String),
    /// A link of our own has been chosen in the page.
    OpenExample(&'static str),
    /// The browser's Back or Forward has led to this fragment.
    Revisit(String),
    /// Storage has been read, perhaps because another browser tab changed it.
    Load(Slot, String),
    /// The day may have changed while the page was left open.
    CheckDate,
}

/// A way to get the problem out of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Link,
    ExerciseLink,
    Moves,
    Fen,
    Pgn,
    Embed,
    Download(ImageFormat),
    Gif,
    Print,
}

// These let a view send `RouteAction::NextRoute` as it is.

impl From<RouteAction> for Action {
    fn from(action: RouteAction) -> Self {
        Self::Route(action)
    }
}

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::Lesson(action)
    }
}

impl From<ExploreAction> for Action {
    fn from(action: ExploreAction) -> Self {
        Self::Explore(action)
    }
}

impl From<TestAction> for Action {
    fn from(action: TestAction) -> Self {
        Self::Test(action)
    }
}

impl From<WatchAction> for Action {
    fn from(action: WatchAction) -> Self {
        Self::Test(TestAction::InWatch(action))
    }
}

impl From<PracticeAction> for Action {
    fn from(action: PracticeAction) -> Self {
        Self::Practice(action)
    }
}

impl From<WorkspaceAction> for Action {
    fn from(action: WorkspaceAction) -> Self {
        Self::Workspace(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Practice(PracticeAction::Menu(action))
    }
}

impl From<ExerciseAction> for Action {
    fn from(action: ExerciseAction) -> Self {
        Self::Exercise(action)
    }
}

impl From<HomeworkAction> for Action {
    fn from(action: HomeworkAction) -> Self {
        Self::Homework(action)
    }
}

impl From<MakerAction> for Action {
    fn from(action: MakerAction) -> Self {
        Self::Practice(PracticeAction::Maker(action))
    }
}
