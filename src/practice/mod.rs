//! Exercises, attempts at them, and the records that they earn.

mod attempt;
mod course;
mod exercise;
mod records;

pub(crate) use attempt::{Attempt, Progress, Standing};
pub(crate) use course::Course;
pub(crate) use exercise::{Difficulty, Drill, Exercise, QueenError, read_queen};
pub(crate) use records::{DrillBest, Records, Score};
