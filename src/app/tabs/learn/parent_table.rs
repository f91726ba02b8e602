use stylist::yew::use_style;
use yew::prelude::*;

use crate::board::{Spell, Spelling, Square};

const COLUMNS: usize = 8;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// Each square, with its parent.
    pub parents: Vec<[Square; 2]>,
    /// The square whose entry stands out.
    pub marked: Option<Square>,
    pub spelling: Spelling,
}

/// Squares run across, each above its parent, so that a phone has room for it under the board.
#[component]
pub(super) fn ParentTable(&Props { ref parents, marked, spelling }: &Props) -> Html {
    let style = use_style!(
        r#"
        overflow-x: auto;
        table {
            width: 100%;
            border-collapse: collapse;
            font-size: calc(var(--learn-text) * 0.85);
            text-align: center;
        }
        th {
            width: 3.4em;
            color: var(--muted);
            font-weight: 400;
            text-align: left;
        }
        td {
            padding: 2px 0;
            border: 1px solid var(--line);
        }
        tbody + tbody {
            border-top: 2px solid var(--edge);
        }
        .marked {
            background: var(--accent);
            color: var(--on-accent);
            font-weight: 700;
        }
        "#
    );
    let row = |entries: &[[Square; 2]], heading: &'static str, index: usize| {
        html! {
            <tr>
                <th scope="row">{ heading }</th>
                for entry in entries {
                    <td class={(Some(entry[0]) == marked).then_some("marked")}>
                        { spelling.write(entry[index]) }
                    </td>
                }
            </tr>
        }
    };

    html! {
        <div class={style}>
            <table aria-label="Parents">
                for entries in parents.chunks(COLUMNS) {
                    <tbody>{ row(entries, "Square", 0) }{ row(entries, "Parent", 1) }</tbody>
                }
            </table>
        </div>
    }
}
