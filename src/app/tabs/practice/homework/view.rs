use yew::prelude::*;

use super::Homework;
use super::pictures::{mark, task};
use super::progress_view::ProgressView;
use super::style::use_homework_style;
use crate::app::actions::{Action, ExerciseAction, HomeworkAction, PracticeAction};
use crate::app::components::{AlertBox, Button, Emphasis, Field, FieldKind, FieldText, Icon};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::document::link::SetPage;
use crate::app::panels::StatusLine;
use crate::app::stored::Slot;
use crate::app::workspace::Status;
use crate::board::Spelling;
use crate::practice::{Attempt, Grade, Hint};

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
    let attempt = model.attempt.as_ref();
    let (place, grade) = match model.page {
        SetPage::Exercise(index) => {
            let place = format!("{} of {}", index + 1, model.set.tasks.len());
            (place, model.card.entries[index].grade)
        }
        SetPage::Score => ("Score".into(), None),
    };
    let earned = grade.filter(|_| attempt.is_some_and(|attempt| !attempt.is_open()));
    let caveat = attempt.and_then(|attempt| attempt.course().knight().caveat());
    let buttons = match model.page {
        SetPage::Exercise(_) => exercise_buttons(attempt, grade),
        SetPage::Score => score_buttons(model),
    };
    let way_out = match model.day {
        _ if model.is_a_trial => "Back to my set",
        Some(_) => "Menu",
        None => "Full site",
    };
    let leave = dispatch.callback(|event: MouseEvent| {
        event.prevent_default();
        PracticeAction::LeaveSet
    });

    html! {
        <div class={style}>
            <header>
                <h1>{ model.set.heading() }</h1>
                <span class="note place">{ &place }</span>
                <a class="note way-out" href="#tab=practice" onclick={leave}>{ way_out }</a>
            </header>
            <main data-subject={place}>
                if model.page != SetPage::Score {
                    { board.clone() }
                }
                <ProgressView card={model.card.clone()} page={model.page} />
                <div class="panel" id="homework">
                    <div class="task">
                        if let Some(attempt) = attempt {
                            { task(attempt, workspace.preferences.pieces) }
                            <div class="earned">{ earned.map(mark) }</div>
                        } else if model.page == SetPage::Score {
                            <Field
                                class="name"
                                id="pupil"
                                label="Name"
                                kind={FieldKind::Line}
                                text={FieldText::Accepted(model.card.name.clone())}
                                on_submit={dispatch.callback(HomeworkAction::Sign)}
                            />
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
                    if workspace.unstored.contains(&Slot::Scores) {
                        <AlertBox message={NOT_STORED} />
                    }
                </div>
                if let Some(grade @ (Grade::Best | Grade::Solved)) = earned {
                    <div class="stage prize">{ mark(grade) }</div>
                }
            </main>
        </div>
    }
}

/// There are always four, so that each stays under the finger and keeps the focus.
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

fn exercise_buttons(attempt: Option<&Attempt>, grade: Option<Grade>) -> [LargeButton; 4] {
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
    let onward = if grade.is_some() { "Next" } else { "Skip" };
    [
        back.primary_if(is_at_dead_end),
        LargeButton::new("Hint", Icon::Bulb, ExerciseAction::Hint.into(), is_open),
        LargeButton::new("Give up", Icon::Flag, ExerciseAction::GiveUp.into(), is_open),
        LargeButton::new(onward, Icon::Onward, ExerciseAction::Next.into(), true)
            .primary_if(!is_open),
    ]
}

fn score_buttons(model: &Homework) -> [LargeButton; 4] {
    let is_begun = !model.card.is_blank();
    let is_finished = model.card.is_finished();
    let can_undo = model.can_undo_start_again;
    [
        LargeButton::new("Start again", Icon::Reset, HomeworkAction::StartAgain.into(), is_begun),
        LargeButton::new("Undo", Icon::Undo, HomeworkAction::UndoStartAgain.into(), can_undo),
        LargeButton::new("Copy score", Icon::Copy, HomeworkAction::CopyScore.into(), true)
            .primary_if(is_finished),
        LargeButton::new("Go on", Icon::Onward, ExerciseAction::Next.into(), !is_finished)
            .primary_if(!is_finished),
    ]
}
