use yew::prelude::*;

use super::Homework;
use super::cards_view::cards_view;
use super::header_view::header_view;
use super::pictures::{Award, mark, task};
use super::progress_view::ProgressView;
use super::score_view::{AllScoresView, name_view};
use super::style::use_homework_style;
use crate::app::actions::{Action, ExerciseAction, HomeworkAction};
use crate::app::components::{AlertBox, Button, Emphasis, Icon};
use crate::app::document::link::SetPage;
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::StatusLine;
use crate::app::persistence::Slot;
use crate::app::workspace::Status;
use crate::board::Spelling;
use crate::exercises::{Attempt, Hint, Progress};

const NOT_STORED: &str = "This browser will not keep your marks. Copy the score before you leave.";

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Homework,
    pub status: Status,
    pub board: Html,
}

/// The whole page, for as long as a set is open.
#[component]
pub(crate) fn HomeworkView(Props { model, status, board }: &Props) -> Html {
    let style = use_homework_style();
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let place = match model.page {
        SetPage::Exercise(index) => format!("{} of {}", index + 1, model.set.tasks.len()),
        SetPage::Score => "Score".into(),
    };
    html! {
        <div class={classes!("page", style)} data-subject={format!("{place}, card {}", model.card.number)}>
            { header_view(model, &place, &workspace, &dispatch) }
            if model.is_choosing_card {
                { cards_view(model, status, &workspace, &dispatch) }
            } else {
                <WorkView model={model.clone()} status={status.clone()} board={board.clone()} />
            }
        </div>
    }
}

/// An exercise, or the score.
#[component]
fn WorkView(Props { model, status, board }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let attempt = model.attempt.as_ref();
    let is_score = model.page == SetPage::Score;
    let award = match model.page {
        SetPage::Exercise(index) => Award::of(&model.card.entries[index]),
        SetPage::Score => None,
    };
    let earned = match attempt.map(Attempt::progress) {
        Some(Progress::Solved) => award,
        Some(Progress::GaveUp) => award.filter(|&award| award == Award::GaveUp),
        Some(Progress::Open) | None => None,
    };
    let caveat = attempt.and_then(|attempt| attempt.course().knight().caveat());
    let buttons =
        if is_score { score_buttons(model) } else { exercise_buttons(attempt, award.is_some()) };

    html! {
        <main>
            if !is_score {
                { board.clone() }
            }
            <ProgressView card={model.card.clone()} page={model.page} />
            <div class="panel" id="homework">
                <div class="task">
                    if let Some(attempt) = attempt {
                        { task(attempt, workspace.preferences.pieces) }
                        <div class="earned">{ earned.map(mark) }</div>
                    } else if is_score {
                        { name_view(model, &dispatch) }
                    }
                </div>
                <StatusLine status={status.clone()} />
                <div class="buttons">
                    for LargeButton { label, icon, action, is_primary } in buttons {
                        <Button
                            class="large"
                            {label}
                            {icon}
                            emphasis={if is_primary { Emphasis::Primary } else { Emphasis::Normal }}
                            disabled={action.is_none()}
                            onclick={action.map(|it| dispatch.on_click(it)).unwrap_or_default()}
                        />
                    }
                </div>
                if let Some(caveat) = caveat {
                    <p class="remark">{ caveat.describe(Spelling::Name) }</p>
                }
                if model.is_a_trial {
                    <p class="remark">{ "This is a trial, which marks nobody's card." }</p>
                } else if workspace.unstored.contains(&Slot::Scores) {
                    <AlertBox message={NOT_STORED} />
                }
                if is_score {
                    <AllScoresView model={model.clone()} />
                }
            </div>
            if let Some(award) = earned.filter(|&award| award != Award::GaveUp) {
                <div class="stage prize">{ mark(award) }</div>
            }
        </main>
    }
}

/// Each has a place of its own, so that it stays under the finger and keeps the focus.
struct LargeButton {
    label: &'static str,
    icon: Icon,
    /// `None` while it can do nothing.
    action: Option<Action>,
    is_primary: bool,
}

impl LargeButton {
    fn new(label: &'static str, icon: Icon, action: Action, is_enabled: bool) -> Self {
        Self { label, icon, action: is_enabled.then_some(action), is_primary: false }
    }

    fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }
}

fn exercise_buttons(attempt: Option<&Attempt>, is_marked: bool) -> Vec<LargeButton> {
    let is_open = attempt.is_some_and(Attempt::is_open);
    let back = match attempt {
        Some(_) if !is_open => {
            LargeButton::new("Try again", Icon::Reset, ExerciseAction::TryAgain.into(), true)
        }
        _ => {
            let has_hopped = attempt.is_some_and(|attempt| attempt.moves() > 0);
            LargeButton::new("Undo", Icon::Undo, ExerciseAction::TakeBack.into(), has_hopped)
        }
    };
    let is_at_dead_end = attempt.is_some_and(|attempt| attempt.hint == Some(Hint::TakeBack));
    let onward = if is_marked { "Next" } else { "Skip" };
    vec![
        back.primary_if(is_at_dead_end),
        LargeButton::new("Hint", Icon::Bulb, ExerciseAction::Hint.into(), is_open),
        LargeButton::new("Give up", Icon::Flag, ExerciseAction::GiveUp.into(), is_open),
        LargeButton::new(onward, Icon::Onward, ExerciseAction::Next.into(), true)
            .primary_if(!is_open),
    ]
}

fn score_buttons(model: &Homework) -> Vec<LargeButton> {
    let is_finished = model.card.is_finished();
    vec![
        LargeButton::new("Copy score", Icon::Copy, HomeworkAction::CopyScore.into(), true)
            .primary_if(is_finished),
        LargeButton::new("Go on", Icon::Onward, ExerciseAction::Next.into(), !is_finished)
            .primary_if(!is_finished),
    ]
}
