use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::Icon;
use crate::app::contexts::use_dispatch;
use crate::app::document::Tab;
use crate::board::{Spell, Spelling, Square};
use crate::notation::counted;

const INVITATIONS: [(Tab, &str); 3] = [
    (Tab::Learn, "Watch how the search works"),
    (Tab::Test, "See if your program is right"),
    (Tab::Practice, "Find routes yourself"),
];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub example: Option<Vec<Square>>,
    pub spelling: Spelling,
}

/// Stands where the moves will, until there is a knight.
#[component]
pub(super) fn Welcome(props: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        flex-direction: column;
        justify-content: center;
        min-height: calc(2rem + var(--gap) + var(--control));
        color: var(--muted);
        strong {
            color: var(--text);
            font-weight: 600;
        }
        p + p {
            margin-top: 0.2rem;
        }
        "#
    );
    let dispatch = use_dispatch();

    html! {
        <>
            <div class={classes!("leads", style)}>
                <p>{ "Two clicks find a knight's shortest route." }</p>
                if let Some(route) = props.example.as_deref() {
                    <p>
                        <strong>{ "Example: " }</strong>
                        { describe_example(route, props.spelling) }
                    </p>
                }
            </div>
            <div class="section">
                for (tab, invitation) in INVITATIONS {
                    <button
                        type="button"
                        class="item"
                        onclick={dispatch.on_click(Action::ShowTab(tab))}
                    >
                        { invitation }
                        { Icon::Forward.svg() }
                    </button>
                }
            </div>
        </>
    }
}

fn describe_example(route: &[Square], spelling: Spelling) -> String {
    let moves = route.len() - 1;
    let (from, to) = (spelling.write(route[0]), spelling.write(route[moves]));
    format!("{from} to {to} takes {}.", counted(moves, "move"))
}
