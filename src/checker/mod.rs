//! The page's worker for the Test tab. It reads pasted text, judges it, and directs the test of a
//! program.
//!
//! It is a wasm file of its own, so the first load carries neither the reader nor the JavaScript
//! parser, and a long text never holds up the page. The page uses only `messages`.

pub(crate) mod messages;
mod reading;
mod session;
mod testing;
mod worker;

#[cfg(test)]
pub(crate) use session::Session;
pub use worker::run;
