//! The time limits of a run in the page. All times are in milliseconds.

use super::messages::Task;
use crate::check::program::Language;

const CALL_TIME: u64 = 2000;
/// Loading the program, on a busy machine, is not the first call's fault.
const LOADING_TIME: u64 = 1000;

/// An interpreter is several times slower in a browser than on the command line. So a slow
/// program's call may take this many times as long as its slowest so far.
const SLOWEST_CALL_FACTOR: u64 = 20;
const LONGEST_CALL_TIME: u64 = 15_000;

pub(super) struct Clock {
    longest_call_time: u64,
    /// `None` for no limit.
    run_time: Option<u64>,
    /// Starting an interpreter again, after a hang, is not counted.
    time_in_calls: u64,
    /// When this job last made progress.
    heard_at: Option<u64>,
    slowest_call: u64,
}

impl Clock {
    pub fn new(language: Language, task: Task) -> Self {
        let (longest_call_time, run_time) = match language {
            Language::JavaScript => (CALL_TIME, 15_000),
            Language::Ruby | Language::Python => (LONGEST_CALL_TIME, 30_000),
        };
        Self {
            longest_call_time,
            run_time: (task != Task::GoOn).then_some(run_time),
            time_in_calls: 0,
            heard_at: None,
            slowest_call: 0,
        }
    }

    pub fn begin_job(&mut self, now: u64) {
        if let Some(before) = self.heard_at.take() {
            self.time_in_calls += now.saturating_sub(before);
        }
    }

    pub fn hear_progress(&mut self, now: u64) {
        if let Some(before) = self.heard_at.replace(now) {
            let call = now.saturating_sub(before);
            self.time_in_calls += call;
            self.slowest_call = self.slowest_call.max(call);
        }
    }

    pub fn call_time(&self) -> u64 {
        (self.slowest_call * SLOWEST_CALL_FACTOR).clamp(CALL_TIME, self.longest_call_time)
    }

    pub fn loading_time(&self) -> u64 {
        LOADING_TIME + self.call_time()
    }

    pub fn is_run_over(&self) -> bool {
        self.run_time.is_some_and(|limit| self.time_in_calls > limit)
    }
}

#[test]
fn a_slow_program_gets_longer_calls_and_a_restart_costs_it_nothing() {
    let mut clock = Clock::new(Language::Ruby, Task::Run);
    for now in [5000, 5010] {
        clock.hear_progress(now);
    }
    assert_eq!(clock.call_time(), CALL_TIME);
    clock.begin_job(7010);
    for now in [60_000, 60_300] {
        clock.hear_progress(now);
    }
    assert_eq!((clock.call_time(), clock.is_run_over()), (6000, false));
    clock.hear_progress(90_000);
    assert_eq!((clock.call_time(), clock.is_run_over()), (LONGEST_CALL_TIME, true));
}
