//! Feeds the browser's pointer events to a [`Gesture`].

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::gesture::{Device, Gesture, Motion};
use crate::app::browser::{dom, measuring};
use crate::app::scene::{BoardInput, Scene};
use crate::board::Square;
use crate::diagram::Point;

/// How many pixels a press may move and still be a click.
const FINGER_SLIP: f64 = 10.0;
const MOUSE_SLIP: f64 = 4.0;

pub(super) struct Pointer {
    pub knight_carried_to: Option<Point>,
    pub clicks: Clicks,
    pub ondown: Callback<PointerEvent>,
    pub onmove: Callback<PointerEvent>,
    pub onup: Callback<PointerEvent>,
    pub oncancel: Callback<PointerEvent>,
    pub onleave: Callback<PointerEvent>,
}

#[derive(Clone)]
pub(super) struct Clicks {
    gesture: Rc<RefCell<Gesture>>,
    last_clicked: Rc<RefCell<Option<Square>>>,
}

impl Clicks {
    /// A click is no pick if it ends a drag, or is the second of a double click.
    pub fn is_pick(&self, square: Square, event: &MouseEvent) -> bool {
        // A screen reader's click has no press before it, and counts no clicks.
        let is_click = self.gesture.borrow_mut().click() || event.detail() == 0;
        let is_same_square = self.last_clicked.replace(Some(square)) == Some(square);
        is_click && !(is_same_square && event.detail() > 1)
    }
}

#[hook]
pub(super) fn use_pointer(
    scene: &Rc<Scene>,
    grid: &NodeRef,
    on_input: &Callback<BoardInput>,
) -> Pointer {
    // Most movements change nothing on the screen, so the gesture is not state that renders.
    let gesture = use_mut_ref(Gesture::default);
    let last_clicked = use_mut_ref(|| None);
    let knight_carried_to = use_state_eq(|| None);

    use_effect_with(on_input.clone(), {
        let gesture = gesture.clone();
        let knight_carried_to = knight_carried_to.setter();
        move |on_input| {
            let on_input = on_input.clone();
            let listener = dom::on_escape(move || {
                let input = gesture.borrow_mut().cancel();
                knight_carried_to.set(None);
                if let Some(input) = input {
                    on_input.emit(input);
                }
            });
            move || drop(listener)
        }
    });

    let on_motion = {
        let scene = scene.clone();
        let grid = grid.clone();
        let on_input = on_input.clone();
        let gesture = gesture.clone();
        let knight_carried_to = knight_carried_to.clone();
        Callback::from(move |(motion, event): (Motion, PointerEvent)| {
            // A second finger begins a pinch, which ends what the first was doing.
            let motion = match (motion, event.is_primary()) {
                (Motion::Down, true) if event.button() != 0 => return,
                (motion, true) => motion,
                (Motion::Down, false) => Motion::Cancel,
                (_, false) => return,
            };
            let Some(point) = measuring::point(&event, &grid, scene.geometry) else { return };
            let is_touch = event.pointer_type() == "touch";
            let slip_in_pixels = if is_touch { FINGER_SLIP } else { MOUSE_SLIP };
            let slip = measuring::in_units(slip_in_pixels, &grid, scene.geometry).unwrap_or(0);
            let inputs =
                gesture.borrow_mut().follow(&scene, motion, point, Device { is_touch, slip });
            if gesture.borrow().is_dragging() {
                dom::capture(&event, &grid);
            }
            knight_carried_to.set(gesture.borrow().knight_carried_to(&scene));
            for input in inputs {
                on_input.emit(input);
            }
        })
    };
    let on = |motion| on_motion.reform(move |event| (motion, event));
    Pointer {
        knight_carried_to: *knight_carried_to,
        clicks: Clicks { gesture, last_clicked },
        ondown: on(Motion::Down),
        onmove: on(Motion::Move),
        onup: on(Motion::Up),
        oncancel: on(Motion::Cancel),
        onleave: on(Motion::Leave),
    }
}
