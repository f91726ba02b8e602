//! Testing a whole program on every pair of the empty 8x8 board.
//!
//! Nothing here runs anything. A [`Trial`] says what to launch and is told what the driver printed, so
//! the page and the command line share it.

mod diagnosis;
mod language;
mod outcome;
mod placeholders;
mod protocol;
mod report;
mod script;
mod trial;

pub(crate) use language::Language;
pub(crate) use outcome::Pair;
pub(crate) use placeholders::{PLACEHOLDERS, fill_in};
pub(crate) use protocol::{ProgramError, Reply, is_driver_output};
pub(crate) use report::{ALL_PAIRS, ProgramReport, TrialError};
pub(crate) use script::{Script, imported_paths, join_files};
pub(crate) use trial::{Interruption, Job, LineKind, Trial};
