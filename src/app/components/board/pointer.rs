//! Feeds the browser's pointer events to a [`Gesture`].

use std::rc::Rc;

use yew::prelude::*;

use super::gesture::{Gesture, Motion};
use crate::app::browser::{dom, geometry};
use crate::app::scene::{BoardInput, Scene};
use crate::diagram::Point;

pub(super) struct Pointer {
    pub knight_carried_to: Option<Point>,
    pub onclick: Callback<MouseEvent>,
    pub ondown: Callback<PointerEvent>,
    pub onmove: Callback<PointerEvent>,
    pub onup: Callback<PointerEvent>,
    pub oncancel: Callback<PointerEvent>,
    pub onleave: Callback<PointerEvent>,
}

#[hook]
pub(super) fn use_pointer(scene: &Rc<Scene>, grid: &NodeRef, on_input: &Callback<BoardInput>) -> Pointer {
    // Most movements change nothing on the screen, so the gesture is not state that renders.
    let gesture = use_mut_ref(Gesture::default);
    let last_clicked = use_mut_ref(|| None);
    let knight_carried_to = use_state_eq(|| None);

    let on_motion = {
        let (scene, grid, on_input) = (scene.clone(), grid.clone(), on_input.clone());
        let (gesture, knight_carried_to) = (gesture.clone(), knight_carried_to.clone());
        Callback::from(move |(motion, event): (Motion, PointerEvent)| {
            // A second finger begins a pinch, which ends what the first was doing.
            let motion = match (motion, event.is_primary()) {
                (Motion::Down, true) if event.button() != 0 => return,
                (motion, true) => motion,
                (Motion::Down, false) => Motion::Cancel,
                (_, false) => return,
            };
            let Some(point) = geometry::point(&event, &grid, scene.view) else { return };
            let inputs = gesture.borrow_mut().follow(&scene, motion, point, event.pointer_type() == "touch");
            if gesture.borrow().is_dragging() {
                dom::capture(&event, &grid);
            }
            knight_carried_to.set(gesture.borrow().knight_carried_to(&scene));
            inputs.into_iter().for_each(|input| on_input.emit(input));
        })
    };
    let onclick = {
        let on_input = on_input.clone();
        Callback::from(move |event: MouseEvent| {
            let Some(square) = dom::square(&event) else { return };
            // A screen reader's click has no press before it, and counts no clicks.
            let is_click = gesture.borrow_mut().click() || event.detail() == 0;
            let is_double = last_clicked.replace(Some(square)) == Some(square) && event.detail() > 1;
            if is_click && !is_double {
                on_input.emit(BoardInput::Pick(square));
            }
        })
    };
    let on = |motion| on_motion.reform(move |event| (motion, event));
    Pointer {
        knight_carried_to: *knight_carried_to,
        onclick,
        ondown: on(Motion::Down),
        onmove: on(Motion::Move),
        onup: on(Motion::Up),
        oncancel: on(Motion::Cancel),
        onleave: on(Motion::Leave),
    }
}
