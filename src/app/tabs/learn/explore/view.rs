use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use super::Explore;
use super::chooser::ClickerSafe;
use super::comparison::comparison_table;
use super::frontier::frontier;
use super::pseudocode::pseudocode;
use super::replay::Replay;
use super::step_details::{candidates, key};
use crate::app::actions::ExploreAction;
use crate::app::breakpoints::PHONE;
use crate::app::components::{Button, Checkbox, Controls, Scrubber, Select};
use crate::app::document::Method;
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::panels::{Endpoints, stars_left_out};
use crate::app::playback::Playback;
use crate::app::tabs::learn::parent_table::parent_table;
use crate::board::Spelling;
use crate::search::{Heuristic, Snapshot};

/// The table of parents has those of so many squares, the latest to be found.
const MOST_PARENTS: usize = 64;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Explore,
}

#[component]
pub(crate) fn ExploreView(Props { model }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let playback = model.playback;
    let method = model.experiment.method;
    let spelling = workspace.spelling();
    // Until the first step there is only the way to begin.
    let replay = model.replay.as_ref().filter(|_| playback.step > 0 || playback.is_playing);
    let snapshot = match replay {
        Some(Replay::Search(_, snapshot)) => Some(&**snapshot),
        _ => None,
    };
    let step_style = css!(
        r#"
        &:empty {
            display: none;
        }
        /* Here the slider comes under it, and must stay put. */
        @media ${phone} {
            &, &:empty {
                display: flex;
                min-height: 4.4rem;
            }
        }
        "#,
        phone = PHONE
    );
    let stepping = html! {
        <div class="stack leads">
            <Controls
                {playback}
                speed={workspace.preferences.speed}
                on_control={dispatch.callback(ExploreAction::Playback)}
            />
            { milestones(playback, method, &dispatch) }
            <div class={classes!("stack", step_style)}>
                { snapshot.map(key) }
                { replay.map(|replay| frontier(replay, spelling)) }
            </div>
        </div>
    };
    if workspace.is_embedded {
        return html! { <>{ stepping }{ stars_left_out(&workspace) }</> };
    }

    html! {
        <>
            { stars_left_out(&workspace) }
            { settings(model, &dispatch) }
            { stepping }
            if let (Some(comparison), Some(chosen)) = (&model.comparison, method.algorithm()) {
                <details open={playback.step == playback.last}>
                    <summary>{ "Compare the four searches" }</summary>
                    { comparison_table(comparison, chosen) }
                </details>
            }
            { replay.map(pseudocode) }
            if method != Method::Tour && (replay.is_some() || model.shows_tree) {
                { views(model, &dispatch) }
            }
            { snapshot.map(|snapshot| parents(snapshot, spelling)) }
            if replay.is_some() {
                <div class="stack section">
                    <p class="note">{ explanation(method) }</p>
                    { snapshot.map(|snapshot| candidates(snapshot, spelling)) }
                </div>
            }
            <Endpoints has_target={method != Method::Tour} />
        </>
    }
}

/// What only one of the methods has.
fn settings(model: &Explore, dispatch: &Dispatch) -> Html {
    let experiment = &model.experiment;
    match experiment.method {
        Method::Tour => html! {
            <Checkbox
                label="Closed"
                checked={experiment.is_closed}
                onclick={dispatch.on_click(ExploreAction::ToggleClosed)}
            />
        },
        Method::Astar => html! {
            <>
                <ClickerSafe>
                    <Select<Heuristic>
                        id="heuristic"
                        label="Heuristic"
                        options={Heuristic::VARIANTS.to_vec()}
                        chosen={experiment.heuristic}
                        on_choose={dispatch.callback(ExploreAction::ChooseHeuristic)}
                    />
                </ClickerSafe>
                <p class="note">{ describe_heuristic(experiment.heuristic) }</p>
            </>
        },
        Method::Bfs | Method::Dfs | Method::Bidirectional => Html::default(),
    }
}

fn views(model: &Explore, dispatch: &Dispatch) -> Html {
    let lacks_tree = model.shows_tree && model.sketch.as_ref().is_some_and(|it| it.tree.is_none());
    html! {
        <div class="row" role="group" aria-label="View">
            for (label, is_tree) in [("Board", false), ("Tree", true)] {
                <Button
                    {label}
                    pressed={is_tree == model.shows_tree}
                    onclick={dispatch.on_click(ExploreAction::ShowTree(is_tree))}
                />
            }
            <p class="note" aria-live="polite">
                if lacks_tree {
                    { "This search is too large to draw as a tree. Try a smaller board, or a \
                       nearer target." }
                }
            </p>
        </div>
    }
}

fn parents(snapshot: &Snapshot, spelling: Spelling) -> Html {
    let mut parents = snapshot.parents();
    let left_out = parents.drain(..parents.len().saturating_sub(MOST_PARENTS)).count();
    // On the way back, it is the entry that was just followed.
    let marked = snapshot.route.get(1).copied().or(snapshot.current.map(|node| node.square));
    html! {
        <details>
            <summary>{ "Table of parents" }</summary>
            { parent_table(&parents, marked, spelling, None) }
            if left_out > 0 {
                <p class="note">{ format!("These are the latest {MOST_PARENTS} squares.") }</p>
            }
        </details>
    }
}

fn explanation(method: Method) -> &'static str {
    match method {
        Method::Bfs => {
            "Numbers are depths, and arrows point to parents. The queue is first in, first \
             out, so every square 1 move away is taken before any square 2 moves away, and \
             so on outwards. The first way that reaches a square is therefore a shortest \
             one."
        }
        Method::Dfs => {
            "Numbers are depths, and arrows point to parents. The stack is last in, first \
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

fn milestones(playback: Playback, method: Method, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        /* A phone has room beside the board for the step buttons and the frontier. */
        @media ${phone} {
            order: 1;
        }
        "#,
        phone = PHONE
    );
    let (previous_label, next_label) = match method {
        Method::Dfs | Method::Tour => ("Last dead end", "Next dead end"),
        Method::Bfs | Method::Bidirectional | Method::Astar => ("Previous layer", "Next layer"),
    };

    html! {
        <Scrubber
            class={classes!(style)}
            {playback}
            on_control={dispatch.callback(ExploreAction::Playback)}
            label="Search step"
            {previous_label}
            on_previous={dispatch.on_click(ExploreAction::PreviousMilestone)}
            {next_label}
            on_next={dispatch.on_click(ExploreAction::NextMilestone)}
        />
    }
}
