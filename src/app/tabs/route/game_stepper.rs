use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{
    Button, Choices, Emphasis, Icon, ListedMove, Notation, Offered, Select,
};
use crate::app::contexts::{Dispatch, use_dispatch, use_workspace};
use crate::app::document::PastedGame;

/// The pasted game, and a choice of the others that came with it.
#[component]
pub(crate) fn GameStepper() -> Html {
    let style = use_style!("margin-bottom: var(--gap);");
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let Some(pasted) = &workspace.games.open else { return Html::default() };
    let has_position = !workspace.problem().board.pieces().is_empty();

    html! {
        <>
            if pasted.file.count() > 1 && (has_position || pasted.game.is_none()) {
                <div class={classes!("screen-only", style)}>
                    <Select
                        id="game"
                        label="Choose a game"
                        choices={games_by_name(pasted, &dispatch)}
                        hides_label=true
                        fills_width=true
                    />
                </div>
            }
            <GameMoves />
        </>
    }
}

fn games_by_name(pasted: &PastedGame, dispatch: &Dispatch) -> Choices {
    let offered = |index: usize| Offered {
        label: pasted.file.name(index).into(),
        value: index.to_string(),
        is_chosen: index == pasted.index,
    };
    Choices {
        options: (0..pasted.file.count()).map(offered).collect(),
        on_choose: dispatch.callback(Action::ChooseGame),
    }
}

/// The open game's moves, which choose the position.
#[component]
fn GameMoves() -> Html {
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
    let Some(PastedGame { game: Some(game), ply: last_chosen, .. }) = &workspace.games.open else {
        return Html::default();
    };
    if game.moves.is_empty() {
        return Html::default();
    }
    let Some(ply) = workspace.ply() else {
        return html! {
            if !workspace.problem().board.pieces().is_empty() {
                <div class={classes!("row", style)}>
                    <Button
                        label="Back to the game"
                        emphasis={Emphasis::Quiet}
                        onclick={dispatch.on_click(Action::ShowPly(*last_chosen))}
                    />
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
                onclick={dispatch.on_click(Action::StepGame(-1))}
                disabled={ply == 0}
            />
            <div class="moves">
                <Notation name="Game" {moves} longest=6 current={ply} {on_choose} />
            </div>
            <Button
                class="step"
                label="Next move"
                picture={Icon::Forward.svg()}
                onclick={dispatch.on_click(Action::StepGame(1))}
                disabled={ply == game.moves.len()}
            />
        </div>
    }
}
