use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::workspace::WorkspaceAction;

/// A confirmation, such as "Link copied", which goes away by itself.
#[component]
pub(crate) fn Toast() -> Html {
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
    }
}
