//! Carries out the reducer's effects. What comes of one goes back to the reducer as an action.

use yew::platform::spawn_local;

use super::address_bar::AddressBar;
use super::gif::download_gif;
use crate::app::actions::Action;
use crate::app::browser::{address, dom, offline, sharing, sound};
use crate::app::effect::{Clipping, Effect};
use crate::app::hooks::Dispatch;
use crate::app::persistence::Slot;
use crate::app::reducer::App;
use crate::app::workspace::{AlertMessage, WorkspaceAction};

pub(super) fn perform(effect: Effect, app: &App, address_bar: &AddressBar, dispatch: Dispatch) {
    match effect {
        Effect::ShowAddress(wanted) => address_bar.show(app.fragment(), app.history_entry(wanted)),
        Effect::Save(slot, text) => {
            let merged = slot.merge(&text, || slot.read());
            let is_stored = slot.write(merged.as_ref().unwrap_or(&text));
            let was_refused = app.workspace().unstored.contains(&slot);
            match is_stored {
                true if was_refused => dispatch.send(WorkspaceAction::NoteStored(slot)),
                false if !was_refused => dispatch.send(WorkspaceAction::NoteNotStored(slot)),
                _ => {}
            }
            if let Some(merged) = merged {
                dispatch.send(Action::Load(slot, merged));
            }
        }
        Effect::ChangeRecords(change) => {
            // Changing what is stored now keeps what another browser tab has added.
            let text = change.apply_to_stored(&Slot::Records.read());
            if Slot::Records.write(&text) {
                dispatch.send(Action::Load(Slot::Records, text));
            }
        }
        Effect::Play(sound) => spawn_local(sound::play(sound)),
        Effect::Copy { clipping, confirmation } => {
            spawn_local(copy(clipping, confirmation, dispatch))
        }
        Effect::Download { file_stem, svg, format } => spawn_local(async move {
            if sharing::download(&file_stem, &svg, format).await.is_none() {
                dispatch.send(WorkspaceAction::Warn(AlertMessage::PngNotDrawn));
            }
        }),
        Effect::DownloadGif => spawn_local(download_gif(app.clone(), dispatch)),
        Effect::Focus(id) => dom::focus_by_id(&id),
        Effect::FocusGameOrBoard => {
            dom::focus_tab_stop_in("[aria-label=Game]")
                .or_else(|| dom::focus_tab_stop_in("[role=grid]"));
        }
        Effect::Print => sharing::print(),
        Effect::ReloadIfOutdated => {
            // A reload would lose what the browser has refused to store.
            if app.workspace().unstored.is_empty() {
                spawn_local(offline::reload_if_outdated());
            }
        }
        Effect::RevealBoard => dom::scroll_to_top(),
        Effect::Reveal(selector) => dom::reveal_matching(selector),
    }
}

async fn copy(clipping: Clipping, confirmation: &'static str, dispatch: Dispatch) {
    let text = match clipping {
        Clipping::Text(text) => text,
        Clipping::Link(fragment) => address::with_fragment(&fragment),
        Clipping::TextAndLink { text, fragment } => {
            format!("{text}\n{}", address::with_fragment(&fragment))
        }
        Clipping::Frame(fragment) => format!(
            "<iframe src=\"{}\" title=\"Knight's Travails\" width=\"760\" height=\"460\" \
             style=\"border: 0; max-width: 100%\"></iframe>",
            address::with_fragment(&fragment).replace('&', "&amp;")
        ),
    };
    if sharing::copy(&text).await {
        dispatch.send(WorkspaceAction::Confirm(confirmation));
    } else {
        dispatch.send(WorkspaceAction::Warn(AlertMessage::NotCopied(text)));
    }
}
