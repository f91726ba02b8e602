//! The squares that are waiting, in the order that they will be taken.

use stylist::css;
use yew::prelude::*;

use super::replay::Replay;
use crate::app::breakpoints::PHONE;
use crate::board::{Spell, Spelling};
use crate::search::{Algorithm, Candidate, Node, Side, Snapshot};

/// A long list shows this many squares at its front, and as many at its back.
const ROOMY_END: usize = 16;

struct Chip {
    name: String,
    value: String,
    is_new: bool,
}

pub(super) fn frontier(replay: &Replay, spelling: Spelling) -> Html {
    let style = css!(
        r#"
        min-height: 5.2rem;
        padding: 5px 3px 2px 8px;
        border: 1px solid var(--line);
        border-radius: 6px;
        font-size: calc(var(--learn-text) * 0.87);
        h2, ol {
            display: inline;
        }
        h2 {
            margin-right: 0.4rem;
        }
        li, .empty {
            display: inline-block;
            margin: 0 4px 3px 0;
            padding: 0 4px;
            border-radius: 4px;
        }
        li {
            border: 1px solid var(--edge);
            background: var(--wash);
        }
        /* Without a rule between them, "e1 2" would read as "e12". */
        .value {
            margin-left: 4px;
            border-left: 1px solid var(--edge);
        }
        .new {
            box-shadow: inset 0 0 0 1.5px var(--accent);
            font-weight: 700;
        }
        .value, .empty, .more {
            color: var(--muted);
            font-size: calc(var(--learn-text) * 0.8);
        }
        .more {
            padding: 0;
            border-color: transparent;
            background: none;
        }
        .phone-only {
            display: none;
        }
        @media ${phone} {
            min-height: 2.9rem;
            padding: 0;
            border: 0;
            li {
                margin-right: 2px;
                padding: 0 2px;
            }
            .value {
                margin-left: 2px;
            }
            .phone-only {
                display: inline-block;
            }
            .roomy-only {
                display: none;
            }
        }
        "#,
        phone = PHONE
    );
    let lists = match replay {
        Replay::Search(trace, snapshot) => {
            let [chips, from_target] =
                [Side::Start, Side::Target].map(|side| waiting(snapshot, side, spelling));
            match trace.algorithm {
                Algorithm::Bfs => list("Queue", "Queue, front first", &chips, 4),
                Algorithm::Dfs => list("Stack", "Stack, top first", &chips, 4),
                Algorithm::Astar => list("Priority queue", "Queue, by g + h", &chips, 3),
                Algorithm::Bidirectional => html! {
                    <>
                        { list("Queue from the start", "Start's queue", &chips, 2) }
                        { list("Queue from the target", "Target's queue", &from_target, 2) }
                    </>
                },
            }
        }
        Replay::Tour(_, snapshot) => {
            let chips = snapshot.candidates.iter().enumerate().map(|(rank, &(square, onward))| {
                Chip { name: spelling.write(square), value: onward.to_string(), is_new: rank == 0 }
            });
            list("Candidates", "Hops, by onward moves", &chips.collect::<Vec<_>>(), 4)
        }
    };
    html! { <div class={style}>{ lists }</div> }
}

fn waiting(snapshot: &Snapshot, side: Side, spelling: Spelling) -> Vec<Chip> {
    let new =
        [Candidate::Added, Candidate::Improved].map(|outcome| snapshot.tried(outcome)).concat();
    let chip = |node: Node| Chip {
        name: spelling.write(node.square),
        value: node.label(),
        is_new: new.contains(&node.square),
    };
    snapshot.frontier(side).into_iter().map(chip).collect()
}

/// A phone has room for `phone_end` squares at each end.
fn list(name: &'static str, title: &'static str, chips: &[Chip], phone_end: usize) -> Html {
    let item = |(place, chip): (usize, &Chip)| {
        let from_an_end = place.min(chips.len() - 1 - place);
        let gap = |end: usize, class: &'static str| {
            let left_out = chips.len().saturating_sub(2 * end);
            (place == end && left_out > 0).then(|| {
                html! {
                    <li class={classes!("more", class)}>{ format!("{left_out} more") }</li>
                }
            })
        };
        let class = classes!(
            chip.is_new.then_some("new"),
            (from_an_end >= phone_end).then_some("roomy-only")
        );
        html! {
            <>
                { gap(phone_end, "phone-only") }
                { gap(ROOMY_END, "roomy-only") }
                if from_an_end < ROOMY_END {
                    <li {class}>
                        { &chip.name }<span class="value">{ format!(" {}", chip.value) }</span>
                    </li>
                }
            </>
        }
    };
    let is_drawn =
        |&(place, _): &(usize, &Chip)| place <= ROOMY_END || place + ROOMY_END >= chips.len();

    html! {
        <div>
            <h2>{ title }</h2>
            <ol aria-label={name}>{ for chips.iter().enumerate().filter(is_drawn).map(item) }</ol>
            if chips.is_empty() {
                <span class="empty">{ "empty" }</span>
            }
        </div>
    }
}
