//! The Route tab: the shortest route, its playback, the other routes and the distance map.

mod chess_sense;
mod drawing;
mod game_stepper;
mod model;
mod view;
mod welcome;

pub(crate) use game_stepper::GameStepper;
pub(crate) use model::RouteTab;
pub(crate) use view::RouteView;
