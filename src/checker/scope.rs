use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

/// What `window` is to a page.
pub(crate) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
