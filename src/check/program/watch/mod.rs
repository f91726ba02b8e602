//! One call, line by line. A driver records plain values, and the squares in them are found here.

mod ending;
mod first_drawn;
mod heap;
mod history;
mod holdings;
pub(super) mod insights;
mod orienting;
mod recorder;
pub(super) mod recording;
mod squares;
#[cfg(test)]
mod tests;
pub(super) mod tracing;

pub(crate) use ending::{Finding, TracedFailure, Watched};
