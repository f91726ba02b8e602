//! The Check tab: a verdict on the visitor's own program.

use stylist::css;
use yew::prelude::*;

use super::route_line;
use crate::browser::dom;
use crate::notation::counted;
use crate::practice::{Judgement, Verdict};
use crate::state::{Action, BASES, Place};
use crate::ui::controls::{Button, group, item, labelled, list, note, paragraph, row, styled};
use crate::ui::fields::endpoints;
use crate::ui::page::Page;

const EXAMPLE: &str =
    "> knightMoves([1,0],[3,4])\nYou made it in 5 moves! Here's your path:\n[1,0] [0,2] [2,3] [4,2] [3,4]";

/// How many runs are listed at a time.
const RUNS_PER_PAGE: usize = 10;

/// Stands above the verdict, so that a verdict never moves the text being typed.
pub(super) fn output_field(page: &Page) -> Html {
    let dispatcher = page.dispatcher.clone();
    let oninput = move |event: InputEvent| dispatcher.dispatch(Action::Paste(dom::value(&event)));
    let is_refused = page.alert.as_ref().is_some_and(|alert| alert.place == Place::Paste);
    labelled(
        "output",
        "Your program's output",
        html! {
            <textarea id="output" class="text tall" value={page.checking.text.clone()} {oninput} spellcheck="false" autocapitalize="off"
                aria-invalid={is_refused.then_some("true")} placeholder="[0,0] [1,2] [3,3]   or   a1 -> b3 -> d4" />
        },
    )
}

pub(super) fn view(page: &Page) -> Html {
    let style = css!(
        ".runs .button { justify-content: start; width: 100%; min-height: 32px; margin-bottom: 2px; text-align: left; }"
    );
    let checking = &page.checking;
    let (label, text) = if checking.text.is_empty() { ("Try an example", EXAMPLE) } else { ("Clear the output", "") };
    let mut parts = vec![
        page.alert_at(Place::Paste),
        page.shown_run().map(|shown| details(page, shown)).unwrap_or_default(),
        row(vec![page.button(label, Action::Paste(text.into())).into()]),
    ];
    parts.push(if checking.judgements.len() > 1 { runs(page) } else { Html::default() });
    parts.push(group(
        "stack section",
        vec![
            page.select("Numbers count from", "base", &BASES, checking.base),
            page.checkbox("The route must have these ends:", checking.uses_board_ends, Action::ToggleBoardEnds),
            endpoints(page),
        ],
    ));
    styled("stack", style, parts)
}

fn details(page: &Page, shown: &Judgement) -> Html {
    let (run, explanation) = (&shown.run, &page.checking.explanation);
    let mut parts: Vec<Html> = explanation.details.iter().map(|detail| paragraph("", detail.clone())).collect();
    parts.push(route_line("Your route", "own", &run.path, explanation.bad_hop));
    parts.extend(explanation.comparison.as_ref().map(|route| route_line("A shortest one", "best", route, None)));
    let ends = if page.checking.uses_board_ends { " Its ends must be the From and To below." } else { "" };
    parts.push(note(&format!("Line {}, read {}.{ends}", run.line, run.reading.describe())));
    parts.extend(page.checking.notes.iter().map(|remark| note(remark)));
    group("stack", parts)
}

fn runs(page: &Page) -> Html {
    let (all, selected) = (&page.checking.judgements, page.checking.selected);
    let first = selected - selected % RUNS_PER_PAGE;
    let rows = all.iter().enumerate().skip(first).take(RUNS_PER_PAGE).map(|(place, judgement)| {
        let (from, to, moves) = (judgement.run.from, judgement.run.to, counted(judgement.moves(), "move"));
        let claim = if judgement.has_wrong_claim() { ", miscounted" } else { "" };
        let label = format!("{}. {}: {from} to {to}, {moves}{claim}", place + 1, judgement.verdict.label());
        item(
            "",
            false,
            vec![Button::new(label, page.on_click(Action::ShowRun(place))).pressed(place == selected).into()],
        )
    });
    let mut parts = vec![list("Runs", "runs", rows.collect())];
    if all.len() > RUNS_PER_PAGE {
        let is_faulty = |&place: &usize| all[place].verdict != Verdict::Shortest || all[place].has_wrong_claim();
        let jump = |label, place: Option<usize>| {
            page.button(label, Action::ShowRun(place.unwrap_or(0))).enabled(place.is_some()).into()
        };
        parts.push(row(vec![
            jump("Earlier", first.checked_sub(RUNS_PER_PAGE)),
            jump("Later", Some(first + RUNS_PER_PAGE).filter(|&place| place < all.len())),
            jump("Next fault", (selected + 1..all.len()).chain(0..selected).find(is_faulty)),
        ]));
    }
    group("stack", parts)
}
