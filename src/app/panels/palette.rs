use stylist::css;
use yew::prelude::*;

use crate::app::breakpoints::PHONE;
use crate::app::components::{Button, PiecePicture};
use crate::app::hooks::Dispatch;
use crate::app::workspace::{Tool, WorkspaceAction};
use crate::board::{Color, Piece, Role};
use crate::diagram::PieceSet;

/// A button for each piece. Pressing the chosen one again puts it down.
pub(super) fn palette(tool: Tool, set: PieceSet, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-columns: repeat(6, minmax(0, 1fr));
        gap: 4px;
        .choice {
            padding: 2px;
            background: var(--light);
            forced-color-adjust: none;
        }
        .choice[aria-pressed=true] {
            background: var(--dark);
        }
        .picture {
            max-width: 2.25rem;
        }
        @media ${phone} and (max-height: 760px) {
            grid-template-columns: repeat(12, minmax(0, 1fr));
            gap: 1px;
            .choice {
                min-height: 2.1rem;
                padding: 0;
            }
        }
        "#,
        phone = PHONE
    );
    let pieces = [Color::White, Color::Black]
        .into_iter()
        .flat_map(|color| Role::ALL.into_iter().rev().map(move |role| Piece::new(color, role)));
    let buttons = pieces.map(|piece| {
        let is_chosen = tool == Tool::Piece(piece);
        let next_tool = if is_chosen { Tool::Pick } else { Tool::Piece(piece) };
        html! {
            <Button
                class="choice"
                label={piece.to_string()}
                picture={html! { <PiecePicture class="picture" {piece} {set} /> }}
                pressed={is_chosen}
                onclick={dispatch.on_click(WorkspaceAction::UseTool(next_tool))}
            />
        }
    });

    html! { <div class={classes!(style)}>{ for buttons }</div> }
}
