use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::components::Disclosure;

const KEYS: [(&str, &str); 13] = [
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

#[component]
pub(crate) fn KeyboardHelp() -> Html {
    let style = use_style!(
        r#"
        display: grid; grid-template-columns: auto 1fr; gap: 6px 12px; align-items: baseline; font-size: 0.875rem;
        dt { display: flex; gap: 3px; }
        kbd { min-width: 22px; padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; font: inherit; text-align: center; }
        "#
    );

    html! {
        <Disclosure id="keyboard" summary="Keyboard">
            <p class="note">{ "With the focus on the board:" }</p>
            <dl class={style}>
                for (keys, meaning) in KEYS {
                    <dt>
                        for key in keys.split(' ') {
                            <kbd>{ key }</kbd>
                        }
                    </dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
        </Disclosure>
    }
}
