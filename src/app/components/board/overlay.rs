//! Lines and arrows. They are separate pictures because arrows change far more often.

use yew::prelude::*;

use crate::app::components::drawing;
use crate::app::scene::{Arrow, ArrowKind};
use crate::diagram::{Lines, UNIT, View};

pub(super) fn view_box(view: View) -> String {
    format!("0 0 {} {}", view.size.width() * UNIT, view.size.height() * UNIT)
}

#[derive(Properties, PartialEq)]
pub(super) struct FaintLinesProps {
    pub view: View,
    pub lines: Vec<Lines>,
}

#[component]
pub(super) fn FaintLines(&FaintLinesProps { view, ref lines }: &FaintLinesProps) -> Html {
    let paths = lines.iter().map(|lines| view.lines(lines)).collect();
    html! { <svg data-layer="lines" viewBox={view_box(view)} aria-hidden="true">{ drawing(paths) }</svg> }
}

#[derive(Properties, PartialEq)]
pub(super) struct ArrowsProps {
    pub view: View,
    pub arrows: Vec<Arrow>,
}

#[component]
pub(super) fn Arrows(&ArrowsProps { view, ref arrows }: &ArrowsProps) -> Html {
    html! {
        <svg data-layer="arrows" viewBox={view_box(view)} aria-hidden="true">
            for &arrow in arrows {
                <HopArrow {view} {arrow} />
            }
            // After all the arrows, so that none covers a number.
            for &arrow in arrows {
                <Landing {view} {arrow} />
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct HopProps {
    view: View,
    arrow: Arrow,
}

#[component]
fn HopArrow(&HopProps { view, arrow }: &HopProps) -> Html {
    let kind: &'static str = arrow.kind.into();
    html! { <g data-arrow={kind} class={classes!(kind, arrow.is_risky.then_some("wrong"))}>{ drawing(view.arrow(arrow.from, arrow.to)) }</g> }
}

#[component]
fn Landing(&HopProps { view, arrow }: &HopProps) -> Html {
    let label = match arrow.kind {
        _ if arrow.is_risky => format!("{}?", arrow.number),
        ArrowKind::Hop | ArrowKind::Ahead | ArrowKind::Preview => view.hop_label(arrow.number),
        ArrowKind::Comparison if arrow.corner.is_some() => return Html::default(),
        ArrowKind::Comparison => String::new(),
        ArrowKind::Wrong => "×".into(),
    };
    let kind: &'static str = arrow.kind.into();
    html! { <g data-landing={kind} class={classes!(kind, arrow.is_risky.then_some("wrong"))}>{ drawing(view.landing(arrow.to, &label, arrow.corner)) }</g> }
}
