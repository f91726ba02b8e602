//! The address bar and the history.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HashChangeEvent;

pub(crate) fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, and the fragment.
fn split(address: &str) -> (&str, &str) {
    address.split_once('#').unwrap_or((address, ""))
}

pub(crate) fn fragment() -> String {
    split(&current()).1.into()
}

/// The page's full address, with this fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let address = current();
    let (page, _) = split(&address);
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}

/// Browsers ration changes to the address. Past the ration, this and [`replace`] do nothing.
pub(crate) fn push(fragment: &str) {
    let _ = history().push_state_with_url(&JsValue::TRUE, "", Some(&with_fragment(fragment)));
}

pub(crate) fn replace(fragment: &str) {
    let _ = history().replace_state_with_url(&JsValue::TRUE, "", Some(&with_fragment(fragment)));
}

/// Whether the history's present entry is one that we have pushed or replaced.
pub(crate) fn has_been_shown() -> bool {
    history().state().is_ok_and(|state| state.is_truthy())
}

/// Reports the fragment after Back, Forward or an edit of the address, but not after our own
/// changes.
pub(crate) fn on_change(report: impl Fn(String) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |event| {
        // The address itself may have been written over since, for an action that came just before.
        let address = event.dyn_ref().map_or_else(current, HashChangeEvent::new_url);
        report(split(&address).1.into());
    })
}
