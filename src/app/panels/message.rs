use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::action::Action;
use crate::app::alert::{Place, Trouble};
use crate::app::components::{AlertBox, Button, Emphasis, Icon};
use crate::app::store::{use_dispatch, use_workspace};

/// A status this short is an answer, and is set large.
const HEADLINE_LENGTH: usize = 30;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub status: String,
    pub commentary: Option<String>,
    pub complaint: Option<String>,
}

/// The latest word from the app, at the head of the panel.
///
/// It has room for its usual lines, and a refusal lies over the status, so that the controls below stay put.
#[component]
pub(crate) fn Message(props: &Props) -> Html {
    let style = use_style!(
        r#"
        display: grid; align-items: center; min-height: var(--message); background: var(--card);
        & > * { grid-area: 1 / 1; }
        .status { font-size: var(--status); font-weight: 600; line-height: 1.3; overflow-wrap: anywhere; }
        .headline { font-size: 1.375rem; font-weight: 700; }
        .unseen { opacity: 0; }
        .refusal { z-index: 1; align-self: stretch; margin: 2px 0; }
        .below { grid-area: 2 / 1; }
        .refusal, .below { display: flex; align-items: center; border-radius: 0.4rem; background: var(--danger-wash); }
        .alert { flex: 1; align-self: stretch; display: flex; flex-direction: column; justify-content: center; padding-block: 0.15rem; }
        "#
    );
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let trouble = workspace.alert.as_ref().filter(|alert| alert.place == Place::Answer).map(|alert| &alert.trouble);
    let is_refusal =
        trouble.map_or(props.complaint.is_some(), |trouble| matches!(trouble, Trouble::Refused(_) | Trouble::Set(_)));
    let is_covered = is_refusal || props.commentary.is_some();
    let is_headline = props.status.len() <= HEADLINE_LENGTH && !props.status.ends_with(['.', '…']);
    let class = classes!("status", is_headline.then_some("headline"), is_covered.then_some("unseen"));

    html! {
        <div class={classes!("message", style)}>
            <p role="status" {class}>{ workspace.respell(&props.status) }</p>
            if let Some(commentary) = &props.commentary {
                <p class="status">{ workspace.respell(commentary) }</p>
            }
            if let Some(trouble) = trouble {
                <div class={if is_refusal { "refusal" } else { "below" }}>
                    <AlertBox
                        message={trouble.describe(workspace.preferences.notation)}
                        text_to_copy={trouble.text_to_copy().map(String::from)}
                    />
                    <Button
                        label="Dismiss"
                        picture={Icon::Close.svg()}
                        emphasis={Emphasis::Quiet}
                        onclick={dispatch.on_click(Action::DismissAlert)}
                    />
                </div>
            } else if let Some(complaint) = &props.complaint {
                <div class="refusal"><AlertBox message={complaint.clone()} /></div>
            }
        </div>
    }
}
