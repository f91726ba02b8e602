//! The Learn tab, in two halves: a lesson on graph search, and searches to explore.

mod explore;
mod heading;
mod lesson;
mod model;
mod parent_table;

pub(crate) use explore::ExploreView;
pub(crate) use heading::LearnHeading;
pub(crate) use lesson::{LessonStage, LessonView};
pub(crate) use model::LearnTab;
