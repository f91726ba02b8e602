use stylist::yew::use_style;
use yew::prelude::*;

use super::alerts::alert_at;
use super::fields::problem_input;
use super::palette::palette;
use super::safety::safety_choice;
use crate::app::actions::{Action, Export};
use crate::app::components::{Button, Checkbox};
use crate::app::document::{Edit, Selection};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::scene::Dragging;
use crate::app::workspace::{AlertLocation, ProblemField, Tool, WorkspaceAction};
use crate::board::Color;

const TOOLS: [(&str, Tool); 4] = [
    ("Pick squares", Tool::Pick),
    ("Walls", Tool::Wall),
    ("Star", Tool::Star),
    ("Erase", Tool::Erase),
];

/// Size, walls, stars and pieces.
#[component]
pub(crate) fn Editor() -> Html {
    let style = use_style!(
        r#"
        margin-bottom: 0.75rem;
        padding-bottom: 0.75rem;
        border-bottom: 1px solid var(--line);
        .tool-row {
            display: grid;
            grid-template-columns: 5fr repeat(3, minmax(0, 3fr));
        }
        .tool {
            padding: 0;
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let problem = workspace.problem();
    let board = &problem.board;
    let edit = |edit| dispatch.on_click(Action::Edit(edit));
    let pans_with_two_fingers =
        workspace.can_zoom() && workspace.tool.dragging() == Dragging::Paints;
    let instruction = match workspace.tool {
        Tool::Pick => "Choose a tool or a piece, then pick squares.",
        Tool::Wall => "Pick squares, or drag, to add or remove walls.",
        Tool::Star => "Pick up to 12 squares for the knight to collect, in any order.",
        Tool::Erase => "Pick squares, or drag, to remove walls, stars and pieces.",
        Tool::Piece(_) => "Pick a square to place the piece, and again to remove it.",
    };

    html! {
        <section class={classes!("stack", "screen-only", style)} aria-label="Board and position">
            <div class="row tool-row">
                for (label, tool) in TOOLS {
                    <Button
                        class="tool"
                        {label}
                        pressed={workspace.tool == tool}
                        onclick={dispatch.on_click(WorkspaceAction::UseTool(tool))}
                    />
                }
            </div>
            { palette(workspace.tool, workspace.preferences.pieces, &dispatch) }
            <p class="note">
                { instruction }
                if pans_with_two_fingers {
                    { " Two fingers zoom and pan." }
                }
            </p>
            { safety_choice(&workspace, &dispatch) }
            <Checkbox
                label="Black to move"
                checked={board.turn() == Color::Black}
                onclick={edit(Edit::SetTurn(board.turn().enemy()))}
            />
            { problem_input(ProblemField::Position, &workspace, &dispatch) }
            { alert_at(AlertLocation::PositionField, &workspace) }
            <div class="row thirds">
                <Button label="Copy FEN" onclick={dispatch.on_click(Action::Export(Export::Fen))} />
                <Button
                    label="Clear pieces"
                    onclick={edit(Edit::ClearPieces)}
                    disabled={board.pieces().is_empty()}
                />
                <Button
                    label="Clear walls"
                    onclick={edit(Edit::ClearWalls)}
                    disabled={board.walls().next().is_none()}
                />
            </div>
            <div class="row spaced">
                { problem_input(ProblemField::Width, &workspace, &dispatch) }
                { problem_input(ProblemField::Height, &workspace, &dispatch) }
            </div>
            { alert_at(AlertLocation::SizeFields, &workspace) }
            if !problem.stars.is_empty() {
                <Button label="Clear stars" onclick={edit(Edit::ClearStars)} />
            }
            <Button
                label="Random knight"
                onclick={dispatch.on_click(Action::Select(Selection::RandomKnight))}
            />
        </section>
    }
}
