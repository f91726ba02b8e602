use stylist::yew::use_style;
use yew::prelude::*;

use super::LearnTab;
use super::chooser::Chooser;
use super::comparison::ComparisonTable;
use super::frontier::Frontier;
use super::pseudocode::Pseudocode;
use super::replay::Replay;
use super::step_details::{Candidates, Counts};
use crate::app::actions::LearnAction;
use crate::app::breakpoints::PHONE;
use crate::app::components::{Controls, Scrubber};
use crate::app::document::Method;
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::{Endpoints, stars_left_out};
use crate::app::playback::Playback;
use crate::search::Heuristic;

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
    let frontier = model.replay.clone().map(|replay| html! { <Frontier {replay} {spelling} /> });
    if workspace.is_embedded {
        return html! {
            <>
                { controls }
                <Milestones {playback} {method} />
                { frontier }
                { stars_left_out(&workspace) }
            </>
        };
    }
    let lacks_tree = model.shows_tree
        && method != Method::Tour
        && model.sketch.as_ref().is_some_and(|it| it.tree.is_none());

    html! {
        <>
            { stars_left_out(&workspace) }
            <Chooser experiment={model.linked_experiment()} ready_board={model.ready_board} {lacks_tree} />
            if method == Method::Astar {
                <p class="note">{ describe_heuristic(model.experiment.heuristic) }</p>
            }
            <div class="stack leads">
                { controls }
                <Milestones {playback} {method} />
                { frontier }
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
            "Each square shows g + h: the moves made, and the estimate of those to come. If h \
             is never too high, the route is a shortest one. The nearer h is to the truth, the \
             fewer squares are expanded."
        }
        Method::Tour => {
            "Each square that the knight could hop to shows its onward moves. A square with \
             few would soon be cut off, so Warnsdorff's rule takes it first. At a dead end, \
             the search backs up and tries the next."
        }
    }
}

fn describe_heuristic(heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Zero => "h is 0, so A* spreads out evenly, as breadth-first does.",
        Heuristic::Rough => {
            "h is half the longer of dx and dy, rounded up. A move covers at most 2, so it is \
             never too high."
        }
        Heuristic::Exact => {
            "h is the distance on an endless empty board. Edges and walls only take moves away, \
             so it is never too high."
        }
        Heuristic::Manhattan => {
            "h is dx + dy, though a move covers 3. A square on the shortest route can then look \
             so far off that the target is taken first, by a longer way."
        }
    }
}

#[derive(Properties, PartialEq)]
struct MilestonesProps {
    playback: Playback,
    method: Method,
}

#[component]
fn Milestones(props: &MilestonesProps) -> Html {
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        /* A phone has room beside the board for the step buttons and the frontier. */
        @media ${phone} {
            order: 1;
        }
        "#,
        phone = PHONE
    );
    let (previous_label, next_label) = match props.method {
        Method::Dfs | Method::Tour => ("Last dead end", "Next dead end"),
        Method::Bfs | Method::Bidirectional | Method::Astar => ("Previous layer", "Next layer"),
    };

    html! {
        <Scrubber
            class={classes!(style)}
            playback={props.playback}
            on_control={dispatch.callback(LearnAction::Playback)}
            label="Search step"
            {previous_label}
            on_previous={dispatch.on_click(LearnAction::PreviousMilestone)}
            {next_label}
            on_next={dispatch.on_click(LearnAction::NextMilestone)}
        />
    }
}
