//! The offline copy, which `static/service-worker.js` keeps, and a page that outlives its release.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Response, ServiceWorkerRegistration};
use yew::platform::spawn_local;

/// In milliseconds. By then the visitor has had a first answer.
const WAIT_BEFORE_CHECKER: u32 = 4000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    fn register(script: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Stores the app, and a little later its checker.
pub(crate) async fn store_site() {
    if install_service_worker().await && !wants_to_save_data() {
        Timeout::new(WAIT_BEFORE_CHECKER, || spawn_local(store_checker())).forget();
    }
}

/// The service worker leaves the checker and the GIF encoder out until it is asked.
pub(crate) async fn store_checker() {
    if install_service_worker().await
        && let Ok(ready) = window().navigator().service_worker().ready()
        && let Ok(registration) = ready.await
        && let Some(worker) = registration.unchecked_ref::<ServiceWorkerRegistration>().active()
    {
        let _ = worker.post_message(&build().into());
    }
}

/// A host keeps only its latest release, so an older page cannot get the files that it lacks.
pub(crate) async fn reload_if_outdated() {
    if let Some(build) = build()
        && let Some(page) = hosts_page().await
        && page.contains(r#"<meta name="build""#)
        && !page.contains(&build)
    {
        let _ = window().location().reload();
    }
}

async fn hosts_page() -> Option<String> {
    // The query keeps the browser's cache from answering.
    let response = window().fetch_with_str(&format!("./?{}", super::now())).await.ok()?;
    response.unchecked_into::<Response>().text().ok()?.await.ok()?.as_string()
}

/// Only a release build has an id.
fn build() -> Option<String> {
    document().query_selector("meta[name=build]").ok()??.get_attribute("content")
}

/// Says whether the browser allows it.
async fn install_service_worker() -> bool {
    match build().map(|_| register("service-worker.js")) {
        Some(Ok(registration)) => {
            registration.await.is_ok_and(|registration| registration.is_object())
        }
        _ => false,
    }
}

fn wants_to_save_data() -> bool {
    Reflect::get(&window().navigator(), &"connection".into())
        .and_then(|connection| Reflect::get(&connection, &"saveData".into()))
        .is_ok_and(|setting| setting.is_truthy())
}
