//! The search's own variables at one step.

use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::components::candidate_sign;
use crate::notation::Spelling;
use crate::search::{Candidate, Moment, Trace, Visit};

const PSEUDOCODE: [&str; 6] = [
    "queue the start, and mark it seen",
    "while the queue is not empty:",
    "  take the square at the front",
    "  if it is the target: walk back its parents",
    "  queue each free, unseen square a move away: mark it seen, note its parent",
    "there is no route",
];

/// A long queue shows this many squares at its front, and as many at its back.
const QUEUE_END: usize = 16;

#[derive(Properties, PartialEq)]
pub(super) struct StepProps {
    pub trace: Rc<Trace>,
    pub step: usize,
    pub spelling: Spelling,
}

/// The board's marks, with how many squares bear each.
#[component]
pub(super) fn Counts(&StepProps { ref trace, step, .. }: &StepProps) -> Html {
    let style = use_style!(
        r#"
        ol { display: flex; flex-wrap: wrap; gap: 4px 12px; font-size: 0.8125rem; }
        li { display: flex; align-items: center; gap: 4px; }
        span { width: 1rem; height: 1rem; border: 2px solid #1d1b19; border-radius: 50%; background: #fff; box-shadow: 0 0 0 1px #fff9; forced-color-adjust: none; }
        .current { border-radius: 3px; background: #ffd83d; }
        .finished { border: 0; background: #3a3632; }
        "#
    );
    let current = usize::from(matches!(trace.moment(step), Moment::Expand(_) | Moment::Found(_)));
    let counts = [
        (Visit::Current, current),
        (Visit::Queued, trace.queue(step).len()),
        (Visit::Finished, trace.dequeued(step) - current),
    ];

    html! {
        <div class={style}>
            <ol aria-label="Counts">
                for (visit, count) in counts {
                    <li><span class={visit.to_string()} />{ format!("{count} {visit}") }</li>
                }
            </ol>
            <p class="note">{ "Numbers are depths, and lines lead to parents. A square with no mark is unseen." }</p>
        </div>
    }
}

#[component]
pub(super) fn Queue(&StepProps { ref trace, step, spelling }: &StepProps) -> Html {
    let style = use_style!(
        r#"
        ol { display: flex; flex-wrap: wrap; align-content: start; gap: 3px; min-height: 3.1rem; font-size: 0.8125rem; }
        li { padding: 2px 6px; border-radius: 4px; background: var(--wash); }
        .new { box-shadow: inset 0 0 0 1.5px var(--accent); font-weight: 700; }
        .depth { margin-left: 3px; color: var(--muted); font-size: 0.75rem; }
        "#
    );
    let queue = trace.queue(step);
    let first_new = queue.len() - (trace.seen(step).len() - trace.seen(step.saturating_sub(1)).len());
    let front_end = queue.len().min(QUEUE_END);
    let back_start = queue.len().saturating_sub(QUEUE_END).max(front_end);
    let chip = |place: usize| {
        html! {
            <li class={classes!((place >= first_new).then_some("new"))}>
                { spelling.write(queue[place]) }
                <span class="depth">{ format!(" {}", trace.depth(queue[place])) }</span>
            </li>
        }
    };

    html! {
        <div class={style}>
            <h2>{ "Queue, front first" }</h2>
            <ol aria-label="Queue">
                { for (0..front_end).map(chip) }
                if back_start > front_end {
                    <li>{ format!("… {} more …", back_start - front_end) }</li>
                }
                { for (back_start..queue.len()).map(chip) }
            </ol>
        </div>
    }
}

/// The moves being tried, and what came of each.
#[component]
pub(super) fn Candidates(&StepProps { ref trace, step, spelling }: &StepProps) -> Html {
    let style = use_style!(
        r#"
        ol { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8px; min-height: 4.6rem; font-size: 0.8125rem; }
        .sign { display: inline-block; width: 1rem; font-weight: 700; }
        "#
    );

    html! {
        <div class={style}>
            <h2>{ "Candidates" }</h2>
            <ol aria-label="Candidates">
                if let Moment::Expand(current) = trace.moment(step) {
                    for (square, outcome) in trace.candidates(current) {
                        <li>
                            <span class="sign">{ candidate_sign(outcome) }</span>
                            { if outcome == Candidate::OffBoard { square.pair() } else { spelling.write(square) } }
                            { format!(" {outcome}") }
                        </li>
                    }
                }
            </ol>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct PseudocodeProps {
    pub moment: Moment,
}

#[component]
pub(super) fn Pseudocode(props: &PseudocodeProps) -> Html {
    let style = use_style!(
        r#"
        padding: 6px 0; border-radius: 6px; background: var(--wash); font: 0.8125rem/1.55 ui-monospace, monospace;
        li { padding: 0 6px 0 calc(9px + 4ch); text-indent: -4ch; white-space: pre-wrap; }
        [aria-current] { padding-left: calc(6px + 4ch); border-left: 3px solid var(--accent); font-weight: 700; }
        "#
    );
    let current = match props.moment {
        Moment::Begin => 0,
        Moment::Found(_) | Moment::WalkBack(_) => 3,
        Moment::Expand(_) => 4,
        Moment::Exhausted => 5,
    };

    html! {
        <ol aria-label="Pseudocode" class={style}>
            for (line, text) in PSEUDOCODE.into_iter().enumerate() {
                <li aria-current={(line == current).then_some("true")}>{ text }</li>
            }
        </ol>
    }
}
