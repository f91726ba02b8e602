use stylist::yew::use_style;
use yew::prelude::*;

use super::appearance::Appearance;
use super::help::Help;
use super::share::Share;
use crate::app::components::Menu;
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::workspace::WorkspaceAction;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub has_moves: bool,
    pub has_exercise: bool,
}

/// `index.html` has the same title, for before the app has loaded.
#[component]
pub(crate) fn Header(&Props { has_moves, has_exercise }: &Props) -> Html {
    let style = use_style!(
        r#"
        .toast {
            position: fixed;
            inset: auto 0 1.5rem;
            z-index: 7;
            width: fit-content;
            margin: auto;
            padding: 0.5rem 1rem;
            border-radius: 0.5rem;
            background: var(--text);
            color: var(--card);
            pointer-events: none;
            visibility: hidden;
            animation: linger 2.5s step-end;
        }
        @keyframes linger {
            from {
                visibility: visible;
            }
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    html! {
        <header>
            <h1>{ "Knight's Travails" }</h1>
            <Menu label="Share">
                <Share {has_moves} {has_exercise} is_worksheet={workspace.is_worksheet} />
            </Menu>
            <Menu label="Appearance"><Appearance preferences={workspace.preferences} /></Menu>
            <Menu label="Help"><Help /></Menu>
            <div class={classes!("screen-only", style)} aria-live="polite">
                if let Some(text) = workspace.confirmation {
                    <p
                        class="toast"
                        onanimationend={dispatch.callback(|_| WorkspaceAction::DismissConfirmation)}
                    >
                        { text }
                    </p>
                }
            </div>
        </header>
    }
}
