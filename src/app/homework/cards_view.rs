use stylist::css;
use yew::prelude::*;

use super::Homework;
use super::emblem::{emblem, owner};
use crate::app::actions::HomeworkAction;
use crate::app::components::Icon;
use crate::app::hooks::Dispatch;
use crate::app::panels::StatusLine;
use crate::app::workspace::{Status, Workspace};

/// Where "Someone else" leads: a large button for each card, and one for a new card.
pub(super) fn cards_view(
    model: &Homework,
    status: &Status,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let style = css!(
        r#"
        display: block;
        .panel {
            max-height: none;
        }
        ol {
            display: grid;
            grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
            gap: 0.5rem;
        }
        .card {
            --icon-size: 4rem;
            display: flex;
            flex-direction: column;
            align-items: center;
            justify-content: center;
            gap: 0.2rem;
            width: 100%;
            height: 100%;
            min-height: 8.25rem;
            padding: 0.5rem;
            border: 1px solid var(--edge);
            border-radius: 0.75rem;
            background: var(--wash);
            font-weight: 700;
            overflow-wrap: anywhere;
        }
        [aria-current] {
            border-color: var(--accent);
            box-shadow: 0 0 0 2px var(--accent);
        }
        .new {
            border-style: dashed;
            background: none;
            color: var(--accent);
        }
        .emblem {
            width: 4rem;
        }
        .note {
            font-weight: 400;
        }
        "#
    );
    let cards = model.cards(&workspace.scores);
    let tiles = cards.iter().map(|card| {
        let finished = card.entries.iter().filter(|entry| entry.grade.is_some()).count();
        html! {
            <li>
                <button
                    type="button"
                    class="card"
                    aria-current={(card.number == model.card.number).then_some("true")}
                    onclick={dispatch.on_click(HomeworkAction::ChooseCard(card.number))}
                >
                    { emblem(card) }
                    <span>{ owner(card) }</span>
                    <span class="note">{ format!("{finished} of {} done", card.entries.len()) }</span>
                </button>
            </li>
        }
    });

    html! {
        <main class={classes!(style)}>
            <div class="panel" id="homework">
                <StatusLine status={status.clone()} />
                <ol aria-label="Cards">
                    { for tiles }
                    <li>
                        <button
                            type="button"
                            class="card new"
                            onclick={dispatch.on_click(HomeworkAction::NewCard)}
                        >
                            { Icon::Plus.svg() }
                            { "New card" }
                        </button>
                    </li>
                </ol>
            </div>
        </main>
    }
}
