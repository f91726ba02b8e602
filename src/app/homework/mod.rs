//! The page on which a pupil works through a set. It has its own board, and leaves the visitor's
//! own problem as it is.

mod cards_view;
mod emblem;
mod header_view;
mod model;
mod pictures;
mod progress_view;
mod queries;
#[cfg(test)]
mod random_tests;
mod recent_sets;
mod report;
mod score_view;
mod style;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use model::Homework;
pub(crate) use recent_sets::RecentSets;
pub(crate) use view::HomeworkView;
