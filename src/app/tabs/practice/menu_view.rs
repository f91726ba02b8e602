//! What the tab opens on: the ways to practise, and the records.

use std::rc::Rc;

use yew::prelude::*;

use super::model::Queen;
use super::settings::Settings;
use super::staging::clock;
use super::{Message, Model, Screen};
use crate::app::components::{AlertBox, Button, Choice, Emphasis, Field, Select};
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldText;
use crate::notation::{Spelling, counted};
use crate::practice::{Attempt, Difficulty, DrillBest, Kind, Recipe, Records};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub model: Model,
}

#[component]
pub(super) fn MenuView(Props { model }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let (problem, spelling) = (workspace.document.problem(), workspace.preferences.notation);
    let queen = match &model.queen {
        Queen::Refused(text, _) => FieldText::Refused(text.clone()),
        _ => FieldText::Accepted(spelling.write(model.queen_square(problem))),
    };
    let drill_label = if model.has_drill_under_way(problem) { "Continue the drill" } else { "Start the drill" };
    let days = match model.records.days.current(model.today) {
        0 => "The same for everyone, new each day".into(),
        days => format!("{} in a row", counted(days as usize, "day")),
    };
    let set_size = model.maker.set.exercises.len();

    html! {
        <>
            <div class="choice">
                <Button label="Today's five" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::StartDaily)} />
                <p class="note">{ days }</p>
                <Button label="New exercise" onclick={dispatch.on_click(Message::NewExercise)} />
                <RecipeChoice settings={model.settings} />
                <Button label={drill_label} onclick={dispatch.on_click(Message::StartDrill)} />
                <Field id="queen" label="Queen on" text={queen} on_submit={dispatch.callback(Message::TypeQueen)} />
                <Button label="Play a tour" onclick={dispatch.on_click(Message::StartTour(None))} />
                <p class="note">{ "Land on every square once" }</p>
                <Button label="Make a set" onclick={dispatch.on_click(Message::Turn(Screen::Maker))} />
                <p class="note">
                    { if set_size == 0 { "One link, sheets and a key".into() } else { format!("Yours has {}", counted(set_size, "exercise")) } }
                </p>
                if model.attempt().is_some_and(Attempt::is_open) {
                    <Button label="Continue" onclick={dispatch.on_click(Message::Turn(Screen::Exercise))} />
                    <p class="note">{ "The exercise on the board" }</p>
                }
            </div>
            if let Queen::Refused(_, error) = &model.queen {
                <AlertBox message={error.to_string()} scrolls_into_view=true />
            }
            <RecordsSection records={&model.records} were_cleared={model.cleared_records.is_some()} {spelling} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct RecipeProps {
    pub settings: Settings,
}

#[component]
pub(super) fn RecipeChoice(&RecipeProps { settings }: &RecipeProps) -> Html {
    let (dispatch, recipe) = (use_dispatch(), settings.recipe);
    let set = move |recipe| Message::Set(Settings { recipe, ..settings });
    html! {
        <div class="recipe">
            <Select<Kind> id="kind" label="Kind" chosen={recipe.kind} on_choose={dispatch.callback(move |kind| set(Recipe { kind, ..recipe }))} />
            <Select<Difficulty>
                id="difficulty"
                label="Difficulty"
                chosen={recipe.difficulty}
                on_choose={dispatch.callback(move |difficulty| set(Recipe { difficulty, ..recipe }))}
            />
        </div>
    }
}

impl Choice for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Pair => "Pair",
            Self::Maze => "Maze",
            Self::Enemies => "Enemies",
            Self::Stars => "Stars",
        }
    }
}

impl Choice for Difficulty {
    fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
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
