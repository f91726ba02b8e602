use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::breakpoints::SIDE_BY_SIDE;
use crate::app::browser::dom;
use crate::app::components::{AlertBox, Button, Emphasis, Icon};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::workspace::{AlertLocation, Status, WorkspaceAction};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub status: Status,
}

/// The latest word from the app, at the head of the panel.
///
/// It has room for its usual lines, and an error lies over the status, so that the controls below
/// stay put.
#[component]
pub(crate) fn StatusLine(Props { status }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: grid;
        align-items: center;
        box-sizing: content-box;
        outline-offset: -2px;
        min-height: var(--status-height);
        padding: calc(var(--gap) / 2) 0;
        background: var(--card);
        & > * {
            grid-area: 1 / 1;
        }
        .status {
            font-size: var(--status-size);
            font-weight: var(--status-weight, 600);
            line-height: 1.3;
            overflow-wrap: anywhere;
        }
        .answer {
            font-size: 1.375rem;
            font-weight: var(--status-weight, 700);
        }
        .unseen {
            opacity: 0;
        }
        .over {
            z-index: 1;
            align-self: stretch;
            margin: 2px 0;
        }
        .below {
            grid-area: 2 / 1;
        }
        .over, .below {
            display: flex;
            align-items: center;
            border-radius: 0.4rem;
            background: var(--danger-wash);
        }
        .message {
            flex: 1;
            align-self: stretch;
            display: flex;
            flex-direction: column;
            justify-content: center;
            padding-block: 0.15rem;
        }
        @media ${side_by_side} {
            position: sticky;
            top: 0;
            z-index: 2;
            margin: 0 -0.25rem;
            padding-inline: 0.25rem;
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let alert = workspace.alert.as_ref().filter(|alert| alert.location == AlertLocation::Status);
    let message = alert.map(|alert| &alert.message);
    let is_covered = match (status, message) {
        (Status::Commentary { .. }, _) => true,
        (_, Some(message)) => message.is_error(),
        (_, None) => matches!(status, Status::Error { .. }),
    };
    let class = classes!(
        "status",
        matches!(status, Status::Answer(_)).then_some("answer"),
        is_covered.then_some("unseen")
    );

    // The button goes with the alert, and a keyboard must not lose its place.
    let line = use_node_ref();
    let dismiss = dispatch.callback({
        let line = line.clone();
        move |_| {
            dom::focus(&line);
            WorkspaceAction::DismissAlert
        }
    });

    html! {
        <div class={style} ref={line} tabindex="-1">
            <p role="status" {class}>{ status.announced() }</p>
            if let Status::Commentary { shown, .. } = status {
                <p class="status">{ shown }</p>
            }
            if let Some(message) = message {
                <div class={if message.is_error() { "over" } else { "below" }}>
                    <AlertBox
                        class="message"
                        message={message.describe(workspace.spelling())}
                        text_to_copy={message.text_to_copy().map(String::from)}
                    />
                    <Button
                        label="Dismiss"
                        picture={Icon::Close.svg()}
                        emphasis={Emphasis::Quiet}
                        onclick={dismiss}
                    />
                </div>
            } else if let Status::Error { error, .. } = status {
                <div class="over"><AlertBox class="message" message={error.clone()} /></div>
            }
        </div>
    }
}
