//! Testing a whole program on every pair of the empty 8x8 board.
//!
//! Nothing here runs anything. A [`Trial`] says what to launch and is told what the driver printed,
//! so the page and the command line share it.
//!
//! `source` parses the program, `example` finds how its author calls it, `finder` tries calls, and
//! `discoveries` settles on one. `trial` then asks the pairs against the `clock`, `answer` reads
//! each reply, and `diagnosis` and `report` say what they show, unless there is a `doubt`.

mod answer;
mod appended;
mod call;
mod cause;
mod clock;
mod diagnosis;
mod discoveries;
mod doubt;
mod evidence;
mod example;
mod finder;
pub(crate) mod folder;
mod guesses;
mod habits;
mod job;
mod language;
mod leftover;
mod order;
mod outcome;
mod pace;
mod placeholders;
mod protocol;
mod question;
mod report;
mod script;
mod source;
mod trial;
mod tried;
mod written_call;

pub(crate) use appended::report_on_appended_driver;
pub(crate) use clock::Limits;
pub(crate) use language::Language;
pub(crate) use pace::rough_time;
pub(crate) use placeholders::{Placeholder, has_written_placeholder, replace_written};
pub(crate) use protocol::{ProgramError, Reply, is_driver_output};
pub(crate) use question::Question;
pub(crate) use report::{ALL_PAIRS, ProgramReport, Sample};
pub(crate) use source::{Program, file_name};
pub(crate) use trial::{Interruption, LineKind, Trial};
