use std::rc::Rc;

use crate::app::document::Problem;
use crate::check::program::{Language, ProgramReport, Trial, TrialError, is_driver_output};
use crate::check::{Doubt, Explanation, Finding, Given, Judgement, OutputError, Review, Reviewed, review};
use crate::notation::MAX_TEXT;

/// What has been made of the pasted text.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Report {
    #[default]
    Empty,
    Unreadable(Rc<OutputError>),
    Judged(Runs),
    /// It has runs once the visitor has chosen a reading.
    Doubtful(Readings, Option<Runs>),
    /// A program. Only the Run button makes it `Running`.
    NotRun(Language),
    Running,
    Tested(Result<Rc<ProgramReport>, TrialError>),
}

/// What the visitor has asked to see of pasted output.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Picked {
    pub reading: Option<usize>,
    /// Until one is picked, the first failure is shown.
    pub run: Option<usize>,
}

/// Two readings of the text, whose verdicts differ.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Readings {
    pub headline: String,
    pub doubt: Doubt,
    pub summaries: [String; 2],
}

/// The judged runs, and the one that is shown.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Runs {
    pub review: Rc<Review>,
    /// The same whichever run is shown, so that the list under it stays put.
    pub summary: String,
    pub selected: usize,
    pub explanation: Rc<Explanation>,
}

impl Report {
    pub fn new(text: &str, given: &Given, problem: &Problem, picked: Picked) -> Self {
        if text.trim().is_empty() {
            return Self::Empty;
        }
        // Text past the limit goes on to the reader, which says so.
        if text.len() <= MAX_TEXT {
            if is_driver_output(text) {
                return Self::Tested(Trial::report_on_output(text).map(Rc::new));
            }
            if let Some(language) = Language::of_text(text) {
                return Self::NotRun(language);
            }
        }
        match review(text, given, &problem.board, problem.safety) {
            Err(error) => Self::Unreadable(Rc::new(error)),
            Ok(Reviewed::Certain(review)) => Self::Judged(Runs::new(review, picked.run, problem)),
            Ok(Reviewed::Doubtful(dilemma)) => {
                let summaries = dilemma.reviews.each_ref().map(|review| review.summary(&problem.board, problem.safety));
                let runs =
                    picked.reading.map(|reading| Runs::new(dilemma.reviews[reading].clone(), picked.run, problem));
                Self::Doubtful(Readings { headline: dilemma.headline(), doubt: dilemma.doubt, summaries }, runs)
            }
        }
    }

    pub fn runs(&self) -> Option<&Runs> {
        match self {
            Self::Judged(runs) | Self::Doubtful(_, Some(runs)) => Some(runs),
            _ => None,
        }
    }

    pub fn program(&self) -> Option<&Rc<ProgramReport>> {
        if let Self::Tested(Ok(report)) = self { Some(report) } else { None }
    }
}

impl Runs {
    fn new(review: Review, picked: Option<usize>, problem: &Problem) -> Self {
        let findings = &review.findings;
        let first_fault =
            findings.iter().position(|finding| !finding.passes()).or_else(|| findings.iter().position(is_faulty));
        let selected = picked.or(first_fault).unwrap_or(0);
        let summary = review.summary(&problem.board, problem.safety);
        let mut runs = Self { review: Rc::new(review), summary, selected: 0, explanation: Rc::default() };
        runs.select(selected, problem);
        runs
    }

    pub fn select(&mut self, run: usize, problem: &Problem) {
        self.selected = run.min(self.review.findings.len() - 1);
        self.explanation = Rc::new(self.shown().explain(&problem.board, problem.safety));
    }

    pub fn shown(&self) -> &Finding {
        &self.review.findings[self.selected]
    }

    /// The next run with a fault, going round.
    pub fn next_fault(&self) -> Option<usize> {
        let findings = &self.review.findings;
        (self.selected + 1..findings.len()).chain(0..self.selected).find(|&run| is_faulty(&findings[run]))
    }
}

fn is_faulty(finding: &Finding) -> bool {
    !finding.passes() || finding.judgement().is_some_and(Judgement::has_wrong_claim)
}
