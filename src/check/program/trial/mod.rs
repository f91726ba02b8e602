//! Which pairs to ask next, and what to make of a launch that breaks off.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Language;
use super::call::{Call, Origin};
use super::cause::Cause;
use super::diagnosis::diagnose;
use super::doubt::doubt;
use super::finder::Finder;
use super::job::Job;
use super::order::{FIRST_ROUND, all_pairs_in_order};
use super::outcome::{Failure, Outcome, Pair, is_mostly_hops};
use super::protocol::{ErrorReport, Event, ProgramError, Reply, read_event};
use super::question::Question;
use super::report::{ALL_PAIRS, EarlyEnd, Findings, ProgramReport};
use super::script::Script;
use super::source::{Program, file_name};
use super::tried::Tried;
use crate::check::Base;

/// Each broken-off launch costs seconds, so the run ends after this many in a row, or three times
/// as many in all.
const MOST_INTERRUPTIONS: usize = 3;
const RECHECKED_PAIRS: usize = 6;
/// How many pairs are asked with a fresh start for each, to see what leftover state hides.
const FRESH_PAIRS: usize = 400;

/// Every shortest route between these passes along the edge that is numbered 0.
const ALONG_FIRST_EDGE: Pair = Pair::new([1, 1], [2, 2]);
/// For a program that counts from 1, this ends on `[8,8]`.
const TO_LAST_CORNER: Pair = Pair::new([6, 5], [7, 7]);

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    FindingCall,
    /// Asking for a route that only a program that counts from this base can give.
    TryingBase(Base),
    /// There are two rounds, and each is followed by the next two stages if it needs them.
    Asking,
    /// Asking some failed pairs again, twice each, after a fresh start.
    Rechecking,
    AskingAfresh,
    Over,
}

pub(crate) struct Trial {
    /// `None` for a command.
    program: Option<Rc<Program>>,
    finder: Finder,
    /// The call that the finder settled on.
    chosen: Option<Tried>,
    base: Option<Base>,
    stage: Stage,
    waiting: VecDeque<Pair>,

    /// The script of the present launch, if it is JavaScript.
    script: Option<Script>,
    /// Whether this launch has answered all the probes of some call.
    has_answered: bool,

    outcomes: Vec<Outcome>,
    rechecks: Vec<Outcome>,
    fresh_outcomes: Vec<Outcome>,
    interruptions: usize,
    interruptions_in_a_row: usize,
    early_end: Option<EarlyEnd>,
}

impl Trial {
    /// `call` is as the user wrote it. Without it or `base`, the trial finds out.
    pub fn new(program: Program, call: Option<&str>, base: Option<Base>) -> Result<Self, Question> {
        let program = Rc::new(program);
        Ok(Self::with_finder(Finder::new(program.clone(), call)?, Some(program), base))
    }

    /// A trial of a command, which needs no driver. `shown` describes it, with placeholders.
    pub fn of_command(shown: String, base: Option<Base>) -> Self {
        Self::with_finder(Finder::of_command(Call::described(Origin::Given, shown)), None, base)
    }

    fn with_finder(finder: Finder, program: Option<Rc<Program>>, base: Option<Base>) -> Self {
        Self {
            program,
            stage: if finder.is_over() { Stage::Over } else { Stage::FindingCall },
            finder,
            chosen: None,
            base,
            waiting: VecDeque::new(),
            script: None,
            has_answered: false,
            outcomes: Vec::new(),
            rechecks: Vec::new(),
            fresh_outcomes: Vec::new(),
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
    /// for a driver.
    pub fn begin(&mut self, job: &Job) -> String {
        self.has_answered = false;
        let (Some(program), Some(setup)) = (&self.program, &job.setup) else {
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

    /// Takes a line that the launch printed.
    pub fn hear(&mut self, line: &str) -> LineKind {
        let is_finding = self.stage == Stage::FindingCall;
        match read_event(line) {
            Some(Event::Has { name, call }) if is_finding => self.finder.hear_listed(name, call),
            Some(Event::LoadFailed(error_report)) if is_finding => {
                self.finder.hear_load_failed(self.located(error_report))
            }
            Some(Event::Ready) if is_finding => self.finder.hear_loaded(),
            Some(Event::LoadFailed(_) | Event::Ready) => {}
            Some(Event::Answered(numbers, reply)) if self.awaited() == Some(numbers) => {
                self.take(Reply { error_report: self.located(reply.error_report), ..reply });
            }
            Some(Event::Done) => return LineKind::End,
            _ => return LineKind::Stray,
        }
        if is_finding && self.finder.is_over() { LineKind::End } else { LineKind::Progress }
    }

    /// Says that the launch is over. An interruption costs the pair that was being answered.
    pub fn end_job(&mut self, interruption: Option<Interruption>) {
        match interruption {
            Some(Interruption::TimedOut) => self.blame(None),
            Some(Interruption::Died(error)) => {
                let error_report = self.located(ErrorReport { error: Some(error), lacks: None });
                self.blame(Some(Reply { error_report, ..Reply::default() }));
            }
            Some(Interruption::Lacked(thing)) => {
                let error_report = ErrorReport { error: None, lacks: Some(thing.into()) };
                self.blame(Some(Reply { error_report, ..Reply::default() }));
            }
            None if self.stage == Stage::FindingCall && !self.has_answered => {
                self.finder.hear_done()
            }
            // A launch that skipped its pairs would skip them again.
            None if !self.waiting.is_empty() => self.give_up(EarlyEnd::CutShort),
            None => {}
        }
        self.advance_if_done();
    }

    /// Ends a launch of a command, which was given only the job's first pair. With no `reply`, it
    /// timed out.
    pub fn end_single_call(&mut self, reply: Option<Reply>) {
        self.finder.hear_loaded();
        match reply {
            Some(reply) => self.take(reply),
            None => self.blame(None),
        }
        self.advance_if_done();
    }

    /// The time for the whole run is up. Says whether that cuts the present job short: the few
    /// calls just before and after the main run are let finish.
    pub fn run_out_of_time(&mut self) -> bool {
        match self.stage {
            Stage::Asking if !self.outcomes.is_empty() => {
                self.early_end = self.early_end.or(Some(EarlyEnd::Slow))
            }
            Stage::FindingCall | Stage::AskingAfresh => {}
            _ => return false,
        }
        self.advance();
        true
    }

    pub fn stop(&mut self) {
        self.stage = Stage::Over;
        self.early_end = Some(EarlyEnd::Stopped);
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn answered(&self) -> usize {
        self.outcomes.len()
    }

    /// Whether only the time limit or Stop has kept it from the remaining pairs.
    pub fn can_go_on(&self) -> bool {
        matches!(self.early_end, Some(EarlyEnd::Slow | EarlyEnd::Stopped))
            && (1..ALL_PAIRS).contains(&self.outcomes.len())
    }

    pub fn go_on(&mut self) {
        self.early_end = None;
        self.enter(Stage::Asking, self.next_round());
    }

    /// The report while the run goes on, once a pair has failed. Leftover state can look like any
    /// other bug, so failures that it could explain wait for the first round's recheck.
    pub fn report_so_far(&self) -> Option<ProgramReport> {
        let is_rechecked = self.outcomes.len() >= FIRST_ROUND
            && self.stage != Stage::Rechecking
            && !self.waiting.is_empty();
        let has_failure = self.outcomes.iter().any(|outcome| outcome.failure().is_some());
        (has_failure && (is_rechecked || self.suspects().is_empty())).then(|| self.report().ok())?
    }

    pub fn report(&self) -> Result<ProgramReport, Question> {
        let chosen = self.finder.discoveries.conclusion()?;
        if self.outcomes.is_empty() {
            return Err(Question::new(
                "The program answered the first few pairs, and then would not start again.",
            ));
        }
        let has_leftover_state = self.has_leftover_state();
        let sample = if has_leftover_state { &self.fresh_outcomes } else { &self.outcomes };
        let mut causes = diagnose(sample);
        if has_leftover_state {
            causes.insert(0, Cause::LeftoverState);
        }
        let early_end = (self.outcomes.len() < ALL_PAIRS)
            .then(|| self.early_end.unwrap_or(EarlyEnd::StillRunning));
        let findings = Findings {
            call: &chosen.call,
            base: self.base(),
            outcomes: &self.outcomes,
            sample,
            causes,
            early_end,
        };
        let mut notes = self.finder.discoveries.notes(&chosen);
        if let Some(mut question) = doubt(&findings, &chosen, self.program.as_deref()) {
            question.details.extend(notes);
            return Err(question);
        }
        notes.extend(self.choice_of_file(&chosen.call));
        Ok(findings.report(notes))
    }

    fn base(&self) -> Base {
        match self.stage {
            Stage::FindingCall => Base::Zero,
            Stage::TryingBase(base) => base,
            _ => self.base.unwrap_or(Base::Zero),
        }
    }

    fn awaited(&self) -> Option<[i32; 4]> {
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

    fn take(&mut self, reply: Reply) {
        self.interruptions_in_a_row = 0;
        if self.stage == Stage::FindingCall {
            self.has_answered = self.finder.hear_reply(reply);
        } else {
            self.record(Some(reply));
        }
    }

    /// With no `reply`, the call hung.
    fn blame(&mut self, reply: Option<Reply>) {
        if self.stage == Stage::FindingCall {
            return self.finder.hear_interruption(reply);
        }
        self.record(reply);
        if self.stage == Stage::Asking {
            self.interruptions += 1;
            self.interruptions_in_a_row += 1;
            if self.interruptions_in_a_row == MOST_INTERRUPTIONS
                || self.interruptions == MOST_INTERRUPTIONS * 3
            {
                self.give_up(EarlyEnd::KeptFailing);
            }
        } else {
            self.waiting.clear();
        }
    }

    /// Ends the present stage. If that is a round, there will be no other.
    fn give_up(&mut self, reason: EarlyEnd) {
        self.waiting.clear();
        if self.stage == Stage::Asking {
            self.early_end = Some(reason);
        }
    }

    fn record(&mut self, reply: Option<Reply>) {
        let (Some(pair), Some(chosen)) = (self.waiting.pop_front(), &self.chosen) else { return };
        let habits = chosen.habits.counting_from(self.base());
        let outcome =
            reply.map_or(Outcome::timed_out(pair), |reply| Outcome::of(pair, &reply, &habits));
        match self.stage {
            Stage::TryingBase(base) if shows_base(&outcome) => self.base = Some(base),
            Stage::Asking => self.outcomes.push(outcome),
            Stage::Rechecking => self.rechecks.push(outcome),
            Stage::AskingAfresh => self.fresh_outcomes.push(outcome),
            _ => {}
        }
    }

    fn advance_if_done(&mut self) {
        let is_done = if self.stage == Stage::FindingCall {
            self.finder.is_over()
        } else {
            self.waiting.is_empty()
        };
        if is_done {
            self.advance();
        }
    }

    fn advance(&mut self) {
        if self.stage == Stage::FindingCall {
            self.chosen = self.finder.discoveries.conclusion().ok();
            let learnt_base = self.chosen.as_ref().map(|chosen| chosen.habits.base);
            self.base = self.base.or(learnt_base.filter(|&base| base == Base::One));
        }
        let may_try_base =
            self.base.is_none() && self.chosen.as_ref().is_some_and(Tried::may_count_from_one);
        let suspects = self.suspects();
        match self.stage {
            _ if self.chosen.is_none() => self.enter(Stage::Over, Vec::new()),
            Stage::FindingCall if may_try_base => {
                self.enter(Stage::TryingBase(Base::Zero), vec![ALONG_FIRST_EDGE])
            }
            Stage::TryingBase(Base::Zero) if may_try_base => {
                self.enter(Stage::TryingBase(Base::One), vec![TO_LAST_CORNER])
            }
            Stage::Asking if !suspects.is_empty() && !self.has_leftover_state() => {
                self.rechecks.clear();
                let twice_each = suspects.into_iter().flat_map(|pair| [pair, pair]);
                self.enter(Stage::Rechecking, twice_each.collect())
            }
            Stage::Rechecking if self.has_leftover_state() => {
                self.enter(Stage::AskingAfresh, all_pairs_in_order()[..FRESH_PAIRS].to_vec())
            }
            _ => self.enter(Stage::Asking, self.next_round()),
        }
    }

    /// With no `pairs` to ask, the trial is over.
    fn enter(&mut self, stage: Stage, pairs: Vec<Pair>) {
        self.stage = if pairs.is_empty() { Stage::Over } else { stage };
        self.waiting = pairs.into();
    }

    fn next_round(&self) -> Vec<Pair> {
        let asked = self.outcomes.len();
        let end = match self.early_end {
            Some(_) => asked,
            None if asked < FIRST_ROUND => FIRST_ROUND,
            None => ALL_PAIRS,
        };
        all_pairs_in_order()[asked..end].to_vec()
    }

    /// Failed pairs that an earlier call may have spoilt.
    fn suspects(&self) -> Vec<Pair> {
        let failed = self.outcomes.iter().skip(1).filter(|outcome| outcome.failure().is_some());
        let (hung, others): (Vec<&Outcome>, Vec<&Outcome>) =
            failed.partition(|it| it.failure() == Some(Failure::TimedOut));
        // One hang may be a busy machine's. If all hang, a fresh start does not help.
        let hung = hung
            .first()
            .filter(|_| hung.len() >= MOST_INTERRUPTIONS && hung.len() + 1 < self.outcomes.len());
        let spaced = others.iter().step_by(others.len().div_ceil(RECHECKED_PAIRS).max(1));
        spaced.chain(hung).map(|outcome| outcome.pair).collect()
    }

    /// Whether some answer differs on a fresh start, in a program that does not choose its moves at
    /// random.
    fn has_leftover_state(&self) -> bool {
        let differs = |fresh: &Outcome| {
            self.outcomes.iter().any(|it| it.pair == fresh.pair && !it.has_same_answer_as(fresh))
        };
        let is_steady =
            self.rechecks.chunks_exact(2).all(|twice| twice[0].has_same_answer_as(&twice[1]));
        is_steady && self.rechecks.chunks_exact(2).any(|twice| differs(&twice[0]))
    }

    /// Which file was run, where there was a choice.
    fn choice_of_file(&self, call: &Call) -> Option<String> {
        let program = self.program.as_ref()?;
        let entry = call.entry()?;
        let name = |file: usize| file_name(&program.files[file].path);
        let others: Vec<&str> =
            program.entries().into_iter().filter(|&file| file != entry).map(name).take(5).collect();
        (!others.is_empty()).then(|| {
            format!("It was started from {}, and not from {}.", name(entry), others.join(" or "))
        })
    }
}

fn shows_base(outcome: &Outcome) -> bool {
    let path = outcome.path();
    let reaches_target = path.contains(&outcome.pair.to) && is_mostly_hops(path);
    let uses_first_edge = path.iter().any(|square| square.x == 0 || square.y == 0);
    outcome.is_right_count()
        || if outcome.pair == ALONG_FIRST_EDGE { uses_first_edge } else { reaches_target }
}
