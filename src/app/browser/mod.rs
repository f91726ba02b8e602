//! The only calls into the browser. Whatever it lacks or refuses comes back as `None` or `false`.

pub(crate) mod address;
pub(crate) mod dom;
pub(crate) mod positions;
pub(crate) mod sharing;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod worker;

use gloo_utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ServiceWorkerRegistration};

use crate::board::Square;
use crate::practice::Day;

/// What the reducer needs to know of the world, at the time of an action.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Environment {
    /// In milliseconds.
    pub now: u64,
    /// By the visitor's own clock.
    pub today: Day,
    pub prefers_reduced_motion: bool,
}

/// The static page that the app replaces.
pub(crate) fn shell() -> Option<Element> {
    document().get_element_by_id("app")
}

/// The squares that were clicked on the shell, as `static/boot.js` noted them.
pub(crate) fn early_picks() -> Vec<Square> {
    let noted = document_element().get_attribute("data-picks").unwrap_or_default();
    noted.split(' ').filter_map(|pair| pair.parse().ok()).collect()
}

/// Sets an attribute of `<html>`, where the style sheets look for the theme and the app's health.
pub(crate) fn mark_page(attribute: &str, value: &str) {
    let _ = document_element().set_attribute(attribute, value);
}

/// In milliseconds.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub(crate) fn environment() -> Environment {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    let local_minutes = (now() / 60_000) as f64 - js_sys::Date::new_0().get_timezone_offset();
    let today = Day((local_minutes / (24.0 * 60.0)) as u32);
    Environment {
        now: now(),
        today,
        prefers_reduced_motion: matches!(query, Ok(Some(query)) if query.matches()),
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(script: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Makes a release build work offline, where the browser allows it. Says whether it does.
pub(crate) async fn install_service_worker() -> bool {
    let is_release = matches!(document().query_selector("meta[name=build]"), Ok(Some(_)));
    match is_release.then(|| register("service-worker.js")) {
        Some(Ok(registration)) => {
            registration.await.is_ok_and(|registration| registration.is_object())
        }
        _ => false,
    }
}

/// The service worker leaves the checker out until it is asked.
pub(crate) async fn store_checker_for_offline_use() {
    if install_service_worker().await
        && let Ok(ready) = window().navigator().service_worker().ready()
        && let Ok(registration) = ready.await
        && let Some(worker) = registration.unchecked_ref::<ServiceWorkerRegistration>().active()
    {
        let _ = worker.post_message(&"store the checker".into());
    }
}

pub(crate) fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Shows the page's own failure notice, which needs no working app.
pub(crate) fn report_failure(cause: &str) {
    mark_page("data-failed", "");
    web_sys::console::error_1(&cause.into());
}
