//! The parts of the score's page: the name, and everyone's cards.

use stylist::yew::use_style;
use yew::prelude::*;

use super::Homework;
use super::emblem::{emblem, owner};
use super::model::NAME_FIELD_ID;
use crate::app::actions::HomeworkAction;
use crate::app::components::{Button, Field, FieldKind, FieldText};
use crate::app::hooks::{Dispatch, use_date_check, use_dispatch, use_workspace};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub model: Homework,
}

pub(super) fn name_view(model: &Homework, dispatch: &Dispatch) -> Html {
    let is_locked = model.is_name_locked();
    html! {
        <>
            <Field
                key={model.card.number}
                class="name"
                id={NAME_FIELD_ID}
                label="Name"
                kind={FieldKind::Line}
                text={FieldText::Accepted(model.card.name.clone())}
                is_read_only={is_locked}
                on_input={dispatch.callback(HomeworkAction::TypeName)}
                on_submit={dispatch.callback(HomeworkAction::FinishName)}
            />
            if is_locked {
                <Button label="Rename" onclick={dispatch.on_click(HomeworkAction::Rename)} />
            }
        </>
    }
}

/// For the coach or the parent.
#[component]
pub(super) fn AllScoresView(Props { model }: &Props) -> Html {
    let style = use_style!(
        r#"
        margin-top: 0.75rem;
        li {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            gap: 0 0.5rem;
            margin-bottom: 0.25rem;
            overflow-wrap: anywhere;
        }
        .emblem {
            width: 1.75rem;
        }
        .marks {
            margin-left: auto;
            letter-spacing: 0.1em;
        }
        details .button {
            gap: 0.4rem;
            overflow-wrap: anywhere;
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    // The status has the day streak.
    use_date_check();
    let cards = model.cards(&workspace.scores);
    let removed = workspace.scores.last_removed_card(&model.key).filter(|_| !model.is_a_trial);
    if cards.is_empty() && removed.is_none() {
        return Html::default();
    }
    let has_others = cards.iter().any(|card| card.number != model.card.number);

    html! {
        <div class={classes!("stack", "section", style)} data-subject={cards.len().to_string()}>
            if has_others {
                <h2>{ "All the cards on this device" }</h2>
                <ol aria-label="Cards">
                    for card in &cards {
                        <li>
                            { emblem(card) }
                            <span>{ owner(card) }</span>
                            <span class="marks">{ card.marks() }</span>
                        </li>
                    }
                </ol>
                <Button
                    label="Copy all scores"
                    onclick={dispatch.on_click(HomeworkAction::CopyAllScores)}
                />
            }
            <details>
                <summary>{ "Remove or restore a card" }</summary>
                <div class="stack">
                    for card in &cards {
                        <button
                            type="button"
                            class="button"
                            onclick={dispatch.on_click(HomeworkAction::RemoveCard(card.number))}
                        >
                            { emblem(card) }
                            { format!("Remove {}", owner(card)) }
                        </button>
                    }
                    if let Some(card) = &removed {
                        <Button
                            label={format!("Undo: restore {}", owner(card))}
                            onclick={dispatch.on_click(HomeworkAction::RestoreCard)}
                        />
                    }
                </div>
            </details>
        </div>
    }
}
