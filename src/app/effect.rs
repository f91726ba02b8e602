//! What the reducer can ask of the browser. The store carries it out after the next render.

use super::browser::sharing::ImageFormat;
use super::browser::sound::Sound;
use super::document::HistoryEntry;
use super::persistence::Slot;
use super::persistence::records::RecordsChange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Makes the address a link to what the page then shows.
    ShowAddress(HistoryEntry),
    Save(Slot, String),
    ChangeRecords(RecordsChange),
    Play(Sound),
    Copy {
        clipping: Clipping,
        confirmation: &'static str,
    },
    Download {
        file_stem: String,
        svg: String,
        format: ImageFormat,
    },
    /// Of the route that the page then shows.
    DownloadGif,
    Print,
    /// A file could not be fetched, perhaps because a new release has taken its place.
    ReloadIfOutdated,
    /// The element with this id.
    Focus(String),
    FocusGameOrBoard,
    /// On a phone, the button that was pressed may be far below the board.
    RevealBoard,
    /// What matches this selector.
    Reveal(&'static str),
}

/// What goes on the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clipping {
    Text(String),
    /// The page's address, with this fragment.
    Link(String),
    /// The text, and then that address on a line of its own.
    TextAndLink {
        text: String,
        fragment: String,
    },
    /// An `<iframe>` of that address.
    Frame(String),
}
