//! What the tab adds in a position that has enemy pieces.

use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::Button;
use crate::app::document::{End, Selection};
use crate::app::hooks::Dispatch;
use crate::app::workspace::Workspace;
use crate::board::{Placed, Spell, Spelling, Square};
use crate::notation::counted;
use crate::search::Idea;

const IDEAS_OF_A_KIND: usize = 3;

/// Names the first hop that loses the knight, and offers a route on which none does.
pub(super) fn loss_warning(workspace: &Workspace, dispatch: &Dispatch) -> Option<Html> {
    let route = workspace.document.route()?;
    let (&(hop, taker), others) = route.losses.split_first()?;
    let style = css!(
        r#"
        display: flex;
        align-items: center;
        gap: 0.5rem;
        .button {
            flex: none;
            margin-left: auto;
        }
        "#
    );
    Some(html! {
        <div class={classes!("leads", style)}>
            <p class="remark warning">
                { describe_loss(hop, route.squares[hop], taker, workspace.spelling()) }
                if !others.is_empty() {
                    { " Each later hop with a question mark loses it too." }
                }
            </p>
            if let Some(moves) = workspace.document.moves_of_safe_route() {
                <Button
                    label={format!("Safe in {moves}")}
                    onclick={dispatch.on_click(Action::ShowSafeRoute)}
                />
            }
        </div>
    })
}

fn describe_loss(hop: usize, square: Square, taker: Placed, spelling: Spelling) -> String {
    format!(
        "Hop {hop} loses the knight on {} to {}.",
        spelling.write(square),
        taker.describe(spelling)
    )
}

/// Targets worth going to, each a click away.
pub(super) fn ideas(workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        .ideas {
            display: grid;
            grid-template-columns: 4.3rem repeat(3, minmax(0, 1fr));
            margin-bottom: 3px;
        }
        .idea {
            min-height: 2rem;
            padding: 0;
            font-size: 0.8125rem;
        }
        .none {
            grid-column: span 3;
        }
        "#
    );
    let document = &workspace.document;
    let (Some(knight), Some(distances)) =
        (document.problem().knight(), document.solution().distances())
    else {
        return Html::default();
    };
    let spelling = workspace.spelling();
    let go_to = |square| Action::Select(Selection::Set(End::Target, Some(square)));
    let button = |square, moves| {
        let target = spelling.write(square);
        let taker = knight.loss(square, &[]);
        let mark = if taker.is_some() { "?" } else { "" };
        let loss = taker.map(|taker| format!(", but {} wins the knight", taker.describe(spelling)));
        html! {
            <Button
                class={classes!("idea", taker.map(|_| "warning"))}
                label={format!("{target}{mark} in {moves}")}
                name={format!("{target} in {}{}", counted(moves, "move"), loss.unwrap_or_default())}
                onclick={dispatch.on_click(go_to(square))}
            />
        }
    };
    let rows = Idea::VARIANTS.iter().map(|&idea| {
        let found = knight.ideas(idea, distances);
        html! {
            <div class="row ideas" role="group" aria-label={idea.to_string()}>
                <h2>{ idea.to_string() }</h2>
                for &(square, moves) in found.iter().take(IDEAS_OF_A_KIND) {
                    { button(square, moves) }
                }
                if found.is_empty() {
                    <p class="note none">{ "None in reach" }</p>
                }
            </div>
        }
    });
    html! { <div class={classes!(style)}>{ for rows }</div> }
}
