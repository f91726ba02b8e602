use std::rc::Rc;

use crate::app::document::Problem;
use crate::check::program::{Language, ProgramReport, Trial, TrialError, is_driver_output};
use crate::check::{Explanation, Given, Judgement, Notes, OutputError, Verdict, read_runs};
use crate::notation::MAX_TEXT;

/// What has been made of the pasted text.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Report {
    #[default]
    Empty,
    Unreadable(Rc<OutputError>),
    Judged(Runs),
    /// A program. Only the Run button makes it `Running`.
    NotRun(Language),
    Running,
    Tested(Result<Rc<ProgramReport>, TrialError>),
}

/// The judged runs, of which there is at least one, and the one that is shown.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Runs {
    pub all: Rc<Vec<Judgement>>,
    pub notes: Rc<Notes>,
    pub selected: usize,
    pub explanation: Rc<Explanation>,
}

impl Report {
    pub fn new(text: &str, given: &Given, problem: &Problem, selected: usize) -> Self {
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
        match read_runs(text, given) {
            Err(error) => Self::Unreadable(Rc::new(error)),
            Ok((runs, notes)) => {
                let all = runs.into_iter().map(|run| Judgement::new(run, &problem.board, problem.safe)).collect();
                let mut runs =
                    Runs { all: Rc::new(all), notes: Rc::new(notes), selected: 0, explanation: Rc::default() };
                runs.select(selected, problem);
                Self::Judged(runs)
            }
        }
    }

    pub fn runs(&self) -> Option<&Runs> {
        match self {
            Self::Judged(runs) => Some(runs),
            _ => None,
        }
    }

    pub fn program(&self) -> Option<&Rc<ProgramReport>> {
        if let Self::Tested(Ok(report)) = self { Some(report) } else { None }
    }
}

impl Runs {
    pub fn select(&mut self, run: usize, problem: &Problem) {
        self.selected = run.min(self.all.len() - 1);
        self.explanation = Rc::new(self.shown().explain(&problem.board, problem.safe));
    }

    pub fn shown(&self) -> &Judgement {
        &self.all[self.selected]
    }

    /// The next run with a fault, going round.
    pub fn next_fault(&self) -> Option<usize> {
        let is_faulty = |&run: &usize| self.all[run].verdict != Verdict::Shortest || self.all[run].has_wrong_claim();
        (self.selected + 1..self.all.len()).chain(0..self.selected).find(is_faulty)
    }

    pub fn summary(&self) -> String {
        let headline = &self.explanation.headline;
        if self.all.len() == 1 {
            return headline.clone();
        }
        let shortest = self.all.iter().filter(|judgement| judgement.verdict == Verdict::Shortest).count();
        format!("{} runs, {shortest} shortest. Run {}. {headline}", self.all.len(), self.selected + 1)
    }
}
