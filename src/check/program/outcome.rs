//! The verdict on one call.

use super::protocol::{ProgramError, Reply};
use crate::board::{Board, Safety, Size, Square};
use crate::check::output::read_output;
use crate::check::{Base, Given, Judgement, Reading, Run};
use crate::search::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub from: Square,
    pub to: Square,
}

/// Prints as its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CallResult {
    Route(Judgement),
    NoAnswer,
    Crashed(ProgramError),
    TimedOut,
}

impl Pair {
    /// `x1, y1, x2, y2`, as a program that counts from `base` is given them.
    pub fn numbers(self, base: Base) -> [i32; 4] {
        [self.from.x, self.from.y, self.to.x, self.to.y].map(|number| number + base.first())
    }

    pub fn is_same_square(self) -> bool {
        self.from == self.to
    }
}

impl Outcome {
    /// A program may print its route, return it, or do both. It is given the better of the two.
    pub fn of(pair: Pair, reply: Reply, base: Base) -> Self {
        if let Some(error) = reply.error {
            return Self { pair, result: CallResult::Crashed(error) };
        }
        let runs: Vec<Run> =
            [reply.printed, reply.returned].iter().filter_map(|text| find_run(text, pair, base)).collect();
        let claimed = runs.iter().find_map(|run| run.claimed);
        let judged = runs.into_iter().map(|run| Judgement::new(Run { claimed, ..run }, &Board::default(), Safety::Off));
        let best = judged
            .min_by_key(|judgement| (judgement.verdict != Verdict::Shortest, !has_ends(&judgement.run.path, pair)));
        Self { pair, result: best.map_or(CallResult::NoAnswer, CallResult::Route) }
    }

    pub fn failure(&self) -> Option<Failure> {
        match &self.result {
            CallResult::Route(judgement) => match judgement.verdict {
                Verdict::Shortest => judgement.has_wrong_claim().then_some(Failure::WrongCount),
                Verdict::TooLong { .. } => Some(Failure::TooLong),
                Verdict::BadStart(_) | Verdict::Illegal { .. } => Some(Failure::Illegal),
                Verdict::WrongEndpoints => Some(Failure::WrongEndpoints),
            },
            CallResult::NoAnswer => Some(Failure::NoAnswer),
            CallResult::Crashed(_) => Some(Failure::Crashed),
            CallResult::TimedOut => Some(Failure::TimedOut),
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        if let CallResult::Route(judgement) = &self.result { Some(judgement) } else { None }
    }

    /// Empty if the call gave no route.
    pub fn path(&self) -> &[Square] {
        self.judgement().map_or(&[], |judgement| &judgement.run.path)
    }
}

fn has_ends(path: &[Square], Pair { from, to }: Pair) -> bool {
    path.first() == Some(&from) && path.last() == Some(&to)
}

/// The answer in what one call wrote: the last run that joins the two ends, else the longest.
fn find_run(text: &str, pair: Pair, base: Base) -> Option<Run> {
    let given = Given { base: Some(base), from: Some(pair.from), to: Some(pair.to), ..Given::size(Size::STANDARD) };
    let (transcript, _) = read_output(text, &given).ok()?;
    // Among debugging lines, the count may be far from its route.
    let claimed = transcript.runs().rev().find_map(|run| run.claimed);
    let run =
        transcript.runs().max_by_key(|run| if has_ends(&run.path, pair) { usize::MAX } else { run.path.len() })?;
    Some(Run { claimed: run.claimed.or(claimed), reading: Reading::Pairs(base), ..run.clone() })
}
