//! What lies above the squares: arrows, the target's ring and the knight.

use yew::prelude::*;

use super::gesture::{Gesture, Grip};
use super::piece_picture;
use crate::board::{Piece, Square};
use crate::diagram::{PieceSet, UNIT, View};
use crate::state::{Arrow, ArrowKind, End, Scene, State, Tab};
use crate::ui::page::drawing;

#[derive(Clone, Copy, Properties, PartialEq)]
struct ArrowProps {
    view: View,
    arrow: Arrow,
}

#[component]
fn HopArrow(&ArrowProps { view, arrow }: &ArrowProps) -> Html {
    let (kind, label) = match arrow.kind {
        ArrowKind::Hop => ("hop", view.hop_label(arrow.number)),
        ArrowKind::Ahead => ("ahead", view.hop_label(arrow.number)),
        ArrowKind::Preview => ("preview", view.hop_label(arrow.number)),
        ArrowKind::Comparison => ("comparison", String::new()),
        ArrowKind::Wrong => ("wrong", "×".into()),
    };
    html! { <g data-arrow={kind}>{ drawing(view.arrow(arrow.from, arrow.to, &label)) }</g> }
}

fn picture(layer: &'static str, view: View, content: Html) -> Html {
    let view_box = format!("0 0 {} {}", view.size.width() * UNIT, view.size.height() * UNIT);
    html! { <svg data-layer={layer} viewBox={view_box} aria-hidden="true">{ content }</svg> }
}

/// The faint lines, and the moves being tried. They are apart from the arrows, which change more often.
pub(super) fn lines(state: &State) -> Html {
    let view = state.view();
    let tried: Vec<[Square; 2]> = state.candidates().into_iter().map(|(hop, _)| hop).collect();
    // In the search, lines stop short of the depths that they join.
    let inset = if state.tab == Tab::Search { 13 } else { 0 };
    let path = |class, width, hops: &[[Square; 2]]| {
        format!(r#"<path class="{class}" stroke-width="{}" d="{}"/>"#, view.weighted(width), view.lines(hops, inset))
    };
    picture("lines", view, drawing(path("web", 3, &state.web()) + &path("tried", 4, &tried)))
}

pub(super) fn view(state: &State, scene: &Scene, gesture: Option<Gesture>) -> Html {
    let (view, pieces) = (state.view(), state.preferences.pieces);
    let ring = drawing(scene.target.map(|target| view.ring(target)).unwrap_or_default());
    let arrows: Html = scene.arrows.iter().map(|&arrow| html! { <HopArrow {view} {arrow} /> }).collect();
    let arrows = picture("arrows", view, Html::from_iter([ring, arrows]));
    let Some((at, piece)) = scene.knight else { return Html::from_iter([arrows]) };

    let is_carried = |gesture: &Gesture| {
        gesture.grip != Grip::Brush && (gesture.grip != Grip::End(End::Target) || scene.target == Some(at))
    };
    let (class, point) = match gesture.filter(is_carried) {
        Some(gesture) => ("knight carried", gesture.point),
        None => (if scene.glides { "knight glides" } else { "knight" }, view.centre(at)),
    };
    let ghost = scene
        .start
        .filter(|&start| start != at)
        .map(|start| figure("knight ghost", None, view.centre(start), pieces, piece));
    Html::from_iter([arrows, ghost.unwrap_or_default(), figure(class, Some(at), point, pieces, piece)])
}

/// The knight is one square wide, so a hundredth of its width is one of the picture's units.
fn figure(class: &'static str, square: Option<Square>, (x, y): (i32, i32), pieces: PieceSet, piece: Piece) -> Html {
    let style = format!("transform:translate({}%,{}%)", x - UNIT / 2, y - UNIT / 2);
    html! { <div ~className={class} {style} data-knight={square.map(|square| square.to_string())}>{ piece_picture(pieces, piece) }</div> }
}
