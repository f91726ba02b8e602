//! Which pairs to ask next, and what to make of a launch that breaks off. A `now` is in
//! milliseconds.

mod reporting;
mod stages;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use super::Language;
use super::call::{Call, Origin};
use super::clock::{Clock, Limits};
use super::finder::Finder;
use super::job::Job;
use super::outcome::{Outcome, Pair};
use super::pace::Pace;
use super::protocol::{ErrorReport, Event, ProgramError, Reply, read_event};
use super::question::Question;
use super::report::{ALL_PAIRS, EarlyEnd};
use super::script::Script;
use super::source::Program;
use super::tried::Tried;
use crate::check::Base;
use stages::{Stage, shows_base};

/// A call that runs away or ends the program costs seconds, so the run ends after this many in a
/// row, or three times as many in all.
const MOST_INTERRUPTIONS: usize = 3;

/// How a launch ended, if its driver did not finish.
pub(crate) enum Interruption {
    TimedOut,
    Died(ProgramError),
    /// It died for want of this, which is no fault of the program's.
    Lacked(&'static str),
}

/// What a line of a launch's output was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineKind {
    Stray,
    Progress,
    /// The launch has no more to tell.
    End,
}

pub(crate) struct Trial {
    /// `None` for a command.
    program: Option<Rc<Program>>,
    finder: Finder,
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

    outcomes: Vec<Outcome>,
    rechecks: Vec<Outcome>,
    fresh_outcomes: Vec<Outcome>,
    pace: Pace,
    interruptions: usize,
    interruptions_in_a_row: usize,
    early_end: Option<EarlyEnd>,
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
        let finder = Finder::new(program.clone(), call)?;
        Ok(Self::with_finder(finder, Some(program), base, limits))
    }

    /// A trial of a command, which needs no driver. `shown` describes it, with placeholders.
    pub fn of_command(shown: String, base: Option<Base>, limits: Limits) -> Self {
        let finder = Finder::of_command(Call::described(Origin::Given, shown));
        Self::with_finder(finder, None, base, limits)
    }

    fn with_finder(
        finder: Finder,
        program: Option<Rc<Program>>,
        base: Option<Base>,
        limits: Limits,
    ) -> Self {
        Self {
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
            _ => &self.chosen.as_ref()?.call,
        };
        Some(Job {
            setup: call.setup.clone(),
            calls: vec![call.clone()],
            pairs: self.waiting.iter().copied().collect(),
            base: self.base(),
            is_each_afresh: matches!(self.stage, Stage::Rechecking | Stage::AskingAfresh),
        })
    }

    /// Begins a launch, and gives what the interpreter is to read: a script for JavaScript, or JSON
    /// for a driver. A command has nothing to read, and nothing to load.
    pub fn begin(&mut self, job: &Job, now: u64) -> String {
        self.has_answered = false;
        self.clock.begin_launch(now);
        let (Some(program), Some(setup)) = (&self.program, &job.setup) else {
            self.clock.hear_loaded(now);
            return String::new();
        };
        if program.language() != Language::JavaScript {
            return job.as_json(program, setup);
        }
        let mut script = Script::new(program, setup, job);
        let text = std::mem::take(&mut script.text);
        self.script = Some(script);
        text
    }

    /// How long the launch may be silent, from its start or its latest progress.
    pub fn patience(&self) -> u64 {
        self.clock.patience()
    }

    /// Takes a line that the launch printed.
    pub fn hear(&mut self, line: &str, now: u64) -> LineKind {
        let is_finding = self.stage == Stage::FindingCall;
        match read_event(line) {
            Some(Event::Has { name, call }) if is_finding => self.finder.hear_listed(name, call),
            Some(Event::LoadFailed(error_report)) if is_finding => {
                self.finder.hear_load_failed(self.located(error_report))
            }
            Some(Event::LoadFailed(_)) => {}
            Some(Event::Ready) => self.clock.hear_loaded(now),
            Some(Event::Answered(numbers, reply)) if self.awaited_numbers() == Some(numbers) => {
                self.take(Reply { error_report: self.located(reply.error_report), ..reply }, now);
            }
            Some(Event::Done) => {
                self.clock.hear_loaded(now);
                return LineKind::End;
            }
            _ => return LineKind::Stray,
        }
        if self.is_stage_done() { LineKind::End } else { LineKind::Progress }
    }

    /// Says that the launch is over. An interruption costs the pair that was being answered.
    pub fn end_job(&mut self, interruption: Option<Interruption>) {
        match interruption {
            Some(Interruption::TimedOut) => self.time_out(),
            Some(Interruption::Died(error)) => {
                self.lose_launch(self.located(ErrorReport { error: Some(error), lacks: None }))
            }
            Some(Interruption::Lacked(thing)) => {
                self.lose_launch(ErrorReport { error: None, lacks: Some(thing.into()) })
            }
            None if self.stage == Stage::FindingCall && !self.has_answered => {
                self.finder.hear_done()
            }
            // A launch that skipped its pairs would skip them again.
            None if !self.waiting.is_empty() => self.give_up(EarlyEnd::WouldNotStart),
            None => {}
        }
        self.advance_if_done();
    }

    /// Ends a launch of a command, which was given only the job's first pair. With no `reply`, it
    /// timed out.
    pub fn end_single_call(&mut self, reply: Option<Reply>, now: u64) {
        match reply {
            Some(reply) => self.take(reply, now),
            None => self.time_out(),
        }
        self.advance_if_done();
    }

    /// The time for the whole run is up.
    pub fn run_out_of_time(&mut self) {
        self.stage = Stage::Over;
        self.early_end = Some(EarlyEnd::OutOfTime);
    }

    pub fn stop(&mut self) {
        self.stage = Stage::Over;
        self.early_end = Some(EarlyEnd::Stopped);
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

    fn awaited_numbers(&self) -> Option<[i32; 4]> {
        let pair = if self.stage == Stage::FindingCall {
            self.finder.awaited()
        } else {
            *self.waiting.front()?
        };
        Some(pair.numbers(self.base()))
    }

    fn located(&self, error_report: ErrorReport) -> ErrorReport {
        match (&self.script, &self.program) {
            (Some(script), Some(program)) => ErrorReport {
                error: error_report.error.map(|error| script.locate(program, error)),
                ..error_report
            },
            _ => error_report,
        }
    }

    fn take(&mut self, reply: Reply, now: u64) {
        let is_runaway = reply.error_report.error.as_ref().is_some_and(ProgramError::is_runaway);
        if is_runaway {
            self.clock.hear_runaway(now);
        } else {
            let took = self.clock.end_wait(now);
            if let (Stage::Asking, Some(&pair)) = (self.stage, self.waiting.front()) {
                self.pace.add(pair, took);
            }
        }
        if self.stage == Stage::FindingCall {
            self.has_answered = self.finder.hear_reply(reply);
            return;
        }
        self.record(Some(reply));
        if is_runaway {
            self.count_interruption();
        } else {
            self.interruptions_in_a_row = 0;
            self.give_up_if_slow_and_wrong();
        }
    }

    fn time_out(&mut self) {
        // A search for a square that is off its board may well never end.
        let is_trying_base = matches!(self.stage, Stage::TryingBase(_));
        if is_trying_base || !self.clock.time_out() {
            self.blame(None);
        }
    }

    fn lose_launch(&mut self, error_report: ErrorReport) {
        self.clock.fail_second_try();
        self.blame(Some(Reply { error_report, ..Reply::default() }));
    }

    /// With no `reply`, the launch hung. No pair is blamed for what happened before it was asked.
    fn blame(&mut self, reply: Option<Reply>) {
        if self.stage == Stage::FindingCall {
            self.finder.hear_interruption(reply, self.clock.is_loaded);
        } else if !self.clock.is_loaded {
            self.give_up(EarlyEnd::WouldNotStart);
        } else if self.stage == Stage::Rechecking {
            self.record(reply);
            self.waiting.clear();
        } else {
            self.record(reply);
            self.count_interruption();
        }
    }

    fn count_interruption(&mut self) {
        if matches!(self.stage, Stage::Asking | Stage::AskingAfresh) {
            self.interruptions += 1;
            self.interruptions_in_a_row += 1;
            if self.interruptions_in_a_row >= MOST_INTERRUPTIONS
                || self.interruptions >= MOST_INTERRUPTIONS * 3
            {
                self.give_up(EarlyEnd::KeptFailing);
            }
        }
    }

    /// A program that has failed nothing runs to the end, since a pass means every pair.
    fn give_up_if_slow_and_wrong(&mut self) {
        if self.stage == Stage::Asking
            && self.pace.total > self.clock.limits.failing_run
            && self.has_failure()
        {
            self.give_up(EarlyEnd::Slow);
        }
    }

    fn has_failure(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.failure().is_some())
    }

    fn record(&mut self, reply: Option<Reply>) {
        let (Some(pair), Some(chosen)) = (self.waiting.pop_front(), &self.chosen) else { return };
        let habits = chosen.habits.counting_from(self.base());
        let outcome =
            reply.map_or(Outcome::timed_out(pair), |reply| Outcome::of(pair, &reply, &habits));
        match self.stage {
            Stage::TryingBase(base) if shows_base(&outcome) => {
                self.base = Some(base);
                self.is_base_inferred = base == Base::One;
            }
            Stage::Asking => self.outcomes.push(outcome),
            Stage::Rechecking => self.rechecks.push(outcome),
            Stage::AskingAfresh => self.fresh_outcomes.push(outcome),
            _ => {}
        }
    }
}
