//! The key to the board's marks, and the moves being tried.

use std::rc::Rc;

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::board::{Spell, Spelling};
use crate::diagram::Look;
use crate::search::{Candidate, SearchStatus, Side, Snapshot};

#[derive(Properties, PartialEq)]
pub(super) struct KeyProps {
    pub snapshot: Rc<Snapshot>,
}

#[derive(Properties, PartialEq)]
pub(super) struct CandidatesProps {
    pub snapshot: Rc<Snapshot>,
    pub spelling: Spelling,
}

/// The board's marks, with how many squares bear each.
#[component]
pub(super) fn Key(props: &KeyProps) -> Html {
    let style = use_style!(
        r#"
        font-size: calc(var(--learn-text) * 0.85);
        ol {
            display: inline;
        }
        li {
            display: inline-block;
            margin-right: 0.7em;
        }
        p {
            display: inline-block;
        }
        span {
            display: inline-block;
            width: 1.1em;
            height: 1.1em;
            margin-right: 0.3em;
            vertical-align: -0.2em;
            border: 2px solid;
            color: var(--arrow);
            box-shadow: 0 0 0 1px #8889;
            forced-color-adjust: none;
        }
        "#
    );
    let count = |visit: SearchStatus| props.snapshot.count(visit);
    let swatch = |Look { fill, rim, is_square, .. }| {
        format!(
            "background:{fill};border-color:{rim};border-radius:{}",
            if is_square { "2px" } else { "50%" }
        )
    };

    html! {
        <div class={style}>
            <ol aria-label="Counts">
                for &visit in SearchStatus::VARIANTS.iter().filter(|&&visit| count(visit) > 0) {
                    <li>
                        <span style={swatch(visit.look(Side::Start))} />
                        { format!("{} {visit}", count(visit)) }
                    </li>
                }
            </ol>
            <p>{ "→ parent" }</p>
        </div>
    }
}

/// The moves being tried, and what came of each.
#[component]
pub(super) fn Candidates(&CandidatesProps { ref snapshot, spelling }: &CandidatesProps) -> Html {
    let style = use_style!(
        r#"
        ol {
            display: grid;
            grid-template-columns: 1fr 1fr;
            gap: 0 8px;
            font-size: calc(var(--learn-text) * 0.87);
        }
        min-height: 6rem;
        .sign {
            display: inline-block;
            width: 1rem;
            font-weight: 700;
        }
        "#
    );

    html! {
        <div class={style}>
            <h2>{ "Candidates" }</h2>
            <ol aria-label="Candidates">
                for &(square, outcome) in &snapshot.candidates {
                    <li>
                        <span class="sign">{ outcome.sign() }</span>
                        { if outcome == Candidate::OffBoard { square.pair() } else { spelling.write(square) } }
                        { format!(" {outcome}") }
                    </li>
                }
            </ol>
            if snapshot.candidates.is_empty() {
                <p class="note">
                    { "While a square's eight moves are tried, they are listed here." }
                </p>
            }
        </div>
    }
}
