//! Keyboard shortcuts. The single keys work only on the board, so they never fire while typing or dictating.

use stylist::css;
use yew::prelude::*;

use super::controls::{disclosure, group, note, span, styled};
use super::page::Page;
use crate::board::Square;
use crate::browser::dom;
use crate::state::{Action, Control, Edit, Practice, Switch, Tool};

/// What a key does on the board, with the focus on `square`.
pub(super) fn on_board(key: &str, square: Square) -> Option<Action> {
    Some(match key.to_ascii_lowercase().as_str() {
        "enter" | " " => Action::Pick(square),
        "p" => Action::Playback(Control::PlayPause),
        "," => Action::Playback(Control::Back),
        "." => Action::Playback(Control::Forward),
        "[" => Action::PreviousRoute,
        "]" => Action::NextRoute,
        "w" => Action::Edit(Edit::Apply(Tool::Wall, square)),
        "delete" | "backspace" => Action::Edit(Edit::Apply(Tool::Erase, square)),
        "escape" => Action::UseTool(Tool::Route),
        "d" => Action::Toggle(Switch::Distances),
        "f" => Action::Toggle(Switch::Flipped),
        "s" => Action::Edit(Edit::Swap),
        "r" => Action::Edit(Edit::RandomPair),
        _ => return None,
    })
}

pub(super) fn undo_keys(page: &Page) -> Callback<KeyboardEvent> {
    let (dispatcher, is_attempting) = (page.dispatcher.clone(), page.is_attempting());
    Callback::from(move |event: KeyboardEvent| {
        if (event.ctrl_key() || event.meta_key())
            && dom::key(&event).eq_ignore_ascii_case("z")
            && !dom::is_typing(&event)
        {
            event.prevent_default();
            match (is_attempting, event.shift_key()) {
                (true, true) => {}
                (true, false) => dispatcher.dispatch(Action::Practice(Practice::Undo)),
                (false, true) => dispatcher.dispatch(Action::Redo),
                (false, false) => dispatcher.dispatch(Action::Undo),
            }
        }
    })
}

const HELP: [(&str, &str); 13] = [
    ("← ↑ → ↓", "Move over the board"),
    ("Home End", "Go to the end of the rank; PgUp and PgDn, of the file"),
    ("Enter Space", "Pick the square"),
    ("P", "Play or pause"),
    (", .", "Step back or forward"),
    ("[ ]", "Previous or next route"),
    ("W", "Add or remove a wall"),
    ("Delete", "Erase the square"),
    ("Esc", "Put the editing tool down"),
    ("D", "Distance map"),
    ("F", "Flip the board"),
    ("S R", "Swap the ends; a random pair"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

pub(super) fn view(_: &Page) -> Html {
    let style = css!(
        "display: grid; grid-template-columns: auto 1fr; gap: 6px 12px; align-items: baseline; font-size: 0.875rem;
        .keys { display: flex; gap: 3px; }
        .key { min-width: 22px; padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; text-align: center; }"
    );
    let mut cells = Vec::new();
    for (keys, meaning) in HELP {
        cells.push(group("keys", keys.split(' ').map(|key| span("key", key)).collect()));
        cells.push(span("", meaning));
    }
    disclosure("keyboard", "Keyboard", None, vec![note("With the focus on the board:"), styled("", style, cells)])
}
