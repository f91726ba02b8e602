//! Local and session storage. gloo-storage is not used, since it panics where storage is blocked.

use gloo_events::EventListener;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    /// All browser tabs share it, and it outlasts them.
    Local,
    /// It belongs to one browser tab.
    Session,
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }

    pub fn read(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Returns whether `text` was stored.
    pub fn write(self, key: &str, text: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    pub fn remove(self, key: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(key);
        }
    }
}

/// Reports the key that another browser tab has changed, or `None` if it has cleared them all.
pub(crate) fn on_change(report: impl Fn(Option<String>) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        report(event.dyn_ref().and_then(StorageEvent::key));
    })
}
