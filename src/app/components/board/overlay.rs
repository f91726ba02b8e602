//! Lines and arrows. They are separate pictures because arrows change far more often.

use yew::prelude::*;

use super::shapes::{self, view_box};
use crate::app::components::drawing;
use crate::app::scene::{Arrow, ArrowKind};
use crate::diagram::{Geometry, Lines};

#[derive(Properties, PartialEq)]
pub(super) struct FaintLinesProps {
    pub geometry: Geometry,
    pub lines: Vec<Lines>,
    /// The theme's.
    pub ink: &'static str,
}

#[component]
pub(super) fn FaintLines(&FaintLinesProps { geometry, ref lines, ink }: &FaintLinesProps) -> Html {
    let paths = lines.iter().map(|lines| geometry.lines(lines, ink)).collect();
    html! {
        <svg data-layer="lines" viewBox={view_box(geometry)} aria-hidden="true">
            { drawing(paths) }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ArrowsProps {
    pub geometry: Geometry,
    pub arrows: Vec<Arrow>,
}

#[component]
pub(super) fn Arrows(&ArrowsProps { geometry, ref arrows }: &ArrowsProps) -> Html {
    html! {
        <svg data-layer="arrows" viewBox={view_box(geometry)} aria-hidden="true">
            for &arrow in arrows {
                <HopArrow {geometry} {arrow} />
            }
            // After all the arrows, so that none covers a number.
            for &arrow in arrows {
                <Landing {geometry} {arrow} />
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct HopProps {
    geometry: Geometry,
    arrow: Arrow,
}

#[component]
fn HopArrow(&HopProps { geometry, arrow }: &HopProps) -> Html {
    let shape = geometry.arrow(arrow.from, arrow.to, arrow.corner.is_some());
    let kind: &'static str = arrow.kind.into();
    html! {
        <g data-arrow={kind} class={classes!(kind, arrow.is_risky.then_some("wrong"))}>
            { shapes::arrow(shape.hollow_if(arrow.is_risky)) }
        </g>
    }
}

#[component]
fn Landing(&HopProps { geometry, arrow }: &HopProps) -> Html {
    let label = match arrow.kind {
        _ if arrow.is_risky => format!("{}?", arrow.number),
        ArrowKind::Hop | ArrowKind::Ahead | ArrowKind::Preview => geometry.hop_label(arrow.number),
        ArrowKind::Comparison if arrow.corner.is_some() => return Html::default(),
        ArrowKind::Comparison => String::new(),
        ArrowKind::Wrong => "×".into(),
    };
    let kind: &'static str = arrow.kind.into();
    html! {
        <g data-landing={kind} class={classes!(kind, arrow.is_risky.then_some("wrong"))}>
            { shapes::landing(geometry, arrow.to, &label, arrow.corner) }
        </g>
    }
}
