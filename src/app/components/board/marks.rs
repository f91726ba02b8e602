//! The target's ring, the stars and the squares' marks, in one picture.

use yew::prelude::*;

use super::overlay::view_box;
use super::viewport::Region;
use crate::app::components::drawing;
use crate::app::scene::{Face, Mark, Star};
use crate::board::Square;
use crate::diagram::{Badge, HIGHLIGHT, INK, Look, View};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: View,
    pub marked: Vec<(Square, Face)>,
    pub target: Option<Square>,
    pub in_sight: Option<Region>,
}

#[component]
pub(super) fn Marks(&Props { view, ref marked, target, ref in_sight }: &Props) -> Html {
    let badges = marked.iter().flat_map(|&(square, face)| {
        badge(view, square, face).into_iter().chain(face.candidate.map(|candidate| candidate.badge(view, square)))
    });

    let stars = marked.iter().filter_map(|&(square, face)| {
        let fill = if face.star? == Star::Waiting { HIGHLIGHT } else { "#fff6" };
        Some(view.star(square, face.piece.is_some(), fill))
    });

    html! {
        <svg data-layer="marks" viewBox={view_box(view)} aria-hidden="true">
            <g>{ target.map(|target| drawing(view.ring(target))) }</g>
            <g>{ drawing(stars.collect()) }</g>
            <g>{ drawing(view.badges(badges, |point| in_sight.as_ref().is_none_or(|region| region.contains(point)))) }</g>
        </svg>
    }
}

fn badge(view: View, square: Square, face: Face) -> Option<Badge> {
    let (centre @ (x, y), radius) = (view.centre(square), view.badge_radius());
    let dot = |radius, fill, rim| Badge { centre, radius, look: Look::round(fill, rim, INK), label: String::new() };
    Some(match face.mark {
        Mark::None => return None,
        Mark::Reachable => dot(radius * 2 / 3, "currentColor", "#fff"),
        Mark::Visited => dot(10, "#1d1b1980", "none"),
        Mark::Hint => dot(20, HIGHLIGHT, INK),
        // The knight's own square needs no number, and the route gives its target one.
        Mark::Distance { .. } if face.is_start || face.is_target && face.hop.is_some() => return None,
        Mark::Distance { moves, band } => {
            let (centre, radius, rim) =
                if face.is_covered() { ((x - 30, y - 30), 17, "#fff") } else { (centre, radius, "#fffc") };
            Badge { centre, radius, look: Look::round(band.colour, rim, band.ink), label: moves.to_string() }
        }
        Mark::Token(token) => token.badge(view, square, face.piece.is_some()),
    })
}
