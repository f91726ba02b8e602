use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Button, Choice, Emphasis, Icon, ListedMove, Notation, Select};
use crate::app::document::PastedGame;
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::notation::Games;

/// The pasted game, and a choice of the others that came with it.
#[component]
pub(crate) fn GameStepper() -> Html {
    let workspace = use_workspace();
    let Some(pasted) = &workspace.games.open else { return Html::default() };
    let has_position = !workspace.problem().board.pieces().is_empty();

    html! {
        <>
            if pasted.file.count() > 1 && (has_position || pasted.game.is_none()) {
                <GameChooser file={&pasted.file} chosen={pasted.index} />
            }
            <GameMoves />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ChooserProps {
    file: Rc<Games>,
    chosen: usize,
}

/// A file may have thousands of games. As a component, their list is not made again for each move.
#[component]
fn GameChooser(ChooserProps { file, chosen }: &ChooserProps) -> Html {
    let style = use_style!("margin-bottom: var(--gap);");
    let option = |index: usize| NamedGame { index, name: file.name(index) };
    let options: Vec<NamedGame> = (0..file.count()).map(option).collect();
    let on_choose = use_dispatch().callback(|game: NamedGame| Action::ChooseGame(game.index));

    html! {
        <div class={classes!("screen-only", style)}>
            <Select<NamedGame>
                id="game"
                label="Choose a game"
                hides_label=true
                fills_width=true
                {options}
                chosen={option(*chosen)}
                {on_choose}
            />
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct NamedGame {
    index: usize,
    name: String,
}

impl Choice for NamedGame {
    fn label(&self) -> &str {
        &self.name
    }

    fn value(&self) -> String {
        self.index.to_string()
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
