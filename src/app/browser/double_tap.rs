//! The second half of a double tap must not press what the first has put in its place.
//!
//! Not every browser counts taps. So whenever a tap changes what is under it, that spot is covered
//! for a moment by an unseen `#shield`. On a busy page, the second tap may be kept waiting until
//! the shield has gone. It is then known by the time at which it was made.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::{hook, use_effect, use_mut_ref};

/// In milliseconds. The shield's animation lasts as long.
const DOUBLE_TAP_TIME: f64 = 500.0;
/// In pixels. It is half the shield's width.
const DOUBLE_TAP_DISTANCE: i32 = 24;

/// After each render, what has come under the last tap is shielded from a second.
#[hook]
pub(crate) fn use_double_tap_guard() {
    let guard = use_mut_ref(|| None);
    use_effect(move || guard.borrow_mut().get_or_insert_with(DoubleTapGuard::start).check());
}

struct DoubleTapGuard {
    latest_tap: Rc<RefCell<Option<Tap>>>,
    _listeners: [EventListener; 2],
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
    /// It looks before the page has handled a click, and again afterwards.
    fn start() -> Self {
        let latest_tap = Rc::new(RefCell::new(None::<Tap>));
        let first =
            EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
        let before = EventListener::new_with_options(&window(), "click", first, {
            let latest_tap = latest_tap.clone();
            move |event| {
                let click: &MouseEvent = event.unchecked_ref();
                if latest_tap.borrow().as_ref().is_some_and(|tap| tap.is_doubled_by(click)) {
                    event.prevent_default();
                    event.stop_immediate_propagation();
                } else {
                    latest_tap.replace(Tap::of(click));
                }
            }
        });
        let after = EventListener::new(&window(), "click", {
            let latest_tap = latest_tap.clone();
            move |_| {
                if let Some(tap) = &mut *latest_tap.borrow_mut() {
                    tap.handled_at = event_clock();
                    tap.shield_if_changed();
                }
            }
        });
        Self { latest_tap, _listeners: [before, after] }
    }

    /// For a change that comes later than the click.
    fn check(&self) {
        if let Some(tap) = &mut *self.latest_tap.borrow_mut()
            && event_clock() < tap.handled_at + DOUBLE_TAP_TIME
        {
            tap.shield_if_changed();
        }
    }
}

impl Tap {
    /// `None` unless a pointer has pressed a control. A key's click counts no presses.
    fn of(click: &MouseEvent) -> Option<Self> {
        let meaning = meaning_of(click.target()?.unchecked_ref())?;
        (click.detail() > 0).then(|| Self {
            x: click.client_x(),
            y: click.client_y(),
            made_at: click.time_stamp(),
            handled_at: event_clock(),
            meaning,
            is_shielded: false,
        })
    }

    fn is_doubled_by(&self, click: &MouseEvent) -> bool {
        let distance = (click.client_x() - self.x).abs().max((click.client_y() - self.y).abs());
        let was_kept_waiting = click.time_stamp() < event_clock();
        self.is_shielded
            && was_kept_waiting
            && click.detail() > 0
            && distance <= DOUBLE_TAP_DISTANCE
            && click.time_stamp() < self.made_at + DOUBLE_TAP_TIME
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
