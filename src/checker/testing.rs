//! Carries out a trial's jobs in the page's sandboxes, one after another, and keeps their time.

use std::rc::Rc;

use super::messages::{Report, Request, ToPage};
use crate::check::program::{
    Interruption, LineKind, Program, ProgramError, ProgramReport, Question, Trial,
};

/// In milliseconds.
const CALL_TIME: u64 = 2000;
/// A sandbox's start-up, on a busy machine, is not the first call's fault.
const START_TIME: u64 = 1000;
const RUN_TIME: u64 = 15_000;

pub(super) struct Testing {
    /// The request that the report will answer.
    request: u32,
    trial: Trial,
    call_ends_at: u64,
    run_ends_at: u64,
}

pub(super) fn tested(result: Result<ProgramReport, Question>) -> Report {
    Report::Tested { result: result.map(Rc::new), can_run_again: true }
}

impl Testing {
    pub fn new(request: &Request, now: u64) -> Result<Self, Question> {
        let call = Some(request.call.trim()).filter(|call| !call.is_empty());
        let trial =
            Trial::new(Program::of_pasted_javascript(&request.text), call, request.given.base)?;
        Ok(Self { request: request.number, trial, call_ends_at: now, run_ends_at: now + RUN_TIME })
    }

    /// The next launch, or the report if there is none.
    pub fn next_step(&mut self, launch: u32, now: u64) -> ToPage {
        self.call_ends_at = now + START_TIME + CALL_TIME;
        match self.trial.next_job() {
            Some(job) => ToPage::Launch { launch, script: self.trial.begin(&job) },
            None => ToPage::Report { request: self.request, report: tested(self.trial.report()) },
        }
    }

    /// Says whether that ends the launch.
    pub fn hear(&mut self, line: &str, now: u64) -> bool {
        match self.trial.hear(line) {
            LineKind::Stray => false,
            LineKind::Progress => {
                self.call_ends_at = now + CALL_TIME;
                now > self.run_ends_at && self.trial.run_out_of_time()
            }
            LineKind::End => {
                self.trial.end_job(None);
                true
            }
        }
    }

    pub fn hear_death(&mut self, error: ProgramError) {
        self.trial.end_job(Some(Interruption::Died(error)));
    }

    /// For when there is nothing to hear. Says whether that ends the launch.
    pub fn check_time(&mut self, now: u64) -> bool {
        let has_hung = now > self.call_ends_at;
        if has_hung {
            self.trial.end_job(Some(Interruption::TimedOut));
        }
        has_hung
    }

    pub fn stop(&mut self) {
        self.trial.stop();
    }

    pub fn answered(&self) -> usize {
        self.trial.answered()
    }
}
