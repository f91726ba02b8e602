//! Reading events, and moving focus and scroll positions.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, Element, Event, FocusEvent, HtmlElement, HtmlInputElement, HtmlSelectElement,
    KeyboardEvent, Node, PointerEvent, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::{Callback, NodeRef};

use crate::board::Square;

fn target<T: JsCast>(event: &Event) -> Option<T> {
    Some(event.target()?.unchecked_into())
}

fn find(within: &NodeRef, selector: &str) -> Option<HtmlElement> {
    Some(within.cast::<Element>()?.query_selector(selector).ok()??.unchecked_into())
}

/// Autofill and extensions send key events with no key, on which `KeyboardEvent::key` would throw.
pub(crate) fn key(event: &Event) -> String {
    js_sys::Reflect::get(event, &"key".into())
        .ok()
        .and_then(|key| key.as_string())
        .unwrap_or_default()
}

/// With one of these, a key is the browser's to handle.
pub(crate) fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

pub(crate) fn pasted_text(event: &Event) -> Option<String> {
    event
        .dyn_ref::<ClipboardEvent>()?
        .clipboard_data()?
        .get_data("text/plain")
        .ok()
        .filter(|text| !text.is_empty())
}

/// The value of the input, select or text area that the event came from.
pub(crate) fn value(event: &Event) -> String {
    target(event).map(|field: HtmlInputElement| field.value()).unwrap_or_default()
}

pub(crate) fn selected_index(event: &Event) -> usize {
    target(event).map_or(0, |select: HtmlSelectElement| select.selected_index().max(0) as usize)
}

pub(crate) fn set_value(select: &NodeRef, value: &str) {
    if let Some(select) = select.cast::<HtmlSelectElement>() {
        select.set_value(value);
    }
}

pub(crate) fn select_text(event: &Event) {
    if let Some(field) = target::<HtmlInputElement>(event) {
        field.select();
    }
}

/// Whether the event's element is still the page's focused one, as when the whole window loses the
/// focus.
pub(crate) fn keeps_focus(event: &Event) -> bool {
    document().active_element() == target(event)
}

pub(crate) fn is_typing(event: &Event) -> bool {
    comes_from(event, ".text")
}

/// Whether the event began within an element that matches `selector`.
pub(crate) fn comes_from(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|element: Element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The square that the event came from.
pub(crate) fn square(event: &Event) -> Option<Square> {
    target::<Element>(event)?
        .closest("[data-square]")
        .ok()??
        .get_attribute("data-square")?
        .parse()
        .ok()
}

/// Keeps a drag's events coming once the pointer has left `element`.
pub(crate) fn capture(event: &PointerEvent, element: &NodeRef) {
    if let Some(element) = element.cast::<Element>() {
        let _ = element.set_pointer_capture(event.pointer_id());
    }
}

fn contains(outer: &NodeRef, inner: Option<&Node>) -> bool {
    outer.get().is_some_and(|outer| outer.contains(inner))
}

pub(crate) fn focus_leaves(event: &FocusEvent, element: &NodeRef) -> bool {
    !contains(element, event.related_target().as_ref().and_then(JsCast::dyn_ref))
}

/// A group such as the grid or the tab list has one tab stop. If the focus is in the group, it goes
/// there.
pub(crate) fn keep_focus_on_tab_stop(group: &NodeRef) {
    let Some(focused) = document().active_element() else { return };
    if contains(group, Some(&focused))
        && focused.get_attribute("tabindex").as_deref() != Some("0")
        && let Some(tab_stop) = find(group, "[tabindex='0']")
    {
        let _ = tab_stop.focus();
    }
}

/// Scrolls no further than it takes to bring an element into view.
pub(crate) fn reveal(element: &NodeRef) {
    if let Some(element) = element.cast::<Element>() {
        scroll_into_view(&element);
    }
}

fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls the page no further than it takes to show what matches `selector`.
pub(crate) fn reveal_matching(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        scroll_into_view(&element);
    }
}

/// Scrolls `scroller`, and never the page, if what matches `selector` is not well inside it.
pub(crate) fn scroll_near_middle(scroller: &NodeRef, selector: &str) -> Option<()> {
    let item = find(scroller, selector)?;
    let scroller = scroller.cast::<Element>()?;
    let height = scroller.client_height();
    let centred = item.offset_top() + (item.offset_height() - height) / 2;
    if (centred - scroller.scroll_top()).abs() > height / 4 {
        scroller.set_scroll_top(centred);
    }
    Some(())
}

pub(crate) fn scroll_to_end(scroller: &NodeRef) {
    if let Some(scroller) = scroller.cast::<Element>() {
        scroller.set_scroll_top(scroller.scroll_height());
    }
}

/// Scrolls a list, and never the page, to its tab stop. Sideways, it stops where an item begins.
pub(crate) fn reveal_tab_stop(list: &NodeRef) -> Option<()> {
    let item = find(list, "[tabindex='0']")?.get_bounding_client_rect();
    let list = list.cast::<Element>()?;
    let view = list.get_bounding_client_rect();
    let down = (item.bottom() - view.bottom()).max(0.0) + (item.top() - view.top()).min(0.0);
    let mut across = (item.left() - view.left()).min(0.0);
    let overhang = item.right() - view.right();
    if overhang > 0.5 {
        let items =
            std::iter::successors(list.first_element_child(), Element::next_element_sibling);
        let mut starts = items.map(|item| item.get_bounding_client_rect().left() - view.left());
        across = starts.find(|&start| start >= overhang)?;
    }
    list.scroll_by_with_x_and_y(across, down);
    Some(())
}

pub(crate) fn focus(element: &NodeRef) {
    if let Some(element) = element.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// What is folded away is shown first.
pub(crate) fn focus_by_id(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        if let Ok(Some(details)) = element.closest("details") {
            let _ = details.set_attribute("open", "");
        }
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// `None` if the page has no such group.
pub(crate) fn focus_tab_stop_in(group: &str) -> Option<()> {
    let tab_stop = document().query_selector(&format!("{group} [tabindex='0']")).ok()??;
    tab_stop.unchecked_into::<HtmlElement>().focus().ok()
}

pub(crate) fn blur(event: &Event) {
    if let Some(element) = target::<HtmlElement>(event) {
        let _ = element.blur();
    }
}

/// Reports each paste that no field has taken for itself.
pub(crate) fn on_paste(report: impl Fn(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "paste", options, move |event| {
        if !event.default_prevented() {
            report(event);
        }
    })
}

/// Reports each key, wherever the focus is.
pub(crate) fn on_key(report: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        report(event.unchecked_ref())
    })
}

/// Turning a phone is a resize too.
pub(crate) fn on_resize(report: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "resize", move |_| report())
}

pub(crate) fn on_leaving_page(report: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pagehide", move |_| report())
}

/// Reports that the page may have come back into view.
pub(crate) fn on_return(report: Callback<()>) -> [EventListener; 2] {
    ["visibilitychange", "focus"].map(|kind| {
        let report = report.clone();
        EventListener::new(&window(), kind, move |_| report.emit(()))
    })
}

/// Reports Escape, wherever the focus is.
pub(crate) fn on_escape(report: impl Fn() + 'static) -> EventListener {
    on_key(move |event| {
        if key(event) == "Escape" {
            report();
        }
    })
}

/// Reports a press or the focus anywhere outside `element`.
pub(crate) fn on_turning_away(element: &NodeRef, report: Callback<()>) -> [EventListener; 2] {
    ["pointerdown", "focusin"].map(|kind| {
        let element = element.clone();
        let report = report.clone();
        EventListener::new(&window(), kind, move |event| {
            if !contains(&element, event.target().as_ref().and_then(JsCast::dyn_ref)) {
                report.emit(());
            }
        })
    })
}
