//! The address bar and the history.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;

use super::window;

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// The page's full address, with this fragment.
pub(crate) fn with_fragment(fragment: &str) -> String {
    let current = window().location().href().unwrap_or_default();
    let page = current.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") }
}

pub(crate) fn show(fragment: &str, as_new_entry: bool) {
    if let Some(history) = window().history().ok().filter(|_| fragment != self::fragment()) {
        let address = with_fragment(fragment);
        let _ = if as_new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(&address))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
        };
    }
}

/// Reports Back, Forward and an edited address, but not our own changes.
pub(crate) fn on_change(report: impl Fn(String) + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| report(fragment()))
}
