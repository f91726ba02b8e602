//! Reading what a program printed, and judging the routes in it.

mod judge;
mod output;
pub(crate) mod program;
mod review;

pub(crate) use judge::{Explanation, Judgement, Verdict};
pub(crate) use output::{Base, Doubt, Given, Notes, OutputError, Reading, Run};
#[cfg(feature = "cli")]
pub(crate) use review::Dilemma;
pub(crate) use review::{Finding, Review, Reviewed, review};
