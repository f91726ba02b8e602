use std::rc::Rc;

use yew::prelude::*;

use super::attempt_view::{Review, Tally};
use super::model::Queen;
use super::staging::clock;
use super::{Message, Model};
use crate::app::components::{AlertBox, Button, Checkbox, Choice, Emphasis, Field, Select};
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldText;
use crate::notation::Spelling;
use crate::practice::{Attempt, Difficulty, DrillBest, Records};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let spelling = workspace.preferences.notation;
    let queen = match &model.queen {
        Queen::Refused(text, _) => FieldText::Refused(text.clone()),
        _ => FieldText::Accepted(spelling.write(model.queen_square(workspace.document.problem()))),
    };
    let is_open = model.attempt().is_some_and(Attempt::is_open);
    // One button in both roles, so that it keeps the focus.
    let (label, message) = if is_open { ("Give up", Message::GiveUp) } else { ("Try again", Message::TryAgain) };
    let drill_label =
        if model.has_drill_under_way(workspace.document.problem()) { "Continue the drill" } else { "Start the drill" };

    html! {
        <>
            <div class="row thirds">
                <Button label="New exercise" emphasis={if is_open { Emphasis::Normal } else { Emphasis::Primary }} onclick={dispatch.on_click(Message::NewExercise)} />
                if model.attempt().is_some() {
                    <Button label="Hint" onclick={dispatch.on_click(Message::Hint)} disabled={!is_open} />
                    <Button {label} onclick={dispatch.on_click(message)} />
                }
            </div>
            if let Some(attempt) = model.attempt() {
                <Tally attempt={attempt.clone()} />
            }
            if let Some(attempt) = model.attempt().filter(|attempt| !attempt.is_open() && !attempt.exercise.is_tour()) {
                <Review attempt={attempt.clone()} />
            }
            <div class="stack section">
                <h2>{ "New exercises" }</h2>
                <div class="row spaced">
                    <Select<Difficulty>
                        id="difficulty"
                        label="Difficulty"
                        chosen={model.difficulty}
                        on_choose={dispatch.callback(Message::SetDifficulty)}
                    />
                    <Checkbox label="With enemies" checked={model.with_enemies} onclick={dispatch.on_click(Message::ToggleEnemies)} />
                </div>
            </div>
            <div class="stack section">
                <h2>{ "Queen drill" }</h2>
                <p class="note">
                    { "Visit each square that the queen does not attack, right to left and top to bottom, without taking her." }
                </p>
                <div class="row spaced">
                    <Button label={drill_label} onclick={dispatch.on_click(Message::StartDrill)} />
                    <Field id="queen" label="Queen on" text={queen} on_submit={dispatch.callback(Message::TypeQueen)} />
                </div>
                if let Queen::Refused(_, error) = &model.queen {
                    <AlertBox message={error.to_string()} scrolls_into_view=true />
                }
            </div>
            <div class="stack section">
                <h2>{ "Knight's tour" }</h2>
                <p class="note">{ "Land on every square once, from where the knight starts. A 5x5 board is a good first try." }</p>
                <div class="row">
                    <Button label="Play a tour" onclick={dispatch.on_click(Message::StartTour(None))} />
                </div>
            </div>
            <RecordsSection records={&model.records} were_cleared={model.cleared_records.is_some()} {spelling} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RecordsProps {
    records: Rc<Records>,
    were_cleared: bool,
    spelling: Spelling,
}

#[component]
fn RecordsSection(RecordsProps { records, were_cleared, spelling }: &RecordsProps) -> Html {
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
                <p>{ format!("Queen on {}: fastest {}, fewest moves {moves}", spelling.write(queen), clock(time)) }</p>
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
