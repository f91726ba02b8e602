//! What the tab opens on: the ways to practise, and the records.

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use super::PracticeTab;
use super::tour_size_view::tour_size;
use crate::app::actions::{Action, MenuAction, PracticeAction, SetToOpen};
use crate::app::components::{Button, Choice, Emphasis, Select};
use crate::app::hooks::{Dispatch, use_date_check, use_dispatch, use_workspace};
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::solving::{clock, set_key};
use crate::app::workspace::Workspace;
use crate::board::Spell;
use crate::exercises::{
    Attempt, Difficulty, DrillBest, Exercise, ExerciseKind, ExerciseSet, Recipe, Records,
};
use crate::notation::counted;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub model: PracticeTab,
}

#[component]
pub(super) fn MenuView(Props { model }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    use_date_check();
    let problem = workspace.problem();
    let style = use_style!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        align-items: center;
        gap: var(--gap) 0.5rem;
        .start {
            padding: 0;
        }
        "#
    );
    let queen_square = model.chooser.queen(problem);
    let has_drill_under_way = model.attempts.is_under_way(
        |exercise| matches!(*exercise, Exercise::Drill { queen, .. } if queen == queen_square),
    );
    let drill_label = if has_drill_under_way { "Continue the drill" } else { "Start the drill" };
    let days = match workspace.records.days.current(workspace.today) {
        0 => "The same for everyone, new each day".into(),
        days => format!("{} in a row", counted(days as usize, "day")),
    };
    // Making a day's five takes a moment.
    let yesterday = (workspace.scores.count() > 0).then(|| workspace.today.previous());
    let yesterdays =
        use_memo(yesterday, |yesterday| yesterday.map(|day| set_key(&ExerciseSet::daily(day))));
    let mut yesterdays_cards = yesterdays.iter().flat_map(|set| workspace.scores.cards(set));
    let has_begun_yesterdays = yesterdays_cards.any(|card| !card.is_finished());
    let own_set = match model.maker.my_sets().len() {
        0 => "One link, sheets and a key".into(),
        count => format!("You have {}", counted(count, "set")),
    };

    html! {
        <>
            <div class={style}>
                <Button
                    class="start"
                    label="Today's five"
                    emphasis={Emphasis::Primary}
                    onclick={dispatch.on_click(Action::OpenHomework(SetToOpen::Todays))}
                />
                <p class="note">{ days }</p>
                if has_begun_yesterdays {
                    <Button
                        class="start"
                        label="Yesterday's five"
                        onclick={dispatch.on_click(Action::OpenHomework(SetToOpen::Yesterdays))}
                    />
                    <p class="note">{ "Finish them today to keep the day" }</p>
                }
                <Button
                    class="start"
                    label="New exercise"
                    onclick={dispatch.on_click(MenuAction::NewExercise)}
                />
                { recipe_choice(model.chooser.settings, &dispatch) }
                <Button
                    class="start"
                    label={drill_label}
                    onclick={dispatch.on_click(MenuAction::StartDrill)}
                />
                <p class="note">{ "Visit every safe square, dodging a queen" }</p>
                <Button
                    class="start"
                    label="Play a tour"
                    onclick={dispatch.on_click(MenuAction::StartTour)}
                />
                if model.is_refusing_a_tour() {
                    { tour_size(&workspace, &dispatch) }
                } else {
                    <p class="note">{ "Land on every square once" }</p>
                }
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
            { records_section(model.cleared_records.is_some(), &workspace, &dispatch) }
        </>
    }
}

pub(super) fn recipe_choice(settings: PracticeSettings, dispatch: &Dispatch) -> Html {
    let recipe = settings.recipe;
    let set = move |recipe| PracticeAction::ChangeSettings(PracticeSettings { recipe, ..settings });
    let on_kind = dispatch.callback(move |kind| set(Recipe { kind, ..recipe }));
    let on_difficulty = dispatch.callback(move |difficulty| set(Recipe { difficulty, ..recipe }));
    html! {
        <div class="row halves">
            <Select<ExerciseKind>
                id="kind"
                label="Kind"
                hides_label=true
                fills_width=true
                options={ExerciseKind::VARIANTS.to_vec()}
                chosen={recipe.kind}
                on_choose={on_kind}
            />
            <Select<Difficulty>
                id="difficulty"
                label="Difficulty"
                hides_label=true
                fills_width=true
                options={Difficulty::VARIANTS.to_vec()}
                chosen={recipe.difficulty}
                on_choose={on_difficulty}
            />
        </div>
    }
}

impl Choice for ExerciseKind {
    fn label(&self) -> &str {
        match self {
            Self::Pair => "Pair",
            Self::Maze => "Maze",
            Self::Enemies => "Enemies",
            Self::Stars => "Stars",
        }
    }

    fn value(&self) -> String {
        self.to_string()
    }
}

impl Choice for Difficulty {
    fn label(&self) -> &str {
        match self {
            Self::Beginner => "Beginner",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    fn value(&self) -> String {
        self.to_string()
    }
}

/// Nothing, until there is a record or a clearing to undo.
fn records_section(were_cleared: bool, workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let records = &*workspace.records;
    let Records { streak, longest_streak, solved, .. } = *records;
    let is_empty = *records == Records::default();
    if is_empty && !were_cleared {
        return Html::default();
    }
    // One button in both roles, so that it keeps the focus.
    let (label, action) = if is_empty {
        ("Undo clear", MenuAction::UndoClear)
    } else {
        ("Clear records", MenuAction::ClearRecords)
    };

    html! {
        <div class="stack section">
            <h2>{ "Your records" }</h2>
            if solved > 0 {
                <p>{ format!("Streak {streak} · longest {longest_streak} · solved {solved}") }</p>
            }
            for &DrillBest { queen, moves, time } in &records.drills {
                <p>
                    { format!("Queen on {}: ", workspace.spelling().write(queen)) }
                    { format!("fastest {}, fewest moves {moves}", clock(time)) }
                </p>
            }
            <div class="row">
                <Button {label} onclick={dispatch.on_click(action)} />
                if were_cleared && !is_empty {
                    <Button label="Undo clear" onclick={dispatch.on_click(MenuAction::UndoClear)} />
                }
            </div>
        </div>
    }
}
