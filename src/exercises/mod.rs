//! Exercises, attempts at them, and the records that they earn.

mod attempt;
mod course;
mod day;
mod exercise;
mod generate;
mod records;
mod set;
mod task;

pub(crate) use attempt::{Attempt, Hint, HopError, Progress, RefusedHop, Standing};
pub(crate) use course::Course;
pub(crate) use day::Day;
pub(crate) use exercise::{Drill, Exercise, QueenError, read_queen};
pub(crate) use generate::{Difficulty, ExerciseKind, Recipe};
pub(crate) use records::{DayStreak, DrillBest, Records, Score};
pub(crate) use set::{ExerciseSet, Grade, MAX_EXERCISES, MAX_TITLE, SetError, one_line};
pub(crate) use task::Task;
