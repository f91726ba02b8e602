use stylist::yew::use_style;
use yew::prelude::*;

use super::state_of_search::{Candidates, Counts, Pseudocode, Queue};
use super::{Message, Model};
use crate::app::browser::dom;
use crate::app::components::{Button, Controls};
use crate::app::panels::Endpoints;
use crate::app::playback::{Control, Playback};
use crate::app::store::{use_dispatch, use_workspace};

const WHY: &str = "The queue is first in, first out. So every square 1 move away is taken before any square 2 moves \
                   away, and so on outwards. The first way that reaches a square is therefore a shortest one.";

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let (playback, step, spelling) = (model.playback, model.playback.step, workspace.preferences.notation);

    html! {
        <>
            if let Some(trace) = &model.trace {
                <Controls {playback} speed={workspace.preferences.speed} on_control={dispatch.callback(Message::Playback)} />
                <Scrubber {playback} />
                <Queue {trace} {step} {spelling} />
                <Candidates {trace} {step} {spelling} />
                <Pseudocode moment={trace.moment(step)} />
                <Counts {trace} {step} {spelling} />
            }
            <Endpoints />
            <p class="note">{ WHY }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ScrubberProps {
    playback: Playback,
}

#[component]
fn Scrubber(props: &ScrubberProps) -> Html {
    let dispatch = use_dispatch();
    let style = use_style!(".button { padding: 0 0.5rem; font-size: 0.8125rem; }");
    let Playback { step, last, .. } = props.playback;
    let oninput = dispatch
        .callback(|event: InputEvent| Message::Playback(Control::GoTo(dom::value(&event).parse().unwrap_or(0))));

    html! {
        <div class={classes!("row", style)}>
            <Button label="Previous layer" onclick={dispatch.on_click(Message::PreviousLayer)} disabled={step == 0} />
            <input
                type="range"
                aria-label="Search step"
                aria-valuetext={format!("step {step} of {last}")}
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
            />
            <Button label="Next layer" onclick={dispatch.on_click(Message::NextLayer)} disabled={step == last} />
        </div>
    }
}
