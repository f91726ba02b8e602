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
    let dispatch = use_dispatch();

    html! {
        <>
            <Placeholder>
                if let Some(route) = props.example.as_deref() {
                    { describe_example(route, props.spelling) }
                }
            </Placeholder>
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
    format!("Example: the shortest way from {from} to {to} takes {}.", counted(moves, "move"))
}

#[derive(Properties, PartialEq)]
pub(super) struct PlaceholderProps {
    pub children: Html,
}

/// As tall as the moves and their controls, so that the fields stay put until there is a route.
#[component]
pub(super) fn Placeholder(props: &PlaceholderProps) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        align-items: center;
        min-height: calc(2rem + var(--gap) + var(--control));
        color: var(--muted);
        "#
    );
    html! { <p class={classes!("leads", style)}>{ props.children.clone() }</p> }
}
