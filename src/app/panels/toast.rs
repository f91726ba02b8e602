use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::workspace::WorkspaceAction;

/// A confirmation, such as "Link copied", which goes away by itself. Or a GIF's progress.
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
        }
        .passing {
            visibility: hidden;
            animation: linger 2.5s step-end;
        }
        progress {
            display: block;
            margin-top: 0.25rem;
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
            if let Some(percent) = workspace.gif_progress {
                <label class="toast">
                    { "Making the GIF…" }
                    <progress max="100" value={percent.to_string()} />
                </label>
            } else if let Some(text) = workspace.confirmation {
                <p
                    class="toast passing"
                    onanimationend={dispatch.callback(|_| WorkspaceAction::DismissConfirmation)}
                >
                    { text }
                </p>
            }
        </div>
    }
}
