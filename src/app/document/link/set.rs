//! A set of exercises as two of a link's values. The format is in `docs/formats.md`.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Fault;
use super::reading::read_problem;
use super::writing::problem_fields;
use crate::app::document::Problem;
use crate::notation::{counted, percent_decoded};
use crate::practice::{ExerciseSet, MAX_EXERCISES, SetError};

/// A part of a set that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetFault {
    #[error("Exercise {0}, for its {1}")]
    Damaged(usize, Box<Fault>),
    #[error("Exercise {0}: {1}")]
    Refused(usize, SetError),
    #[error("{} past the limit of {MAX_EXERCISES}.", counted(*.0, "exercise"))]
    Surplus(usize),
    #[error("{} at its end, since the link was cut short.", counted(*.0, "exercise"))]
    CutShort(usize),
}

/// The number of exercises, then each as its own link would have it. `from` comes last, so that an exercise
/// that is cut short cannot pass for a simpler one.
pub(crate) fn write_exercises(set: &ExerciseSet) -> String {
    set.exercises.iter().fold(set.exercises.len().to_string(), |text, exercise| {
        let fields = problem_fields(&Problem::from(&**exercise));
        let fields: Vec<String> =
            fields.into_iter().rev().filter_map(|(key, value)| Some(format!("{key}:{}", value?))).collect();
        format!("{text}!{}", fields.join(";"))
    })
}

/// Adds to `set` the exercises that are whole, and names the others.
pub(crate) fn read_exercises(text: &str, set: &mut ExerciseSet) -> Vec<SetFault> {
    let mut parts = text.split('!').filter(|part| !part.is_empty()).peekable();
    let promised = parts.next_if(|first| first.parse::<usize>().is_ok()).and_then(|count| count.parse().ok());
    let parts: Vec<&str> = parts.collect();
    let mut faults = Vec::new();
    for (part, number) in parts.iter().take(MAX_EXERCISES).zip(1..) {
        faults.extend(match read_problem(&part.replace(':', "=").replace(';', "&")) {
            Ok(problem) => set.add(problem.exercise()).err().map(|error| SetFault::Refused(number, error)),
            Err(fault) => Some(SetFault::Damaged(number, Box::new(fault))),
        });
    }
    let beyond = |count: usize, limit: usize| count.checked_sub(limit).filter(|&more| more > 0);
    faults.extend(beyond(parts.len(), MAX_EXERCISES).map(SetFault::Surplus));
    faults.extend(promised.and_then(|count| beyond(count, parts.len())).map(SetFault::CutShort));
    faults
}

/// Mail and chat programs add and remove percent-encoding, so a title has `~` where that has `%`.
pub(crate) fn write_title(title: &str) -> String {
    utf8_percent_encode(title, NON_ALPHANUMERIC).to_string().replace('%', "~")
}

pub(crate) fn read_title(text: &str) -> String {
    percent_decoded(&text.replace('~', "%")).into_owned()
}
