//! Which pairs to ask, in what order, and what to make of a launch that breaks off.

use std::collections::VecDeque;

use super::outcome::{CallResult, Failure, Outcome, Pair};
use super::placeholders::fill_in;
use super::protocol::{Event, ProgramError, Reply, read_event};
use super::report::{ALL_PAIRS, EarlyEnd, ProgramReport, TrialError, locate};
use super::script::Script;
use crate::board::{Size, Square};
use crate::check::Base;

/// Each broken-off launch costs seconds, so the run ends after this many in a row, or three times as many in all.
const MOST_INTERRUPTIONS: usize = 3;
const RECHECKS: usize = 3;
const MOST_LAUNCHES: usize = 20;

/// One launch of the program.
pub(crate) struct Job {
    /// `None` asks the driver to find the call.
    pub call: Option<String>,
    pub base: Base,
    /// As the program counts.
    pub pairs: Vec<[i32; 4]>,
}

/// How a launch ended, if its driver did not finish.
pub(crate) enum Interruption {
    TimedOut,
    Died(ProgramError),
}

/// What a line of a launch's output was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineKind {
    Stray,
    Progress,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    FindingCall,
    /// Asking for the corner that only a program that counts from this base has.
    TryingBase(Base),
    Asking,
    /// Asking a failed pair again, as the first call of a new launch.
    Rechecking,
    Over,
}

pub(crate) struct Trial {
    stage: Stage,
    call: Option<String>,
    last_tried: Option<String>,
    base: Option<Base>,
    script: Option<Script>,
    waiting: VecDeque<Pair>,
    outcomes: Vec<Outcome>,
    is_right_afresh: bool,
    launches: usize,
    interruptions: usize,
    interruptions_in_a_row: usize,
    early_end: Option<EarlyEnd>,
    error: Option<TrialError>,
}

impl Trial {
    /// `call` is as the visitor wrote it. Without it or `base`, the trial finds out.
    pub fn new(call: Option<&str>, base: Option<Base>, script: Option<Script>) -> Self {
        let mut trial = Self {
            stage: Stage::FindingCall,
            call: call.map(expression),
            last_tried: None,
            base,
            script,
            waiting: VecDeque::new(),
            outcomes: Vec::new(),
            is_right_afresh: false,
            launches: 0,
            interruptions: 0,
            interruptions_in_a_row: 0,
            early_end: None,
            error: None,
        };
        if call.is_some() {
            trial.advance();
        }
        trial
    }

    /// A trial of a command, which needs no driver. `call` only describes it.
    pub fn of_command(call: String, base: Option<Base>) -> Self {
        let mut trial = Self { call: Some(call), ..Self::new(None, base, None) };
        trial.advance();
        trial
    }

    /// The report on what an appended driver printed.
    pub fn report_on_output(text: &str) -> Result<ProgramReport, TrialError> {
        let (mut call, mut replies) = (None, Vec::new());
        for event in text.lines().filter_map(read_event) {
            match event {
                Event::Found(found) => (call, replies) = (Some(found), Vec::new()),
                Event::Answered(numbers, reply) => replies.push((numbers, reply)),
                Event::NotLoaded(error) => return Err(TrialError::NotLoaded(locate(&error, None))),
                Event::Trying(_) | Event::Done => {}
            }
        }
        let base = if replies.iter().any(|(numbers, _)| numbers.contains(&8)) { Base::One } else { Base::Zero };
        let outcome = |(numbers, reply): ([i32; 4], Reply)| {
            let [x1, y1, x2, y2] = numbers.map(|number| number - base.first());
            let pair = Pair { from: Square::new(x1, y1), to: Square::new(x2, y2) };
            [pair.from, pair.to].iter().all(|&end| Size::STANDARD.contains(end)).then(|| Outcome::of(pair, reply, base))
        };
        let outcomes: Vec<Outcome> = replies.into_iter().filter_map(outcome).take(ALL_PAIRS).collect();
        if outcomes.is_empty() {
            return Err(TrialError::NoCall);
        }
        let early_end = (outcomes.len() < ALL_PAIRS).then_some(EarlyEnd::CutShort);
        let call = call.unwrap_or_else(|| "the call on [x1, y1], [x2, y2]".into());
        Ok(ProgramReport { early_end, ..ProgramReport::new(call, base, outcomes, false) })
    }

    /// What to launch next, until the trial is over.
    pub fn next_job(&self) -> Option<Job> {
        let at_once = match self.stage {
            Stage::Over => return None,
            Stage::Rechecking => 1,
            _ => ALL_PAIRS,
        };
        let pairs = self.waiting.iter().take(at_once).map(|pair| pair.numbers(self.base())).collect();
        Some(Job { call: self.call.clone(), base: self.base(), pairs })
    }

    /// Takes a line that the launch printed.
    pub fn hear(&mut self, line: &str) -> LineKind {
        let awaited = self.waiting.front().map(|pair| pair.numbers(self.base()));
        match read_event(line) {
            Some(Event::Trying(call)) => self.last_tried = Some(call),
            Some(Event::Found(call)) => _ = self.call.get_or_insert(call),
            Some(Event::NotLoaded(error)) => self.fail_to_load(&error),
            Some(Event::Answered(numbers, reply)) if awaited == Some(numbers) => self.take(reply),
            Some(Event::Done) => return LineKind::End,
            Some(Event::Answered(..)) | None => return LineKind::Stray,
        }
        LineKind::Progress
    }

    /// Ends a launch that was given only the job's first pair. With no `reply`, it timed out.
    pub fn end_single_call(&mut self, reply: Option<Reply>) {
        match reply {
            Some(reply) => self.take(reply),
            None => self.blame(Interruption::TimedOut),
        }
        if self.waiting.is_empty() {
            self.advance();
        }
    }

    fn take(&mut self, reply: Reply) {
        if let Some(pair) = self.waiting.pop_front() {
            self.interruptions_in_a_row = 0;
            self.record(Outcome::of(pair, reply, self.base()));
        }
    }

    /// Says that the launch is over. An interruption costs the pair that was being answered.
    pub fn end_job(&mut self, interruption: Option<Interruption>) {
        match (interruption, self.stage) {
            (Some(_), Stage::FindingCall) if self.call.is_some() => {}
            // What hangs on its first pair is probably the search.
            (Some(_), Stage::FindingCall) if self.last_tried.is_some() => self.call = self.last_tried.take(),
            (Some(Interruption::TimedOut), Stage::FindingCall) => self.error = Some(TrialError::StuckLoading),
            (Some(Interruption::Died(error)), Stage::FindingCall) => self.fail_to_load(&error),
            (Some(interruption), _) => self.blame(interruption),
            // A launch that skipped its pairs would skip them again.
            (None, Stage::Asking | Stage::TryingBase(_)) => self.waiting.clear(),
            (None, _) => {}
        }
        // However they end, launches are not repeated for ever.
        self.launches += 1;
        if self.launches > MOST_LAUNCHES {
            self.stage = Stage::Over;
        } else if self.waiting.is_empty() {
            self.advance();
        }
    }

    /// The time for the whole run is up. Says whether that cuts the present job short: the few calls
    /// before and after the main run are let finish.
    pub fn run_out_of_time(&mut self) -> bool {
        let is_asking = self.stage == Stage::Asking && !self.outcomes.is_empty();
        if is_asking {
            self.early_end.get_or_insert(EarlyEnd::Slow);
            self.advance();
        }
        is_asking
    }

    pub fn stop(&mut self) {
        (self.stage, self.early_end) = (Stage::Over, Some(EarlyEnd::Stopped));
    }

    pub fn answered(&self) -> usize {
        self.outcomes.len()
    }

    pub fn report(&self) -> Result<ProgramReport, TrialError> {
        let base = self.base();
        let Some(call) = self.call.clone() else { return Err(self.error.clone().unwrap_or(TrialError::NoCall)) };
        if self.outcomes.is_empty() {
            return Err(TrialError::NoAnswers);
        }
        let early_end = (self.outcomes.len() < ALL_PAIRS).then(|| self.early_end.unwrap_or(EarlyEnd::CutShort));
        Ok(ProgramReport {
            early_end,
            script: self.script.clone(),
            ..ProgramReport::new(call, base, self.outcomes.clone(), self.is_right_afresh)
        })
    }

    fn base(&self) -> Base {
        if let Stage::TryingBase(base) = self.stage { base } else { self.base.unwrap_or(Base::Zero) }
    }

    fn fail_to_load(&mut self, error: &ProgramError) {
        self.error = Some(TrialError::NotLoaded(locate(error, self.script.as_ref())));
    }

    fn blame(&mut self, interruption: Interruption) {
        let Some(pair) = self.waiting.pop_front() else { return };
        let result = match interruption {
            Interruption::TimedOut => CallResult::TimedOut,
            Interruption::Died(error) => CallResult::Crashed(error),
        };
        self.record(Outcome { pair, result });
        if self.stage == Stage::Asking {
            self.interruptions += 1;
            self.interruptions_in_a_row += 1;
            if self.interruptions_in_a_row == MOST_INTERRUPTIONS || self.interruptions == MOST_INTERRUPTIONS * 3 {
                self.early_end = Some(EarlyEnd::KeptFailing);
                self.waiting.clear();
            }
        }
    }

    fn record(&mut self, outcome: Outcome) {
        match self.stage {
            Stage::TryingBase(base) if outcome.path().len() > 1 && outcome.path().contains(&outcome.pair.to) => {
                self.base = Some(base);
            }
            Stage::Asking => self.outcomes.push(outcome),
            Stage::Rechecking => self.is_right_afresh |= outcome.failure().is_none(),
            _ => {}
        }
    }

    fn advance(&mut self) {
        let pair = |from: [i32; 2], to: [i32; 2]| Pair { from: from.into(), to: to.into() };
        (self.stage, self.waiting) = match (self.stage, self.base) {
            _ if self.call.is_none() => (Stage::Over, VecDeque::new()),
            (Stage::FindingCall, None) => (Stage::TryingBase(Base::Zero), [pair([1, 2], [0, 0])].into()),
            (Stage::TryingBase(Base::Zero), None) => (Stage::TryingBase(Base::One), [pair([6, 5], [7, 7])].into()),
            (Stage::FindingCall | Stage::TryingBase(_), _) => (Stage::Asking, spread_of_all_pairs()),
            (Stage::Asking, _) => {
                let suspects = self
                    .outcomes
                    .iter()
                    .filter(|outcome| outcome.failure().is_some_and(|kind| kind != Failure::TimedOut));
                let suspects: VecDeque<Pair> = suspects.map(|outcome| outcome.pair).take(RECHECKS).collect();
                (if suspects.is_empty() { Stage::Over } else { Stage::Rechecking }, suspects)
            }
            (Stage::Rechecking | Stage::Over, _) => (Stage::Over, VecDeque::new()),
        };
    }
}

/// In an order whose every beginning is spread over the board. Many programs hang when the start is the
/// target, so all but two of those pairs come last.
fn spread_of_all_pairs() -> VecDeque<Pair> {
    let square = |index: usize| Square::new(index as i32 % 8, index as i32 / 8 % 8);
    // Any odd stride visits each pair once. This one is near the golden section, which spreads best.
    let pairs = (1..=ALL_PAIRS)
        .map(|step| step * 2531 % ALL_PAIRS)
        .map(|index| Pair { from: square(index / 64), to: square(index) });
    let (mut same, mut pairs): (VecDeque<Pair>, VecDeque<Pair>) = pairs.partition(|pair| pair.is_same_square());
    for (place, pair) in [10, 20].into_iter().zip(same.drain(..2)) {
        pairs.insert(place, pair);
    }
    pairs.append(&mut same);
    pairs
}

/// The visitor's call as an expression in `x1`, `y1`, `x2` and `y2`. A bare name is given the two squares.
fn expression(call: &str) -> String {
    let filled = fill_in(call.trim().trim_end_matches(';'), &["x1", "y1", "x2", "y2", "[x1, y1]", "[x2, y2]"]);
    if filled.contains("x1") { filled } else { format!("{}([x1, y1], [x2, y2])", filled.trim_end_matches("()")) }
}
