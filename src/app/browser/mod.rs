//! The only calls into the browser. Whatever it lacks or refuses comes back as `None` or `false`.

pub(crate) mod address;
pub(crate) mod dom;
pub(crate) mod double_tap;
pub(crate) mod editing;
pub(crate) mod files;
pub(crate) mod measuring;
pub(crate) mod offline;
pub(crate) mod sharing;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod worker;

use gloo_utils::{document, document_element, window};
use web_sys::Element;

use crate::exercises::Day;

/// In milliseconds.
const DAY: u64 = 24 * 60 * 60 * 1000;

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

/// Takes away the mark that `first_answer.rs` leaves when it puts a route on the shell.
pub(crate) fn end_first_answer() {
    let _ = document_element().remove_attribute("data-answered");
}

/// Has the browser's own bars follow `scheme`, which is "light", "dark" or "system".
pub(crate) fn set_theme_color(scheme: &str) {
    for own_scheme in ["light", "dark"] {
        let media = match scheme {
            "system" => format!("(prefers-color-scheme: {own_scheme})"),
            _ if scheme == own_scheme => "all".into(),
            _ => "not all".into(),
        };
        if let Some(meta) = document().get_element_by_id(&format!("{own_scheme}-theme-color")) {
            let _ = meta.set_attribute("media", &media);
        }
    }
}

/// Sets an attribute of `<html>`, where the style sheets look for the theme and the app's health.
pub(crate) fn mark_page(attribute: &str, value: &str) {
    let _ = document_element().set_attribute(attribute, value);
}

/// In milliseconds.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// In milliseconds since 1970 began in the visitor's time zone.
fn local_time() -> u64 {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset();
    (js_sys::Date::now() - minutes_behind * 60_000.0) as u64
}

/// In milliseconds, with a second to spare for a timer that fires early.
pub(crate) fn time_until_tomorrow() -> u32 {
    (DAY - local_time() % DAY + 1000) as u32
}

pub(crate) fn environment() -> Environment {
    let today = Day((local_time() / DAY) as u32);
    Environment {
        now: now(),
        today,
        prefers_reduced_motion: matches_media("(prefers-reduced-motion: reduce)"),
    }
}

/// Safari clears a site's storage after seven days without a visit, unless it is on the home screen.
/// Every browser on iOS is Safari in this.
pub(crate) fn clears_storage_after_a_week() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("AppleWebKit")
        && !agent.contains("Chrome/")
        && !matches_media("(display-mode: standalone)")
}

fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

pub(crate) fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Shows the page's own failure notice, which needs no working app.
pub(crate) fn report_failure(cause: &str) {
    mark_page("data-failed", "");
    web_sys::console::error_1(&cause.into());
}
