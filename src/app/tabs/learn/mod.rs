//! The Learn tab, in two halves: a lesson on graph search, and searches to explore.

mod explore;
mod heading;
mod lesson;
mod model;
mod parent_table;

pub(crate) use explore::ExploreView;
pub(crate) use heading::learn_heading;
pub(crate) use lesson::{LessonView, lesson_stage};
pub(crate) use model::LearnTab;
