//! What the tab opens on: the ways to practise, and the records.

use std::rc::Rc;

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use super::PracticeTab;
use super::drawing::clock;
use crate::app::actions::{MenuAction, PracticeAction};
use crate::app::components::{AlertBox, Button, Choice, Choices, Emphasis, Field, Select};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::stored::practice_settings::PracticeSettings;
use crate::app::workspace::{DiscardedKind, FieldName};
use crate::board::{Spell, Spelling};
use crate::notation::counted;
use crate::practice::{
    Attempt, Difficulty, DrillBest, Exercise, Kind, Recipe, Records, read_queen,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub model: PracticeTab,
}

#[component]
pub(super) fn MenuView(Props { model }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let problem = workspace.problem();
    let spelling = workspace.spelling();
    let style = use_style!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        align-items: center;
        gap: var(--gap) 0.5rem;
        .start {
            padding: 0;
        }
        .queen {
            justify-self: start;
            max-width: 100%;
        }
        "#
    );
    let queen_square = model.chooser.queen(problem);
    let queen = workspace.refused.text_or(FieldName::Queen, spelling.write(queen_square));
    let queen_error =
        workspace.refused.get(FieldName::Queen).and_then(|text| read_queen(text).err());
    let has_drill_under_way = model.attempts.is_under_way(
        |exercise| matches!(*exercise, Exercise::Drill { queen, .. } if queen == queen_square),
    );
    let drill_label = if has_drill_under_way { "Continue the drill" } else { "Start the drill" };
    let days = match model.records.days.current(model.today) {
        0 => "The same for everyone, new each day".into(),
        days => format!("{} in a row", counted(days as usize, "day")),
    };
    let own_set = match model.maker.set.exercises.len() {
        0 => "One link, sheets and a key".into(),
        count => format!("Yours has {}", counted(count, "exercise")),
    };

    html! {
        <>
            <div class={style}>
                <Button
                    class="start"
                    label="Today's five"
                    emphasis={Emphasis::Primary}
                    onclick={dispatch.on_click(MenuAction::StartDaily)}
                />
                <p class="note">{ days }</p>
                <Button
                    class="start"
                    label="New exercise"
                    onclick={dispatch.on_click(MenuAction::NewExercise)}
                />
                <RecipeChoice settings={model.chooser.settings} />
                <Button
                    class="start"
                    label={drill_label}
                    onclick={dispatch.on_click(MenuAction::StartDrill)}
                />
                <Field
                    class="queen"
                    id="queen"
                    label="Queen on"
                    text={queen}
                    on_submit={dispatch.callback(MenuAction::TypeQueen)}
                />
                <Button
                    class="start"
                    label="Play a tour"
                    onclick={dispatch.on_click(MenuAction::StartTour)}
                />
                <p class="note">{ "Land on every square once" }</p>
                <Button
                    class="start"
                    label="Make a set"
                    onclick={dispatch.on_click(MenuAction::ShowMaker)}
                />
                <p class="note">{ own_set }</p>
                if model.attempt().is_some_and(Attempt::is_open) {
                    <Button
                        class="start"
                        label="Continue"
                        onclick={dispatch.on_click(MenuAction::Continue)}
                    />
                    <p class="note">{ "The exercise on the board" }</p>
                }
            </div>
            if let Some(error) = queen_error {
                <AlertBox message={error.to_string()} scrolls_into_view=true />
            }
            <RecordsSection
                records={&model.records}
                were_cleared={workspace.trash.has(DiscardedKind::Records)}
                {spelling}
            />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct RecipeProps {
    pub settings: PracticeSettings,
}

#[component]
pub(super) fn RecipeChoice(&RecipeProps { settings }: &RecipeProps) -> Html {
    let dispatch = use_dispatch();
    let recipe = settings.recipe;
    let set = move |recipe| PracticeAction::ChangeSettings(PracticeSettings { recipe, ..settings });
    let on_kind = dispatch.callback(move |kind| set(Recipe { kind, ..recipe }));
    let on_difficulty = dispatch.callback(move |difficulty| set(Recipe { difficulty, ..recipe }));
    html! {
        <div class="row halves">
            <Select
                id="kind"
                label="Kind"
                hides_label=true
                fills_width=true
                choices={Choices::new(recipe.kind, on_kind)}
            />
            <Select
                id="difficulty"
                label="Difficulty"
                hides_label=true
                fills_width=true
                choices={Choices::new(recipe.difficulty, on_difficulty)}
            />
        </div>
    }
}

impl Choice for Kind {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Pair => "Pair",
            Self::Maze => "Maze",
            Self::Enemies => "Enemies",
            Self::Stars => "Stars",
        }
    }

    fn value(self) -> String {
        self.to_string()
    }
}

impl Choice for Difficulty {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    fn value(self) -> String {
        self.to_string()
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
    let Records { streak, longest_streak, solved, .. } = **records;
    let is_empty = **records == Records::default();
    // One button in both roles, so that it keeps the focus.
    let (label, action) = if *were_cleared && is_empty {
        ("Undo clear", MenuAction::UndoClear)
    } else {
        ("Clear records", MenuAction::ClearRecords)
    };

    html! {
        <div class="stack section">
            <h2>{ "Your records" }</h2>
            <p>{ format!("Streak {streak} · longest {longest_streak} · solved {solved}") }</p>
            for &DrillBest { queen, moves, time } in &records.drills {
                <p>
                    { format!("Queen on {}: ", spelling.write(queen)) }
                    { format!("fastest {}, fewest moves {moves}", clock(time)) }
                </p>
            }
            <p class="note">
                { "The streak counts new exercises solved at the first try in the fewest \
                   moves, with no hint, undo or look at another tab." }
            </p>
            <div class="row">
                <Button
                    {label}
                    onclick={dispatch.on_click(action)}
                    disabled={is_empty && !were_cleared}
                />
                if *were_cleared && !is_empty {
                    <Button label="Undo clear" onclick={dispatch.on_click(MenuAction::UndoClear)} />
                }
            </div>
        </div>
    }
}
