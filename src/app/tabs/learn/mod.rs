//! The Learn tab: four searches and the knight's tour, a step at a time.

mod comparison;
mod frame;
mod frontier;
mod lesson;
mod model;
mod narration;
mod pseudocode;
mod step_details;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use lesson::{Lesson, Method};
pub(crate) use model::{Message, Model};
pub(crate) use view::View;
