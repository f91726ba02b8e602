//! The squares that a watched program holds: a marker for each, arrows to parents, and routes.

use yew::prelude::*;

use super::shapes::view_box;
use crate::app::scene::{DrawnVariable, Marker};
use crate::board::Square;
use crate::diagram::{DANGER, Geometry, INK, Point};

/// In the picture's units, from a square's middle.
struct MarkerLook {
    colour: &'static str,
    path: &'static str,
    fill_opacity: &'static str,
    stroke_width: i32,
    /// Where it says how many times the square is held.
    count_at: Point,
    /// The part of a square that it takes, for its key.
    view_box: &'static str,
}

fn look(marker: Marker) -> MarkerLook {
    let solid = |colour, path, count_at, view_box| MarkerLook {
        colour,
        path,
        fill_opacity: "1",
        stroke_width: 0,
        count_at,
        view_box,
    };
    const WHOLE: &str = "-54 -54 108 108";
    match marker {
        Marker::Disc => {
            solid("#1457d0", "M-23 0a23 23 0 1 0 46 0a23 23 0 1 0 -46 0", (0, 0), "-30 -30 60 60")
        }
        Marker::Frame => MarkerLook {
            fill_opacity: "0.3",
            stroke_width: 7,
            ..solid("#5d2a8c", "M-43 -43H43V43H-43z", (-26, 28), WHOLE)
        },
        Marker::Diamond => MarkerLook {
            fill_opacity: "0",
            stroke_width: 11,
            ..solid("#d84a00", "M0 -45L45 0L0 45L-45 0z", (0, -34), WHOLE)
        },
        Marker::Triangle => solid("#00695c", "M31 -48L49 -16H13z", (31, -27), "7 -56 48 48"),
        Marker::Cross => {
            solid("#b0126b", "M25 14h12v11h11v12H37v11H25V37H14V25h11z", (31, 31), "7 7 48 48")
        }
        Marker::Bar => solid(INK, "M-47 14h16v34h-16z", (-34, 31), "-63 7 48 48"),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub variables: Vec<DrawnVariable>,
}

#[component]
pub(super) fn Variables(&Props { geometry, ref variables }: &Props) -> Html {
    // A frame covers its square, so it goes under the others.
    let frames = variables.iter().filter(|variable| variable.marker == Marker::Frame);
    let others = variables.iter().filter(|variable| variable.marker != Marker::Frame);

    html! {
        <svg data-layer="variables" viewBox={view_box(geometry)} aria-hidden="true">
            for variable in frames.chain(others) {
                <g data-variable={variable.name.clone()} color={look(variable.marker).colour}>
                    { lines(geometry, variable) }
                    for square in variable.distinct_squares() {
                        <HeldSquare
                            {geometry}
                            {square}
                            marker={variable.marker}
                            times={variable.times_held(square)}
                            may_be_more={variable.is_cut_short()}
                        />
                    }
                </g>
            }
        </svg>
    }
}

/// Its route, its arrows to parents, and any circle that those make.
fn lines(geometry: Geometry, variable: &DrawnVariable) -> Html {
    let holding = &variable.holding;
    let hops = holding.squares.windows(2).filter(|_| variable.is_route).map(|hop| [hop[0], hop[1]]);
    let arrows = |links: Vec<[Square; 2]>| -> String {
        links.into_iter().map(|link| arrow_path(link.map(|end| geometry.centre(end)))).collect()
    };
    let links = &holding.links;
    let circle = links.iter().copied().filter(|[from, _]| holding.circle.contains(from));
    let to_parents = arrows(links.clone());
    let route = arrows(hops.collect());

    html! {
        <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
            // As with a marker, a white edge sets them off from any board.
            <path d={to_parents.clone()} stroke="#fff" stroke-width="7" opacity="0.5" />
            <path d={route.clone()} stroke="#fff" stroke-width="13" />
            <path d={to_parents} stroke-width="4" opacity="0.75" />
            <path d={route} stroke-width="9" />
            <path d={arrows(circle.collect())} stroke-width="11" stroke={DANGER} />
        </g>
    }
}

/// A line with an open head, which stops short of both middles.
fn arrow_path([from, to]: [Point; 2]) -> String {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt().max(1);
    let near = |(x, y): Point, along: i32, aside: i32| {
        let x = x + (across * along - down * aside) / length;
        let y = y + (down * along + across * aside) / length;
        format!("{x} {y}")
    };
    let tip = near(to, -28, 0);
    format!("M{}L{tip}M{}L{tip}L{}", near(from, 12, 0), near(to, -50, -13), near(to, -50, 13))
}

#[derive(Properties, PartialEq)]
struct HeldSquareProps {
    geometry: Geometry,
    square: Square,
    marker: Marker,
    times: usize,
    may_be_more: bool,
}

/// A square that is off the board is drawn small and ringed, at the edge that it lies beyond.
#[component]
fn HeldSquare(
    &HeldSquareProps { geometry, square, marker, times, may_be_more }: &HeldSquareProps,
) -> Html {
    let (x, y) = geometry.centre(square);
    let is_off_board = !geometry.size.contains(square);
    let scale = if is_off_board { "0.5" } else { "1" };
    let (count_x, count_y) = look(marker).count_at;

    html! {
        <g transform={format!("translate({x} {y}) scale({scale})")}>
            if is_off_board {
                <circle data-off-board="true" r="46" fill="#fff" stroke={DANGER} stroke-width="12" />
            }
            { shape(marker) }
            if times > 1 {
                <text
                    x={count_x.to_string()}
                    y={(count_y + 11).to_string()}
                    fill="#fff"
                    stroke="currentColor"
                    stroke-width="8"
                    paint-order="stroke"
                    font-size="32"
                    font-weight="700"
                    text-anchor="middle"
                >
                    { times }{ may_be_more.then_some("+") }
                </text>
            }
        </g>
    }
}

/// Its white edge sets it off from any board.
fn shape(marker: Marker) -> Html {
    let MarkerLook { path, fill_opacity, stroke_width, .. } = look(marker);
    html! {
        <g stroke-linejoin="round">
            <path d={path} fill="none" stroke="#fff" stroke-width={(stroke_width + 5).to_string()} />
            <path
                d={path}
                fill="currentColor"
                fill-opacity={fill_opacity}
                stroke="currentColor"
                stroke-width={stroke_width.to_string()}
            />
        </g>
    }
}

/// A marker by itself, to go beside its variable's name.
pub(crate) fn marker_key(marker: Marker) -> Html {
    let MarkerLook { colour, view_box, .. } = look(marker);
    let name: &'static str = marker.into();
    html! {
        <svg class="marker-key" viewBox={view_box} color={colour} role="img" aria-label={name}>
            { shape(marker) }
        </svg>
    }
}
