//! The second half of a double tap must not press what the first has put in its place.
//!
//! Not every browser counts taps. So whenever a tap changes what is under it, that spot is covered
//! for a moment by an unseen `#shield`. On a slow page the second tap may miss the shield. If it is
//! handled after the shield has gone, it is known by the time at which it was made. If it comes
//! while Yew is still rendering the first, it is held back until that render is done.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::{hook, use_effect, use_mut_ref};

use super::dom;

/// In milliseconds. The shield's animation lasts as long.
const DOUBLE_TAP_TIME: f64 = 500.0;
/// In pixels. It is half the shield's width.
const DOUBLE_TAP_DISTANCE: i32 = 24;

/// After each render, what has come under the last tap is shielded from a second.
#[hook]
pub(crate) fn use_double_tap_guard(is_rendering: Rc<Cell<bool>>) {
    let started = use_mut_ref(|| None);
    use_effect(move || {
        let mut started = started.borrow_mut();
        let (guard, _listeners) =
            started.get_or_insert_with(|| DoubleTapGuard::start(is_rendering));
        guard.after_render();
    });
}

#[derive(Default)]
struct DoubleTapGuard {
    is_rendering: Rc<Cell<bool>>,
    latest_tap: RefCell<Option<Tap>>,
    held_clicks: RefCell<Vec<MouseEvent>>,
}

struct Tap {
    x: i32,
    y: i32,
    made_at: f64,
    handled_at: f64,
    meaning: String,
    is_shielded: bool,
}

impl DoubleTapGuard {
    /// It sees each part of a tap before the page does, and the click again afterwards.
    fn start(is_rendering: Rc<Cell<bool>>) -> (Rc<Self>, [EventListener; 4]) {
        let guard = Rc::new(Self { is_rendering, ..Self::default() });
        let listen = |kind: &'static str, options, handle: fn(&Self, &MouseEvent)| {
            let guard = guard.clone();
            EventListener::new_with_options(&window(), kind, options, move |event| {
                handle(&guard, event.unchecked_ref())
            })
        };
        let first =
            EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
        let listeners = [
            listen("pointerdown", first, Self::before_pointer_down),
            listen("mousedown", first, Self::before_mouse_down),
            listen("click", first, Self::before_click),
            listen("click", EventListenerOptions::default(), Self::after_click),
        ];
        (guard, listeners)
    }

    /// It would close the menu that the first tap has opened.
    fn before_pointer_down(&self, press: &MouseEvent) {
        if self.is_shielded_from(press) {
            press.stop_propagation();
        }
    }

    /// It would take the focus from where the first tap has put it.
    fn before_mouse_down(&self, press: &MouseEvent) {
        if self.is_shielded_from(press) {
            cancel(press);
        }
    }

    fn before_click(&self, click: &MouseEvent) {
        // A key's click counts no presses.
        if click.detail() == 0 {
            self.latest_tap.take();
        } else if self.is_shielded_from(click) {
            cancel(click);
        } else if self.must_wait_for_render(click) {
            cancel(click);
            self.held_clicks.borrow_mut().push(click.clone());
        } else {
            self.latest_tap.replace(Tap::of(click));
        }
    }

    fn after_click(&self, _: &MouseEvent) {
        if let Some(tap) = &mut *self.latest_tap.borrow_mut() {
            tap.handled_at = event_clock();
            tap.shield_if_changed();
        }
    }

    /// For a change that comes later than the click. Each held click is then judged anew.
    fn after_render(&self) {
        if let Some(tap) = &mut *self.latest_tap.borrow_mut()
            && event_clock() < tap.handled_at + DOUBLE_TAP_TIME
        {
            tap.shield_if_changed();
        }
        for click in self.held_clicks.take() {
            if let Some(target) = click.target() {
                let _ = target.dispatch_event(&click);
            }
        }
    }

    fn is_shielded_from(&self, event: &MouseEvent) -> bool {
        match &mut *self.latest_tap.borrow_mut() {
            Some(tap) if tap.is_doubled_by(event) => {
                tap.shield_if_changed();
                tap.is_shielded
            }
            _ => dom::comes_from(event, "#shield"),
        }
    }

    /// Only the render shows whether the control will stay, to be pressed again.
    fn must_wait_for_render(&self, click: &MouseEvent) -> bool {
        self.is_rendering.get()
            && self.latest_tap.borrow().as_ref().is_some_and(|tap| tap.is_doubled_by(click))
            && Tap::of(click).is_some()
    }
}

impl Tap {
    /// `None` unless a control was pressed.
    fn of(click: &MouseEvent) -> Option<Self> {
        Some(Self {
            x: click.client_x(),
            y: click.client_y(),
            made_at: click.time_stamp(),
            handled_at: event_clock(),
            meaning: meaning_of(click.target()?.unchecked_ref())?,
            is_shielded: false,
        })
    }

    fn is_doubled_by(&self, event: &MouseEvent) -> bool {
        let distance = (event.client_x() - self.x).abs().max((event.client_y() - self.y).abs());
        let was_kept_waiting = event.time_stamp() < event_clock();
        was_kept_waiting
            && distance <= DOUBLE_TAP_DISTANCE
            && event.time_stamp() < self.made_at + DOUBLE_TAP_TIME
    }

    fn shield_if_changed(&mut self) {
        if self.is_shielded {
            return;
        }
        let under = document().element_from_point(self.x as f32, self.y as f32);
        if under.as_ref().and_then(meaning_of).as_ref() != Some(&self.meaning)
            && let Some(shield) = document().get_element_by_id("shield")
        {
            self.is_shielded = true;
            let _ = shield.set_attribute("style", &format!("left:{}px;top:{}px", self.x, self.y));
            // Putting it in the page anew starts its animation again.
            let _ = body().append_child(&shield);
        }
    }
}

fn cancel(event: &MouseEvent) {
    event.prevent_default();
    event.stop_propagation();
}

/// What a tap on `element` would do. Where one control serves several things in turn, the
/// `data-subject` around it tells them apart.
fn meaning_of(element: &Element) -> Option<String> {
    let control = element.closest("button, a, .backdrop").ok()??;
    let around = control.closest("[data-subject]").ok()?;
    let subject = around.and_then(|around| around.get_attribute("data-subject"));
    Some(control.outer_html() + &subject.unwrap_or_default())
}

/// The clock by which events are stamped, in milliseconds.
fn event_clock() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
