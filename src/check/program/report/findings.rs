//! What a trial found, put into words.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::cause::Cause;
use super::samples::Sample;
use crate::board::{Size, Square};
use crate::check::program::pair::{ALL_PAIRS, Pair, SAME_SQUARE_PAIRS};
use crate::check::program::run::answer::{CallResult, Conflict};
use crate::check::program::run::call::{Call, Origin};
use crate::check::program::run::outcome::{Failure, Outcome};
use crate::check::program::watch::TracedFailure;
use crate::check::{Base, Reading};
use crate::notation::grouped;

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
    /// Its own route from a1 to h8, if it passes every pair.
    pub longest_route: Vec<Square>,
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

impl ProgramReport {
    /// "4,096 of 4,096 pairs".
    pub fn score(&self) -> String {
        score(self.passed, self.pairs)
    }
}

pub(crate) fn score(passed: usize, pairs: usize) -> String {
    format!("{} of {} pairs", grouped(passed), grouped(pairs))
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
    /// The failing call that was made again, line by line.
    pub traced: Option<(Pair, TracedFailure)>,
}

impl Findings<'_> {
    pub fn report(&self, mut notes: Vec<String>) -> ProgramReport {
        let pairs = self.outcomes.len();
        let passed = pairs - self.failed().count();
        let lead = self.lead();
        let samples = self.samples(lead);
        let mut sentences = Vec::from_iter(self.usual_conflict().map(|it| it.to_string()));
        sentences.extend(lead.map(|cause| cause.headline(self.base)));
        sentences.extend(samples.iter().find_map(|sample| self.sentence_on_loop(sample)));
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
            reading: self.call.reading(self.base),
            longest_route: if passed == ALL_PAIRS { self.longest_route() } else { Vec::new() },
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

    fn longest_route(&self) -> Vec<Square> {
        let across = self.outcomes.iter().find(|outcome| outcome.pair == Pair::new([0, 0], [7, 7]));
        across.map(|outcome| outcome.path().to_vec()).unwrap_or_default()
    }

    /// The smallest call that runs away, or else that ends with no route. Others need no trace.
    pub fn outcome_to_trace(&self) -> Option<&Outcome> {
        let samples = self.samples(self.lead());
        let outcomes =
            samples.iter().filter_map(|it| self.failed().find(|own| own.pair == it.pair));
        let hang = outcomes.clone().find(|outcome| outcome.result == CallResult::TimedOut);
        let runaway = outcomes.clone().find(|outcome| outcome.is_runaway());
        let missed = outcomes.clone().find(|outcome| outcome.has_missed_target());
        hang.or(runaway).or(missed.filter(|_| self.lead().is_none()))
    }

    /// What one call's trace shows is named as the cause only if all the outcomes show none.
    pub fn add_trace(&mut self, pair: Pair, study: impl FnOnce(&Outcome) -> TracedFailure) {
        let Some(outcome) = self.failed().find(|outcome| outcome.pair == pair) else { return };
        let traced = study(outcome);
        if let Some(insight) = traced.insight.as_ref().filter(|_| self.lead().is_none()) {
            self.causes.insert(0, insight.cause);
        }
        self.traced = Some((pair, traced));
    }

    pub(super) fn trace_of(&self, pair: Pair) -> Option<&TracedFailure> {
        self.traced.as_ref().filter(|(traced, _)| *traced == pair).map(|(_, failure)| failure)
    }

    fn sentence_on_loop(&self, sample: &Sample) -> Option<String> {
        let lines = self.trace_of(sample.pair).and_then(|traced| traced.loop_lines.as_ref());
        let call = self.call.short_for_pair(sample.pair, self.base);
        match lines {
            Some(lines) => Some(format!("{call} seems to be in an endless loop, at {lines}.")),
            None if sample.kind == Failure::TimedOut => {
                Some(format!("{call} seems to be in an endless loop."))
            }
            None => None,
        }
    }

    pub fn failed(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.failure().is_some())
    }

    /// The conflict that most of the failures have, if they have one.
    pub(super) fn usual_conflict(&self) -> Option<Conflict> {
        let conflict = self.failed().find_map(|outcome| outcome.conflict)?;
        let cases = self.failed().filter(|outcome| outcome.conflict == Some(conflict)).count();
        (cases * 2 > self.failed().count()).then_some(conflict)
    }

    /// The cause that the report leads with. A slip on 64 pairs must not hide a fault on many more.
    pub(super) fn lead(&self) -> Option<Cause> {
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
        let insight = self.traced.as_ref().and_then(|(_, traced)| traced.insight.as_ref());
        let (mut explanation, where_to_look) = match insight.filter(|it| it.cause == cause) {
            Some(insight) => (insight.evidence.clone(), insight.where_to_look.as_str()),
            None => (cause.evidence(cases), cause.where_to_look()),
        };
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
            where_to_look: format!("Look at {where_to_look}."),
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
