//! The Route tab: the shortest route, its playback, the other routes and the distance map.

mod chess_sense;
mod model;
mod view;
mod welcome;

pub(crate) use model::{Message, Model};
pub(crate) use view::View;
