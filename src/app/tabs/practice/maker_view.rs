use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::menu_view::RecipeChoice;
use crate::app::actions::Export;
use crate::app::actions::{Action, MakerAction, PracticeAction};
use crate::app::components::{Button, Emphasis, Field, FieldKind, Icon};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::document::Problem;
use crate::app::stored::practice_settings::PracticeSettings;
use crate::app::workspace::{DiscardedKind, FieldName};
use crate::board::{Spell, Spelling};
use crate::notation::counted;
use crate::practice::{Exercise, ExerciseSet};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub set: Rc<ExerciseSet>,
    pub settings: PracticeSettings,
}

#[component]
pub(super) fn MakerView(&Props { ref set, settings }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        li {
            display: flex;
            gap: 2px;
            margin-bottom: 2px;
        }
        .exercise, .tool {
            --icon-size: 1rem;
            min-height: 2rem;
            padding: 0 0.3rem;
            font-size: 0.8125rem;
        }
        .exercise {
            flex: 1;
            justify-content: start;
            padding: 0 0.5rem;
            text-align: left;
        }
        .adding {
            display: grid;
            grid-template-columns: 1fr 2fr;
        }
        "#
    );
    let send = |action: MakerAction| dispatch.on_click(action);
    let exercises = &set.exercises;
    let title = workspace.refused.text_or(FieldName::SetTitle, set.title.clone());
    let rows = exercises.iter().enumerate().map(|(index, exercise)| {
        let number = index + 1;
        let up = MakerAction::Swap(index.saturating_sub(1));
        let down = MakerAction::Swap(index);
        let is_last = number == exercises.len();
        let tool = |label: String, icon: Icon, action, disabled| {
            html! {
                <Button
                    class="tool"
                    {label}
                    picture={icon.svg()}
                    emphasis={Emphasis::Quiet}
                    onclick={send(action)}
                    {disabled}
                />
            }
        };
        html! {
            <li>
                <Button
                    class="exercise"
                    label={format!("{number}. {}", summary(exercise, workspace.spelling()))}
                    pressed={Problem::from(&**exercise) == *workspace.problem()}
                    onclick={send(MakerAction::Show(index))}
                />
                { tool(format!("Move {number} up"), Icon::Up, up, index == 0) }
                { tool(format!("Move {number} down"), Icon::Down, down, is_last) }
                { tool(format!("Remove {number}"), Icon::Close, MakerAction::Remove(index), false) }
            </li>
        }
    });

    html! {
        <div class={classes!("stack", style)}>
            <div class="row adding">
                <Button label="Menu" onclick={dispatch.on_click(PracticeAction::ShowMenu)} />
                <Button label="Add this problem" onclick={send(MakerAction::AddProblem)} />
            </div>
            <RecipeChoice {settings} />
            <div class="row halves">
                for count in [6, 12] {
                    <Button
                        label={format!("Generate {count}")}
                        onclick={send(MakerAction::Generate(count))}
                    />
                }
            </div>
            <div class="stack section">
                <Field
                    id="set-title"
                    label="Title"
                    kind={FieldKind::Line}
                    text={title}
                    on_submit={dispatch.callback(MakerAction::Retitle)}
                />
                <div class="row thirds">
                    <Button
                        label="Copy set link"
                        emphasis={Emphasis::Primary}
                        onclick={send(MakerAction::CopyLink)}
                        disabled={exercises.is_empty()}
                    />
                    <Button
                        label="Print sheets"
                        onclick={dispatch.on_click(Action::Export(Export::Print))}
                        disabled={exercises.is_empty()}
                    />
                    <Button
                        label="Try it"
                        onclick={send(MakerAction::TryIt)}
                        disabled={exercises.is_empty()}
                    />
                </div>
                <h2>{ counted(exercises.len(), "exercise") }</h2>
                <ol aria-label="Your set">{ for rows }</ol>
                if exercises.is_empty() {
                    <p class="note">
                        { "Set a problem on the board and add it, or generate some. The set \
                           stays in this browser." }
                    </p>
                }
                <div class="row halves">
                    <Button
                        label="Clear the set"
                        onclick={send(MakerAction::Clear)}
                        disabled={exercises.is_empty()}
                    />
                    <Button
                        label="Undo removal"
                        onclick={send(MakerAction::UndoRemoval)}
                        disabled={!workspace.trash.has(DiscardedKind::Set)}
                    />
                </div>
            </div>
        </div>
    }
}

fn summary(exercise: &Exercise, spelling: Spelling) -> String {
    let course = exercise.course();
    let start = spelling.write(course.start);
    let par = course.best_moves();
    let among = match (course.board.pieces().is_empty(), course.board.walls().next()) {
        (false, _) => ", pieces",
        (true, Some(_)) => ", walls",
        (true, None) => "",
    };
    match exercise.hunt() {
        Some(hunt) => {
            format!("{} from {start}{among}, par {par}", counted(hunt.stars.len(), "star"))
        }
        None => format!("{start} to {}{among}, par {par}", spelling.write(course.goals[0])),
    }
}
