//! The time limits of a run in the page. All times are in milliseconds.

use super::messages::Task;
use crate::check::program::Language;

const CALL_TIME: u64 = 2000;
/// Loading the program, on a busy machine, is not the first call's fault.
const LOADING_TIME: u64 = 1000;

/// An interpreter in a browser is several times slower than on the command line. So a call of a slow
/// program may take this many times as long as its slowest so far, up to the longest time.
const SLOWEST_CALL_FACTOR: u64 = 20;
const LONGEST_CALL_TIME: u64 = 15_000;

pub(super) struct Clock {
    longest_call_time: u64,
    /// `None` for no limit.
    run_time: Option<u64>,
    started_at: Option<u64>,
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
            started_at: None,
            heard_at: None,
            slowest_call: 0,
        }
    }

    pub fn begin_job(&mut self, now: u64) {
        self.started_at.get_or_insert(now);
        self.heard_at = None;
    }

    pub fn hear_progress(&mut self, now: u64) {
        if let Some(before) = self.heard_at.replace(now) {
            self.slowest_call = self.slowest_call.max(now.saturating_sub(before));
        }
    }

    pub fn call_time(&self) -> u64 {
        (self.slowest_call * SLOWEST_CALL_FACTOR).clamp(CALL_TIME, self.longest_call_time)
    }

    pub fn loading_time(&self) -> u64 {
        LOADING_TIME + self.call_time()
    }

    pub fn is_run_over(&self, now: u64) -> bool {
        self.started_at.zip(self.run_time).is_some_and(|(start, time)| now > start + time)
    }
}
