//! The Check tab: pasted output, and the verdicts on it.

use std::rc::Rc;

use super::{Problem, State, Tab};
use crate::notation::{Base, Given, ParseError, read_runs};
use crate::practice::{Explanation, Judgement};

pub(crate) const BASES: [(Option<Base>, &str, &str); 3] =
    [(None, "auto", "0, unless only 1 fits"), (Some(Base::Zero), "0", "0"), (Some(Base::One), "1", "1")];

#[derive(Clone, Default)]
pub(crate) struct Checking {
    pub text: Rc<str>,
    pub base: Option<Base>,
    /// Whether From and To overrule the endpoints in the text.
    pub uses_board_ends: bool,
    pub judgements: Rc<[Judgement]>,
    pub notes: Rc<[String]>,
    pub selected: usize,
    pub explanation: Rc<Explanation>,
}

impl State {
    /// The pasted run that the board is showing.
    pub fn shown_run(&self) -> Option<&Judgement> {
        self.checking.shown().filter(|_| self.tab == Tab::Check)
    }
}

impl Checking {
    fn shown(&self) -> Option<&Judgement> {
        self.judgements.get(self.selected)
    }

    pub(super) fn judge(&mut self, problem: &Problem) -> Result<(), ParseError> {
        (self.judgements, self.notes) = Default::default();
        if self.text.trim_ascii().is_empty() {
            return Ok(());
        }
        let [from, to] = [problem.from, problem.to].map(|end| end.filter(|_| self.uses_board_ends));
        let (runs, notes) =
            read_runs(&self.text, &Given { size: problem.size(), base: self.base, from, to, san_start: problem.from })?;
        self.judgements =
            runs.into_iter().map(|run| Judgement::new(run, &problem.board, problem.safe)).collect::<Vec<_>>().into();
        self.notes = notes.sentences().collect::<Vec<_>>().into();
        self.select(self.selected, problem);
        Ok(())
    }

    pub(super) fn select(&mut self, run: usize, problem: &Problem) {
        self.selected = run.min(self.judgements.len().saturating_sub(1));
        self.explanation =
            Rc::new(self.shown().map(|shown| shown.explain(&problem.board, problem.safe)).unwrap_or_default());
    }
}
