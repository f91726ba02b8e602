use stylist::css;
use yew::prelude::*;

use super::Watch;
use crate::app::breakpoints::SIDE_BY_SIDE;
use crate::app::components::marker_key;
use crate::notation::grouped;

/// Which marker is which variable. It is for a phone, where their list is far below the board.
pub(crate) fn short_key(watch: &Watch) -> Html {
    let style = css!(
        r#"
        margin-bottom: 0.25rem;
        font-size: 0.8125rem;
        li {
            display: flex;
            align-items: center;
            gap: 0.3rem;
            white-space: nowrap;
        }
        .marker-key {
            flex: none;
            width: 1rem;
        }
        b {
            overflow: hidden;
            font-family: monospace;
            text-overflow: ellipsis;
        }
        @media ${side_by_side} {
            display: none;
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    );
    let drawn = watch.drawn_at(watch.playback.step);
    let size = |name: &str| {
        let holding = &drawn.iter().find(|variable| variable.name == name)?.holding;
        holding.is_collection().then(|| grouped(holding.size))
    };

    html! {
        <ol class={classes!(style)} aria-hidden="true">
            for (name, marker) in watch.markers() {
                <li>{ marker_key(marker) }<b>{ &name }</b>{ size(&name) }</li>
            }
        </ol>
    }
}
