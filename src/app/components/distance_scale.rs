use stylist::css;
use yew::prelude::*;

use crate::diagram::{Backdrop, Theme, distance_key};

/// The key to the distance map's tints, if the `backdrop` is that map.
pub(crate) fn distance_scale(backdrop: Option<Backdrop>, theme: Theme) -> Option<Html> {
    let Backdrop::Distances(distances) = backdrop? else { return None };
    let style = css!(
        r#"
        ol {
            display: flex;
            width: fit-content;
            margin-bottom: 4px;
            overflow: hidden;
            border: 1px solid var(--line);
            border-radius: 0.4rem;
            color: var(--ink);
            forced-color-adjust: none;
            -webkit-print-color-adjust: exact;
            print-color-adjust: exact;
        }
        li {
            width: 1.875rem;
            padding: 2px 0;
            font-size: 0.8125rem;
            text-align: center;
        }
        "#
    );
    let palette = theme.palette();

    Some(html! {
        <div class={classes!(style)}>
            <ol aria-label="Distance scale">
                for (moves, percent) in distance_key(distances.farthest()) {
                    <li style={format!("background:{}", palette.tint(percent))}>{ moves }</li>
                }
            </ol>
            <p class="remark">{ "Moves from the start, to each square in reach." }</p>
        </div>
    })
}
