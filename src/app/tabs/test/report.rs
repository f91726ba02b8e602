use std::rc::Rc;

use crate::app::document::Problem;
use crate::check::{Explanation, Given, Judgement, Notes, OutputError, Verdict, read_runs};

/// What has been made of the pasted text.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Report {
    #[default]
    Empty,
    Unreadable(Rc<OutputError>),
    Judged(Runs),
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
            Self::Empty | Self::Unreadable(_) => None,
        }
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
