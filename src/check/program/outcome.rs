//! The verdict on one call.

use serde::{Deserialize, Serialize};

use super::answer::{Conflict, answer};
use super::habits::Habits;
use super::protocol::{ProgramError, Reply};
use crate::board::Square;
use crate::check::{Base, Judgement};
use crate::search::{Verdict, knight_moves};

/// How much of a failing call's output is kept to be quoted.
const QUOTED_LINES: usize = 12;
const QUOTED_WIDTH: usize = 200;
/// A drawn board has so many.
const LINES_OF_BOARD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pair {
    pub from: Square,
    pub to: Square,
}

/// Prints as its key in JSON.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, Serialize, Deserialize,
)]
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
pub(super) struct Outcome {
    pub pair: Pair,
    pub result: CallResult,
    pub conflict: Option<Conflict>,
    /// The end of what it printed.
    pub printed: String,
    pub returned: String,
    /// Something that the call used and that is not here.
    pub lacks: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum CallResult {
    Route(Judgement),
    /// A number of moves, and no route.
    Count(usize),
    /// It said `null`, "No path" or the like.
    NoRoute,
    /// It said nothing, or nothing that could be read.
    Unread,
    Crashed(ProgramError),
    TimedOut,
}

impl Pair {
    pub(super) const fn new([x1, y1]: [i32; 2], [x2, y2]: [i32; 2]) -> Self {
        Self { from: Square::new(x1, y1), to: Square::new(x2, y2) }
    }

    /// `x1, y1, x2, y2`, as a program that counts from `base` is given them.
    pub fn numbers(self, base: Base) -> [i32; 4] {
        [self.from.x, self.from.y, self.to.x, self.to.y].map(|number| number + base.first())
    }

    pub(super) fn is_same_square(self) -> bool {
        self.from == self.to
    }

    pub(super) fn is_joined_by(self, path: &[Square]) -> bool {
        path.first() == Some(&self.from) && path.last() == Some(&self.to)
    }

    pub(super) fn is_joined_either_way_by(self, path: &[Square]) -> bool {
        self.is_joined_by(path) || Self { from: self.to, to: self.from }.is_joined_by(path)
    }

    pub(super) fn shortest_route(self) -> Vec<Square> {
        let route = knight_moves(self.from.into(), self.to.into()).unwrap_or_default();
        route.into_iter().map(Square::from).collect()
    }

    pub(super) fn fewest_moves(self) -> usize {
        self.shortest_route().len().saturating_sub(1)
    }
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

pub(super) fn is_mostly_hops(path: &[Square]) -> bool {
    let hops = path.windows(2).filter(|step| step[1].is_hop_from(step[0])).count();
    hops * 2 >= path.len() - 1
}

/// The last lines of a text, cut to a width that a report can show.
fn quoted(text: &str) -> String {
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
