use stylist::css;
use yew::prelude::*;

use crate::board::{Spell, Spelling, Square};

const COLUMNS: usize = 8;

/// Squares run across, each above its parent, so that a phone has room for it under the board. The
/// entry of the `marked` square stands out.
pub(super) fn parent_table(
    parents: &[[Square; 2]],
    marked: Option<Square>,
    spelling: Spelling,
    on_pick: Option<&Callback<Square>>,
) -> Html {
    let style = css!(
        r#"
        overflow-x: auto;
        table {
            width: 100%;
            border-collapse: collapse;
            font-size: min(var(--learn-text) * 0.85, 3vw);
            text-align: center;
        }
        th {
            width: 3.8em;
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
    let pick = |square| on_pick.map(|on_pick| on_pick.reform(move |_| square));
    let row = |entries: &[[Square; 2]], heading: &'static str, index: usize| {
        html! {
            <tr>
                <th scope="row">{ heading }</th>
                for entry in entries {
                    <td class={(Some(entry[0]) == marked).then_some("marked")} onclick={pick(entry[index])}>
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
