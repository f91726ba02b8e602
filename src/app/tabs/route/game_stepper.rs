use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Button, Emphasis, Icon, ListedMove, Notation};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::document::PastedGame;

/// The pasted game's moves, which choose the position.
#[component]
pub(crate) fn GameStepper() -> Html {
    let style = use_style!(
        r#"
        flex-wrap: nowrap;
        align-items: start;
        gap: 0;
        margin-bottom: var(--gap);
        border-radius: 0.5rem;
        background: var(--wash);
        .moves {
            --list-height: 6.25rem;
            flex: 1;
            min-width: 0;
            font-size: 0.8125rem;
        }
        .step {
            min-height: 2rem;
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let on_choose =
        use_callback(dispatch.clone(), |ply, dispatch| dispatch.send(Action::ShowPly(ply)));
    let show = |ply| dispatch.on_click(Action::ShowPly(ply));
    let Some(PastedGame { game, ply: last_chosen }) = &workspace.game else {
        return Html::default();
    };
    let Some(ply) = workspace.ply() else {
        return html! {
            if !workspace.problem().board.pieces().is_empty() {
                <div class={classes!("row", style)}>
                    <Button label="Back to the game" emphasis={Emphasis::Quiet} onclick={show(*last_chosen)} />
                </div>
            }
        };
    };
    let mut moves = Vec::new();
    for (index, text) in game.moves.iter().enumerate() {
        moves.push(ListedMove::new(game.move_number(index), text.clone()));
    }

    html! {
        <div class={classes!("row", style)}>
            <Button
                class="step"
                label="Previous move"
                picture={Icon::Back.svg()}
                onclick={show(ply.saturating_sub(1))}
                disabled={ply == 0}
            />
            <div class="moves">
                <Notation name="Game" {moves} longest=6 current={ply} {on_choose} />
            </div>
            <Button
                class="step"
                label="Next move"
                picture={Icon::Forward.svg()}
                onclick={show(ply + 1)}
                disabled={ply == game.moves.len()}
            />
        </div>
    }
}
