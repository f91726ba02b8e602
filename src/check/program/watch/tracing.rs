//! Launching one call under the tracer, and following it to its end.

use std::rc::Rc;

use super::recorder::Recorder;
use super::recording::Recording;
use crate::check::program::pair::Pair;
use crate::check::program::run::call::{Call, Setup};
use crate::check::program::run::job::{Job, TraceLimits};
use crate::check::program::run::protocol::Reply;
use crate::check::{Base, Reading};

const MOST_LINES: usize = 5000;
/// These are in milliseconds.
const RECORDING_TIME: u64 = 20_000;
const TIME_AFTER_RECORDING: u64 = 1500;
const LONGEST_LINE: u64 = 200;
const LONGEST_SILENCE: u64 = 10_000;
const TIME_WITHOUT_TRACER: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TracingGoal {
    /// Only the recorded lines are wanted.
    Lines,
    /// The last moment is wanted too, though the call is known to fail.
    LastMoment,
    /// Tracing takes time, memory and stack, so a call that lacked one is made again without it.
    Verdict,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TracingStage {
    Traced,
    Untraced,
    Over,
}

pub(crate) struct Tracing {
    /// `None` for a program that is run from its top.
    pub call: Option<Call>,
    setup: Option<Rc<Setup>>,
    pub pair: Pair,
    pub base: Base,
    goal: TracingGoal,
    stage: TracingStage,
    pub(super) recorder: Recorder,
    /// `None` if the call did not end.
    pub reply: Option<Reply>,
}

impl Tracing {
    pub fn of_call(call: Call, pair: Pair, base: Base, goal: TracingGoal) -> Self {
        let recorder = Recorder::new(call.reading(base).first_number(), Some(pair));
        Self {
            setup: call.setup.clone(),
            call: Some(call),
            pair,
            base,
            goal,
            stage: TracingStage::Traced,
            recorder,
            reply: None,
        }
    }

    pub fn of_whole_program(setup: Setup, base: Base) -> Self {
        Self {
            setup: Some(Rc::new(setup)),
            call: None,
            pair: Pair::new([0, 0], [0, 0]),
            base,
            goal: TracingGoal::Verdict,
            stage: TracingStage::Traced,
            recorder: Recorder::new(base.first(), None),
            reply: None,
        }
    }

    pub fn reading(&self) -> Reading {
        self.call.as_ref().map_or(Reading::Pairs(self.base), |call| call.reading(self.base))
    }

    pub(super) fn recording(&self) -> Recording {
        self.recorder.recording(self.reading())
    }

    pub fn step_count(&self) -> usize {
        self.recorder.step_count()
    }

    pub fn has_collected_squares(&self) -> bool {
        self.recording().variables.iter().any(|variable| variable.is_ever_a_collection)
    }

    pub fn is_over(&self) -> bool {
        self.stage == TracingStage::Over
    }

    pub fn is_untraced(&self) -> bool {
        self.stage == TracingStage::Untraced
    }

    pub fn job(&self) -> Job {
        let time_after = match self.goal {
            TracingGoal::Lines => LONGEST_LINE,
            TracingGoal::LastMoment | TracingGoal::Verdict => TIME_AFTER_RECORDING,
        };
        let limits =
            TraceLimits { most_lines: MOST_LINES, recording_time: RECORDING_TIME, time_after };
        let calls = Vec::from_iter(self.call.clone());
        Job {
            runs_whole: self.call.is_none(),
            trace: (self.stage == TracingStage::Traced).then_some(limits),
            ..Job::new(self.setup.clone(), calls, vec![self.pair], self.base)
        }
    }

    /// How long the launch may be silent.
    pub fn patience(&self) -> u64 {
        if self.is_untraced() { TIME_WITHOUT_TRACER } else { LONGEST_SILENCE }
    }

    /// Says whether the line was one of the trace.
    pub fn hear(&mut self, line: &str) -> bool {
        self.stage == TracingStage::Traced && self.recorder.hear(line)
    }

    pub fn hear_reply(&mut self, reply: Reply) {
        if self.is_untraced() || !self.was_stopped() {
            self.reply = Some(reply);
        }
    }

    fn was_stopped(&self) -> bool {
        self.recorder.end.as_ref().is_some_and(|end| end.was_stopped)
    }

    pub fn end_launch(&mut self) {
        let has_own_ending = self.reply.is_some() && !self.has_run_away();
        let may_be_tracers_doing = self.stage == TracingStage::Traced
            && self.goal == TracingGoal::Verdict
            && !has_own_ending
            && !self.is_surely_endless();
        if may_be_tracers_doing {
            self.reply = None;
            self.stage = TracingStage::Untraced;
        } else {
            self.stage = TracingStage::Over;
        }
    }

    /// It hung, or printed, recursed or grew until it was stopped.
    pub fn has_run_away(&self) -> bool {
        match &self.reply {
            Some(reply) => reply.error_report.error.as_ref().is_some_and(|it| it.is_runaway()),
            None => self.is_over() && self.step_count() > 0,
        }
    }
}
