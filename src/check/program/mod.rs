//! Testing a whole program on every pair of the empty 8x8 board.
//!
//! Nothing here runs anything. A [`Trial`] says what to launch and is told what the driver printed,
//! so the page and the command line share it.
//!
//! A program passes through `source`, `find_call`, `run`, `watch` and `report`, and the `trial` leads it.

mod find_call;
mod language;
mod pair;
mod question;
mod report;
mod run;
mod source;
mod trial;
mod watch;

pub(crate) use language::Language;
pub(crate) use pair::{ALL_PAIRS, Pair};
pub(crate) use question::Question;
pub(crate) use report::appended::report_on_appended_driver;
pub(crate) use report::findings::ProgramReport;
pub(crate) use report::samples::Sample;
pub(crate) use run::job::Job;
pub(crate) use run::placeholders::{Placeholder, has_written_placeholder, replace_written};
pub(crate) use run::protocol::{Reply, is_driver_output};
pub(crate) use source::{Program, ProgramError, file_name, folder};
pub(crate) use trial::{Interruption, Limits, OutputLine, Trial, rough_time};
pub(crate) use watch::recording::{Holding, HoldingKind, Recording};
pub(crate) use watch::{Finding, Watched};
