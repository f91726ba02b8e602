//! The board. It draws a [`Scene`] and reports [`BoardInput`], and knows nothing of what either is for.

mod coordinates;
mod gesture;

mod keyboard;
mod knight;
mod overlay;
mod pointer;
mod rank;
mod square;
mod style;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use square::{candidate_sign, visit_class};

use crate::app::browser::dom;
use crate::app::scene::{BoardInput, Dragging, Scene};
use coordinates::Coordinates;
use keyboard::use_keyboard;
use knight::Knight;
use overlay::{Arrows, FaintLines};
use pointer::use_pointer;
use rank::Rank;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub scene: Rc<Scene>,
    pub on_input: Callback<BoardInput>,
}

#[component]
pub(crate) fn Board(Props { scene, on_input }: &Props) -> Html {
    let style = style::use_board_style();
    let grid = use_node_ref();
    let keyboard = use_keyboard(scene, &grid, on_input);
    let pointer = use_pointer(scene, &grid, on_input);
    use_effect({
        let grid = grid.clone();
        move || dom::keep_focus_on_tab_stop(&grid)
    });

    let (view, pieces) = (scene.view, scene.pieces);
    let variables = format!(
        "--files:{};--ranks:{};--glide:{}ms;--knight-scale:{}%",
        view.size.width(),
        view.size.height(),
        scene.glide_millis,
        view.weighted(100).min(200)
    );
    let class = classes!(
        "board",
        style,
        (scene.dragging == Dragging::Paints).then_some("painting"),
        scene.has_distance_map().then_some("mapped"),
        view.is_crowded().then_some("crowded"),
    );

    html! {
        <div class={classes!("stage", view.zoomed.then_some("zoomed"))} style={variables}>
            <div {class}>
                <div
                    role="grid"
                    aria-label="Chessboard"
                    ref={grid}
                    onkeydown={keyboard.onkeydown}
                    onfocusin={keyboard.onfocusin}
                    onfocusout={keyboard.onfocusout}
                    onclick={pointer.onclick}
                    onpointerdown={pointer.ondown}
                    onpointermove={pointer.onmove}
                    onpointerup={pointer.onup}
                    onpointercancel={pointer.oncancel}
                    onpointerleave={pointer.onleave}
                >
                    for row in 0..view.size.height() {
                        <Rank ..rank::Props::of_row(scene, row, keyboard.cursor) />
                    }
                </div>
                <Coordinates {view} />
                <FaintLines {view} lines={scene.lines.clone()} />
                <Arrows {view} arrows={scene.arrows.clone()} target={scene.target} />
                if let Some(figure) = scene.knight {
                    <Knight {view} {figure} {pieces} carried_to={pointer.knight_carried_to} />
                }
                { attacker_tip(scene) }
            </div>
        </div>
    }
}

/// Names the piece that attacks the square being pointed at, on the half of the board away from it.
fn attacker_tip(scene: &Scene) -> Option<Html> {
    let square = scene.pointing?.square;
    let attacker = scene.face(square).attacker?;
    let (_, row) = scene.view.place(square);
    let side = (row * 2 >= scene.view.size.height()).then_some("high");
    Some(html! { <p class={classes!("tip", side)}>{ format!("{square} is attacked by {attacker}") }</p> })
}
