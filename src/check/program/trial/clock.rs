//! How long a call may take, and telling a slow one from an endless one. All times are in
//! milliseconds.

/// Loading the program, on a busy machine, is not the first call's fault.
const LOADING_TIME: u64 = 2000;
/// A slow program's call may take this many times as long as its slowest so far.
const SLOWEST_CALL_FACTOR: u64 = 10;
const LONGEST_CALL_TIME: u64 = 60_000;
const SHORTEST_SECOND_TRY: u64 = 20_000;
/// A second try that ends at once shows a busy machine, or a hang that an earlier call caused.
/// After this many it is taken for the hang.
const MOST_QUICK_SECOND_TRIES: usize = 2;

/// The times that differ between the page and the command line.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// For one call of a program that has not shown itself to be slow.
    pub call: u64,
    /// For all the calls of a program that has failed a pair, and so has its verdict.
    pub failing_run: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SecondTry {
    OnOffer,
    OfLoading,
    OfCall,
    /// One has failed, so the program does hang, and more would only cost time.
    Withdrawn,
}

pub(super) struct Clock {
    pub limits: Limits,
    /// When the launch began, or last made progress.
    heard_at: u64,
    pub is_loaded: bool,
    slowest: u64,
    second_try: SecondTry,
    pub quick_second_tries: usize,
}

impl Clock {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            heard_at: 0,
            is_loaded: false,
            slowest: 0,
            second_try: SecondTry::OnOffer,
            quick_second_tries: 0,
        }
    }

    fn call_time(&self) -> u64 {
        (self.slowest * SLOWEST_CALL_FACTOR).clamp(self.limits.call, LONGEST_CALL_TIME)
    }

    /// How long the launch may now be silent.
    pub fn patience(&self) -> u64 {
        if self.is_in_second_try() {
            SHORTEST_SECOND_TRY.max(self.call_time() * 2)
        } else if self.is_loaded {
            self.call_time()
        } else {
            LOADING_TIME + self.call_time()
        }
    }

    pub fn is_in_second_try(&self) -> bool {
        matches!(self.second_try, SecondTry::OfLoading | SecondTry::OfCall)
    }

    pub fn begin_launch(&mut self, now: u64) {
        self.heard_at = now;
        self.is_loaded = false;
    }

    pub fn hear_loaded(&mut self, now: u64) {
        if self.second_try == SecondTry::OfLoading {
            self.end_wait(now);
        }
        self.heard_at = now;
        self.is_loaded = true;
    }

    /// Gives the time since the last progress, which is what the call took.
    pub fn end_wait(&mut self, now: u64) -> u64 {
        let took = now.saturating_sub(self.heard_at);
        if self.is_in_second_try() {
            self.quick_second_tries += usize::from(took * 2 < self.call_time());
            self.offer_second_try();
        }
        self.heard_at = now;
        self.slowest = self.slowest.max(took);
        took
    }

    /// A call was stopped by an error, and not by the clock. Its time says nothing of the others.
    pub fn hear_runaway(&mut self, now: u64) {
        self.heard_at = now;
        self.fail_second_try();
    }

    /// Says whether what timed out is to be tried again.
    pub fn time_out(&mut self) -> bool {
        self.second_try = match self.second_try {
            SecondTry::OnOffer if self.is_loaded => SecondTry::OfCall,
            SecondTry::OnOffer => SecondTry::OfLoading,
            _ => SecondTry::Withdrawn,
        };
        self.is_in_second_try()
    }

    pub fn fail_second_try(&mut self) {
        if self.is_in_second_try() {
            self.second_try = SecondTry::Withdrawn;
        }
    }

    pub fn withdraw_second_try(&mut self) {
        self.quick_second_tries = MOST_QUICK_SECOND_TRIES;
        self.second_try = SecondTry::Withdrawn;
    }

    pub fn offer_second_try(&mut self) {
        let is_spent = self.quick_second_tries >= MOST_QUICK_SECOND_TRIES;
        self.second_try = if is_spent { SecondTry::Withdrawn } else { SecondTry::OnOffer };
    }
}
