//! What is to be run, and how it is shown.

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use super::ready_boards::ReadyBoard;
use crate::app::actions::{Action, LearnAction};
use crate::app::components::{Button, Checkbox, Choice, Select};
use crate::app::document::{LinkedExperiment, Method};
use crate::app::hooks::use_dispatch;
use crate::search::{Algorithm, Heuristic};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub experiment: LinkedExperiment,
    pub ready_board: Option<ReadyBoard>,
    /// The tree was asked for, and does not fit.
    pub lacks_tree: bool,
}

#[component]
pub(super) fn Chooser(&Props { experiment, ready_board, lacks_tree }: &Props) -> Html {
    let LinkedExperiment { method, heuristic, shows_tree, is_closed, .. } = experiment;
    let dispatch = use_dispatch();
    let on_ready_board = dispatch.callback(move |board: Option<ReadyBoard>| match board {
        Some(board) => Action::OpenExample(board.link),
        None => Action::OpenExample("tab=search"),
    });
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
        .extras {
            margin-top: 0.375rem;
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
                    <Select<Method>
                        id="algorithm"
                        label="Algorithm"
                        hides_label=true
                        options={Method::VARIANTS.to_vec()}
                        chosen={method}
                        on_choose={dispatch.callback(LearnAction::Choose)}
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
            <div class="row choices extras">
                <Select<Option<ReadyBoard>>
                    id="ready-board"
                    label="Ready boards"
                    hides_label=true
                    fills_width=true
                    options={ReadyBoard::options()}
                    chosen={ready_board}
                    on_choose={on_ready_board}
                />
                if method == Method::Astar {
                    <Select<Heuristic>
                        id="heuristic"
                        label="Heuristic"
                        hides_label=true
                        fills_width=true
                        options={Heuristic::VARIANTS.to_vec()}
                        chosen={heuristic}
                        on_choose={dispatch.callback(LearnAction::ChooseHeuristic)}
                    />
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
    fn label(&self) -> &str {
        self.algorithm().map_or("Knight's tour", Algorithm::name)
    }

    fn value(&self) -> String {
        self.to_string()
    }
}

impl Choice for Heuristic {
    fn label(&self) -> &str {
        match self {
            Self::Zero => "h: zero",
            Self::Rough => "h: rough",
            Self::Exact => "h: exact",
            Self::Manhattan => "h: Manhattan",
        }
    }

    fn value(&self) -> String {
        self.to_string()
    }
}
