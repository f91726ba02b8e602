//! Keys and pastes that work wherever the focus is.

use yew::prelude::*;

use super::actions::{Action, ExploreAction, WatchAction};
use super::browser::dom;
use super::hooks::Dispatch;
use super::reducer::App;
use super::scene::{control_for_key, plies_for_key};
use super::tab::Tab;

/// Nothing that belongs in From or To is so long.
const LONGEST_SQUARE: usize = 12;

/// These have their own use for every key that steps.
const TAKES_ALL_KEYS: &str = "[role=grid], [role=log], .text, .box";
const TAKES_ARROWS: &str = "[role=tablist], select, input:not([type=checkbox])";
/// Up and Down are enough to choose with, and a presenter goes straight on from here.
const LEAVES_LEFT_AND_RIGHT: &str = ".chooser";

#[hook]
pub(super) fn use_page_keys(app: &App, dispatch: &Dispatch) {
    // The listeners stay for the whole visit, and look here for the latest state.
    let latest = use_mut_ref(|| app.clone());
    latest.replace(app.clone());
    use_effect_with(dispatch.clone(), move |dispatch| {
        let dispatch = dispatch.clone();
        let send = move |event: &Event, action: Option<Action>| {
            if let Some(action) = action {
                event.prevent_default();
                dispatch.send(action);
            }
        };
        let keys = dom::on_key({
            let latest = latest.clone();
            let send = send.clone();
            move |event| send(event, action_for_key(event, &latest.borrow()))
        });
        let pastes =
            dom::on_paste(move |event| send(event, action_for_paste(event, &latest.borrow())));
        move || drop([keys, pastes])
    });
}

fn action_for_key(event: &KeyboardEvent, app: &App) -> Option<Action> {
    let key = dom::key(event);
    if (event.ctrl_key() || event.meta_key()) && key.eq_ignore_ascii_case("z") {
        // A text field keeps Ctrl+Z for its own text.
        let action = if event.shift_key() { Action::Redo } else { Action::Undo };
        return (!dom::is_typing(event)).then_some(action);
    }
    let is_taken = match key.as_str() {
        "ArrowLeft" | "ArrowRight" if dom::comes_from(event, LEAVES_LEFT_AND_RIGHT) => false,
        _ if key.starts_with("Arrow") && dom::comes_from(event, TAKES_ARROWS) => true,
        _ => dom::comes_from(event, TAKES_ALL_KEYS),
    };
    if is_taken || dom::has_modifier(event) {
        return None;
    }
    match app.tab {
        Tab::Learn if !app.is_in_lesson() => {
            Some(ExploreAction::Playback(control_for_key(&key)?).into())
        }
        Tab::Test if app.test.watch.is_some() => {
            Some(WatchAction::Playback(control_for_key(&key)?).into())
        }
        Tab::Route if app.workspace().ply().is_some() => plies_for_key(&key).map(Action::StepGame),
        Tab::Route | Tab::Learn | Tab::Test | Tab::Practice => None,
    }
}

fn action_for_paste(event: &Event, app: &App) -> Option<Action> {
    let text = dom::pasted_text(event)?;
    let is_for_a_field = dom::comes_from(event, "#route-number")
        || dom::is_typing(event) && text.trim().len() <= LONGEST_SQUARE;
    (app.tab == Tab::Route && !is_for_a_field).then_some(Action::Paste(text))
}
