//! Reading what a program printed, and judging the routes in it.

mod judge;
mod output;
pub(crate) mod program;

pub(crate) use judge::{Explanation, Judgement, Verdict};
pub(crate) use output::{Base, Given, Notes, OutputError, Reading, Run, read_runs};
