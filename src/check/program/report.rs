//! What a trial found, and how that is put into words.

use strum::VariantArray;

use super::diagnosis::{Cause, diagnose};
use super::outcome::{CallResult, Failure, Outcome};
use super::protocol::ProgramError;
use super::script::Script;
use crate::board::{Board, Square, Traveller};
use crate::check::Base;
use crate::notation::{Spelling, counted, grouped};

pub(crate) const ALL_PAIRS: usize = 64 * 64;

/// Why no pair could be asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TrialError {
    #[error("The program could not be loaded. {0}")]
    NotLoaded(String),
    #[error("The program was still running its top-level code when its time was up.")]
    StuckLoading,
    #[error("Nothing in the program gave a route. Give the call, such as knightMoves({{from}}, {{to}}).")]
    NoCall,
    #[error("It was stopped before any pair was answered.")]
    NoAnswers,
}

/// Why not every pair was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EarlyEnd {
    #[error("The program is slow")]
    Slow,
    #[error("The run ended early, since calls kept hanging or ending the program")]
    KeptFailing,
    #[error("The run was stopped")]
    Stopped,
    #[error("The output does not have every pair")]
    CutShort,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramReport {
    /// An expression in `x1`, `y1`, `x2` and `y2`. A command may also have `{from}` and `{to}`, for the squares' names.
    pub call: String,
    pub base: Base,
    pub outcomes: Vec<Outcome>,
    pub causes: Vec<Cause>,
    /// The cause that the report leads with.
    pub lead: Option<Cause>,
    /// The smallest failing call that shows it.
    pub first: Option<Outcome>,
    pub(super) early_end: Option<EarlyEnd>,
    pub(super) script: Option<Script>,
}

pub(super) fn locate(error: &ProgramError, script: Option<&Script>) -> String {
    let place = error.line.map(|line| script.map_or(format!("line {line}"), |script| script.locate(line)));
    format!("{}{}", error.message.trim(), place.map(|place| format!(" (at {place})")).unwrap_or_default())
}

impl Failure {
    pub fn label(self) -> &'static str {
        match self {
            Self::TooLong => "too long",
            Self::Illegal => "illegal",
            Self::WrongEndpoints => "with the wrong ends",
            Self::WrongCount => "miscounted",
            Self::NoAnswer => "with no answer",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
        }
    }
}

impl ProgramReport {
    pub(super) fn new(call: String, base: Base, outcomes: Vec<Outcome>, is_right_afresh: bool) -> Self {
        let causes = diagnose(&outcomes, is_right_afresh);
        let failed = outcomes.iter().filter(|outcome| outcome.failure().is_some());
        // A slip on 64 pairs must not hide a fault on many more.
        let is_minor = |&cause: &Cause| {
            cause == Cause::SameSquare && failed.clone().filter(|outcome| !cause.shows_in(outcome)).count() > 64
        };
        let lead = causes.first().copied().filter(|cause| !is_minor(cause));
        let first = failed.min_by_key(|outcome| {
            let (from, to) = (outcome.pair.from, outcome.pair.to);
            let shows_cause = lead.map_or(from != to, |cause| cause.shows_in(outcome));
            let span = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            (!shows_cause, outcome.judgement().and_then(|judged| judged.best), span, outcome.pair.numbers(base))
        });
        Self { call, base, lead, first: first.cloned(), causes, outcomes, early_end: None, script: None }
    }

    pub fn failed(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.failure().is_some())
    }

    pub fn passed(&self) -> usize {
        self.outcomes.len() - self.failed().count()
    }

    pub fn failures(&self) -> impl Iterator<Item = (Failure, usize)> {
        let count = |kind| self.outcomes.iter().filter(|outcome| outcome.failure() == Some(kind)).count();
        Failure::VARIANTS.iter().map(move |&kind| (kind, count(kind)))
    }

    /// "4,096 of 4,096 pairs".
    pub fn score(&self) -> String {
        format!("{} of {} pairs", grouped(self.passed()), grouped(self.outcomes.len()))
    }

    /// The failures by kind, if there are any.
    pub fn tally(&self) -> Option<String> {
        let counts = self.failures().filter(|&(_, count)| count > 0);
        let counts: Vec<String> = counts.map(|(kind, count)| format!("{} {}", grouped(count), kind.label())).collect();
        (!counts.is_empty()).then(|| format!("Failed: {}.", counts.join(", ")))
    }

    pub fn headline(&self) -> String {
        match self.lead {
            Some(cause) => format!("{} It passes {}.", cause.headline(self.base), self.score()),
            None if self.first.is_some() => format!("It passes {}.", self.score()),
            None => self.score(),
        }
    }

    /// The evidence, the other causes, the smallest failing call, and how the program was run.
    pub fn details(&self) -> Vec<String> {
        let mut details = Vec::new();
        for &cause in &self.causes {
            let evidence = cause.evidence(self.failed().filter(|outcome| cause.shows_in(outcome)).count());
            details.push(if self.lead == Some(cause) {
                evidence
            } else {
                format!("{} {evidence}", cause.headline(self.base))
            });
        }
        details.extend(self.first.as_ref().map(|first| self.describe(first)));
        details.extend(self.tally());
        if self.passed() == 0 && self.causes.is_empty() {
            details
                .push("No call was right. If the program is meant to be called in another way, give the call.".into());
        }
        let asked = grouped(self.outcomes.len());
        details.extend(
            self.early_end.map(|end| format!("{end}, so this is {asked} of the {} pairs.", grouped(ALL_PAIRS))),
        );
        details.push(format!(
            "Called as {}, with squares counted from {}. What it printed and returned was read.",
            self.call,
            self.base.first()
        ));
        details
    }

    pub fn shortest_route(outcome: &Outcome) -> Vec<Square> {
        let board = Board::default();
        let route = Traveller::new(&board, outcome.pair.from).and_then(|knight| knight.route_to(outcome.pair.to));
        route.ok().flatten().unwrap_or_default()
    }

    fn describe(&self, outcome: &Outcome) -> String {
        let names = ["x1", "y1", "x2", "y2"].into_iter().zip(outcome.pair.numbers(self.base));
        let call = names.fold(self.call.clone(), |call, (name, number)| call.replace(name, &number.to_string()));
        let call = call.replace("{from}", &outcome.pair.from.to_string()).replace("{to}", &outcome.pair.to.to_string());
        let best = counted(Self::shortest_route(outcome).len() - 1, "move");
        let what = match &outcome.result {
            CallResult::Route(judged) => {
                let first = self.base.first();
                let squares =
                    judged.run.path.iter().take(12).map(|square| Spelling::Pair.write(square.offset((first, first))));
                let rest = if judged.moves() >= 12 {
                    format!(" … ({})", counted(judged.moves(), "move"))
                } else {
                    String::new()
                };
                let claim = judged.run.claimed.filter(|_| judged.has_wrong_claim());
                let claim =
                    claim.map(|claimed| format!(", and called it {}", counted(claimed, "move"))).unwrap_or_default();
                format!("gave {}{rest}{claim}. The shortest route takes {best}.", squares.collect::<Vec<_>>().join(" "))
            }
            CallResult::NoAnswer => format!("gave no route. The shortest takes {best}."),
            CallResult::Crashed(error) => format!("crashed: {}", locate(error, self.script.as_ref())),
            CallResult::TimedOut => "did not finish in time.".into(),
        };
        format!("The smallest failing call, {call}, {what}")
    }
}
