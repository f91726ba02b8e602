//! The title, Share and Appearance.

use yew::prelude::*;

use super::controls::{disclosure, paragraph};
use super::export::copy_button;
use super::page::Page;
use crate::browser::address;
use crate::diagram::{PieceSet, Theme};
use crate::state::{Action, Place, Scheme, State, link};

fn link_text(state: &State) -> String {
    address::with_fragment(&link::write(&state.problem, state.tab))
}

pub(super) fn view(page: &Page) -> Html {
    let preferences = page.preferences;
    let appearance = disclosure(
        "appearance",
        "Appearance",
        None,
        vec![
            page.select("Board theme", "theme", &Theme::CHOICES, preferences.theme),
            page.select("Pieces", "pieces", &PieceSet::CHOICES, preferences.pieces),
            page.select("Page", "scheme", &Scheme::CHOICES, preferences.scheme),
            page.checkbox(
                "Sound",
                preferences.sound,
                Action::Choose("sound", if preferences.sound { "off" } else { "on" }.into()),
            ),
        ],
    );
    // A new key for each confirmation restarts its fade, and has it read out again.
    let confirmation = page
        .confirmation
        .latest
        .map(|text| html! { <div key={page.confirmation.count}>{ paragraph("toast", text.into()) }</div> });
    html! {
        <header>
            <h1>{ "Knight's Travails" }</h1>
            { Html::from(copy_button(page, "Share", "Link copied", Place::Answer, link_text).quiet()) }
            { appearance }
            <div aria-live="polite" class="toasts">{ for confirmation }</div>
        </header>
    }
}
