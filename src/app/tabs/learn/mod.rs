//! The Learn tab: the breadth-first search, a step at a time.

mod model;
mod narration;
mod state_of_search;
mod view;

pub(crate) use model::{Message, Model};
pub(crate) use view::View;
