//! Following one launch of the program, from its start to its end.

use super::Trial;
use super::stages::Stage;
use crate::check::program::Language;
use crate::check::program::report::findings::EarlyEnd;
use crate::check::program::run::job::Job;
use crate::check::program::run::protocol::{DriverEvent, ErrorReport, Reply, read_event};
use crate::check::program::run::script::Script;
use crate::check::program::source::ProgramError;

/// How a launch ended, if its driver did not finish.
pub(crate) enum Interruption {
    TimedOut,
    Died(ProgramError),
    /// It died for want of this, which is no fault of the program's.
    Lacked(&'static str),
}

/// What a line of a launch's output was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OutputLine {
    Stray,
    Progress,
    /// The launch has no more to tell.
    End,
}

impl Trial {
    /// Begins a launch, and gives what the interpreter is to read: a script for JavaScript, or JSON
    /// for a driver. A command has nothing to read, and nothing to load.
    pub fn begin(&mut self, job: &Job, now: u64) -> String {
        self.has_answered = false;
        self.pairs_held_back = self.waiting.len().saturating_sub(job.pairs.len());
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
        match self.tracing.as_ref().filter(|_| self.stage == Stage::Tracing) {
            Some(tracing) => tracing.patience(),
            None => self.clock.patience(),
        }
    }

    /// Takes a line that the launch printed.
    pub fn hear(&mut self, line: &str, now: u64) -> OutputLine {
        if self.stage == Stage::Tracing {
            return self.hear_traced(line);
        }
        let is_finding = self.stage == Stage::FindingCall;
        match read_event(line) {
            Some(DriverEvent::Has { name, call }) if is_finding => {
                self.finder.hear_listed(name, call)
            }
            Some(DriverEvent::LoadFailed(error_report)) if is_finding => {
                self.finder.hear_load_failed(self.located(error_report))
            }
            Some(DriverEvent::LoadFailed(_)) => {}
            Some(DriverEvent::Ready) => self.clock.hear_loaded(now),
            Some(DriverEvent::Answered(numbers, reply))
                if self.awaited_numbers() == Some(numbers) =>
            {
                self.take(Reply { error_report: self.located(reply.error_report), ..reply }, now);
            }
            Some(DriverEvent::Done) => {
                self.clock.hear_loaded(now);
                return OutputLine::End;
            }
            _ => return OutputLine::Stray,
        }
        if self.is_stage_done() { OutputLine::End } else { OutputLine::Progress }
    }

    fn hear_traced(&mut self, line: &str) -> OutputLine {
        if self.tracing.as_mut().is_some_and(|tracing| tracing.hear(line)) {
            return OutputLine::Progress;
        }
        match read_event(line) {
            Some(DriverEvent::Answered(_, reply)) => {
                self.take_traced_reply(reply);
                OutputLine::End
            }
            Some(DriverEvent::Done) => OutputLine::End,
            Some(DriverEvent::Ready) => OutputLine::Progress,
            _ => OutputLine::Stray,
        }
    }

    fn take_traced_reply(&mut self, reply: Reply) {
        let reply = Reply { error_report: self.located(reply.error_report), ..reply };
        if let Some(tracing) = &mut self.tracing {
            tracing.hear_reply(reply);
        }
    }

    fn end_traced_job(&mut self, interruption: Option<Interruption>) {
        let is_untraced = self.tracing.as_ref().is_some_and(|tracing| tracing.is_untraced());
        match interruption.filter(|_| is_untraced) {
            Some(Interruption::Died(error)) => self.take_traced_reply(Reply::of_error(error)),
            Some(Interruption::Lacked(thing)) => {
                let error_report = ErrorReport { error: None, lacks: Some(thing.into()) };
                self.take_traced_reply(Reply { error_report, ..Reply::default() });
            }
            Some(Interruption::TimedOut) | None => {}
        }
        let Some(tracing) = &mut self.tracing else { return };
        tracing.end_launch();
        if tracing.is_over() {
            self.end_tracing();
        }
    }

    /// Says that the launch is over. An interruption costs the pair that was being answered.
    pub fn end_job(&mut self, interruption: Option<Interruption>) {
        if self.stage == Stage::Tracing {
            return self.end_traced_job(interruption);
        }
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
            None if self.waiting.len() > self.pairs_held_back => {
                self.give_up(EarlyEnd::WouldNotStart)
            }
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
}
