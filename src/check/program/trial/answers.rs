//! Recording each answer, or the want of one, and ending a run that keeps failing.

use super::Trial;
use super::stages::{Stage, shows_base};
use crate::check::Base;
use crate::check::program::report::findings::EarlyEnd;
use crate::check::program::run::outcome::Outcome;
use crate::check::program::run::protocol::{ErrorReport, Reply};
use crate::check::program::source::ProgramError;

/// A call that runs away or ends the program costs seconds, so the run ends after this many in a
/// row, or three times as many in all.
const MOST_INTERRUPTIONS: usize = 3;

impl Trial {
    pub(super) fn take(&mut self, reply: Reply, now: u64) {
        let is_runaway = reply.error_report.error.as_ref().is_some_and(ProgramError::is_runaway);
        if is_runaway {
            self.clock.hear_runaway(now);
        } else {
            self.longest_output = self.longest_output.max(reply.printed.len());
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

    pub(super) fn time_out(&mut self) {
        // A search for a square that is off its board may well never end.
        let is_trying_base = matches!(self.stage, Stage::TryingBase(_));
        if is_trying_base || !self.clock.time_out() {
            self.blame(None);
        }
    }

    pub(super) fn lose_launch(&mut self, error_report: ErrorReport) {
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

    pub(super) fn has_failure(&self) -> bool {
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
