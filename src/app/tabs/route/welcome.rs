use stylist::css;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::Icon;
use crate::app::hooks::Dispatch;
use crate::app::tab::Tab;
use crate::app::workspace::Workspace;
use crate::board::{Spell, Spelling, Square};
use crate::notation::counted;

const INVITATIONS: [(Tab, &str); 3] = [
    (Tab::Learn, "Take a ten-minute lesson on graph search"),
    (Tab::Test, "See if your program is right"),
    (Tab::Practice, "Find routes yourself"),
];

/// Stands where the moves will, until there is a knight.
pub(super) fn welcome(
    example: Option<Vec<Square>>,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let example = example.map(|route| describe_example(&route, workspace.spelling()));
    html! {
        <>
            if workspace.problem().board.pieces().is_empty() {
                { placeholder(example.unwrap_or_default()) }
            }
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

/// As tall as the moves and their controls, so that the fields stay put until there is a route.
pub(super) fn placeholder(text: String) -> Html {
    let style = css!(
        r#"
        display: flex;
        align-items: center;
        min-height: calc(2rem + var(--gap) + var(--control));
        color: var(--muted);
        "#
    );
    html! { <p class={classes!("leads", style)}>{ text }</p> }
}
