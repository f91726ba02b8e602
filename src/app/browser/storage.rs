//! Local and session storage. gloo-storage is not used, since it panics where storage is blocked.

use gloo_events::EventListener;
use gloo_utils::window;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::app::stored::Slot;

fn storage(slot: Slot) -> Option<Storage> {
    if slot.is_shared() { window().local_storage() } else { window().session_storage() }.ok()?
}

/// Empty if nothing is stored, or storage is blocked.
pub(crate) fn read(slot: Slot) -> String {
    storage(slot).and_then(|storage| storage.get_item(&slot.key()).ok()?).unwrap_or_default()
}

pub(crate) fn read_all() -> Vec<(Slot, String)> {
    Slot::VARIANTS.iter().map(|&slot| (slot, read(slot))).collect()
}

/// Returns whether `text` was stored. What a later release has stored is never overwritten.
pub(crate) fn write(slot: Slot, text: &str) -> bool {
    !slot.is_from_a_later_release(&read(slot))
        && storage(slot).is_some_and(|storage| storage.set_item(&slot.key(), text).is_ok())
}

pub(crate) fn remove(slot: Slot) {
    if let Some(storage) = storage(slot) {
        let _ = storage.remove_item(&slot.key());
    }
}

/// Reports each slot that another browser tab changes.
pub(crate) fn on_change(report: impl Fn(Slot) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        // There is no key when everything has been cleared.
        let key = event.dyn_ref().and_then(StorageEvent::key);
        let is_changed = |slot: &Slot| slot.is_shared() && key.as_ref().is_none_or(|key| *key == slot.key());
        Slot::VARIANTS.iter().copied().filter(is_changed).for_each(&report);
    })
}
