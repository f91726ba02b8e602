//! Keys and pastes that work wherever the focus is.

use yew::prelude::*;

use super::actions::{Action, LearnAction};
use super::browser::dom;
use super::document::Tab;
use super::playback::Control;
use super::reducer::App;
use super::scene::plies_for_key;

/// Nothing that belongs in From or To is so long.
const LONGEST_SQUARE: usize = 12;

/// These have their own use for every key that steps.
const TAKES_ALL_KEYS: &str = "[role=grid], .text, .box";
const TAKES_ARROWS: &str = "[role=tablist], select, input:not([type=checkbox])";

pub(super) fn action_for_key(event: &KeyboardEvent, app: &App) -> Option<Action> {
    let key = dom::key(event);
    if (event.ctrl_key() || event.meta_key()) && key.eq_ignore_ascii_case("z") {
        // A text field keeps Ctrl+Z for its own text.
        let action = if event.shift_key() { Action::Redo } else { Action::Undo };
        return (!dom::is_typing(event)).then_some(action);
    }
    if dom::has_modifier(event)
        || dom::comes_from(event, TAKES_ALL_KEYS)
        || key.starts_with("Arrow") && dom::comes_from(event, TAKES_ARROWS)
    {
        return None;
    }
    // Presenters' clickers send any of the three pairs.
    match (app.tab, key.as_str()) {
        (Tab::Learn, "ArrowLeft" | "ArrowUp" | "PageUp") => {
            Some(LearnAction::Playback(Control::Back).into())
        }
        (Tab::Learn, "ArrowRight" | "ArrowDown" | "PageDown") => {
            Some(LearnAction::Playback(Control::Forward).into())
        }
        (Tab::Route, key) if app.workspace.ply().is_some() => {
            plies_for_key(key).map(Action::StepGame)
        }
        _ => None,
    }
}

pub(super) fn action_for_paste(event: &Event, app: &App) -> Option<Action> {
    let text = dom::pasted_text(event)?;
    let is_for_a_field = dom::comes_from(event, "#route-number")
        || dom::is_typing(event) && text.trim().len() <= LONGEST_SQUARE;
    (app.tab == Tab::Route && !is_for_a_field).then_some(Action::Paste(text))
}
