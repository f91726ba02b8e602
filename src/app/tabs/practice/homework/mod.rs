//! A set as a pupil works through it. It takes the whole page, and leaves the visitor's own problem
//! as it is.

mod latest;
mod model;
mod pictures;
mod progress_view;
mod scorecard;
mod scores;
mod style;
#[cfg(test)]
mod tests;
mod view;

pub(super) use latest::LatestSet;
pub(crate) use model::Homework;
pub(super) use scores::Scores;
pub(crate) use view::HomeworkView;
