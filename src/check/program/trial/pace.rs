//! How long the pairs of a run have taken, and what is said of that. All times are in
//! milliseconds.

use crate::check::Base;
use crate::check::program::pair::{ALL_PAIRS, Pair};
use crate::check::program::run::call::Call;
use crate::notation::{counted, grouped};

/// An estimate from less than this would jump about.
const TIME_BEFORE_ESTIMATE: u64 = 2000;
const SLOW_CALL: u64 = 2000;
const SLOW_RUN: u64 = 60_000;

#[derive(Default)]
pub(super) struct Pace {
    pub total: u64,
    calls: usize,
    slowest: Option<(u64, Pair)>,
}

impl Pace {
    pub fn add(&mut self, pair: Pair, took: u64) {
        self.total += took;
        self.calls += 1;
        if self.slowest.is_none_or(|(slowest, _)| took > slowest) {
            self.slowest = Some((took, pair));
        }
    }

    /// The time that the other pairs will take, once so many are answered. One slow call says
    /// little of the rest, so the slowest is not counted.
    pub fn time_left(&self, answered: usize) -> Option<u64> {
        let (slowest, _) = self.slowest?;
        let usual = self.total - slowest;
        let left = (ALL_PAIRS - answered) as u64;
        (usual >= TIME_BEFORE_ESTIMATE).then(|| usual * left / (self.calls as u64 - 1))
    }

    pub fn note(&self, call: &Call, base: Base) -> Option<String> {
        let (slowest, pair) = self.slowest?;
        let (what, took) = if slowest >= SLOW_CALL {
            (call.for_pair(pair, base), slowest)
        } else if self.total >= SLOW_RUN {
            (format!("{} calls", grouped(self.calls)), self.total)
        } else {
            return None;
        };
        Some(format!("The program is slow: {what} took {}.", rough_time(took)))
    }
}

/// "40 seconds", "3 minutes".
pub(crate) fn rough_time(milliseconds: u64) -> String {
    let seconds = (milliseconds + 500) as usize / 1000;
    match seconds {
        0..120 => counted(seconds, "second"),
        120..7200 => counted((seconds + 30) / 60, "minute"),
        _ => counted((seconds + 1800) / 3600, "hour"),
    }
}
