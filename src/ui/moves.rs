//! The notation list.

use stylist::css;
use yew::prelude::*;

use super::controls::{item, list, span, styled};
use super::page::{Page, Store};
use crate::notation::Spelling;
use crate::state::{Action, Control};

#[derive(Properties, PartialEq)]
struct MoveProps {
    number: usize,
    text: String,
    is_current: bool,
    dispatcher: UseReducerDispatcher<Store>,
}

#[component]
fn Move(&MoveProps { number, ref text, is_current, ref dispatcher }: &MoveProps) -> Html {
    let dispatcher = dispatcher.clone();
    let onclick = move |_| dispatcher.dispatch(Action::Playback(Control::GoTo(number)));
    item(
        "",
        is_current,
        vec![html! {
            <button type="button" {onclick}>{ span("number", &format!("{number}. ")) }{ text.clone() }</button>
        }],
    )
}

pub(super) fn view(page: &Page) -> Html {
    let style = css!(
        "min-height: 32px;
        &.empty { min-height: 0; margin-bottom: -10px; }
        .moves { display: flex; flex-wrap: wrap; gap: 2px; max-height: 118px; overflow-y: auto; }
        button { min-height: 32px; padding: 0 6px; border-radius: 6px; font-weight: 600; outline-offset: -2px; }
        button:hover { background: var(--wash); }
        .number { color: var(--muted); font-size: 0.8125rem; font-weight: 400; }
        [aria-current] button, [aria-current] .number { background: var(--accent); color: var(--on-accent); }
        @media (forced-colors: active) { [aria-current] button { text-decoration: underline; } }
        @media print { .moves { max-height: none; } [aria-current] button, [aria-current] .number { background: none; color: inherit; } }"
    );
    let solution = &page.solution;
    let moves = solution.san.iter().zip(1..).map(|(san, number)| {
        let text =
            if page.preferences.notation == Spelling::Pair { solution.route[number].pair() } else { san.clone() };
        html! { <Move {number} {text} is_current={number == page.journey.step} dispatcher={page.dispatcher.clone()} /> }
    });
    styled(
        if page.problem.from.is_some() && !solution.is_no_route() { "answer" } else { "answer empty" },
        style,
        vec![list("Moves", "moves", moves.collect())],
    )
}
