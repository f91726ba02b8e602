//! The end of a set.

use std::rc::Rc;

use yew::prelude::*;

use super::scores::Scorecard;
use crate::app::actions::{PracticeAction, ScoreAction};
use crate::app::components::{Button, Emphasis};
use crate::app::contexts::use_dispatch;
use crate::notation::counted;
use crate::practice::ExerciseSet;

const KEY: &str = "★ fewest moves, with no help · ✓ solved · ✗ given up. \
                   The copy gives no answer away.";

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub set: Rc<ExerciseSet>,
    pub card: Scorecard,
    /// For today's five, the days in a row.
    pub days: Option<u64>,
}

#[component]
pub(super) fn ScoreView(Props { set, card, days }: &Props) -> Html {
    let dispatch = use_dispatch();
    let streak = days.map(|days| format!("{} in a row", counted(days as usize, "day")));
    html! {
        <>
            <div class="row thirds">
                <Button label="Menu" onclick={dispatch.on_click(PracticeAction::ShowMenu)} />
                <Button
                    label="Copy score"
                    emphasis={Emphasis::Primary}
                    onclick={dispatch.on_click(ScoreAction::Copy)}
                />
            </div>
            <p class="titled">
                <b>{ set.heading() }</b>
                <span>{ streak }</span>
            </p>
            <ol class="row" aria-label="Results">
                for (index, mark) in card.marks().chars().enumerate() {
                    <li>
                        <Button
                            label={format!("{} {mark}", index + 1)}
                            onclick={dispatch.on_click(ScoreAction::GoTo(index))}
                        />
                    </li>
                }
            </ol>
            <p class="note">{ KEY }</p>
        </>
    }
}
