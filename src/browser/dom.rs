//! Reading events, and moving focus and scroll positions.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, HtmlElement, HtmlInputElement, PointerEvent};

use super::{find, window};
use crate::board::Square;
use crate::diagram::{UNIT, View};

fn target<T: JsCast>(event: &Event) -> Option<T> {
    Some(event.target()?.unchecked_into())
}

/// A text property of an event. Autofill and extensions send events that lack theirs.
fn text_of(event: &Event, property: &str) -> String {
    js_sys::Reflect::get(event, &property.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub(crate) fn key(event: &Event) -> String {
    text_of(event, "key")
}

pub(crate) fn is_paste(event: &Event) -> bool {
    text_of(event, "inputType") == "insertFromPaste"
}

pub(crate) fn is_touch(event: &Event) -> bool {
    text_of(event, "pointerType") == "touch"
}

/// The value of the input, select or text area that the event came from.
pub(crate) fn value(event: &Event) -> String {
    target(event).map(|field: HtmlInputElement| field.value()).unwrap_or_default()
}

pub(crate) fn select_text(event: &Event) {
    target(event).into_iter().for_each(|field: HtmlInputElement| field.select());
}

/// Leaves the caret and the selection alone if the field has this value already.
pub(crate) fn set_value(id: &str, value: &str) {
    let field: Option<HtmlInputElement> = find(&format!("#{id}")).map(JsCast::unchecked_into);
    field.filter(|field| field.value() != value).into_iter().for_each(|field| field.set_value(value));
}

pub(crate) fn is_typing(event: &Event) -> bool {
    target(event).is_some_and(|element: Element| element.matches(".text").unwrap_or(false))
}

/// Whether the `<details>` that the event came from is open.
pub(crate) fn is_open(event: &Event) -> bool {
    target(event).is_some_and(|details: Element| details.has_attribute("open"))
}

pub(crate) fn square(event: &Event) -> Option<Square> {
    target::<Element>(event)?.closest("[data-square]").ok()??.get_attribute("data-square")?.parse().ok()
}

/// Where the pointer is in the picture's units. The board is measured each time, as it may have moved.
pub(crate) fn point(event: &PointerEvent, view: View) -> Option<(i32, i32)> {
    let bounds = find("[role=grid]")?.get_bounding_client_rect();
    let scale = f64::from(view.size.width() * UNIT) / bounds.width();
    Some((
        ((f64::from(event.client_x()) - bounds.left()) * scale) as i32,
        ((f64::from(event.client_y()) - bounds.top()) * scale) as i32,
    ))
}

/// Keeps a drag's events coming once the pointer has left the board.
pub(crate) fn capture(event: &PointerEvent) {
    if let Some(grid) = find("[role=grid]") {
        let _ = grid.set_pointer_capture(event.pointer_id());
    }
}

pub(crate) fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub(crate) fn stays_on_board(event: &FocusEvent) -> bool {
    event.related_target().is_some_and(|next| next.unchecked_into::<Element>().has_attribute("data-square"))
}

/// If a square has the focus but is no longer the board's tab stop, moves it to the one that is.
pub(crate) fn follow_cursor() {
    let focused = window().document().and_then(|document| document.active_element());
    if focused.is_some_and(|element| element.matches("[data-square][tabindex='-1']").unwrap_or(false)) {
        focus("[data-square][tabindex='0']");
    }
}

/// Scrolls the page down to an element that is below the window.
pub(crate) fn reveal(selector: &str) {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    if let Some(element) = find(selector).filter(|element| element.get_bounding_client_rect().bottom() > height) {
        element.scroll_into_view_with_bool(false);
    }
}

/// Scrolls a list, and never the page, to its current item.
pub(crate) fn reveal_current(list: &str) {
    if let (Some(list), Some(item)) = (find(list), find(&format!("{list} [aria-current]"))) {
        let (outer, inner) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
        let hidden = (inner.bottom() - outer.bottom()).max(0.0) + (inner.top() - outer.top()).min(0.0);
        list.scroll_by_with_x_and_y(0.0, hidden);
    }
}

/// Closes the open `<details>` with this id when a click or the focus goes elsewhere, or on Escape.
pub(crate) fn dismiss_like_a_menu(id: &'static str) -> [EventListener; 3] {
    ["pointerdown", "focusin", "keydown"].map(|kind| {
        EventListener::new(&window(), kind, move |event| {
            let Some(menu) = find(&format!("#{id}[open]")) else { return };
            let is_escape = key(event) == "Escape";
            if is_escape {
                focus(&format!("#{id} summary"));
            }
            if is_escape || !menu.contains(event.target().and_then(|target| target.dyn_into().ok()).as_ref()) {
                let _ = menu.remove_attribute("open");
            }
        })
    })
}
