//! The keys of the code box.
//!
//! Tab indents only for someone who has clicked or typed there, so a keyboard that is passing
//! through changes nothing. Escape lets go of it, and Shift+Tab leaves once there is nothing
//! to move out.

use yew::prelude::*;

use super::indenting::{self, Selected};
use crate::app::browser::{dom, editing};

pub(super) struct Typing {
    pub holds_tab: bool,
    pub oninput: Callback<InputEvent>,
    pub onkeydown: Callback<KeyboardEvent>,
    pub onpointerdown: Callback<PointerEvent>,
    pub onblur: Callback<FocusEvent>,
}

#[hook]
pub(super) fn use_typing(
    is_code: bool,
    on_input: &Callback<String>,
    on_pick_line: &Callback<usize>,
) -> Typing {
    let is_at_work = use_state_eq(|| false);
    let holds_tab = is_code && *is_at_work;
    let set_at_work = is_at_work.setter();

    let oninput = {
        let set_at_work = set_at_work.clone();
        on_input.reform(move |event: InputEvent| {
            set_at_work.set(true);
            dom::value(&event)
        })
    };
    let onkeydown = {
        let set_at_work = set_at_work.clone();
        let on_pick_line = on_pick_line.clone();
        Callback::from(move |event: KeyboardEvent| {
            let key = dom::key(&event);
            if !matches!(key.as_str(), "Tab" | "Shift") {
                set_at_work.set(key != "Escape");
            }
            if !is_code || event.is_composing() || !matches!(key.as_str(), "Enter" | "Tab" | "}") {
                return;
            }
            let text = dom::value(&event);
            let selected = Selected { text: &text, range: editing::selection(&event, &text) };
            let replacement = match key.as_str() {
                "Enter" if dom::has_modifier(&event) => {
                    return on_pick_line.emit(selected.line_number());
                }
                "Enter" => Some(indenting::new_line(&selected)),
                "Tab" if !holds_tab || dom::has_modifier(&event) => None,
                "Tab" if event.shift_key() => indenting::outdent(&selected),
                "Tab" => Some(indenting::indent(&selected)),
                "}" => indenting::close_block(&selected),
                _ => None,
            };
            if let Some((range, new_text)) = replacement {
                editing::replace(&event, range, &new_text);
            }
        })
    };
    let onpointerdown = {
        let set_at_work = set_at_work.clone();
        Callback::from(move |_| set_at_work.set(true))
    };
    let onblur = Callback::from(move |_| set_at_work.set(false));
    Typing { holds_tab, oninput, onkeydown, onpointerdown, onblur }
}
