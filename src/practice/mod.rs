//! Judging routes, and setting exercises.

mod attempt;
mod exercise;
mod judge;
mod records;

pub(crate) use attempt::Attempt;
pub(crate) use exercise::{Difficulty, Exercise};
pub(crate) use judge::{Explanation, Judgement, Verdict};
pub(crate) use records::{Records, Score};
