//! How a traced call ended, for the report and for the page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::insights::{CodeLines, Insight, Study};
use super::recording::Recording;
use super::tracing::Tracing;
use crate::board::{Spell, Square};
use crate::check::Reading;
use crate::check::program::pair::Pair;
use crate::check::program::report::cause::Cause;
use crate::check::program::report::samples::fault;
use crate::check::program::run::call::Origin;
use crate::check::program::run::outcome::Outcome;
use crate::check::program::source::{Program, ProgramError};
use crate::notation::{counted, grouped};

/// All that the page shows of a call that is watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Watched {
    pub recording: Rc<Recording>,
    /// `None` for a program that is run from its top.
    pub pair: Option<Pair>,
    pub reading: Reading,
    /// Empty until the call has ended.
    pub headline: String,
    /// Why it fails, as far as the recording shows.
    pub finding: Option<Finding>,
    pub notes: Vec<String>,
    /// What it returned, if it has ended.
    pub returned: String,
    /// The route that it gave, which may be empty or wrong.
    pub route: Vec<Square>,
    pub is_right: bool,
    /// Where its error or its endless loop is.
    #[serde(skip)]
    pub fault: Option<CodeLines>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub text: String,
    /// The step at which it shows.
    pub step: Option<usize>,
}

/// What the trace adds to a failing call's outcome.
#[derive(Default)]
pub(crate) struct TracedFailure {
    pub loop_lines: Option<CodeLines>,
    pub state_of_loop: Option<String>,
    pub insight: Option<Insight>,
    pub printed: String,
}

impl Tracing {
    pub fn failure(&self, outcome: &Outcome, program: &Program) -> TracedFailure {
        self.failure_in(&self.recording(), outcome, program)
    }

    fn failure_in(
        &self,
        recording: &Recording,
        outcome: &Outcome,
        program: &Program,
    ) -> TracedFailure {
        let study = Study::new(recording, self.reading());
        let target = self.call.as_ref().map(|_| self.pair.to);
        let mut failure =
            TracedFailure { printed: recording.printed.clone(), ..TracedFailure::default() };
        let end = self.recorder.end.as_ref();
        if outcome.is_runaway() && self.has_run_away() {
            failure.loop_lines = end.and_then(|end| study.loop_lines(end));
        } else if outcome.has_missed_target() && end.is_some_and(|end| end.is_whole) {
            failure.insight = target.and_then(|target| study.of_no_route(target));
        }
        if let Some(lines) = &failure.loop_lines {
            let first_line = program.line(&lines.file, lines.first);
            failure.state_of_loop = study.state_of_loop(lines, first_line);
            failure.insight = end.and_then(|end| study.of_loop(end, target));
        }
        failure
    }

    /// Whether more time could not help.
    pub(super) fn is_surely_endless(&self) -> bool {
        let recording = self.recording();
        let study = Study::new(&recording, self.reading());
        let target = self.call.as_ref().map(|_| self.pair.to);
        self.recorder.end.as_ref().is_some_and(|end| study.is_surely_endless(end, target))
    }

    /// For a program that is right.
    pub fn wasted_work(&self) -> Option<String> {
        let work = Study::new(&self.recording(), self.reading()).wasted_work()?;
        let [from, to] = [self.pair.from, self.pair.to].map(|end| self.reading().write(end));
        let is_whole = self.recorder.end.as_ref().is_some_and(|end| end.is_whole);
        let part = if is_whole { "On" } else { "In the first part of" };
        Some(format!("{part} the way from {from} to {to}, {work}"))
    }

    /// With no `outcome`, the call has not ended, or is still to be judged.
    pub fn watched(&self, outcome: Option<&Outcome>, program: &Program) -> Watched {
        let mut watched = Watched {
            recording: Rc::new(self.recording_with_all_output()),
            pair: self.call.as_ref().map(|_| self.pair),
            reading: self.reading(),
            headline: String::new(),
            finding: None,
            notes: Vec::new(),
            returned: String::new(),
            route: Vec::new(),
            is_right: false,
            fault: None,
        };
        if let Some(outcome) = outcome {
            self.describe_ending(outcome, program, &mut watched);
        }
        if let Some(end) = self.recorder.end.as_ref().filter(|end| !end.is_whole) {
            let recorded = grouped(self.step_count().saturating_sub(1));
            let until = if end.was_stopped { " before its recording was stopped" } else { "" };
            let lines = grouped(end.lines);
            let note = format!(
                "It ran {lines} lines{until}. The first {recorded} are here, and the last."
            );
            watched.notes.push(note);
        } else if self.recorder.end.is_none() && outcome.is_some() {
            watched.notes.push("Its lines could not be recorded any further than this.".into());
        }
        watched
    }

    /// A call that was made again without the tracer has printed more than was recorded.
    fn recording_with_all_output(&self) -> Recording {
        let mut recording = self.recording();
        let is_cut_short = self.recorder.end.as_ref().is_none_or(|end| end.was_stopped);
        if let Some(reply) = self.reply.as_ref().filter(|_| is_cut_short)
            && let Some(last) = recording.steps.last_mut()
        {
            match reply.printed.strip_prefix(&recording.printed) {
                Some(rest) => recording.printed += rest,
                None => recording.printed += &format!("…\n{}", reply.printed),
            }
            last.printed_length = recording.printed.len();
        }
        recording
    }

    fn describe_ending(&self, outcome: &Outcome, program: &Program, watched: &mut Watched) {
        let failure = self.failure_in(&watched.recording, outcome, program);
        let call = self.call.as_ref().map(|call| call.short_for_pair(self.pair, self.base));
        let subject = call.as_deref().unwrap_or("The program");
        if call.is_some() {
            watched.returned = outcome.returned.clone();
            watched.route = outcome.path().to_vec();
            watched.is_right = outcome.failure().is_none();
        }
        watched.headline = match (outcome.error(), &outcome.lacks) {
            _ if outcome.is_runaway() => {
                let place = failure.loop_lines.as_ref().map(|lines| format!(", at {lines}"));
                format!("{subject} seems to be in an endless loop{}.", place.unwrap_or_default())
            }
            (Some(error), _) => format!("{subject} crashed: {error}"),
            (None, Some(thing)) if watched.route.is_empty() => {
                format!("{subject} needs {thing}, which is not here.")
            }
            _ if call.is_none() => {
                "No call with two squares was found, so the program was run from the top.".into()
            }
            _ if watched.is_right => {
                let moves = counted(self.pair.fewest_moves(), "move");
                format!("Right: {subject} gives a shortest route, of {moves}.")
            }
            // It may be only half written.
            _ if watched.route.is_empty()
                && failure.insight.is_none()
                && outcome.conflict.is_none() =>
            {
                format!("{subject} gives no route yet. Play it to see what it does so far.")
            }
            _ => {
                let conflict = outcome.conflict.map(|it| format!("{it} ")).unwrap_or_default();
                format!("{subject} is wrong. {conflict}{}", fault(outcome))
            }
        };
        watched.fault = match (&failure.loop_lines, outcome.error()) {
            (Some(lines), _) => Some(lines.clone()),
            (None, Some(ProgramError { line: Some(line), file, .. })) => {
                Some(CodeLines { file: file.clone(), first: *line, last: *line, names_file: false })
            }
            _ => None,
        };

        let explain = |cause: Cause, evidence: &str, where_to_look: &str| {
            format!("{} {evidence} Look at {where_to_look}.", cause.headline(self.base))
        };
        if let Some(Insight { cause, evidence, where_to_look, step }) = &failure.insight {
            watched.finding =
                Some(Finding { text: explain(*cause, evidence, where_to_look), step: Some(*step) });
        } else if call.is_some() && Cause::VisitOrder.shows_in(outcome) {
            let evidence = "They spread out from the start, and are not a knight's move apart.";
            watched.finding = Some(Finding {
                text: explain(Cause::VisitOrder, evidence, Cause::VisitOrder.where_to_look()),
                step: watched.recording.steps.len().checked_sub(1),
            });
        }
        watched.notes.extend(failure.state_of_loop);
        let limit = outcome.error().filter(|error| error.is_runaway());
        watched.notes.extend(limit.map(|error| format!("It was ended by {error}.")));
        if !watched.is_right && self.call.as_ref().is_some_and(|it| it.origin == Origin::Guess) {
            watched.notes.push("That call is a guess. Give your own under Options.".into());
        }
        if watched.is_right {
            watched.notes.push("That is one call. Run tries all 4,096 pairs.".into());
            watched.notes.extend(self.wasted_work());
        }
    }
}
