use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use super::LearnTab;
use super::comparison::ComparisonTable;
use super::frontier::Frontier;
use super::pseudocode::Pseudocode;
use super::replay::Replay;
use super::step_details::{Candidates, Counts};
use crate::app::actions::LearnAction;
use crate::app::breakpoints::PHONE;
use crate::app::browser::dom;
use crate::app::components::{Button, Checkbox, Choice, Choices, Controls, Select};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::document::Method;
use crate::app::panels::{Endpoints, stars_left_out};
use crate::app::playback::{Control, Playback};
use crate::search::Algorithm;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: LearnTab,
}

#[component]
pub(crate) fn LearnView(Props { model }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let playback = model.playback;
    let method = model.experiment.method;
    let spelling = workspace.spelling();
    let controls = html! {
        <Controls
            {playback}
            speed={workspace.preferences.speed}
            on_control={dispatch.callback(LearnAction::Playback)}
        />
    };
    if workspace.is_embedded {
        return html! { <>{ controls }<Scrubber {playback} {method} />{ stars_left_out(&workspace) }</> };
    }
    let lacks_tree = model.shows_tree
        && method != Method::Tour
        && model.sketch.as_ref().is_some_and(|it| it.tree.is_none());

    html! {
        <>
            { stars_left_out(&workspace) }
            <Chooser
                {method}
                shows_tree={model.shows_tree}
                is_closed={model.experiment.is_closed}
                {lacks_tree}
            />
            <div class="stack leads">
                { controls }
                <Scrubber {playback} {method} />
                if let Some(replay) = model.replay.clone() {
                    <Frontier {replay} {spelling} />
                }
            </div>
            if let Some(replay) = model.replay.clone() {
                <Pseudocode {replay} />
            }
            if let (Some(comparison), Some(chosen)) = (&model.comparison, method.algorithm()) {
                <ComparisonTable {comparison} {chosen} />
            }
            <div class="stack section">
                if let Some(Replay::Search(_, snapshot)) = &model.replay {
                    <Counts {snapshot} />
                }
                <p class="note">{ explanation(method) }</p>
                if let Some(Replay::Search(_, snapshot)) = &model.replay {
                    <Candidates {snapshot} {spelling} />
                }
            </div>
            <Endpoints has_target={method != Method::Tour} />
        </>
    }
}

fn explanation(method: Method) -> &'static str {
    match method {
        Method::Bfs => {
            "Numbers are depths, and lines lead to parents. The queue is first in, first \
             out, so every square 1 move away is taken before any square 2 moves away, and \
             so on outwards. The first way that reaches a square is therefore a shortest \
             one."
        }
        Method::Dfs => {
            "Numbers are depths, and lines lead to parents. The stack is last in, first \
             out, so the search runs on from the newest square. It finds a route if there \
             is one, but the first way to a square may be a long one."
        }
        Method::Bidirectional => {
            "Numbers are depths, from the target where they have a prime (′). Two shallow \
             searches see fewer squares than one deep one. They take turns by whole layers, \
             so their first meeting is on a shortest route."
        }
        Method::Astar => {
            "Each square shows g + h. Here h is the distance to the target on an endless \
             empty board. Edges and walls only take moves away, so h is never too high, and \
             the route is a shortest one."
        }
        Method::Tour => {
            "Each square that the knight could hop to shows its onward moves. A square with \
             few would soon be cut off, so Warnsdorff's rule takes it first. At a dead end, \
             the search backs up and tries the next."
        }
    }
}

#[derive(Properties, PartialEq)]
struct ChooserProps {
    method: Method,
    shows_tree: bool,
    is_closed: bool,
    /// The tree was asked for, and does not fit.
    lacks_tree: bool,
}

#[component]
fn Chooser(&ChooserProps { method, shows_tree, is_closed, lacks_tree }: &ChooserProps) -> Html {
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        .choices {
            flex-wrap: nowrap;
            justify-content: space-between;
        }
        .method {
            min-width: 0;
            font-weight: 600;
        }
        .views {
            gap: 2px;
        }
        "#
    );

    html! {
        <div class={style}>
            <div class="row choices">
                <div class="method">
                    <Select
                        id="algorithm"
                        label="Algorithm"
                        hides_label=true
                        choices={Choices::new(method, dispatch.callback(LearnAction::Choose))}
                    />
                </div>
                if method == Method::Tour {
                    <Checkbox
                        label="Closed"
                        checked={is_closed}
                        onclick={dispatch.on_click(LearnAction::ToggleClosed)}
                    />
                } else {
                    <div class="row views" role="group" aria-label="View">
                        <Button
                            label="Board"
                            pressed={!shows_tree}
                            onclick={dispatch.on_click(LearnAction::ShowTree(false))}
                        />
                        <Button
                            label="Tree"
                            pressed={shows_tree}
                            onclick={dispatch.on_click(LearnAction::ShowTree(true))}
                        />
                    </div>
                }
            </div>
            <p class="note" aria-live="polite">
                if lacks_tree {
                    { "This search is too large to draw as a tree. Try a smaller board, or \
                       a nearer target." }
                }
            </p>
        </div>
    }
}

impl Choice for Method {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        self.algorithm().map_or("Knight's tour", Algorithm::name)
    }

    fn value(self) -> String {
        self.to_string()
    }
}

#[derive(Properties, PartialEq)]
struct ScrubberProps {
    playback: Playback,
    method: Method,
}

#[component]
fn Scrubber(props: &ScrubberProps) -> Html {
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        .milestone {
            min-height: 2rem;
            padding: 0 0.4rem;
            font-size: 0.8125rem;
        }
        input {
            flex: 1;
            width: 0;
            height: 2rem;
        }
        /* A phone has room beside the board for the step buttons and the frontier. */
        @media ${phone} {
            order: 1;
        }
        "#,
        phone = PHONE
    );
    let Playback { step, last, .. } = props.playback;
    let oninput = dispatch.callback(|event: InputEvent| {
        LearnAction::Playback(Control::GoTo(dom::value(&event).parse().unwrap_or(0)))
    });
    let (previous, next) = match props.method {
        Method::Dfs | Method::Tour => ("Last dead end", "Next dead end"),
        Method::Bfs | Method::Bidirectional | Method::Astar => ("Previous layer", "Next layer"),
    };

    html! {
        <div class={classes!("row", style)}>
            <Button
                class="milestone"
                label={previous}
                onclick={dispatch.on_click(LearnAction::PreviousMilestone)}
                disabled={step == 0}
            />
            <input
                type="range"
                aria-label="Search step"
                aria-valuetext={format!("step {step} of {last}")}
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
            />
            <Button
                class="milestone"
                label={next}
                onclick={dispatch.on_click(LearnAction::NextMilestone)}
                disabled={step == last}
            />
        </div>
    }
}
