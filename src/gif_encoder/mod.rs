//! The page's worker that encodes a GIF. It is a wasm file of its own, fetched when one is asked for.
//!
//! It posts a message when it is ready, and then answers each of the page's:
//!
//! | The page posts | It answers |
//! |---|---|
//! | First, an array of `ImageData`s that have all the colours between them | `null` |
//! | For each frame, an array of its `ImageData` and its milliseconds | `null` |
//! | Last, `null` | The GIF, as a `data:` address |

mod animation;
mod worker;

pub use worker::run;
