//! The address bar and the history.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HashChangeEvent;

use super::storage;
use crate::app::document::Entry;
use crate::app::stored::{Fields, Slot, write_fields};

fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, and the fragment.
fn split(address: &str) -> (&str, &str) {
    address.split_once('#').unwrap_or((address, ""))
}

/// The fragment that the visit starts with. After a reload, that may be one the browser had refused to show.
pub(crate) fn opening_fragment() -> String {
    let (address, refusal) = (current(), storage::read(Slot::RefusedAddress));
    let is_still_there = Fields(&refusal).get::<String>("shown").is_some_and(|shown| shown == address);
    let wanted = Fields(&refusal).get("wanted").filter(|_| is_still_there);
    wanted.unwrap_or_else(|| split(&address).1.into())
}

/// The page's full address, with this fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let address = current();
    let (page, _) = split(&address);
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}

/// Returns whether the address now has `fragment`. Browsers ration changes to it: past the ration,
/// Safari throws and Chromium does nothing.
pub(crate) fn show(fragment: &str, entry: Entry) -> bool {
    let is_shown = || split(&current()).1 == fragment;
    if !is_shown() {
        let address = with_fragment(fragment);
        let _ = match entry {
            Entry::New => history().push_state_with_url(&JsValue::NULL, "", Some(&address)),
            Entry::Same => history().replace_state_with_url(&JsValue::NULL, "", Some(&address)),
        };
    }
    if is_shown() {
        storage::remove(Slot::RefusedAddress);
        true
    } else {
        storage::write(Slot::RefusedAddress, &write_fields(&[("shown", current()), ("wanted", fragment.into())]));
        false
    }
}

/// Reports the fragment after Back, Forward or an edit of the address, but not after our own changes.
pub(crate) fn on_change(report: impl Fn(String) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |event| {
        // The address itself may have been written over since, for an action that came just before.
        let address = event.dyn_ref().map_or_else(current, HashChangeEvent::new_url);
        report(split(&address).1.into());
    })
}
