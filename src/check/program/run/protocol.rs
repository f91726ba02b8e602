//! The lines that a driver prints. The format is in `src/check/drivers/README.md`.

use crate::check::program::source::ProgramError;
use crate::notation::percent_decoded;

const PREFIX: &str = "@knight ";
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

pub(crate) enum DriverEvent {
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

impl Reply {
    pub fn of_error(error: ProgramError) -> Self {
        Self { error_report: ErrorReport { error: Some(error), lacks: None }, ..Self::default() }
    }
}

pub(crate) fn is_driver_output(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(PREFIX) && read_event(line).is_some())
}

pub(crate) fn read_event(line: &str) -> Option<DriverEvent> {
    // A program that clears the screen leaves escape codes on the line.
    let (_, report) = line.trim().split_once(PREFIX)?;
    let (head, fields) = report.split_once(' ').unwrap_or((report, ""));
    let fields: Vec<String> =
        fields.split('|').map(|field| percent_decoded(field).into_owned()).collect();
    Some(match (head, &fields[..]) {
        ("has", [name, call]) => DriverEvent::Has { name: name.clone(), call: call.clone() },
        ("call", [call]) => DriverEvent::Found(call.clone()),
        ("fail", error_report) => DriverEvent::LoadFailed(read_error_report(error_report)),
        ("ready", _) => DriverEvent::Ready,
        ("interrupted", [numbers]) => DriverEvent::Interrupted(read_pair(numbers)?),
        ("done", _) => DriverEvent::Done,
        (numbers, [printed, returned, rest @ ..]) if rest.len() >= 2 => {
            let reply = Reply {
                printed: printed.clone(),
                returned: returned.clone(),
                other_values: rest.iter().skip(4).cloned().collect(),
                error_report: read_error_report(rest),
            };
            DriverEvent::Answered(read_pair(numbers)?, reply)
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
