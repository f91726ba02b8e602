//! What the reducer can ask of the browser, and how that is carried out.

use yew::platform::spawn_local;

use super::action::Action;
use super::alert::{Alert, Place, Trouble};
use super::browser::{address, dom, sharing, sound, storage};
use super::document::Entry;
use super::store::Dispatch;
use super::stored::Slot;
use super::tabs::practice::RecordsChange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    ShowAddress {
        fragment: String,
        entry: Entry,
    },
    Store(Slot, String),
    ChangeRecords(RecordsChange),
    Play(Sound),
    Copy {
        clip: Clip,
        confirmation: &'static str,
    },
    Download {
        file_stem: String,
        svg: String,
        format: ImageFormat,
    },
    Print,
    /// On a phone, the button that was pressed may be far below the board.
    RevealBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Place,
    Hop,
    Arrive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Text(String),
    /// The page's address, with this fragment.
    Link(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    Png,
}

impl Effect {
    /// What comes of an effect goes back to the reducer as an action.
    pub fn perform(self, dispatch: Dispatch) {
        match self {
            Self::ShowAddress { fragment, entry } => {
                if !address::show(&fragment, entry) {
                    dispatch.send(Action::AddressRefused(entry));
                }
            }
            Self::Store(slot, text) => {
                storage::write(slot, &text);
            }
            Self::ChangeRecords(change) => {
                // Changing what is stored now keeps what another browser tab has added.
                let text = change.apply_to_stored(&storage::read(Slot::Records));
                if storage::write(Slot::Records, &text) {
                    dispatch.send(Action::Stored(Slot::Records, text));
                }
            }
            Self::Play(sound) => spawn_local(sound::play(sound)),
            Self::Copy { clip, confirmation } => spawn_local(async move {
                let text = match clip {
                    Clip::Text(text) => text,
                    Clip::Link(fragment) => address::with_fragment(&fragment),
                };
                dispatch.send(if sharing::copy(&text).await {
                    Action::Confirm(confirmation)
                } else {
                    Action::Warn(Alert { place: Place::Answer, trouble: Trouble::NotCopied(text) })
                });
            }),
            Self::Download { file_stem, svg, format } => spawn_local(async move {
                if sharing::download(&file_stem, &svg, format).await.is_none() {
                    dispatch.send(Action::Warn(Alert { place: Place::Answer, trouble: Trouble::PngNotDrawn }));
                }
            }),
            Self::Print => sharing::print(),
            Self::RevealBoard => dom::scroll_to_top(),
        }
    }
}
