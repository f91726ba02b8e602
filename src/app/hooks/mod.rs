//! Hooks that tie the app to the clock and to the browser.

mod use_address;
mod use_playback;
mod use_stored;
mod use_timeout;

pub(crate) use use_address::use_address;
pub(crate) use use_playback::use_playback;
pub(crate) use use_stored::use_stored;
pub(crate) use use_timeout::use_timeout;
