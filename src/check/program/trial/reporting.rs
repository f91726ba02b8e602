//! What a trial has to say, while it runs and when it is over.

use super::Trial;
use super::leftover::{has_leftover_state, suspects};
use super::order::FIRST_ROUND;
use super::pace::rough_time;
use super::stages::Stage;
use super::tracing::Purpose;
use crate::check::program::find_call::tried::Tried;
use crate::check::program::pair::ALL_PAIRS;
use crate::check::program::question::Question;
use crate::check::program::report::cause::Cause;
use crate::check::program::report::diagnosis::diagnose;
use crate::check::program::report::doubt::doubt;
use crate::check::program::report::findings::{EarlyEnd, Findings, ProgramReport};
use crate::notation::grouped;

impl Trial {
    pub fn answered(&self) -> usize {
        self.outcomes.len()
    }

    /// An estimate in milliseconds, once there is enough to go on.
    pub fn time_left(&self) -> Option<u64> {
        let until_end = self.pace.time_left(self.outcomes.len())?;
        let until_given_up = self.clock.limits.failing_run.saturating_sub(self.pace.total);
        Some(if self.has_failure() { until_end.min(until_given_up) } else { until_end })
    }

    /// Why nothing seems to be happening, during a second try.
    pub fn note_on_wait(&self) -> Option<String> {
        let time = rough_time(self.clock.patience());
        let note = format!("A call is taking long, so it gets a second try of {time}.");
        self.clock.is_in_second_try().then_some(note)
    }

    /// The report while the run goes on, once a pair has failed. Leftover state can look like any
    /// other bug, so failures that it could explain wait for the first round's recheck.
    pub fn report_so_far(&self) -> Option<ProgramReport> {
        let is_rechecked = self.outcomes.len() >= FIRST_ROUND
            && self.stage != Stage::Rechecking
            && !self.waiting.is_empty();
        let is_settled = is_rechecked || suspects(&self.outcomes).is_empty();
        (self.has_failure() && is_settled).then(|| self.report().ok())?
    }

    pub fn report(&self) -> Result<ProgramReport, Question> {
        let first_entry = self.program.as_ref().and_then(|it| it.entries().first().copied());
        let entry = self.chosen.as_ref().map_or(first_entry, |chosen| chosen.call.entry());
        let file_notes = self.program.as_ref().map(|program| program.notes_on_files(entry));
        let mut notes = self.chosen.as_ref().map_or(Vec::new(), |chosen| self.notes(chosen));
        notes.extend(file_notes.unwrap_or_default());
        match self.findings() {
            Ok(findings) => Ok(findings.report(notes)),
            Err(mut question) => {
                question.details.extend(notes);
                Err(question)
            }
        }
    }

    pub(super) fn findings(&self) -> Result<Findings<'_>, Question> {
        let early_end = (self.outcomes.len() < ALL_PAIRS)
            .then(|| self.early_end.unwrap_or(EarlyEnd::StillRunning));
        let chosen = match (&self.chosen, early_end) {
            (Some(_), _) if self.purpose != Purpose::Test => {
                return Err(Question::new("The call ended before any line of it was recorded."));
            }
            (None, Some(EarlyEnd::OutOfTime)) => return Err(self.unfinished(EarlyEnd::OutOfTime)),
            (None, _) => return Err(self.finder.discoveries.question()),
            (Some(_), Some(end)) if end != EarlyEnd::Stopped && !self.has_failure() => {
                return Err(self.unfinished(end));
            }
            (Some(chosen), _) => chosen,
        };
        let has_leftover_state = has_leftover_state(&self.outcomes, &self.rechecks);
        let sample = if has_leftover_state { &self.fresh_outcomes } else { &self.outcomes };
        let mut causes = diagnose(sample);
        if has_leftover_state {
            causes.insert(0, Cause::LeftoverState);
        }
        let mut findings = Findings {
            call: &chosen.call,
            base: self.base(),
            outcomes: &self.outcomes,
            sample,
            causes,
            early_end,
            traced: None,
        };
        if let (Some(tracing), Some(program)) = (&self.tracing, &self.program) {
            findings.add_trace(tracing.pair, |outcome| tracing.failure(outcome, program));
        }
        match doubt(&findings, chosen, &self.finder.discoveries) {
            Some(question) => Err(question),
            None => Ok(findings),
        }
    }

    /// A pass means every pair.
    fn unfinished(&self, end: EarlyEnd) -> Question {
        let mut question = Question::new(format!(
            "{end}, so there is no verdict. It answered {} of the {} pairs, and failed none.",
            grouped(self.outcomes.len()),
            grouped(ALL_PAIRS)
        ));
        if end == EarlyEnd::OutOfTime {
            let estimate = self.time_left().map(rough_time);
            question
                .details
                .extend(estimate.map(|time| format!("The rest would take about {time}.")));
            question.details.push("--seconds gives it longer.".into());
        }
        question
    }

    fn notes(&self, chosen: &Tried) -> Vec<String> {
        let mut notes = Vec::from_iter(self.pace.note(&chosen.call, self.base()));
        let tracing = self.tracing.as_ref().filter(|_| !self.has_failure());
        notes.extend(tracing.and_then(|tracing| tracing.wasted_work()));
        if self.clock.quick_second_tries > 0 {
            notes.push("A call timed out, and then finished at once after a fresh start.".into());
        }
        notes.extend(self.finder.discoveries.notes(chosen));
        if self.is_base_inferred {
            notes.push(
                "It was taken to count from 1, since it reaches [8,8] and keeps off 0.".into(),
            );
        }
        if self.base.is_none() && chosen.may_count_from_one() && self.has_failure() {
            notes.push("Nothing shows what its squares count from. If that is 1, say so.".into());
        }
        notes
    }
}
