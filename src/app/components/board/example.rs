use yew::prelude::*;

use super::knight::Ghost;
use super::shapes::{self, view_box};
use crate::board::{Color, Piece, Placed, Role, Square};
use crate::diagram::{Geometry, PieceSet, Point, UNIT};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub route: Vec<Square>,
    pub pieces: PieceSet,
    pub carried_to: Option<Point>,
}

/// A faint route, with a tag that says it is only an example.
#[component]
pub(super) fn Example(&Props { geometry, ref route, pieces, carried_to }: &Props) -> Html {
    let [start, .., target] = route[..] else { return Html::default() };
    let knight = Placed { piece: Piece::new(Color::White, Role::Knight), square: start };
    let (x, y) = geometry.centre(target);

    html! {
        <div class="example" aria-hidden="true">
            <svg data-layer="example" viewBox={view_box(geometry)}>
                <g class="faint">
                    { shapes::ring(geometry, target) }
                    for (hop, number) in route.windows(2).zip(1usize..) {
                        { shapes::arrow(geometry, hop[0], hop[1], hop[1] == target) }
                        { shapes::landing(geometry, hop[1], &number.to_string(), None) }
                    }
                </g>
                <g transform={format!("translate({x} {})", y - UNIT * 4 / 5)}>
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
            <Ghost {geometry} {knight} {pieces} {carried_to} class="sample" />
        </div>
    }
}
