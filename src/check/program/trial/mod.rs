//! A whole test of a program: what it knows so far, and what to launch next. A `now` is in
//! milliseconds.

mod answers;
mod clock;
mod launch;
mod leftover;
mod order;
mod pace;
mod reporting;
mod stages;
#[cfg(test)]
mod tests;
mod tracing;

use std::collections::VecDeque;
use std::rc::Rc;

use super::find_call::finder::CallFinder;
use super::find_call::tried::Tried;
use super::pair::{ALL_PAIRS, Pair};
use super::question::Question;
use super::report::findings::EarlyEnd;
use super::run::call::{Call, Origin};
use super::run::job::Job;
use super::run::outcome::Outcome;
use super::run::script::Script;
use super::source::Program;
use super::watch::tracing::Tracing;
use crate::check::Base;
use clock::Clock;
pub(crate) use clock::Limits;
pub(crate) use launch::{Interruption, OutputLine};
use pace::Pace;
pub(crate) use pace::rough_time;
use stages::Stage;
use tracing::Purpose;

/// In bytes. The page cannot pause a program that prints faster than it is read, so one that
/// prints much is given its pairs a few at a time.
const MOST_OUTPUT_OF_JOB: usize = 40_000_000;

pub(crate) struct Trial {
    purpose: Purpose,
    /// `None` for a command.
    program: Option<Rc<Program>>,
    finder: CallFinder,
    /// The call that the finder settled on.
    chosen: Option<Tried>,
    base: Option<Base>,
    /// Nothing but its answers shows that it counts from 1.
    is_base_inferred: bool,
    stage: Stage,
    waiting: VecDeque<Pair>,
    clock: Clock,

    /// The script of the present launch, if it is JavaScript.
    script: Option<Script>,
    /// Whether this launch has answered all the probes of some call.
    has_answered: bool,
    /// How many of the waiting pairs are left for a later launch.
    pairs_held_back: usize,
    /// The most bytes that one call has printed.
    longest_output: usize,

    outcomes: Vec<Outcome>,
    rechecks: Vec<Outcome>,
    fresh_outcomes: Vec<Outcome>,
    pace: Pace,
    interruptions: usize,
    interruptions_in_a_row: usize,
    early_end: Option<EarlyEnd>,
    tracing: Option<Tracing>,
}

impl Trial {
    /// `call` is as the user wrote it. Without it or `base`, the trial finds out.
    pub fn new(
        program: Program,
        call: Option<&str>,
        base: Option<Base>,
        limits: Limits,
    ) -> Result<Self, Question> {
        let program = Rc::new(program);
        let finder = CallFinder::new(program.clone(), call)?;
        Ok(Self::with_finder(finder, Some(program), base, limits))
    }

    /// A trial of a command, which needs no driver. `shown` describes it, with placeholders.
    pub fn of_command(shown: String, base: Option<Base>, limits: Limits) -> Self {
        let finder = CallFinder::of_command(Call::described(Origin::Given, shown));
        Self::with_finder(finder, None, base, limits)
    }

    fn with_finder(
        finder: CallFinder,
        program: Option<Rc<Program>>,
        base: Option<Base>,
        limits: Limits,
    ) -> Self {
        Self {
            purpose: Purpose::Test,
            tracing: None,
            program,
            stage: if finder.is_over() { Stage::Over } else { Stage::FindingCall },
            finder,
            chosen: None,
            base,
            is_base_inferred: false,
            waiting: VecDeque::new(),
            clock: Clock::new(limits),
            script: None,
            has_answered: false,
            pairs_held_back: 0,
            longest_output: 0,
            outcomes: Vec::new(),
            rechecks: Vec::new(),
            fresh_outcomes: Vec::new(),
            pace: Pace::default(),
            interruptions: 0,
            interruptions_in_a_row: 0,
            early_end: None,
        }
    }

    /// What to launch next, until the trial is over.
    pub fn next_job(&self) -> Option<Job> {
        let call = match self.stage {
            Stage::Over => return None,
            Stage::FindingCall => return self.finder.next_job(),
            Stage::Tracing => return self.tracing.as_ref().map(Tracing::job),
            _ => &self.chosen.as_ref()?.call,
        };
        let most_pairs = (MOST_OUTPUT_OF_JOB / self.longest_output.max(1)).max(1);
        let pairs = self.waiting.iter().copied().take(most_pairs).collect();
        Some(Job {
            is_each_afresh: matches!(self.stage, Stage::Rechecking | Stage::AskingAfresh),
            ..Job::new(call.setup.clone(), vec![call.clone()], pairs, self.base())
        })
    }

    /// The time for the whole run is up.
    pub fn run_out_of_time(&mut self) {
        self.break_off(EarlyEnd::OutOfTime);
    }

    pub fn stop(&mut self) {
        self.break_off(EarlyEnd::Stopped);
    }

    /// The pairs are all over before a call is traced.
    fn break_off(&mut self, reason: EarlyEnd) {
        if self.stage != Stage::Tracing {
            self.early_end = Some(reason);
        }
        self.stage = Stage::Over;
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Whether only its slowness or Stop has kept it from the remaining pairs.
    pub fn can_go_on(&self) -> bool {
        matches!(self.early_end, Some(EarlyEnd::Slow | EarlyEnd::Stopped))
            && (1..ALL_PAIRS).contains(&self.outcomes.len())
    }

    /// Asks the remaining pairs, however long they take.
    pub fn go_on(&mut self) {
        self.early_end = None;
        self.tracing = None;
        self.clock.limits.failing_run = u64::MAX;
        self.enter(Stage::Asking, self.next_round());
    }

    fn base(&self) -> Base {
        match self.stage {
            Stage::FindingCall => Base::Zero,
            Stage::TryingBase(base) => base,
            _ => self.base.unwrap_or(Base::Zero),
        }
    }
}
