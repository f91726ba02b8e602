//! The second half of a double tap must not press what the first has put in its place.
//!
//! Not every browser counts taps. So whenever a tap changes what is under it, that spot is covered
//! for a moment by an unseen `#shield`.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

/// In milliseconds. The shield's animation lasts as long.
const DOUBLE_TAP_TIME: u64 = 500;

pub(crate) struct DoubleTapGuard {
    latest_tap: Rc<Cell<Option<Tap>>>,
    /// Time counts from here, since a second tap may be waiting behind a click that is slow.
    handled_at: Rc<Cell<u64>>,
    _listeners: [EventListener; 2],
}

struct Tap {
    x: i32,
    y: i32,
    meaning: String,
}

impl DoubleTapGuard {
    /// It looks before the page has handled a click, and again afterwards.
    pub fn start() -> Self {
        let latest_tap = Rc::new(Cell::new(None));
        let handled_at = Rc::new(Cell::new(0));
        let first = EventListenerOptions::run_in_capture_phase();
        let before = EventListener::new_with_options(&window(), "click", first, {
            let latest_tap = latest_tap.clone();
            move |event| latest_tap.set(Tap::of(event))
        });
        let after = EventListener::new(&window(), "click", {
            let latest_tap = latest_tap.clone();
            let handled_at = handled_at.clone();
            move |_| {
                handled_at.set(super::now());
                shield_if_changed(&latest_tap);
            }
        });
        Self { latest_tap, handled_at, _listeners: [before, after] }
    }

    /// For a change that comes later than the click.
    pub fn check(&self) {
        if super::now() < self.handled_at.get() + DOUBLE_TAP_TIME {
            shield_if_changed(&self.latest_tap);
        }
    }
}

impl Tap {
    /// `None` unless a pointer has pressed a control. A key's click counts no presses.
    fn of(event: &Event) -> Option<Self> {
        let click: &MouseEvent = event.unchecked_ref();
        let meaning = meaning_of(event.target()?.unchecked_ref())?;
        let x = click.client_x();
        let y = click.client_y();
        (click.detail() > 0).then_some(Self { x, y, meaning })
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

fn shield_if_changed(latest_tap: &Cell<Option<Tap>>) {
    let Some(tap) = latest_tap.take() else { return };
    let under = document().element_from_point(tap.x as f32, tap.y as f32);
    if under.as_ref().and_then(meaning_of).as_ref() == Some(&tap.meaning) {
        latest_tap.set(Some(tap));
    } else if let Some(shield) = document().get_element_by_id("shield") {
        let _ = shield.set_attribute("style", &format!("left:{}px;top:{}px", tap.x, tap.y));
        // Putting it in the page anew starts its animation again.
        let _ = body().append_child(&shield);
    }
}
