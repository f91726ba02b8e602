//! The target's ring and the squares' marks, in one picture.
//!
//! The largest board has thousands of marks. All the discs of one kind are a single path, and numbers
//! are drawn only where they can be read.

use std::fmt::Write;

use yew::prelude::*;

use super::overlay::view_box;
use super::viewport::Region;
use crate::app::components::drawing;
use crate::app::scene::{Face, Mark};
use crate::board::Square;
use crate::diagram::{Point, View};
use crate::search::{Candidate, Visit};

const INK: &str = "#1d1b19";

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: View,
    pub marked: Vec<(Square, Face)>,
    pub target: Option<Square>,
    pub in_sight: Option<Region>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Disc {
    radius: i32,
    fill: &'static str,
    rim: &'static str,
    is_square: bool,
}

struct Label {
    text: String,
    ink: &'static str,
}

#[component]
pub(super) fn Marks(&Props { view, ref marked, target, ref in_sight }: &Props) -> Html {
    let mut paths: Vec<(Disc, String)> = Vec::new();
    let mut labels = Vec::new();
    for ((x, y), disc, label) in marked.iter().flat_map(|&(square, face)| badges(view, square, face)) {
        let place = paths.iter().position(|(kind, _)| *kind == disc).unwrap_or_else(|| {
            paths.push((disc, String::new()));
            paths.len() - 1
        });
        // A line of no length is drawn as just its cap.
        let _ = write!(paths[place].1, "M{x} {y}h0");
        let is_legible = view.fits_numbers() && in_sight.as_ref().is_none_or(|region| region.contains((x, y)));
        if let Some(Label { text, ink }) = label.filter(|_| is_legible) {
            let size = if text.len() > 2 { disc.radius } else { disc.radius * 6 / 5 };
            let (x, y, size) = (x.to_string(), (y + size * 7 / 20).to_string(), size.to_string());
            labels.push(html! { <text {x} {y} font-size={size} fill={ink}>{ text }</text> });
        }
    }

    html! {
        <svg data-layer="marks" viewBox={view_box(view)} aria-hidden="true">
            if let Some(target) = target {
                { drawing(view.ring(target)) }
            }
            for (disc, d) in paths {
                <g stroke-linecap={if disc.is_square { "square" } else { "round" }}>
                    if view.fits_numbers() {
                        <path d={d.clone()} stroke={disc.rim} stroke-width={(disc.radius * 2 + 7).to_string()} />
                    }
                    <path {d} stroke={disc.fill} stroke-width={(disc.radius * 2).to_string()} />
                </g>
            }
            <g font-weight="700" text-anchor="middle">{ labels }</g>
        </svg>
    }
}

/// The square's mark and, in its corner, what came of trying it.
fn badges(view: View, square: Square, face: Face) -> impl Iterator<Item = (Point, Disc, Option<Label>)> {
    let (x, y) = view.centre(square);
    let round = |radius, fill, rim| Disc { radius, fill, rim, is_square: false };
    let number = |number: usize, ink| Some(Label { text: number.to_string(), ink });
    let radius = if view.is_crowded() { 36 } else { 26 };
    let mark = match face.mark {
        Mark::None => None,
        Mark::Reachable => Some(((x, y), round(radius * 2 / 3, "currentColor", "#fff"), None)),
        Mark::Visited => Some(((x, y), round(10, "#1d1b1980", "none"), None)),
        Mark::Hint => Some(((x, y), round(20, "#ffd83d", INK), None)),
        // The knight's own square needs no number, and the route gives its target one.
        Mark::Distance { .. } if face.is_start || face.is_target && face.hop.is_some() => None,
        Mark::Distance { moves, band } if face.is_covered() => {
            Some(((x - 30, y - 30), round(17, band.colour, "#fff"), number(moves, band.ink)))
        }
        Mark::Distance { moves, band } => Some(((x, y), round(radius, band.colour, "#fffc"), number(moves, band.ink))),
        Mark::Searched { visit, depth, .. } => Some(match visit {
            Visit::Queued => ((x, y), round(radius, "#fff", INK), number(depth, INK)),
            Visit::Current => {
                ((x, y), Disc { is_square: true, ..round(radius + 6, "#ffd83d", INK) }, number(depth, INK))
            }
            Visit::Finished => ((x, y), round(radius, "#3a3632", "#fff9"), number(depth, "#fff")),
        }),
    };
    let candidate = face.candidate.map(|candidate| {
        let sign = Label { text: candidate_sign(candidate).into(), ink: "#fff" };
        ((x + 31, y - 31), round(16, "currentColor", "#fff"), Some(sign))
    });
    mark.into_iter().chain(candidate)
}

pub(crate) fn candidate_sign(candidate: Candidate) -> &'static str {
    match candidate {
        Candidate::Added => "+",
        Candidate::Seen => "=",
        Candidate::Blocked => "×",
        Candidate::OffBoard => "–",
    }
}
