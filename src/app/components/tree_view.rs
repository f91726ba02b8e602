use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::drawing;
use crate::board::Spelling;
use crate::diagram::{Sketch, TREE_SIDE};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub sketch: Rc<Sketch>,
    pub spelling: Spelling,
}

/// Dark enough for white letters, and light enough for a line on a dark page.
const ROUTE_COLOUR: &str = "#1f8049";

/// The sketch's search tree, which takes the board's place.
#[component]
pub(crate) fn TreeView(Props { sketch, spelling }: &Props) -> Html {
    let style = use_style!(
        r#"
        padding: 0 0 0.25rem calc(var(--gutter) / 2);
        svg {
            display: block;
            width: 100%;
            height: 100%;
            border: 1px solid var(--line);
            border-radius: 0.75rem;
            background: var(--card);
        }
        "#
    );
    let name = format!(
        "Search tree, with a column for each depth. {}. The Board view names each square's parent.",
        sketch.caption(*spelling)
    );

    html! {
        <div class={classes!("stage", style)}>
            <svg role="img" aria-label={name} viewBox={format!("-8 -8 {0} {0}", TREE_SIDE + 16)}>
                { sketch.tree.as_ref().map(|tree| drawing(tree.draw(*spelling, ROUTE_COLOUR))) }
            </svg>
        </div>
    }
}
