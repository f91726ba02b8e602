//! The problem as the address's fragment. The format is in `docs/formats.md`.
//!
//! The modules are listed from the top down. Each uses only those in the groups below its own.

// A whole link.
mod reading;
mod writing;

// A set of exercises, each of which is written as a problem.
mod set;

// The keys of a problem.
mod problem;

// The walls in brief.
mod wall_map;

mod error;
mod page_state;
mod part_number;

mod keys;

pub(crate) use error::{KeyError, LinkError};
pub(crate) use keys::Key;
pub(crate) use page_state::{PageState, SetPage};
pub(crate) use part_number::PartNumber;
pub(crate) use reading::{Link, read};
pub(crate) use set::{read_exercises, write_exercises};
pub(crate) use writing::{write, write_exercise, write_lesson, write_set};
