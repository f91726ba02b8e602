use yew::prelude::*;

use super::Alerts;
use super::fields::ProblemField;
use super::palette::Palette;
use crate::app::action::Action;
use crate::app::alert::Place;
use crate::app::components::{Button, Checkbox};
use crate::app::document::{Edit, Selection};
use crate::app::export::Export;
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::{FieldName, Tool};
use crate::board::{Color, Safety};

/// Size, walls, stars and pieces.
#[component]
pub(crate) fn Editor() -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let problem = workspace.document.problem();
    let board = &problem.board;
    let edit = |edit| dispatch.on_click(Action::Edit(edit));
    let is_careful = problem.safety == Safety::NeverAttacked;
    let other_safety = if is_careful { Safety::Off } else { Safety::NeverAttacked };
    let instruction = match workspace.tool {
        Tool::Pick => "Choose a tool or a piece, then click the board.",
        Tool::Wall => "Click or drag on the board to add or remove walls.",
        Tool::Star => "Click up to 12 squares for the knight to collect, in any order.",
        Tool::Erase => "Click or drag on the board to remove walls, stars and pieces.",
        Tool::Piece(_) => "Click a square to place the piece, and again to remove it.",
    };

    html! {
        <section class="stack editor" aria-label="Board and position">
            <div class="row tool-row">
                for (label, tool) in [("Pick squares", Tool::Pick), ("Walls", Tool::Wall), ("Star", Tool::Star), ("Erase", Tool::Erase)] {
                    <Button {label} pressed={workspace.tool == tool} onclick={dispatch.on_click(Action::UseTool(tool))} />
                }
            </div>
            <Palette tool={workspace.tool} set={workspace.preferences.pieces} />
            <p class="note">{ instruction }</p>
            <div class="row spaced">
                <Checkbox label="Avoid attacked squares" checked={is_careful} onclick={edit(Edit::SetSafety(other_safety))} />
                <Checkbox
                    label="Black to move"
                    checked={board.turn() == Color::Black}
                    onclick={edit(Edit::SetTurn(board.turn().enemy()))}
                />
            </div>
            <ProblemField name={FieldName::Position} />
            <Alerts place={Place::Position} />
            <div class="row thirds">
                <Button label="Copy FEN" onclick={dispatch.on_click(Action::Export(Export::Fen))} />
                <Button label="Clear pieces" onclick={edit(Edit::ClearPieces)} disabled={board.pieces().is_empty()} />
                <Button label="Clear walls" onclick={edit(Edit::ClearWalls)} disabled={board.walls().next().is_none()} />
            </div>
            <div class="row spaced">
                <ProblemField name={FieldName::Width} />
                <ProblemField name={FieldName::Height} />
            </div>
            <Alerts place={Place::Size} />
            if !problem.stars.is_empty() {
                <Button label="Clear stars" onclick={edit(Edit::ClearStars)} />
            }
            <Button label="Random knight" onclick={dispatch.on_click(Action::Select(Selection::RandomKnight))} />
        </section>
    }
}
