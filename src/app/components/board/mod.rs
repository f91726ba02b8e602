//! The board. It draws a [`Scene`] and reports [`BoardInput`], and knows nothing of what either is for.

mod coordinates;
mod example;
mod gesture;

mod keyboard;
mod knight;
mod marks;
mod overlay;
mod pointer;
mod rank;
mod square;
mod style;
mod viewport;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::scene::{BoardInput, Dragging, Mark, Scene, Zoom};
use coordinates::Coordinates;
use example::Example;
use keyboard::use_keyboard;
use knight::{Ghost, Knight};
use marks::Marks;
use overlay::{Arrows, FaintLines};
use pointer::use_pointer;
use rank::Ranks;
use viewport::use_viewport;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub scene: Rc<Scene>,
    pub on_input: Callback<BoardInput>,
}

#[component]
pub(crate) fn Board(Props { scene, on_input }: &Props) -> Html {
    let style = style::use_board_style();
    let (frame, grid) = (use_node_ref(), use_node_ref());
    let viewport = use_viewport(scene, &frame, &grid, on_input);
    let keyboard = use_keyboard(scene, &grid, on_input);
    let pointer = use_pointer(scene, &grid, on_input);

    let (view, pieces, marked) = (scene.view, scene.pieces, scene.marked());
    // Once the knight is there, a ring would only crowd the square.
    let target = scene.target.filter(|&target| scene.knight.is_none_or(|knight| knight.square != target));
    let variables = format!(
        "--files:{};--ranks:{};--glide:{}ms;--knight-scale:{}%;--zoom:{}",
        view.size.width(),
        view.size.height(),
        scene.glide_millis,
        view.weighted(100).min(200),
        match scene.zoom {
            Zoom::Whole => "0px".into(),
            Zoom::Close => "max(2.75rem, var(--whole) * 1.5)".into(),
            Zoom::Pinched(pixels) => format!("{pixels}px"),
        }
    );
    let class = classes!(
        "stage",
        style,
        scene.celebrates.then_some("solved"),
        scene.can_zoom.then_some("zoomable"),
        (scene.zoom != Zoom::Whole).then_some("zoomed"),
        (scene.dragging == Dragging::Paints).then_some("painting"),
        (!view.fits_numbers()).then_some("tiny"),
        view.is_crowded().then_some("crowded"),
        marked.iter().any(|(_, face)| matches!(face.mark, Mark::Distance { .. })).then_some("mapped"),
    );

    html! {
        <div {class} style={variables}>
            <div
                class="frame"
                ref={frame}
                onscroll={viewport.onscroll}
                ontouchstart={&viewport.ontouch}
                ontouchmove={&viewport.ontouch}
                ontouchend={&viewport.ontouch}
                ontouchcancel={&viewport.ontouch}
            >
                <div class="sheet">
                    <div class="board">
                        <div
                            role="grid"
                            aria-label="Chessboard"
                            ref={&grid}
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
                            <Ranks {scene} cursor={keyboard.cursor} grid={&grid} />
                        </div>
                        <FaintLines {view} lines={scene.lines.clone()} />
                        <Marks {view} {marked} {target} in_sight={viewport.in_sight} />
                        <Arrows {view} arrows={scene.arrows.clone()} />
                        if let Some(route) = scene.example.clone() {
                            <Example {view} {route} {pieces} />
                        }
                        if let Some(knight) = scene.ghost {
                            <Ghost {view} {knight} {pieces} class="pointed" />
                        }
                        if let Some(figure) = scene.knight {
                            <Knight {view} {figure} {pieces} carried_to={pointer.knight_carried_to} />
                        }
                    </div>
                    <Coordinates {view} />
                </div>
            </div>
            { tip(scene) }
        </div>
    }
}

/// What the square being pointed at has no room to say. It keeps to the half of the board away from it.
fn tip(scene: &Scene) -> Option<Html> {
    let square = scene.pointing?.square;
    let face = scene.face(square);
    let text = match face.attacker {
        Some(attacker) => format!("{square} is attacked by {attacker}"),
        None if face.mark != Mark::None && !scene.view.fits_numbers() => face.describe(square),
        None => return None,
    };
    let (_, row) = scene.view.place(square);
    let side = (row * 2 >= scene.view.size.height()).then_some("high");
    Some(html! { <p class={classes!("tip", side)}>{ scene.view.spelling.respell(&text) }</p> })
}
