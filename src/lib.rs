//! A knight's shortest routes, by breadth-first search.
//!
//! [`knight_moves`] answers the classic exercise.
//!
//! ```
//! let route = knights_travails::knight_moves([0, 0], [7, 7])?;
//! assert_eq!(route, [[0, 0], [1, 2], [2, 4], [3, 6], [5, 7], [6, 5], [7, 7]]);
//! # Ok::<(), knights_travails::Error>(())
//! ```
//!
//! For other sizes, walls and chess positions, make a [`Board`] and put a [`Traveller`] on it.
//!
//! | To get | Ask the traveller for |
//! |---|---|
//! | A shortest route | [`route_to`](Traveller::route_to), or [`route_or_reason`](Traveller::route_or_reason) |
//! | All of them, or their number | [`routes_to`](Traveller::routes_to) |
//! | The moves to every square | [`distances`](Traveller::distances) |
//! | A route through several squares | [`collect_stars`](Traveller::collect_stars) |
//! | A knight's tour | [`tour`](Traveller::tour), or [`closed_tour`](Traveller::closed_tour) |
//! | The verdict on someone else's route | [`judge`](Traveller::judge) |
//! | A route in chess notation | [`san`](Traveller::san) |
//!
//! # Features
//!
//! - `serde` implements `Serialize` and `Deserialize` for boards, the values on them, counts, verdicts and reasons.
//! - `cli` is on by default, and builds the command line. With `default-features = false` only the library is built.

// Much of the core serves only a front end, so only a build that has both can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod board;
mod notation;
mod search;
mod tour;

#[cfg(feature = "serde")]
mod serialized;

#[cfg(feature = "front-end")]
mod check;
#[cfg(feature = "front-end")]
mod diagram;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod checker;
#[cfg(feature = "web")]
mod exercises;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod gif_encoder;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod robustness;

pub use board::{
    Board, Color, Error, Obstacle, Piece, Placed, Role, Safety, Size, Square, Traveller,
};
pub use notation::{ParseError, ParseErrorKind};
pub use search::{Count, Distances, NoRoute, Routes, Verdict, knight_moves};
pub use tour::{Impossible, NoTour};
