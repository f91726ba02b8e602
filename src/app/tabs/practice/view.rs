use std::rc::Rc;

use yew::prelude::*;

use super::attempt_view::{AttemptControls, Review};
use super::model::Queen;
use super::staging::clock;
use super::{Message, Model};
use crate::app::alert::Place;
use crate::app::components::{AlertBox, Button, Checkbox, Choice, Emphasis, Field, Select};
use crate::app::panels::Alerts;
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::tabs::TabModel;
use crate::app::workspace::FieldText;
use crate::practice::{Difficulty, DrillBest, Records};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let queen = match &model.queen {
        Queen::Refused(text, _) => FieldText::Refused(text.clone()),
        _ => FieldText::Accepted(model.queen_square(workspace.document.problem()).to_string()),
    };
    let drill_label =
        if model.has_drill_under_way(workspace.document.problem()) { "Continue the drill" } else { "Start the drill" };

    html! {
        <>
            <p role="status" class="status">{ model.status(&workspace) }</p>
            <Alerts place={Place::Answer} />
            if let Some(attempt) = model.attempt() {
                <AttemptControls attempt={attempt.clone()} />
            }
            if let Some(refusal) = model.refusal {
                <AlertBox message={refusal.to_string()} />
            }
            if let Some(attempt) = model.attempt().filter(|attempt| !attempt.is_open()) {
                <Review attempt={attempt.clone()} />
            }
            <div class="stack section">
                <h2>{ "Random pairs" }</h2>
                <Select<Difficulty>
                    id="difficulty"
                    label="Difficulty"
                    chosen={model.difficulty}
                    on_choose={dispatch.callback(Message::SetDifficulty)}
                />
                <div class="row">
                    <Button label="New exercise" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::NewExercise)} />
                    <Checkbox label="With enemies" checked={model.with_enemies} onclick={dispatch.on_click(Message::ToggleEnemies)} />
                </div>
            </div>
            <div class="stack section">
                <h2>{ "Queen drill" }</h2>
                <p class="note">
                    { "Visit each square that the queen does not attack, right to left and top to bottom, without taking her." }
                </p>
                <div class="row">
                    <Button label={drill_label} onclick={dispatch.on_click(Message::StartDrill)} />
                    <Field id="queen" label="Queen on" text={queen} on_submit={dispatch.callback(Message::TypeQueen)} />
                </div>
                if let Queen::Refused(_, error) = &model.queen {
                    <AlertBox message={error.to_string()} scrolls_into_view=true />
                }
            </div>
            <RecordsSection records={&model.records} were_cleared={model.cleared_records.is_some()} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RecordsProps {
    records: Rc<Records>,
    were_cleared: bool,
}

#[component]
fn RecordsSection(RecordsProps { records, were_cleared }: &RecordsProps) -> Html {
    let dispatch = use_dispatch();
    let is_empty = **records == Records::default();
    // One button in both roles, so that it keeps the focus.
    let (label, message) = if *were_cleared && is_empty {
        ("Undo clear", Message::UndoClear)
    } else {
        ("Clear records", Message::ClearRecords)
    };

    html! {
        <div class="stack section">
            <h2>{ "Your records" }</h2>
            <p>{ format!("Streak {} · longest {} · solved {}", records.streak, records.longest_streak, records.solved) }</p>
            for &DrillBest { queen, moves, time } in &records.drills {
                <p>{ format!("Queen on {queen}: fastest {}, fewest moves {moves}", clock(time)) }</p>
            }
            <p class="note">
                { "The streak counts new exercises solved at the first try in the fewest moves, with no hint, undo or look at another tab." }
            </p>
            <div class="row">
                <Button {label} onclick={dispatch.on_click(message)} disabled={is_empty && !were_cleared} />
                if *were_cleared && !is_empty {
                    <Button label="Undo clear" onclick={dispatch.on_click(Message::UndoClear)} />
                }
            </div>
        </div>
    }
}

impl Choice for Difficulty {
    fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy: 2 moves",
            Self::Medium => "Medium: 3 or 4",
            Self::Hard => "Hard: 5 or more",
        }
    }
}
