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
    /// The theme's.
    pub ink: &'static str,
    pub in_sight: Option<VisibleArea>,
}

#[component]
pub(super) fn Marks(&Props { geometry, ref marked, target, ink, ref in_sight }: &Props) -> Html {
    let badges = marked.iter().flat_map(|&(square, contents)| {
        badge(geometry, square, contents, ink)
            .into_iter()
            .chain(contents.candidate.map(|candidate| candidate.badge(geometry, square)))
    });

    let is_in_sight = |point| in_sight.as_ref().is_none_or(|region| region.contains(point));

    let distances = marked.iter().filter_map(|&(square, contents)| match contents.mark {
        // The knight's own square needs no number, and the route gives its target one.
        _ if contents.is_start || contents.is_target && contents.hop.is_some() => None,
        Mark::Distance(moves) if is_in_sight(geometry.centre(square)) => {
            Some(geometry.distance_number(square, moves, contents.is_covered()))
        }
        _ => None,
    });

    let stars = marked.iter().filter_map(|&(square, contents)| {
        let fill = if contents.star? == Star::Waiting { HIGHLIGHT } else { "#fff6" };
        Some(shapes::star(geometry, square, contents.piece.is_some(), fill))
    });

    // Where a dot would hide what stands on a square, the mark goes around that.
    let surrounds = marked.iter().filter_map(|&(square, contents)| {
        let colour = match contents.mark {
            Mark::Reachable => "currentColor",
            Mark::Hint if contents.piece.is_some() => HIGHLIGHT,
            Mark::Hint => INK,
            _ => return None,
        };
        let shape = match (contents.piece, contents.star) {
            (Some(_), _) => shapes::corners(geometry, square),
            (None, Some(_)) => shapes::ring(geometry, square),
            (None, None) => return None,
        };
        Some(html! { <g color={colour}>{ shape }</g> })
    });

    let bulk = geometry.distance_numbers(distances, ink) + &geometry.badges(badges, is_in_sight);
    html! {
        <svg data-layer="marks" viewBox={view_box(geometry)} aria-hidden="true">
            <g class="ring">{ target.map(|target| shapes::ring(geometry, target)) }</g>
            <g>{ for surrounds }</g>
            <g>{ for stars }</g>
            <g>{ drawing(bulk) }</g>
        </svg>
    }
}

fn badge(
    geometry: Geometry,
    square: Square,
    contents: SquareContents,
    ink: &'static str,
) -> Option<Badge> {
    let centre = geometry.centre(square);
    let radius = geometry.badge_radius();
    let dot = |radius, fill, rim| Badge {
        centre,
        radius,
        look: Look::round(fill, rim, INK),
        label: String::new(),
    };
    Some(match contents.mark {
        Mark::None | Mark::Distance(_) => return None,
        Mark::Reachable | Mark::Hint if contents.star.is_some() || contents.piece.is_some() => {
            return None;
        }
        Mark::Reachable => dot(radius * 2 / 3, "currentColor", "#fff"),
        Mark::Visited => dot(8, ink, "none"),
        Mark::Ticked => {
            Badge { centre, radius, look: Look::round(INK, "#fff", "#fff"), label: "✓".into() }
        }
        Mark::Refused => {
            Badge { centre, radius, look: Look::round(DANGER, "#fff", "#fff"), label: "×".into() }
        }
        Mark::Hint => dot(20, HIGHLIGHT, INK),
        Mark::Token(token) => token.badge(geometry, square, contents.piece.is_some()),
    })
}
