//! The Search tab: the breadth-first search, a step at a time.

use stylist::css;
use yew::prelude::*;

use crate::browser::dom;
use crate::search::{Moment, Trace, Visit};
use crate::state::{Action, Control};
use crate::ui::board::{CANDIDATE_SIGNS, VISIT_CLASSES};
use crate::ui::controls::{group, heading, item, list, note, paragraph, row, span, styled};
use crate::ui::page::Page;
use crate::ui::playback;

const WHY: &str = "The queue is first in, first out. So every square 1 move away is taken before any square 2 moves away, \
                   and so on outwards. The first way that reaches a square is therefore a shortest one.";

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

pub(super) fn view(page: &Page) -> Html {
    let Some(trace) = &page.trace else { return note(WHY) };
    let style = css!(
        ".chips { display: flex; flex-wrap: wrap; align-content: start; gap: 3px; min-height: 49px; font-size: 0.8125rem; }
        .chips li { padding: 2px 6px; border-radius: 4px; background: var(--wash); }
        .chips .new { box-shadow: inset 0 0 0 1.5px var(--accent); font-weight: 700; }
        .depth { margin-left: 3px; color: var(--muted); font-size: 0.6875rem; }
        .tried { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8px; min-height: 76px; font-size: 0.8125rem; }
        .sign { display: inline-block; width: 16px; font-weight: 700; }
        .code { padding: 6px 0; border-radius: 6px; background: var(--wash); font: 0.75rem/1.6 ui-monospace, monospace; }
        .code li { padding: 0 6px 0 calc(9px + 4ch); text-indent: -4ch; white-space: pre-wrap; }
        .code [aria-current] { padding-left: calc(6px + 4ch); border-left: 3px solid var(--accent); font-weight: 700; }
        .key { display: flex; flex-wrap: wrap; gap: 4px 12px; font-size: 0.8125rem; }
        .key li { display: flex; align-items: center; gap: 4px; }
        .key .mark { --square: 26px; --width: 16px; margin: 0; }
        .row .button { padding: 0 7px; font-size: 0.8125rem; }"
    );
    let step = page.searching.step;
    styled(
        "stack",
        style,
        vec![
            // While playing, the sentence moves out of the status region, which would read each one out.
            if page.searching.playing { paragraph("status sentence", page.search_sentence()) } else { Html::default() },
            playback::view(page),
            scrubber(page),
            key(trace, step),
            group("", vec![heading("Queue, front first"), queue(trace, step)]),
            group("", vec![heading("Candidates"), tried(page)]),
            pseudocode(trace.moment(step)),
            note(WHY),
        ],
    )
}

fn scrubber(page: &Page) -> Html {
    let (step, last) = (page.searching.step, page.searching.last);
    let dispatcher = page.dispatcher.clone();
    let oninput = move |event: InputEvent| {
        dispatcher.dispatch(Action::Playback(Control::GoTo(dom::value(&event).parse().unwrap_or(0))))
    };
    row(vec![
        page.button("Previous layer", Action::PreviousLayer).enabled(step > 0).into(),
        html! {
            <input type="range" aria-label="Search step" aria-valuetext={format!("step {step} of {last}")}
                max={last.to_string()} value={step.to_string()} {oninput} />
        },
        page.button("Next layer", Action::NextLayer).enabled(step < last).into(),
    ])
}

/// The board's marks, with how many squares bear each.
fn key(trace: &Trace, step: usize) -> Html {
    let current = usize::from(matches!(trace.moment(step), Moment::Expand(_) | Moment::Found(_)));
    let counts = [
        (Visit::Current, current),
        (Visit::Queued, trace.queue(step).len()),
        (Visit::Finished, trace.dequeued(step) - current),
    ];
    let entry = |mark, text: String| item("", false, vec![mark, text.into()]);
    let entries: Vec<Html> = counts
        .iter()
        .map(|&(visit, count)| entry(span(VISIT_CLASSES[visit as usize], ""), format!("{count} {}", visit.label())))
        .collect();
    group(
        "",
        vec![
            list("Counts", "key", entries),
            note("Numbers are depths, and lines lead to parents. A square with no mark is unseen."),
        ],
    )
}

fn queue(trace: &Trace, step: usize) -> Html {
    let queue = trace.queue(step);
    let newly_added = trace.seen(step).len() - trace.seen(step.saturating_sub(1)).len();
    let mut chips = Vec::new();
    for (place, &square) in queue.iter().enumerate() {
        let from_back = queue.len() - place;
        if place < QUEUE_END || from_back <= QUEUE_END {
            let depth = span("depth", &format!(" {}", trace.depth(square)));
            chips.push(item(
                if from_back <= newly_added { "new" } else { "" },
                false,
                vec![square.to_string().into(), depth],
            ));
        } else if place == QUEUE_END {
            chips.push(item("", false, vec![format!("… {} more …", from_back - QUEUE_END).into()]));
        }
    }
    list("Queue", "chips", chips)
}

fn tried(page: &Page) -> Html {
    let size = page.problem.size();
    let candidates = page.candidates().into_iter().map(|([_, to], outcome)| {
        let name = if size.contains(to) { to.to_string() } else { to.pair() };
        item(
            "",
            false,
            vec![span("sign", CANDIDATE_SIGNS[outcome as usize]), format!("{name} {}", outcome.label()).into()],
        )
    });
    list("Candidates", "tried", candidates.collect())
}

fn pseudocode(moment: Moment) -> Html {
    let current = match moment {
        Moment::Begin => 0,
        Moment::Expand(_) => 4,
        Moment::Found(_) | Moment::WalkBack(_) => 3,
        Moment::Exhausted => 5,
    };
    list(
        "Pseudocode",
        "code",
        PSEUDOCODE.iter().enumerate().map(|(line, &text)| item("", line == current, vec![text.into()])).collect(),
    )
}
