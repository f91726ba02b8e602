//! The verdict on one call.

use serde::{Deserialize, Serialize};

use super::habits::Habits;
use super::protocol::{ProgramError, Reply};
use crate::board::{Board, Safety, Square};
use crate::check::{Base, Judgement, Run};
use crate::search::{Verdict, knight_moves};

/// How much of a failing call's output is kept to be quoted.
const QUOTED_LINES: usize = 12;
const QUOTED_WIDTH: usize = 200;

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
        let result = match &reply.error_report.error {
            Some(error) => CallResult::Crashed(error.clone()),
            None => answer(pair, reply, habits),
        };
        let lacks = reply.error_report.lacks.clone();
        let returned = if reply.printed.contains(&reply.returned) { "" } else { &reply.returned };
        Self { pair, result, printed: quoted(&reply.printed), returned: quoted(returned), lacks }
    }

    pub fn timed_out(pair: Pair) -> Self {
        Self {
            pair,
            result: CallResult::TimedOut,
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
        (self.failure(), self.path(), claim(self)) == (other.failure(), other.path(), claim(other))
    }
}

/// A program may print its route, return it, or do both. It is given the best of what it offers.
fn answer(pair: Pair, reply: &Reply, habits: &Habits) -> CallResult {
    let texts = habits.read_reply(reply, pair);
    let mut offers: Vec<Run> = Vec::new();
    let mut claimed = None;
    for (index, text) in texts.iter().enumerate() {
        // The last run that joins the two ends, or else the longest.
        let rank =
            |run: &&Run| if pair.is_joined_by(&run.path) { usize::MAX } else { run.path.len() };
        let Some(run) = text.runs.iter().max_by_key(rank) else { continue };
        // What a function that prints happens to return, or holds among other data, may be
        // anything.
        let is_meant_as_answer = index == 0 || index == 1 && reply.printed.trim().is_empty();
        // A node holds its own square beside its route.
        let is_stray_square = index > 1 && run.path.len() == 1 && !offers.is_empty();
        if is_meant_as_answer || is_mostly_hops(&run.path) && !is_stray_square {
            // Among debugging lines, the count may be far from its route.
            claimed =
                claimed.or(run.claimed).or(text.runs.iter().rev().find_map(|run| run.claimed));
            offers.push(run.clone());
        }
    }
    if texts[0].runs.is_empty() {
        claimed = claimed.or(stated_moves(&reply.printed));
    }
    let judged = offers
        .into_iter()
        .map(|run| Judgement::new(Run { claimed, ..run }, &Board::default(), Safety::Off));
    let best = judged.min_by_key(|judged| {
        let path = &judged.run.path;
        (
            judged.verdict != Verdict::Shortest,
            !is_mostly_hops(path),
            !pair.is_joined_by(path),
            path.len() == 1,
        )
    });
    let count = [&reply.printed, &reply.returned]
        .into_iter()
        .find_map(|text| stated_moves(text).or(text.trim().parse().ok()));
    match (best, count) {
        // "It takes 3 moves to reach [3,3]" is a count.
        (Some(judged), Some(moves)) if judged.run.path.len() == 1 && !pair.is_same_square() => {
            CallResult::Count(moves)
        }
        (Some(judged), _) => CallResult::Route(judged),
        (None, Some(moves)) => CallResult::Count(moves),
        (None, None) if texts.iter().take(2).any(|text| text.says_no_route) => CallResult::NoRoute,
        (None, None) => CallResult::Unread,
    }
}

pub(super) fn is_mostly_hops(path: &[Square]) -> bool {
    let hops = path.windows(2).filter(|step| step[1].is_hop_from(step[0])).count();
    hops * 2 >= path.len() - 1
}

/// The number in "3 moves" or "Moves: 3", in a short text that has no route.
fn stated_moves(text: &str) -> Option<usize> {
    let words: Vec<&str> = text
        .split(|mark: char| !mark.is_alphanumeric() && mark != '-')
        .filter(|word| !word.is_empty())
        .take(60)
        .collect();
    let is_unit = |word: &str| {
        ["move", "step"].iter().any(|unit| word.to_ascii_lowercase().starts_with(unit))
    };
    let before_unit =
        words.windows(2).find_map(|two| two[0].parse().ok().filter(|_| is_unit(two[1])));
    let at_end = words.last()?.parse().ok().filter(|_| words.iter().any(|word| is_unit(word)));
    let is_short = words.len() < 60 && words.iter().filter(|word| is_unit(word)).count() == 1;
    let ends_in_square = text.trim_end().ends_with([']', ')']);
    before_unit.or(at_end.filter(|_| !ends_in_square)).filter(|_| is_short)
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
