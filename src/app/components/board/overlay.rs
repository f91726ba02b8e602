//! The two pictures above the squares. They are apart because arrows change far more often than lines.

use yew::prelude::*;

use crate::app::components::drawing;
use crate::app::scene::{Arrow, ArrowKind, LineKind, Lines};
use crate::board::Square;
use crate::diagram::{UNIT, View};

fn view_box(view: View) -> String {
    format!("0 0 {} {}", view.size.width() * UNIT, view.size.height() * UNIT)
}

#[derive(Properties, PartialEq)]
pub(super) struct FaintLinesProps {
    pub view: View,
    pub lines: Vec<Lines>,
}

#[component]
pub(super) fn FaintLines(&FaintLinesProps { view, ref lines }: &FaintLinesProps) -> Html {
    let paths = lines.iter().map(|Lines { kind, hops }| {
        // Lines between marks leave out this percentage at each end, to stop short of them.
        let (class, width, inset) = match kind {
            LineKind::Alternative => ("web", 3, 0),
            LineKind::Link => ("web", 3, 13),
            LineKind::Tried => ("tried", 4, 13),
        };
        html! { <path {class} stroke-width={view.weighted(width).to_string()} d={view.lines(hops, inset)} /> }
    });
    html! { <svg data-layer="lines" viewBox={view_box(view)} aria-hidden="true">{ for paths }</svg> }
}

#[derive(Properties, PartialEq)]
pub(super) struct ArrowsProps {
    pub view: View,
    pub arrows: Vec<Arrow>,
    pub target: Option<Square>,
}

#[component]
pub(super) fn Arrows(&ArrowsProps { view, ref arrows, target }: &ArrowsProps) -> Html {
    html! {
        <svg data-layer="arrows" viewBox={view_box(view)} aria-hidden="true">
            if let Some(target) = target {
                { drawing(view.ring(target)) }
            }
            for &arrow in arrows {
                <HopArrow {view} {arrow} />
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct HopArrowProps {
    view: View,
    arrow: Arrow,
}

#[component]
fn HopArrow(&HopArrowProps { view, arrow }: &HopArrowProps) -> Html {
    let label = match arrow.kind {
        ArrowKind::Hop | ArrowKind::Ahead | ArrowKind::Preview => view.hop_label(arrow.number),
        ArrowKind::Comparison => String::new(),
        ArrowKind::Wrong => "×".into(),
    };
    let kind: &'static str = arrow.kind.into();
    html! { <g data-arrow={kind}>{ drawing(view.arrow(arrow.from, arrow.to, &label)) }</g> }
}
