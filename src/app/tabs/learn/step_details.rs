//! The key to the board's marks, and the moves being tried.

use std::rc::Rc;

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::board::{Spell, Spelling};
use crate::diagram::Look;
use crate::search::{Candidate, SearchStatus, Side, Snapshot};

#[derive(Properties, PartialEq)]
pub(super) struct CountsProps {
    pub snapshot: Rc<Snapshot>,
}

#[derive(Properties, PartialEq)]
pub(super) struct CandidatesProps {
    pub snapshot: Rc<Snapshot>,
    pub spelling: Spelling,
}

/// The board's marks, with how many squares bear each.
#[component]
pub(super) fn Counts(props: &CountsProps) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 4px 12px;
        font-size: 0.8125rem;
        li {
            display: flex;
            align-items: center;
            gap: 4px;
        }
        span {
            width: 1rem;
            height: 1rem;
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
        <ol aria-label="Counts" class={style}>
            for &visit in SearchStatus::VARIANTS.iter().filter(|&&visit| count(visit) > 0) {
                <li>
                    <span style={swatch(visit.look(Side::Start))} />
                    { format!("{} {visit}", count(visit)) }
                </li>
            }
        </ol>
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
            font-size: 0.8125rem;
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
