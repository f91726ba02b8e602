//! The exercises of the open set, each with its tools.

use stylist::yew::use_style;
use yew::prelude::*;

use super::maker::{SetMaker, move_button_id};
use crate::app::actions::MakerAction;
use crate::app::components::{Button, Emphasis, Icon};
use crate::app::document::{Problem, link};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::persistence::fingerprint;
use crate::board::{Spell, Spelling};
use crate::exercises::Exercise;
use crate::notation::counted;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub maker: SetMaker,
}

#[component]
pub(super) fn SetListView(Props { maker }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let style = use_list_style();
    let tasks = &maker.set.tasks;
    let tool = |label: String, icon: Icon, action: MakerAction| {
        html! {
            <Button
                class="tool"
                {label}
                picture={icon.svg()}
                emphasis={Emphasis::Quiet}
                onclick={dispatch.on_click(action)}
            />
        }
    };
    let row = |index: usize, exercise: &Exercise| {
        let number = index + 1;
        html! {
            <li>
                <Button
                    class="entry"
                    label={format!("{number}. {}", summary(exercise, workspace.spelling()))}
                    pressed={Problem::from(exercise) == *workspace.problem()}
                    onclick={dispatch.on_click(MakerAction::Show(index))}
                />
                <Button
                    class="tool"
                    id={move_button_id(index, true)}
                    label={format!("Move {number} up")}
                    picture={Icon::Up.svg()}
                    emphasis={Emphasis::Quiet}
                    onclick={dispatch.on_click(MakerAction::MoveUp(index))}
                    disabled={index == 0}
                />
                <Button
                    class="tool"
                    id={move_button_id(index, false)}
                    label={format!("Move {number} down")}
                    picture={Icon::Down.svg()}
                    emphasis={Emphasis::Quiet}
                    onclick={dispatch.on_click(MakerAction::MoveDown(index))}
                    disabled={number == tasks.len()}
                />
                { tool(format!("Replace {number}"), Icon::Dice, MakerAction::Regenerate(index)) }
                { tool(format!("Remove {number}"), Icon::Close, MakerAction::Remove(index)) }
            </li>
        }
    };
    let changed_on_board = tasks.iter().position(|task| {
        maker.shown.as_ref() == Some(task) && Problem::from(&**task) != *workspace.problem()
    });
    // Any change to the list gives its buttons other exercises to act on.
    let subject = fingerprint(&link::write_exercises(&maker.set)).to_string();

    html! {
        <div class="stack" data-subject={subject}>
            <h2>{ counted(tasks.len(), "exercise") }</h2>
            <ol class={style} aria-label="Your set">
                for (index, task) in tasks.iter().enumerate() {
                    { task.exercise().map(|exercise| row(index, exercise)) }
                }
            </ol>
            <div class="row halves">
                <Button
                    label="Undo removal"
                    onclick={dispatch.on_click(MakerAction::UndoRemoval)}
                    disabled={maker.removals.is_empty()}
                />
                if let Some(index) = changed_on_board {
                    <Button
                        label={format!("Use the board as {}", index + 1)}
                        onclick={dispatch.on_click(MakerAction::ReplaceWithProblem(index))}
                    />
                }
            </div>
        </div>
    }
}

/// For a list whose every row is a wide `.entry` and a few small `.tool`s.
#[hook]
pub(super) fn use_list_style() -> stylist::Style {
    use_style!(
        r#"
        li {
            display: flex;
            gap: 2px;
            margin-bottom: 2px;
        }
        .entry, .tool {
            --icon-size: 1rem;
            min-height: 2rem;
            padding: 0 0.3rem;
            font-size: 0.8125rem;
        }
        .entry {
            flex: 1;
            justify-content: start;
            padding: 0 0.5rem;
            text-align: left;
            overflow-wrap: anywhere;
        }
        "#
    )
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
