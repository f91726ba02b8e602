//! The page's worker for the Test tab. It reads pasted text, judges it, and directs the test of a
//! program.
//!
//! It is a wasm file of its own, so the first load carries neither the reader nor the JavaScript
//! parser, and a long text never holds up the page. The page uses only `messages`.
//!
//! Only `worker` and `download` call the browser.

mod colouring;
mod download;
mod memory_limit;
pub(crate) mod messages;
mod opening;
mod program_run;
mod reading;
mod recognising;
mod sandbox;
mod scope;
mod session;
mod sources;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use scope::scope;
#[cfg(test)]
pub(crate) use session::Session;
pub(crate) use sources::Sources;
pub use worker::run;
