//! The board. It draws a [`Scene`] and reports what the visitor does, and knows nothing of
//! what either is for.

mod coordinates;
mod example;
mod gesture;
mod keyboard;
mod knight;
mod marks;
mod overlay;
mod pointer;
mod rank;
mod shapes;
mod square;
mod style;
mod tints;
mod variables;
mod viewport;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::browser::dom;
use crate::app::scene::{BoardInput, Dragging, Mark, Scene, Zoom};
use crate::board::{Spell, Square};
use coordinates::{Coordinates, square_names};
use example::example;
use keyboard::use_keyboard;
use knight::{Knight, ghost};
use marks::Marks;
use overlay::{Arrows, FaintLines};
use pointer::use_pointer;
use rank::Ranks;
use tints::Tints;
use variables::Variables;
pub(crate) use variables::marker_key;
use viewport::use_viewport;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub scene: Rc<Scene>,
    /// A click, a tap, Enter or Space on a square.
    pub on_pick: Callback<Square>,
    /// Pointing, dragging, pinching and other keys.
    pub on_input: Callback<BoardInput>,
}

#[component]
pub(crate) fn Board(Props { scene, on_pick, on_input }: &Props) -> Html {
    let style = style::use_board_style();
    let frame = use_node_ref();
    let grid = use_node_ref();
    let viewport = use_viewport(scene, &frame, &grid, on_input);
    let keyboard = use_keyboard(scene, &grid, on_pick, on_input);
    let pointer = use_pointer(scene, &grid, on_input);

    // One listener serves all the squares, each of which has its name in `data-square`.
    let onclick = {
        let on_pick = on_pick.clone();
        let clicks = pointer.clicks.clone();
        move |event: MouseEvent| {
            if let Some(square) = dom::square(&event)
                && clicks.is_pick(square, &event)
            {
                on_pick.emit(square);
            }
        }
    };

    let geometry = scene.geometry;
    let pieces = scene.look.pieces;
    let ink = scene.look.palette.ink;
    let is_zoomed = scene.look.zoom != Zoom::Whole;
    let marked = scene.marked();
    let target = scene.target;
    let has_arrived = scene.knight.is_some_and(|knight| Some(knight.square) == target);
    let variables = format!(
        "--files:{};--ranks:{};--glide:{}ms;--knight-scale:{}%;--zoom:{}",
        geometry.size.width(),
        geometry.size.height(),
        scene.look.glide_millis,
        geometry.knight_side(),
        match scene.look.zoom {
            Zoom::Whole => "0px".into(),
            Zoom::Close => "max(2.75rem, var(--whole) * 1.5)".into(),
            Zoom::Pinched(pixels) => format!("{pixels}px"),
        }
    );
    let class = classes!(
        "stage",
        style,
        has_arrived.then_some("arrived"),
        scene.is_exercise_solved.then_some("solved"),
        scene.is_route_mistaken.then_some("mistaken"),
        scene.look.can_zoom.then_some("zoomable"),
        is_zoomed.then_some("zoomed"),
        (scene.dragging == Dragging::Paints).then_some("painting"),
        (!geometry.fits_numbers()).then_some("tiny"),
        geometry.is_crowded().then_some("crowded"),
        scene.names_squares.then_some("named"),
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
                        if !scene.tints.is_empty() {
                            <Tints {geometry} palette={scene.look.palette} tints={scene.tints.clone()} />
                        }
                        <div
                            role="grid"
                            aria-label="Chessboard"
                            ref={&grid}
                            onkeydown={keyboard.onkeydown}
                            onmousedown={keyboard.onmousedown}
                            onfocusin={keyboard.onfocusin}
                            onfocusout={keyboard.onfocusout}
                            {onclick}
                            onpointerdown={pointer.ondown}
                            onpointermove={pointer.onmove}
                            onpointerup={pointer.onup}
                            onpointercancel={pointer.oncancel}
                            onpointerleave={pointer.onleave}
                        >
                            <Ranks {scene} cursor={keyboard.cursor} grid={&grid} />
                        </div>
                        <FaintLines {geometry} lines={scene.lines.clone()} {ink} />
                        if !scene.variables.is_empty() {
                            <Variables {geometry} variables={scene.variables.clone()} />
                        }
                        <Marks {geometry} {marked} {target} {ink} in_sight={viewport.in_sight} />
                        <Arrows {geometry} arrows={scene.arrows.clone()} />
                        if let Some(route) = &scene.example {
                            { example(geometry, route, pieces, pointer.knight_carried_to) }
                        }
                        if let Some(knight) = scene.ghost {
                            { ghost(geometry, knight, pieces, "pointed", None) }
                        }
                        if let Some(knight) = scene.ghost_on_target {
                            { ghost(geometry, knight, pieces, "wanted", None) }
                        }
                        if let Some(figure) = scene.knight {
                            <Knight
                                {geometry}
                                {figure}
                                {pieces}
                                carried_to={pointer.knight_carried_to}
                            />
                        }
                        { scene.names_squares.then(|| square_names(geometry)) }
                    </div>
                    if !scene.names_squares {
                        <Coordinates {geometry} labels={scene.program_labels} {is_zoomed} />
                    }
                </div>
            </div>
            { tip(scene) }
        </div>
    }
}

/// What the square being pointed at has no room to say. It keeps to the half of the board away from
/// it.
fn tip(scene: &Scene) -> Option<Html> {
    let square = scene.pointing?.square;
    let contents = scene.contents(square);
    let spelling = scene.geometry.spelling;
    let text = match contents.attacker {
        Some(attacker) => {
            format!("{} is attacked by {}", spelling.write(square), attacker.describe(spelling))
        }
        None if contents.mark != Mark::None && !scene.geometry.fits_numbers() => {
            contents.describe(square, spelling)
        }
        None => return None,
    };
    let (_, row) = scene.geometry.place(square);
    let side = (row * 2 >= scene.geometry.size.height()).then_some("high");
    Some(html! { <p class={classes!("tip", side)}>{ text }</p> })
}
