//! Explore: four searches and the knight's tour, a step at a time.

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

pub(super) use chooser::chooser;
pub(super) use model::Explore;
pub(crate) use view::ExploreView;
