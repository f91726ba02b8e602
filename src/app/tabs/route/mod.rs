//! The Route tab: the shortest route, its playback, the other routes and the distance map.

mod model;
mod view;
mod welcome;

pub(crate) use model::{Message, Model};
pub(crate) use view::View;
