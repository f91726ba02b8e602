//! Everything that can happen to the app.

use super::alert::Alert;
use super::document::{Edit, Entry, Selection};
use super::export::Export;
use super::preferences::Preference;
use super::scene::{BoardInput, Zoom};
use super::stored::Slot;
use super::tabs::{Tab, TabMessage};
use super::workspace::{FieldName, Tool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// The tab in view says what this means.
    Board(BoardInput),
    ShowTab(Tab),
    Tab(TabMessage),

    Select(Selection),
    Edit(Edit),
    Type(FieldName, String),
    Undo,
    Redo,

    UseTool(Tool),
    Flip,
    Zoom(Zoom),
    ToggleEditor,
    ToggleDistances,
    ToggleWorksheet,
    Prefer(Preference),
    Export(Export),

    /// The address has a new fragment.
    Open(String),
    AddressRefused(Entry),
    RetryAddress,
    /// Storage has been read, perhaps because another browser tab changed it.
    Stored(Slot, String),
    Confirm(&'static str),
    DismissConfirmation,
    Warn(Alert),
    DismissAlert,
}
