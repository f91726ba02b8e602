use stylist::yew::use_style;
use yew::prelude::*;

use super::Button;
use crate::app::browser::dom;
use crate::app::playback::{Control, Playback};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub playback: Playback,
    pub on_control: Callback<Control>,
    pub label: &'static str,
    pub previous_label: &'static str,
    pub on_previous: Callback<MouseEvent>,
    pub next_label: &'static str,
    pub on_next: Callback<MouseEvent>,
    /// For the parent to place it.
    #[prop_or_default]
    pub class: Classes,
}

/// A slider over a [`Playback`], between two buttons that jump to the steps that matter.
#[component]
pub(crate) fn Scrubber(props: &Props) -> Html {
    let style = use_style!(
        r#"
        .jump {
            min-height: 2rem;
            padding: 0 0.4rem;
            font-size: 0.8125rem;
        }
        input {
            flex: 1;
            width: 0;
            height: 2rem;
        }
        "#
    );
    let Playback { step, last, .. } = props.playback;
    let oninput = props
        .on_control
        .reform(|event: InputEvent| Control::GoTo(dom::value(&event).parse().unwrap_or(0)));

    html! {
        <div class={classes!("row", style, props.class.clone())}>
            <Button
                class="jump"
                label={props.previous_label}
                onclick={&props.on_previous}
                disabled={step == 0}
            />
            <input
                type="range"
                aria-label={props.label}
                aria-valuetext={format!("step {step} of {last}")}
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
            />
            <Button
                class="jump"
                label={props.next_label}
                onclick={&props.on_next}
                disabled={step == last}
            />
        </div>
    }
}
