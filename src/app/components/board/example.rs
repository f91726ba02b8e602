use yew::prelude::*;

use super::knight::ghost;
use super::shapes::{self, view_box};
use crate::board::{Color, Piece, Placed, Role, Square};
use crate::diagram::{Geometry, PieceSet, Point};

/// From the middle of the knight to that of the tag beside it.
const TAG_OFFSET: i32 = 135;

/// A faint route, with a tag that says it is only an example.
pub(super) fn example(
    geometry: Geometry,
    route: &[Square],
    pieces: PieceSet,
    carried_to: Option<Point>,
) -> Html {
    let [start, .., target] = route[..] else { return Html::default() };
    let knight = Placed { piece: Piece::new(Color::White, Role::Knight), square: start };
    let (x, y) = geometry.centre(start);
    let tag_x = if geometry.flipped { x - TAG_OFFSET } else { x + TAG_OFFSET };

    html! {
        <div class="example" aria-hidden="true">
            <svg data-layer="example" viewBox={view_box(geometry)}>
                <g class="faint">
                    { shapes::ring(geometry, target) }
                    for (hop, number) in route.windows(2).zip(1usize..) {
                        { shapes::arrow(geometry.arrow(hop[0], hop[1], hop[1] == target)) }
                        { shapes::landing(geometry, hop[1], &number.to_string(), None) }
                    }
                </g>
                <g transform={format!("translate({tag_x} {y})")}>
                    <rect
                        x="-85"
                        y="-21"
                        width="170"
                        height="42"
                        rx="21"
                        fill="#1d1b19"
                        fill-opacity="0.78"
                    />
                    <text y="9" fill="#fff" font-size="26" font-weight="600" text-anchor="middle">
                        { "Example" }
                    </text>
                </g>
            </svg>
            { ghost(geometry, knight, pieces, "sample", carried_to) }
        </div>
    }
}
