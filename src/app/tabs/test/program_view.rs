//! What the tab shows about a whole program.

use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::board::{Size, Square};
use crate::check::program::{Pair, ProgramReport};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub report: Rc<ProgramReport>,
}

#[component]
pub(super) fn ProgramDetails(Props { report }: &Props) -> Html {
    let style = use_style!(
        r#"
        p { overflow-wrap: anywhere; }
        .maps { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; }
        svg { display: block; max-width: 9rem; margin-top: 0.2rem; outline: 1px solid var(--line); }
        "#
    );
    let mut details = report.details();
    let how_it_was_run = details.pop();

    html! {
        <div class={classes!("stack", style)}>
            for detail in details {
                <p>{ detail }</p>
            }
            if report.first.is_some() {
                <div class="maps">
                    { failure_map("Failures by start", report, |pair| pair.from) }
                    { failure_map("Failures by target", report, |pair| pair.to) }
                </div>
            }
            <p class="note">{ how_it_was_run }</p>
        </div>
    }
}

/// A small board, on which a square's dot grows with the failures that have it as that `end`.
fn failure_map(title: &'static str, report: &ProgramReport, end: fn(Pair) -> Square) -> Html {
    let failed: Vec<Square> = report.failed().map(|outcome| end(outcome.pair)).collect();
    let count = |square| failed.iter().filter(|&&failed| failed == square).count();
    let most = Size::STANDARD.squares().map(count).max().unwrap_or(0).max(1);
    let touched = Size::STANDARD.squares().filter(|&square| count(square) > 0).count();
    let cells = Size::STANDARD.squares().map(|square| {
        let (x, y) = (square.x * 100, (7 - square.y) * 100);
        let radius = (count(square) * 42 * 42 / most).isqrt();
        html! {
            <g transform={format!("translate({x} {y})")}>
                <rect width="100" height="100" fill={if square.is_dark() { "var(--line)" } else { "var(--card)" }} />
                <circle cx="50" cy="50" r={radius.to_string()} fill="var(--danger)" />
            </g>
        }
    });

    html! {
        <div>
            <h2>{ title }</h2>
            <svg viewBox="0 0 800 800" role="img" aria-label={format!("{title}: {touched} of the 64 squares")}>{ for cells }</svg>
        </div>
    }
}
