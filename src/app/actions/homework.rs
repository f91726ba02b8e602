//! What can happen on the homework page, and the ways into it.

use crate::app::document::link::SetPage;

/// A set that is opened with no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetToOpen {
    Todays,
    Yesterdays,
    /// The maker's set, to be tried.
    Own,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HomeworkAction {
    GoTo(SetPage),
    /// The name so far.
    TypeName(String),
    FinishName(String),
    Rename,
    CopyScore,
    CopyAllScores,

    /// Shows the set's cards to choose from, or hides them.
    ToggleCards,
    NewCard,
    // Each of these has the number of a card.
    ChooseCard(usize),
    RemoveCard(usize),
    RestoreCard,
}
