//! The key to the board's marks, and the moves being tried.

use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use crate::board::{Spell, Spelling};
use crate::diagram::Look;
use crate::search::{Candidate, SearchStatus, Side, Snapshot};

/// The board's marks, with how many squares bear each.
pub(super) fn key(snapshot: &Snapshot) -> Html {
    let style = css!(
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
    let count = |visit: SearchStatus| snapshot.count(visit);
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
pub(super) fn candidates(snapshot: &Snapshot, spelling: Spelling) -> Html {
    let style = css!(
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
