use stylist::css;
use yew::prelude::*;

use super::Homework;
use super::emblem::{emblem, owner};
use crate::app::actions::{Action, HomeworkAction};
use crate::app::components::{Button, Icon};
use crate::app::hooks::Dispatch;
use crate::app::workspace::Workspace;

/// The set's title, the `place` in it, whose card is open, and the way out.
pub(super) fn header_view(
    model: &Homework,
    place: &str,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let style = css!(
        r#"
        flex-wrap: nowrap;
        h1, .owner span {
            flex: 0 1 auto;
            overflow: hidden;
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        .place, .way-out {
            flex: none;
            padding: 0.6rem;
        }
        .place {
            margin-right: auto;
        }
        .owner {
            display: flex;
            align-items: center;
            gap: 0.4rem;
            min-width: 2rem;
            margin-right: 0.5rem;
            font-weight: 700;
        }
        .emblem {
            flex: none;
            width: 2rem;
        }
        .someone-else {
            flex: none;
            gap: 0.3rem;
            min-height: 2.125rem;
            padding: 0 0.5rem;
            background: var(--card);
        }
        .beckons {
            border-color: var(--accent);
            box-shadow: 0 0 0 1px var(--accent);
            animation: beckon 0.8s ease-in-out 6 alternate;
        }
        @keyframes beckon {
            to {
                box-shadow: 0 0 0 4px var(--accent);
            }
        }
        @media (prefers-reduced-motion: reduce) {
            .beckons {
                animation: none;
            }
        }
        /* On a phone, the card takes the title's place. The strip under the board has the place. */
        @media (max-width: 599px) {
            &.has-card h1, &.has-card .place {
                position: absolute;
                left: 0;
                max-width: 50%;
                clip-path: inset(50%);
            }
            &.has-card .way-out {
                margin-left: auto;
            }
        }
        "#
    );
    let has_card = !model.cards(&workspace.scores).is_empty();
    let way_out = match model.day {
        _ if model.is_a_trial => "Back to my set",
        Some(_) => "Menu",
        None => "Full site",
    };
    let leave = dispatch.callback(|event: MouseEvent| {
        event.prevent_default();
        Action::LeaveHomework
    });
    let beckons = model.may_be_anothers_card && !model.is_choosing_card;

    html! {
        <header class={classes!(style, has_card.then_some("has-card"))}>
            <h1>{ model.set.heading() }</h1>
            <span class="note place">{ place }</span>
            if has_card {
                <p class="owner">{ emblem(&model.card) }<span>{ owner(&model.card) }</span></p>
                <Button
                    class={classes!("someone-else", beckons.then_some("beckons"))}
                    label="Someone else"
                    icon={Icon::People}
                    pressed={model.is_choosing_card}
                    onclick={dispatch.on_click(HomeworkAction::ToggleCards)}
                />
            }
            <a class="note way-out" href="#tab=practice" onclick={leave}>{ way_out }</a>
        </header>
    }
}
