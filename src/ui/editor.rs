//! Board and position: size, walls and pieces.

use stylist::css;
use yew::prelude::*;

use super::board::piece_picture;
use super::controls::{Button, disclosure, group, note, row, styled};
use super::export::copy_button;
use super::page::Page;
use crate::board::{Color, Piece, Role};
use crate::browser::dom;
use crate::state::{Action, Edit, Field, Place, Switch, Tool};

pub(super) fn view(page: &Page) -> Html {
    let board = &page.problem.board;
    let tool = |label, tool| page.button(label, Action::UseTool(tool)).pressed(page.tool == tool).into();
    let edit = |label, edit, enabled| page.button(label, Action::Edit(edit)).enabled(enabled).into();
    // A tool that is out of sight must not go on painting.
    let dispatcher = page.dispatcher.clone();
    let ontoggle = Callback::from(move |event: Event| {
        if !dom::is_open(&event) {
            dispatcher.dispatch(Action::UseTool(Tool::Route));
        }
    });
    disclosure(
        "editor",
        "Board and position",
        Some(ontoggle),
        vec![
            group(
                "row segments",
                vec![tool("Pick squares", Tool::Route), tool("Walls", Tool::Wall), tool("Erase", Tool::Erase)],
            ),
            palette(page),
            note(match page.tool {
                Tool::Route => "Choose Walls or a piece, then click the board.",
                Tool::Wall => "Click or drag on the board to add or remove walls.",
                Tool::Erase => "Click or drag on the board to remove walls and pieces.",
                Tool::Piece(_) => "Click a square to place the piece, and again to remove it.",
            }),
            page.checkbox("Avoid attacked squares", page.problem.safe, Action::Edit(Edit::ToggleSafe)),
            page.checkbox("Black to move", board.turn == Color::Black, Action::Edit(Edit::SetTurn(board.turn.enemy()))),
            page.text_field(Field::Fen),
            page.alert_at(Place::Position),
            row(vec![
                copy_button(page, "Copy FEN", "FEN copied", Place::Position, |state| state.problem.board.fen()).into(),
                edit("Clear pieces", Edit::ClearPieces, !board.pieces().is_empty()),
                edit("Clear walls", Edit::ClearWalls, board.walls().next().is_some()),
            ]),
            row(vec![page.text_field(Field::Width), page.text_field(Field::Height)]),
            page.alert_at(Place::Size),
            if page.view().is_crowded() || page.view().zoomed {
                page.switch("Zoom in, and scroll the board", Switch::Zoomed)
            } else {
                Html::default()
            },
        ],
    )
}

fn palette(page: &Page) -> Html {
    let style = css!(
        "display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 4px;
        .button { padding: 2px; background: var(--light); forced-color-adjust: none; }
        .button[aria-pressed=true] { background: var(--dark); }
        svg { max-width: 38px; }"
    );
    let mut buttons = Vec::new();
    for color in [Color::White, Color::Black] {
        for &role in Role::ALL.iter().rev() {
            let piece = Piece::new(color, role);
            let is_chosen = page.tool == Tool::Piece(piece);
            let onclick = page.on_click(Action::UseTool(if is_chosen { Tool::Route } else { Tool::Piece(piece) }));
            buttons.push(
                Button::new(piece.to_string(), onclick)
                    .picture(piece_picture(page.preferences.pieces, piece))
                    .pressed(is_chosen)
                    .into(),
            );
        }
    }
    styled("", style, buttons)
}
