//! The parts of a route. `crate::diagram` has their measurements, which downloads use too.

use yew::prelude::*;

use crate::board::Square;
use crate::diagram::{ArrowShape, Corner, Geometry, INK};

pub(super) fn view_box(geometry: Geometry) -> String {
    let (width, height) = geometry.extent();
    format!("0 0 {width} {height}")
}

pub(super) fn arrow(shape: ArrowShape) -> Html {
    html! {
        <polygon
            points={shape.points}
            fill={shape.fill}
            stroke={shape.outline}
            stroke-width={shape.outline_width.to_string()}
            stroke-linejoin="round"
        />
    }
}

/// The disc where a hop lands.
pub(super) fn landing(
    geometry: Geometry,
    square: Square,
    label: &str,
    corner: Option<Corner>,
) -> Html {
    let shape = geometry.landing(square, label, corner);
    let (x, y) = shape.centre;
    html! {
        <>
            <circle
                cx={x.to_string()}
                cy={y.to_string()}
                r={shape.radius.to_string()}
                fill="currentColor"
                stroke="#fff"
                stroke-width={shape.outline_width.to_string()}
            />
            <text
                x={x.to_string()}
                y={shape.baseline.to_string()}
                fill="#fff"
                font-size={shape.font_size.to_string()}
                font-weight="700"
                text-anchor="middle"
            >
                { label }
            </text>
        </>
    }
}

/// The ring on the target.
pub(super) fn ring(geometry: Geometry, square: Square) -> Html {
    let shape = geometry.ring(square);
    let (x, y) = shape.centre;
    html! {
        for (stroke, width) in [("#fff", shape.outline_width), ("currentColor", shape.width)] {
            <circle
                cx={x.to_string()}
                cy={y.to_string()}
                r={shape.radius.to_string()}
                fill="none"
                {stroke}
                stroke-width={width.to_string()}
            />
        }
    }
}

/// A wedge in each corner of the square, which leaves its piece in full sight.
pub(super) fn corners(geometry: Geometry, square: Square) -> Html {
    let (x, y) = geometry.centre(square);
    let wedges = "m-49 -49h26l-26 26zm98 0v26l-26 -26zm0 98h-22l22 -22zm-98 0v-22l22 22z";
    html! {
        <path data-capture={square.to_string()} d={format!("M{x} {y}{wedges}")} fill="currentColor" stroke="#fff" stroke-width="2" />
    }
}

pub(super) fn star(
    geometry: Geometry,
    square: Square,
    is_covered: bool,
    fill: &'static str,
) -> Html {
    let shape = geometry.star(square, is_covered);
    html! {
        <path
            d={shape.outline}
            {fill}
            stroke={INK}
            stroke-width={shape.outline_width.to_string()}
            stroke-linejoin="round"
        />
    }
}
