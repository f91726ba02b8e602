//! The Learn tab: four searches and the knight's tour, a step at a time.

mod chooser;
mod comparison;
mod frontier;
mod model;
mod narration;
mod pseudocode;
mod ready_boards;
mod replay;
mod step_details;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use model::LearnTab;
pub(crate) use view::LearnView;
