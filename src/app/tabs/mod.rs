//! The tabs. Each folder has a model, which the reducer owns, and a view of it.

mod learn;
mod practice;
mod route;
mod test;

pub(crate) use learn::{ExploreView, LearnTab, LessonView, learn_heading, lesson_stage};
pub(crate) use practice::{PracticeTab, Screen, Sheets, practice_view};
pub(crate) use route::{GameStepper, RouteTab, RouteView};
pub(crate) use test::{TestTab, TestView, Workbench};
