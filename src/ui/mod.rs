//! The page: Yew components over one reducer.

mod app;
mod board;
mod controls;
mod editor;
mod effects;
mod export;
mod fields;
mod header;
mod moves;
mod page;
mod panel;
mod playback;
mod shortcuts;
mod tabs;

use crate::browser;

/// Replaces the static shell with the app.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_failure(&panic.to_string())));
    if let Some(root) = browser::app_root() {
        yew::Renderer::<app::App>::with_root(root).render();
    }
    yew::platform::spawn_local(browser::install_service_worker());
}
