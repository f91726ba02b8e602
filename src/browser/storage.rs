//! Local storage. The keys carry our name, as other apps may share the origin.

use gloo_events::EventListener;

use super::window;
use crate::notation::fields;

pub(crate) const PREFERENCES: &str = "knights-travails:preferences";
pub(crate) const RECORDS: &str = "knights-travails:records";

pub(crate) fn read(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Returns whether `text` was stored. What a later format has stored is never overwritten.
pub(crate) fn write(key: &str, text: &str) -> bool {
    let is_later_format = |stored: String| {
        fields(&stored).any(|(key, value)| key == "v" && value.parse().is_ok_and(|version: u64| version > 1))
    };
    !read(key).is_some_and(is_later_format)
        && matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, text).is_ok())
}

pub(crate) fn remove(key: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.remove_item(key);
    }
}

/// Reports that another tab has stored something.
pub(crate) fn on_change(report: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| report())
}
