//! Local storage. The keys carry our name, as other apps may share the origin.

use gloo_events::EventListener;
use web_sys::Storage;

use super::window;
use crate::notation::fields;

pub(crate) const PREFERENCES: &str = "knights-travails:preferences";
pub(crate) const RECORDS: &str = "knights-travails:records";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Empty if nothing is stored, or storage is blocked.
pub(crate) fn read(key: &str) -> String {
    storage().and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
}

/// Returns whether `text` was stored. What a later format has stored is never overwritten.
pub(crate) fn write(key: &str, text: &str) -> bool {
    let is_later_version =
        |(key, value): (&str, &str)| key == "v" && value.parse().is_ok_and(|version: u64| version > 1);
    !fields(&read(key)).any(is_later_version) && storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub(crate) fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}

/// Reports that another tab has changed something of ours, or cleared everything.
pub(crate) fn on_change(report: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = super::dom::key(event);
        if [PREFERENCES, RECORDS, ""].contains(&key.as_str()) {
            report();
        }
    })
}
