//! The target's ring, the stars and the squares' marks, in one picture.

use yew::prelude::*;

use super::shapes::{self, view_box};
use super::viewport::VisibleArea;
use crate::app::components::drawing;
use crate::app::scene::{Mark, SquareContents, Star};
use crate::board::Square;
use crate::diagram::{Badge, DANGER, Geometry, HIGHLIGHT, INK, Look};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub marked: Vec<(Square, SquareContents)>,
    pub target: Option<Square>,
    pub in_sight: Option<VisibleArea>,
}

#[component]
pub(super) fn Marks(&Props { geometry, ref marked, target, ref in_sight }: &Props) -> Html {
    let badges = marked.iter().flat_map(|&(square, contents)| {
        badge(geometry, square, contents)
            .into_iter()
            .chain(contents.candidate.map(|candidate| candidate.badge(geometry, square)))
    });

    let is_in_sight = |point| in_sight.as_ref().is_none_or(|region| region.contains(point));

    let stars = marked.iter().filter_map(|&(square, contents)| {
        let fill = if contents.star? == Star::Waiting { HIGHLIGHT } else { "#fff6" };
        Some(shapes::star(geometry, square, contents.piece.is_some(), fill))
    });

    let rings = marked.iter().filter_map(|&(square, contents)| {
        let colour = match contents.mark {
            Mark::Reachable if contents.star.is_some() => "currentColor",
            Mark::Hint if contents.star.is_some() => INK,
            _ => return None,
        };
        Some(html! { <g color={colour}>{ shapes::ring(geometry, square) }</g> })
    });

    html! {
        <svg data-layer="marks" viewBox={view_box(geometry)} aria-hidden="true">
            <g class="ring">{ target.map(|target| shapes::ring(geometry, target)) }</g>
            <g>{ for rings }</g>
            <g>{ for stars }</g>
            <g>{ drawing(geometry.badges(badges, is_in_sight)) }</g>
        </svg>
    }
}

fn badge(geometry: Geometry, square: Square, contents: SquareContents) -> Option<Badge> {
    let centre @ (x, y) = geometry.centre(square);
    let radius = geometry.badge_radius();
    let dot = |radius, fill, rim| Badge {
        centre,
        radius,
        look: Look::round(fill, rim, INK),
        label: String::new(),
    };
    Some(match contents.mark {
        Mark::None => return None,
        // A dot would hide the star, so it has a ring.
        Mark::Reachable | Mark::Hint if contents.star.is_some() => return None,
        Mark::Reachable => dot(radius * 2 / 3, "currentColor", "#fff"),
        Mark::Visited => dot(10, "#1d1b1980", "none"),
        Mark::Ticked => {
            Badge { centre, radius, look: Look::round(INK, "#fff", "#fff"), label: "✓".into() }
        }
        Mark::Refused => {
            Badge { centre, radius, look: Look::round(DANGER, "#fff", "#fff"), label: "×".into() }
        }
        Mark::Hint => dot(20, HIGHLIGHT, INK),
        // The knight's own square needs no number, and the route gives its target one.
        Mark::Distance { .. }
            if contents.is_start || contents.is_target && contents.hop.is_some() =>
        {
            return None;
        }
        Mark::Distance { moves, band } => {
            let (centre, radius, rim) = if contents.is_covered() {
                ((x - 30, y - 30), 17, "#fff")
            } else {
                (centre, radius, "#fffc")
            };
            Badge {
                centre,
                radius,
                look: Look::round(band.colour, rim, band.ink),
                label: moves.to_string(),
            }
        }
        Mark::Token(token) => token.badge(geometry, square, contents.piece.is_some()),
    })
}
