//! The page. `docs/architecture.md` follows a click through it.
//!
//! `App` is all the state, and changes only by `App::update`. Components read it and send it
//! actions; what it wants of the browser comes back as effects.

mod action;
mod alert;
mod browser;
mod components;
mod context;
mod document;
mod effects;
mod export;
mod hooks;
mod panels;
mod playback;
mod preferences;
mod reducer;
mod root;
mod scene;
mod shortcuts;
mod store;
mod stored;
mod tabs;
#[cfg(test)]
mod tests;
mod workspace;

pub(crate) use reducer::App;

/// Replaces the static shell with the app.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_failure(&panic.to_string())));
    if let Some(shell) = browser::shell() {
        yew::Renderer::<root::Root>::with_root(shell).render();
    }
    browser::sound::wait_for_visitor();
    yew::platform::spawn_local(async {
        browser::install_service_worker().await;
    });
}
