//! The verdicts on all that a program printed.

use std::collections::HashMap;

use super::judge::shortest_route;
use super::output::{Doubt, PrintedAnswer, Transcript, read_output};
use super::{Explanation, Given, Judgement, Notes, OutputError, Reading};
use crate::board::{Board, Safety, Spell, Spelling, Square};
use crate::notation::counted;

/// The verdict on one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Route(Judgement),
    NoAnswer(NoAnswer),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NoAnswer {
    pub line: usize,
    pub ends: Option<(Square, Square)>,
    pub reading: Reading,
    /// The route that it should have given.
    pub best: Option<Vec<Square>>,
}

/// The verdicts under one reading of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// Never empty.
    pub findings: Vec<Finding>,
    pub notes: Notes,
}

pub(crate) enum Reviewed {
    Certain(Review),
    Doubtful(Dilemma),
}

/// Two readings that are as likely as each other, and whose verdicts differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dilemma {
    pub doubt: Doubt,
    pub line: usize,
    /// In the order of [`Doubt::readings`].
    pub reviews: [Review; 2],
}

pub(crate) fn review(
    text: &str,
    given: &Given,
    board: &Board,
    safety: Safety,
) -> Result<Reviewed, OutputError> {
    let (transcript, rivals) = read_output(text, given)?;
    let first = Review::new(transcript, board, safety);
    for rival in rivals {
        let second = Review::new(rival.transcript, board, safety);
        if !first.failures().map(Finding::label).eq(second.failures().map(Finding::label)) {
            return Ok(Reviewed::Doubtful(Dilemma {
                doubt: rival.doubt,
                line: rival.line,
                reviews: [first, second],
            }));
        }
    }
    Ok(Reviewed::Certain(first))
}

impl Review {
    fn new(Transcript { answers, notes }: Transcript, board: &Board, safety: Safety) -> Self {
        let mut known = HashMap::new();
        let mut route =
            |ends| known.entry(ends).or_insert_with(|| shortest_route(board, safety, ends)).clone();
        let finding = |answer| match answer {
            PrintedAnswer::Route(run) => {
                let best = route((run.from, run.to)).map(|route| route.len() - 1);
                Finding::Route(Judgement::against(best, run, board, safety))
            }
            PrintedAnswer::Nothing { line, ends, reading } => {
                Finding::NoAnswer(NoAnswer { line, ends, reading, best: ends.and_then(&mut route) })
            }
        };
        Self { findings: answers.into_iter().map(finding).collect(), notes }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| !finding.passes())
    }

    /// "2 of 3 runs are right."
    pub fn total(&self) -> String {
        let all = self.findings.len();
        let right = self.findings.len() - self.failures().count();
        format!(
            "{right} of {} {} right.",
            counted(all, "run"),
            if right == 1 { "is" } else { "are" }
        )
    }

    /// The total, if there are several runs, and the first failure.
    pub fn summary(&self, board: &Board, safety: Safety, preferred: Spelling) -> String {
        let headline = |run: usize| self.findings[run].explain(board, safety, preferred).headline;
        match (self.findings.len(), self.findings.iter().position(|finding| !finding.passes())) {
            (1, _) => headline(0),
            (_, None) => self.total(),
            (_, Some(run)) => format!("{} Run {}. {}", self.total(), run + 1, headline(run)),
        }
    }
}

impl Dilemma {
    pub fn headline(&self) -> String {
        format!("Line {} can be read in two ways, and the verdicts differ.", self.line)
    }
}

impl Finding {
    /// To give no route is right where there is none.
    pub fn passes(&self) -> bool {
        match self {
            Self::Route(judgement) => judgement.is_right(),
            Self::NoAnswer(nothing) => nothing.ends.is_some() && nothing.best.is_none(),
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Route(judgement) => judgement.label(),
            Self::NoAnswer(_) if self.passes() => "Rightly no route",
            Self::NoAnswer(_) => "No answer",
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Route(judgement) = self { Some(judgement) } else { None }
    }

    pub fn ends(&self) -> Option<(Square, Square)> {
        match self {
            Self::Route(judgement) => Some((judgement.run.from, judgement.run.to)),
            Self::NoAnswer(nothing) => nothing.ends,
        }
    }

    pub fn reading(&self) -> Reading {
        match self {
            Self::Route(judgement) => judgement.run.reading,
            Self::NoAnswer(nothing) => nothing.reading,
        }
    }

    pub fn explain(&self, board: &Board, safety: Safety, preferred: Spelling) -> Explanation {
        let NoAnswer { line, ends, reading, best } = match self {
            Self::Route(judgement) => return judgement.explain(board, safety, preferred),
            Self::NoAnswer(nothing) => nothing,
        };
        let reading = reading.or_preferred(preferred);
        let headline = match (ends.map(|(from, to)| (reading.write(from), reading.write(to))), best)
        {
            (None, _) => format!("No answer: the call on line {line} gave no route."),
            (Some((from, to)), Some(best)) => {
                format!(
                    "No answer: it gave no route, but {from} to {to} takes {}.",
                    counted(best.len() - 1, "move")
                )
            }
            (Some((from, to)), None) => {
                format!("Right: it gave no route, and there is none from {from} to {to}.")
            }
        };
        Explanation { headline, comparison: best.clone(), ..Explanation::default() }
    }
}
