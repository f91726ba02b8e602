use std::rc::Rc;

use yew::prelude::*;

use super::attempt_view::{Review, Tally};
use super::maker_view::MakerView;
use super::menu_view::MenuView;
use super::scores::Scorecard;
use super::settings::Settings;
use super::{Message, Model, Screen};
use crate::app::components::{Button, Checkbox, Emphasis};
use crate::app::panels::PinWarning;
use crate::app::store::use_dispatch;
use crate::notation::counted;
use crate::practice::ExerciseSet;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    match (model.screen, model.attempt(), model.set.clone()) {
        (Screen::Maker, ..) => html! { <MakerView maker={model.maker.clone()} settings={model.settings} /> },
        (Screen::Score, _, Some(set)) => {
            let days = set.is_daily_for(model.today).then(|| model.records.days.current(model.today));
            html! { <ScoreView card={model.scores.card(&set)} {set} {days} /> }
        }
        (Screen::Exercise, Some(_), _) => html! { <ExerciseView model={model.clone()} /> },
        _ => html! { <MenuView model={model.clone()} /> },
    }
}

#[component]
fn ExerciseView(Props { model }: &Props) -> Html {
    let dispatch = use_dispatch();
    let Some(attempt) = model.attempt() else { return Html::default() };
    let settings = model.settings;
    // Each button has two roles, so that it stays under the pointer and keeps the focus.
    let buttons = match attempt.is_open() {
        true => [("Hint", Emphasis::Normal, Message::Hint), ("Give up", Emphasis::Normal, Message::GiveUp)],
        false => [("Next", Emphasis::Primary, Message::Next), ("Try again", Emphasis::Normal, Message::TryAgain)],
    };

    html! {
        <>
            <div class="row thirds">
                <Button label="Menu" onclick={dispatch.on_click(Message::Turn(Screen::Menu))} />
                for (label, emphasis, message) in buttons {
                    <Button {label} {emphasis} onclick={dispatch.on_click(message)} />
                }
            </div>
            if let Some((set, place)) = model.place_in_set() {
                <p class="in-set">
                    <b>{ format!("{} of {}", place + 1, set.exercises.len()) }</b>
                    <span>{ set.heading() }</span>
                </p>
            }
            <Tally attempt={attempt.clone()} streak={model.records.streak} />
            <PinWarning />
            if attempt.is_open() {
                <Checkbox
                    label="Show legal hops"
                    checked={settings.shows_hops}
                    onclick={dispatch.on_click(Message::Set(Settings { shows_hops: !settings.shows_hops, ..settings }))}
                />
            } else if !attempt.exercise.is_tour() {
                <Review attempt={attempt.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreProps {
    set: Rc<ExerciseSet>,
    card: Scorecard,
    /// For today's five, the days in a row.
    days: Option<u64>,
}

#[component]
fn ScoreView(ScoreProps { set, card, days }: &ScoreProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <>
            <div class="row thirds">
                <Button label="Menu" onclick={dispatch.on_click(Message::Turn(Screen::Menu))} />
                <Button label="Copy score" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::CopyScore)} />
            </div>
            <p class="in-set">
                <b>{ set.heading() }</b>
                <span>{ days.map(|days| format!("{} in a row", counted(days as usize, "day"))) }</span>
            </p>
            <ol class="row" aria-label="Results">
                for (place, mark) in card.marks().chars().enumerate() {
                    <li><Button label={format!("{} {mark}", place + 1)} onclick={dispatch.on_click(Message::GoTo(place))} /></li>
                }
            </ol>
            <p class="note">{ "★ fewest moves, with no help · ✓ solved · ✗ given up. The copy gives no answer away." }</p>
        </>
    }
}
