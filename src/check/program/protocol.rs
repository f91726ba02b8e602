//! The lines that a driver prints. The format is in `src/check/drivers/README.md`.

use std::fmt;

use super::source::file_name;
use crate::notation::percent_decoded;

const PREFIX: &str = "@knight ";
/// The first is in the drivers' own errors, and the others are the interpreters'.
const RUNAWAY_ERRORS: [&str; 6] = [
    "Is it in an endless loop?",
    "Maximum call stack size",
    "too much recursion",
    "RecursionError",
    "SystemStackError",
    "MemoryError",
];

/// What one call did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    pub printed: String,
    pub returned: String,
    /// What the example's other calls returned, and the lists of squares inside all that was
    /// returned.
    pub other_values: Vec<String>,
    pub error_report: ErrorReport,
}

/// What went wrong in a call, or in loading the program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ErrorReport {
    pub error: Option<ProgramError>,
    /// Something that the program used and that is not here, such as "a web page".
    pub lacks: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramError {
    pub message: String,
    /// `None` if it did not come from the program's own code.
    pub line: Option<usize>,
    /// May be empty.
    pub file: String,
}

pub(super) enum Event {
    /// The program has this function. The call, if it is not empty, is a way to pass it two
    /// squares.
    Has {
        name: String,
        call: String,
    },
    /// The call that an appended driver chose.
    Found(String),
    LoadFailed(ErrorReport),
    /// The program has been loaded, and is about to be called.
    Ready,
    /// The pair's four numbers, as the program counts.
    Answered([i32; 4], Reply),
    /// Ctrl-C was pressed while an appended driver asked this pair.
    Interrupted([i32; 4]),
    Done,
}

impl ProgramError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, file: String::new() }
    }

    /// Whether it is how endless printing, recursion or growth ends.
    pub(super) fn is_runaway(&self) -> bool {
        RUNAWAY_ERRORS.iter().any(|words| self.message.contains(words))
    }
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message.trim())?;
        match (self.line, file_name(&self.file)) {
            (None, _) => Ok(()),
            (Some(line), "") => write!(f, " (at line {line})"),
            (Some(line), file) => write!(f, " (at line {line} of {file})"),
        }
    }
}

impl Reply {
    pub fn of_error(error: ProgramError) -> Self {
        Self { error_report: ErrorReport { error: Some(error), lacks: None }, ..Self::default() }
    }
}

pub(crate) fn is_driver_output(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(PREFIX) && read_event(line).is_some())
}

pub(super) fn read_event(line: &str) -> Option<Event> {
    // A program that clears the screen leaves escape codes on the line.
    let (_, report) = line.trim().split_once(PREFIX)?;
    let (head, fields) = report.split_once(' ').unwrap_or((report, ""));
    let fields: Vec<String> =
        fields.split('|').map(|field| percent_decoded(field).into_owned()).collect();
    Some(match (head, &fields[..]) {
        ("has", [name, call]) => Event::Has { name: name.clone(), call: call.clone() },
        ("call", [call]) => Event::Found(call.clone()),
        ("fail", error_report) => Event::LoadFailed(read_error_report(error_report)),
        ("ready", _) => Event::Ready,
        ("interrupted", [numbers]) => Event::Interrupted(read_pair(numbers)?),
        ("done", _) => Event::Done,
        (numbers, [printed, returned, rest @ ..]) if rest.len() >= 2 => {
            let reply = Reply {
                printed: printed.clone(),
                returned: returned.clone(),
                other_values: rest.iter().skip(4).cloned().collect(),
                error_report: read_error_report(rest),
            };
            Event::Answered(read_pair(numbers)?, reply)
        }
        _ => return None,
    })
}

fn read_pair(text: &str) -> Option<[i32; 4]> {
    let number = |text: &str| text.parse::<u8>().ok().map(i32::from);
    text.split(',').map(number).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

/// The fields after the second may be left out.
fn read_error_report(fields: &[String]) -> ErrorReport {
    let field = |index: usize| fields.get(index).filter(|field| !field.is_empty()).cloned();
    let line = field(1).and_then(|line| line.parse().ok());
    let file = field(2).unwrap_or_default();
    ErrorReport {
        error: field(0).map(|message| ProgramError { message, line, file }),
        lacks: field(3),
    }
}
