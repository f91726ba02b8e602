//! A knight's shortest routes, by breadth-first search.
//!
//! [`knight_moves`] answers the classic exercise. For other sizes, walls, chess positions, counts
//! and distances, make a [`Board`] and put a [`Traveller`] on it.
//!
//! ```
//! let route = knights_travails::knight_moves([0, 0], [7, 7])?;
//! assert_eq!(route, [[0, 0], [1, 2], [2, 4], [3, 6], [5, 7], [6, 5], [7, 7]]);
//! # Ok::<(), knights_travails::Error>(())
//! ```

// The private modules serve two front ends, so only a build with both can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod app;
mod board;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagram;
mod notation;
mod practice;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod robustness;
mod search;
mod tour;

pub use board::{Board, Error, Size, Square, Traveller};
pub use notation::ParseError;
pub use search::{Count, Distances, Routes, knight_moves};
