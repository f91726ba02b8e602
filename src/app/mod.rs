//! The page. `docs/architecture.md` follows two clicks through it.
//!
//! The modules are listed from the top down. Each uses only those in the groups below its own.

// A small program of its own, which answers a link while the rest is loading.
pub mod first_answer;

// The top component, and the layout that it renders.
mod full_site;
mod root;

// Runs the reducer under Yew, and carries out its effects.
mod store;

// What a key or a paste means, wherever the focus is.
mod page_keys;

// All the state, and the pure function that changes it.
mod reducer;

// A model and a view for each tab, and for the homework page.
mod homework;
mod tabs;

// What Practice and the homework share.
mod solving;

// The parts of the page that belong to no one tab.
mod panels;

// How those reach the store.
mod hooks;

// All that can happen.
mod actions;

// What an update is given.
mod update_context;

// The state that the tabs share.
mod workspace;

// Components that know only their props.
mod components;

// What the reducer may ask of the browser, and what the board is to show.
mod effect;
mod scene;

// The problem, its solution, undo and the link; and the steps of an animation.
mod document;
mod playback;

// The names of the tabs.
mod tab;

// What is stored, and how.
mod persistence;

// The size of the screen, the browser and the clock.
mod breakpoints;
mod browser;
mod use_timeout;

#[cfg(test)]
mod tests;

pub(crate) use reducer::App;

/// Replaces the static shell with the app.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_failure(&panic.to_string())));
    if let Some(shell) = browser::shell() {
        yew::Renderer::<root::Root>::with_root(shell).render();
    }
    browser::sound::wait_for_visitor();
    yew::platform::spawn_local(browser::offline::store_site());
}
