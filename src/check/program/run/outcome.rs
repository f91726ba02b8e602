//! The verdict on one call.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::answer::{CallResult, Conflict, answer};
use super::habits::Habits;
use super::protocol::Reply;
use crate::board::Square;
use crate::check::program::pair::Pair;
use crate::check::program::source::ProgramError;
use crate::check::{Base, Judgement};
use crate::search::Verdict;

/// How much of a failing call's output is kept to be quoted.
const QUOTED_LINES: usize = 12;
const QUOTED_WIDTH: usize = 200;
/// A drawn board has so many.
const LINES_OF_BOARD: usize = 8;

/// Prints as its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Failure {
    TooLong,
    Illegal,
    WrongEndpoints,
    WrongCount,
    NoAnswer,
    Crashed,
    TimedOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub pair: Pair,
    pub result: CallResult,
    pub conflict: Option<Conflict>,
    /// The end of what it printed.
    pub printed: String,
    pub returned: String,
    /// Something that the call used and that is not here.
    pub lacks: Option<String>,
}

impl Outcome {
    pub fn of(pair: Pair, reply: &Reply, habits: &Habits) -> Self {
        let (result, conflict) = match &reply.error_report.error {
            Some(error) => (CallResult::Crashed(error.clone()), None),
            None => answer(pair, reply, habits),
        };
        let lacks = reply.error_report.lacks.clone();
        let returned = if reply.printed.contains(&reply.returned) { "" } else { &reply.returned };
        let printed = quoted(&reply.printed);
        Self { pair, result, conflict, printed, returned: quoted(returned), lacks }
    }

    pub fn timed_out(pair: Pair) -> Self {
        Self {
            pair,
            result: CallResult::TimedOut,
            conflict: None,
            printed: String::new(),
            returned: String::new(),
            lacks: None,
        }
    }

    pub fn failure(&self) -> Option<Failure> {
        match &self.result {
            CallResult::Route(judgement) => match judgement.verdict {
                Verdict::Shortest => judgement.has_wrong_claim().then_some(Failure::WrongCount),
                Verdict::TooLong { .. } => Some(Failure::TooLong),
                Verdict::BadStart(_) | Verdict::Illegal { .. } => Some(Failure::Illegal),
                Verdict::WrongEndpoints => Some(Failure::WrongEndpoints),
            },
            CallResult::Count(_) if !self.is_right_count() => Some(Failure::WrongCount),
            CallResult::Count(_) | CallResult::NoRoute | CallResult::Unread => {
                Some(Failure::NoAnswer)
            }
            CallResult::Crashed(_) => Some(Failure::Crashed),
            CallResult::TimedOut => Some(Failure::TimedOut),
        }
    }

    pub fn is_right_count(&self) -> bool {
        matches!(self.result, CallResult::Count(moves) if moves == self.pair.fewest_moves())
    }

    /// Whatever it says of the number of moves.
    pub fn has_shortest_route(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.verdict == Verdict::Shortest)
    }

    /// It hung, or printed, recursed or grew until it was stopped.
    pub fn is_runaway(&self) -> bool {
        self.result == CallResult::TimedOut || self.error().is_some_and(ProgramError::is_runaway)
    }

    /// It ended, but gave nothing that ends on the target, even backwards.
    pub fn has_missed_target(&self) -> bool {
        let failures = [Failure::NoAnswer, Failure::Crashed, Failure::WrongEndpoints];
        self.failure().is_some_and(|failure| failures.contains(&failure))
            && ![self.path().first(), self.path().last()].contains(&Some(&self.pair.to))
    }

    /// No route was read, but there is enough text to hold one in a form that is not known: a
    /// drawing, or numbers other than those that the call was given.
    pub fn may_hide_route(&self, base: Base) -> bool {
        let is_drawing = self.printed.lines().count() >= LINES_OF_BOARD;
        let text = format!("{} {}", self.printed, self.returned);
        let words = text.split(|mark: char| !mark.is_alphanumeric());
        let mut numbers: Vec<i32> = words.filter_map(|word| word.parse().ok()).collect();
        for given in self.pair.numbers(base) {
            if let Some(index) = numbers.iter().position(|&number| number == given) {
                numbers.remove(index);
            }
        }
        match self.result {
            CallResult::Count(_) => is_drawing,
            CallResult::Unread => is_drawing || numbers.len() >= 2,
            _ => false,
        }
    }

    pub fn error(&self) -> Option<&ProgramError> {
        if let CallResult::Crashed(error) = &self.result { Some(error) } else { None }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        if let CallResult::Route(judgement) = &self.result { Some(judgement) } else { None }
    }

    /// Empty if the call gave no route.
    pub fn path(&self) -> &[Square] {
        self.judgement().map_or(&[], |judgement| &judgement.run.path)
    }

    /// Where on the screen it stood is no part of an answer.
    pub fn has_same_answer_as(&self, other: &Self) -> bool {
        let claim = |outcome: &Self| outcome.judgement().map(|judgement| judgement.run.claimed);
        let answer = |outcome: &Self| (outcome.failure(), claim(outcome));
        // Whether the clock or the memory stops it first is chance.
        let both_run_away = self.is_runaway() && other.is_runaway();
        both_run_away || answer(self) == answer(other) && self.path() == other.path()
    }
}

/// What a call did, as the rest of a sentence that begins with the call.
pub(crate) fn what_happened(outcome: &Outcome) -> String {
    let on_one_line = |text: &str| {
        text.lines()
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ")
            .chars()
            .take(160)
            .collect::<String>()
    };
    match (&outcome.result, &outcome.lacks) {
        (CallResult::TimedOut, _) => "did not finish: it seems to be in an endless loop.".into(),
        (CallResult::Crashed(error), Some(thing)) => format!("lacks {thing}, and crashed: {error}"),
        (CallResult::Crashed(error), None) => format!("crashed: {error}"),
        (_, Some(thing)) if outcome.judgement().is_none() => format!("needs {thing}."),
        _ if !outcome.printed.is_empty() => format!("printed: {}", on_one_line(&outcome.printed)),
        _ if !outcome.returned.is_empty() => {
            format!("returned: {}", on_one_line(&outcome.returned))
        }
        _ => "printed and returned nothing.".into(),
    }
}

/// The last lines of a text, cut to a width that a report can show.
pub(crate) fn quoted(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(QUOTED_WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.trim_end().to_owned(),
    };
    let mut lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    let mut kept: Vec<String> = lines.by_ref().take(QUOTED_LINES).map(cut).collect();
    kept.extend(lines.next().map(|_| "…".into()));
    kept.reverse();
    kept.join("\n")
}
