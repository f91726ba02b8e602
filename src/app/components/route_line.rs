use stylist::css;
use yew::prelude::*;

use crate::board::{Spell, Spelling, Square};
use crate::diagram::MAX_DRAWN_HOPS;

#[derive(Clone, PartialEq)]
pub(crate) struct RouteLine {
    title: &'static str,
    squares: Vec<Square>,
    /// The class that gives its key the look of its arrows.
    look: &'static str,
    wrong_hop: Option<usize>,
}

impl RouteLine {
    pub fn own(squares: Vec<Square>) -> Self {
        Self { title: "Your route", squares, look: "own", wrong_hop: None }
    }

    pub fn mistaken(squares: Vec<Square>, wrong_hop: Option<usize>) -> Self {
        Self { look: "mistaken", wrong_hop, ..Self::own(squares) }
    }

    pub fn best(title: &'static str, squares: Vec<Square>) -> Self {
        Self { title, squares, look: "best", wrong_hop: None }
    }
}

/// Each route as a line of squares, under a key to how its arrows look on the board.
pub(crate) fn route_lines(lines: &[RouteLine], spelling: Spelling) -> Html {
    let style = css!(
        r#"
        .key {
            display: flex;
            align-items: center;
            gap: 0.4rem;
            color: var(--muted);
            font-size: 0.8125rem;
        }
        .key::after {
            content: "";
            width: 1.4rem;
            border-top: 4px solid var(--accent);
        }
        .mistaken::after {
            border-color: var(--mistaken);
        }
        .best::after {
            border-top: 3px dashed var(--text);
        }
        li {
            display: inline-block;
            font-weight: 600;
        }
        li + li::before {
            content: "";
            display: inline-block;
            width: 0.35em;
            height: 0.35em;
            margin: 0 0.5em 0.15em 0.3em;
            border: solid var(--muted);
            border-width: 1.5px 1.5px 0 0;
            transform: rotate(45deg);
        }
        .wrong {
            color: var(--danger);
            text-decoration-line: underline;
            text-decoration-thickness: 2px;
        }
        "#
    );

    html! {
        for line in lines {
            <div class={style.clone()}>
                <span class={classes!("key", line.look)}>{ line.title }</span>
                <ol aria-label={line.title}>{ squares(line, spelling) }</ol>
            </div>
        }
    }
}

fn squares(line: &RouteLine, spelling: Spelling) -> Html {
    let (shown, left_out) = line.squares.split_at(line.squares.len().min(MAX_DRAWN_HOPS + 1));
    html! {
        <>
            for (hop, &square) in shown.iter().enumerate() {
                <li class={classes!((line.wrong_hop == Some(hop)).then_some("wrong"))}>
                    { spelling.write(square) }
                </li>
            }
            if !left_out.is_empty() {
                <li>{ format!("and {} more", left_out.len()) }</li>
            }
        </>
    }
}
