//! The lines that a driver prints. The format is in `docs/testing.md`.

use crate::notation::percent_decoded;

const PREFIX: &str = "@knight ";

/// What one call did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    pub printed: String,
    pub returned: String,
    pub error: Option<ProgramError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramError {
    pub message: String,
    pub line: Option<usize>,
}

pub(super) enum Event {
    /// The driver is about to see whether this call gives a route.
    Trying(String),
    Found(String),
    NotLoaded(ProgramError),
    /// The pair's four numbers, as the program counts.
    Answered([i32; 4], Reply),
    Done,
}

impl Reply {
    pub fn of_error(message: String) -> Self {
        Self { error: Some(ProgramError { message, line: None }), ..Self::default() }
    }
}

pub(crate) fn is_driver_output(text: &str) -> bool {
    text.lines().any(|line| read_event(line).is_some())
}

pub(super) fn read_event(line: &str) -> Option<Event> {
    let report = line.trim().strip_prefix(PREFIX)?;
    let (head, fields) = report.split_once(' ').unwrap_or((report, ""));
    let fields: Vec<String> = fields.split('|').map(|field| percent_decoded(field).into_owned()).collect();
    let error = |message: &String, line: &String| ProgramError { message: message.clone(), line: line.parse().ok() };
    Some(match (head, &fields[..]) {
        ("try", [call]) => Event::Trying(call.clone()),
        ("call", [call]) => Event::Found(call.clone()),
        ("fail", [message, line]) => Event::NotLoaded(error(message, line)),
        ("done", _) => Event::Done,
        (numbers, [printed, returned, message, line]) => {
            let numbers: Vec<i32> =
                numbers.split(',').map(|number| number.parse::<u8>().ok().map(i32::from)).collect::<Option<_>>()?;
            let error = (!message.is_empty()).then(|| error(message, line));
            Event::Answered(
                numbers.try_into().ok()?,
                Reply { printed: printed.clone(), returned: returned.clone(), error },
            )
        }
        _ => return None,
    })
}
