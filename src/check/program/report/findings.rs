//! What a trial found, put into words.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::cause::Cause;
use crate::board::{Board, Safety, Size, Spell, Spelling, Square};
use crate::check::program::pair::{ALL_PAIRS, Pair, SAME_SQUARE_PAIRS};
use crate::check::program::run::answer::{CallResult, Conflict};
use crate::check::program::run::call::{Call, Origin};
use crate::check::program::run::outcome::{Failure, Outcome};
use crate::check::program::source::ProgramError;
use crate::check::{Base, Judgement, Reading};
use crate::notation::{counted, grouped};
use crate::search::Verdict;

/// Why not every pair was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EarlyEnd {
    #[error("The program is slow")]
    Slow,
    #[error("The time for the run is up")]
    OutOfTime,
    #[error("The run ended early, since calls kept running away or ending the program")]
    KeptFailing,
    #[error("The program would not start again")]
    WouldNotStart,
    #[error("The run was stopped")]
    Stopped,
    #[error("The run is still going")]
    StillRunning,
    #[error("The output does not have every pair")]
    CutShort,
}

/// All that the page and the command line show, with nothing left to work out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ProgramReport {
    pub headline: String,
    /// The headline without the score, for a table.
    pub verdict: String,
    /// The leading cause and any endless loop, with no counts. It may be empty.
    pub finding: String,
    /// How it writes squares.
    pub reading: Reading,
    /// For any pair, as `--call` takes it.
    pub call: String,
    pub pairs: usize,
    pub passed: usize,
    pub failures: Vec<(Failure, usize)>,
    pub diagnoses: Vec<Diagnosis>,
    /// One failing call of each kind. The first is the smallest that shows the leading cause.
    pub samples: Vec<Sample>,
    /// For each square, rank by rank, how many failing pairs start there.
    pub failures_by_start: Vec<usize>,
    pub failures_by_target: Vec<usize>,
    /// How the program was run.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Diagnosis {
    /// The cause's name in JSON.
    pub key: String,
    /// The evidence, after the cause itself unless the headline has that.
    pub explanation: String,
    pub where_to_look: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub kind: Failure,
    /// "Too long: 596 pairs".
    pub title: String,
    pub pair: Pair,
    pub call: String,
    /// Either may be empty.
    pub printed: String,
    pub returned: String,
    /// The bad hop, or the error.
    pub fault: String,
    #[serde(skip)]
    pub error: Option<ProgramError>,
    pub judgement: Option<Judgement>,
    pub bad_hop: Option<usize>,
    pub shortest_route: Vec<Square>,
}

impl ProgramReport {
    /// "4,096 of 4,096 pairs".
    pub fn score(&self) -> String {
        score(self.passed, self.pairs)
    }
}

pub(crate) fn score(passed: usize, pairs: usize) -> String {
    format!("{} of {} pairs", grouped(passed), grouped(pairs))
}

impl Failure {
    fn label(self) -> &'static str {
        match self {
            Self::TooLong => "Too long",
            Self::Illegal => "Illegal",
            Self::WrongEndpoints => "Wrong ends",
            Self::WrongCount => "Miscounted",
            Self::NoAnswer => "No route",
            Self::Crashed => "Crashed",
            Self::TimedOut => "Never finished",
        }
    }
}

/// What a report is written from.
pub(crate) struct Findings<'a> {
    pub call: &'a Call,
    pub base: Base,
    pub outcomes: &'a [Outcome],
    /// The outcomes that the causes were read from. With leftover state, each is from a fresh
    /// start.
    pub sample: &'a [Outcome],
    pub causes: Vec<Cause>,
    pub early_end: Option<EarlyEnd>,
}

impl Findings<'_> {
    pub fn report(&self, mut notes: Vec<String>) -> ProgramReport {
        let pairs = self.outcomes.len();
        let passed = pairs - self.failed().count();
        let lead = self.lead();
        let samples = self.samples(lead);
        let hang = samples.iter().find(|sample| sample.kind == Failure::TimedOut);
        let mut sentences = Vec::from_iter(self.usual_conflict().map(|it| it.to_string()));
        sentences.extend(lead.map(|cause| cause.headline(self.base)));
        sentences.extend(
            hang.map(|hang| format!("{} seems to be in an endless loop.", self.short_call(hang))),
        );
        let finding = sentences.join(" ");

        let score = score(passed, pairs);
        let (headline, verdict) = match (&samples[..], self.early_end) {
            ([], None) => (format!("Right: it passes {score}."), "Right.".into()),
            ([], Some(_)) => (
                format!("No fault so far, in {} of the 4,096 pairs.", grouped(pairs)),
                "No fault so far.".into(),
            ),
            _ if finding.is_empty() => {
                let titles: Vec<&str> =
                    samples.iter().map(|sample| sample.title.as_str()).collect();
                (format!("It passes {score}."), format!("{}.", titles.join(". ")))
            }
            _ => (format!("{finding} It passes {score}."), finding.clone()),
        };
        let opening = if self.early_end == Some(EarlyEnd::Stopped) { "Stopped. " } else { "" };
        notes.extend(self.early_end.map(|end| {
            format!("{end}, so this is {} of the {} pairs.", grouped(pairs), grouped(ALL_PAIRS))
        }));
        notes.push(self.how_it_was_called());

        let count = |kind| self.failed().filter(|outcome| outcome.failure() == Some(kind)).count();
        let by_square = |end: fn(Pair) -> Square| {
            let ends: Vec<Square> = self.failed().map(|outcome| end(outcome.pair)).collect();
            Size::STANDARD
                .squares()
                .map(|square| ends.iter().filter(|&&end| end == square).count())
                .collect()
        };
        ProgramReport {
            headline: format!("{opening}{headline}"),
            verdict,
            finding,
            reading: self.reading(),
            call: self.call.in_general(),
            pairs,
            passed,
            failures: Failure::VARIANTS.iter().map(|&kind| (kind, count(kind))).collect(),
            diagnoses: self.causes.iter().map(|&cause| self.diagnosis(cause, lead)).collect(),
            samples,
            failures_by_start: by_square(|pair| pair.from),
            failures_by_target: by_square(|pair| pair.to),
            notes,
        }
    }

    fn reading(&self) -> Reading {
        match self.call.spelling() {
            Spelling::Name => Reading::Names,
            Spelling::Pair => Reading::Pairs(self.base),
        }
    }

    /// An example of several statements is too long for a headline.
    fn short_call(&self, sample: &Sample) -> String {
        if !sample.call.contains(';') {
            return sample.call.clone();
        }
        let [from, to] = [sample.pair.from, sample.pair.to]
            .map(|square| Reading::Pairs(self.base).write(square));
        format!("The call from {from} to {to}")
    }

    pub fn failed(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.failure().is_some())
    }

    /// The conflict that most of the failures have, if they have one.
    fn usual_conflict(&self) -> Option<Conflict> {
        let conflict = self.failed().find_map(|outcome| outcome.conflict)?;
        let cases = self.failed().filter(|outcome| outcome.conflict == Some(conflict)).count();
        (cases * 2 > self.failed().count()).then_some(conflict)
    }

    /// The cause that the report leads with. A slip on 64 pairs must not hide a fault on many more.
    fn lead(&self) -> Option<Cause> {
        let others = self.failed().filter(|outcome| !outcome.pair.is_same_square()).count();
        self.causes
            .first()
            .copied()
            .filter(|&cause| cause != Cause::SameSquare || others <= SAME_SQUARE_PAIRS)
    }

    fn diagnosis(&self, cause: Cause, lead: Option<Cause>) -> Diagnosis {
        let cases = self
            .sample
            .iter()
            .filter(|outcome| outcome.failure().is_some() && cause.shows_in(outcome))
            .count();
        let mut explanation = cause.evidence(cases);
        if lead != Some(cause) {
            explanation = format!("{} {explanation}", cause.headline(self.base));
        }
        if cause != Cause::LeftoverState && lead == Some(Cause::LeftoverState) {
            explanation += &format!(
                " That is of {} pairs, each asked after a fresh start.",
                grouped(self.sample.len())
            );
        }
        Diagnosis {
            key: cause.to_string(),
            explanation,
            where_to_look: format!("Look at {}.", cause.where_to_look()),
        }
    }

    /// The pairs whose start is their target are a kind of their own, where they all fail.
    fn samples(&self, lead: Option<Cause>) -> Vec<Sample> {
        let is_apart = |outcome: &Outcome| {
            self.causes.contains(&Cause::SameSquare) && outcome.pair.is_same_square()
        };
        let mut failed: Vec<&Outcome> = self.failed().collect();
        failed.sort_by_cached_key(|outcome| {
            let Pair { from, to } = outcome.pair;
            let shows_cause = lead.is_none_or(|cause| cause.shows_in(outcome));
            let span = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            (
                !shows_cause,
                from == to,
                outcome.pair.fewest_moves(),
                span,
                outcome.pair.numbers(self.base),
            )
        });
        let mut samples = Vec::new();
        while let Some(&smallest) = failed.first() {
            let count_before = failed.len();
            failed.retain(|other| {
                (other.failure(), is_apart(other)) != (smallest.failure(), is_apart(smallest))
            });
            samples.extend(
                smallest
                    .failure()
                    .map(|kind| self.sample(smallest, kind, count_before - failed.len())),
            );
        }
        samples
    }

    fn sample(&self, outcome: &Outcome, kind: Failure, count: usize) -> Sample {
        let explanation = outcome
            .judgement()
            .map(|judgement| judgement.explain(&Board::default(), Safety::Off, Spelling::Name));
        Sample {
            kind,
            title: format!(
                "{}: {} {}",
                kind.label(),
                grouped(count),
                if count == 1 { "pair" } else { "pairs" }
            ),
            pair: outcome.pair,
            call: self.call.for_pair(outcome.pair, self.base),
            printed: outcome.printed.clone(),
            returned: outcome.returned.clone(),
            fault: match outcome.conflict.filter(|&it| Some(it) != self.usual_conflict()) {
                Some(conflict) => format!("{conflict} {}", fault(outcome)),
                None => fault(outcome),
            },
            error: outcome.error().cloned(),
            judgement: outcome.judgement().cloned(),
            bad_hop: explanation.and_then(|explanation| explanation.bad_hop),
            shortest_route: outcome.pair.shortest_route(),
        }
    }

    fn how_it_was_called(&self) -> String {
        let source = match self.call.origin {
            Origin::Given => "",
            Origin::Example { .. } => " That call is from its own example.",
            Origin::Guess => {
                " That call was found by trying. If it is not the one that is meant, give the call."
            }
        };
        format!(
            "Called as {}, with squares counted from {}.{source}",
            self.call.in_general(),
            self.base.first()
        )
    }
}

/// What is wrong with a failing call, for under what it printed.
fn fault(outcome: &Outcome) -> String {
    let best = counted(outcome.pair.fewest_moves(), "move");
    match &outcome.result {
        CallResult::Route(judged) => {
            let explanation = judged.explain(&Board::default(), Safety::Off, Spelling::Name);
            match (judged.verdict, judged.run.claimed) {
                (Verdict::Shortest, Some(claim)) => {
                    format!(
                        "It says {}, but the route makes {}.",
                        counted(claim, "move"),
                        judged.moves()
                    )
                }
                (Verdict::TooLong { .. }, _) => {
                    let wasted_hop = explanation.details.first().map_or("", String::as_str);
                    format!(
                        "That takes {}, and the shortest route takes {best}. {wasted_hop}",
                        counted(judged.moves(), "move")
                    )
                }
                _ => explanation.headline,
            }
        }
        CallResult::Crashed(error) => format!("It crashed: {error}"),
        CallResult::TimedOut => {
            "It did not finish in time. That is an endless loop, or a search that is far too slow."
                .into()
        }
        _ if outcome.pair.is_same_square()
            && !(outcome.printed.is_empty() && outcome.returned.is_empty()) =>
        {
            "That may be deliberate, but it has no route. The route is that one square, in 0 moves."
                .into()
        }
        CallResult::Count(_) if outcome.is_right_count() => {
            "The count is right, but there is no route with it.".into()
        }
        CallResult::Count(claim) => {
            format!("It says {}, but the shortest route takes {best}.", counted(*claim, "move"))
        }
        CallResult::Unread if !(outcome.printed.is_empty() && outcome.returned.is_empty()) => {
            format!("No route could be read in that. The shortest takes {best}.")
        }
        CallResult::NoRoute | CallResult::Unread => {
            format!("It gave no route. The shortest takes {best}.")
        }
    }
}
