//! What a recording shows of why a call fails. Each says what happened and where, and never the
//! mended code.

use std::collections::HashSet;
use std::fmt;

use super::history::{Revision, histories, most_taken_from};
use super::recorder::TraceEnd;
use super::recording::{HoldingKind, RecordedStep, Recording};
use crate::board::{HOPS, Spell, Square};
use crate::check::Reading;
use crate::check::program::report::cause::Cause;
use crate::check::program::source::file_name;
use crate::notation::{counted, grouped};

/// A square has at most eight neighbours, and each may queue it once before it is marked.
const MOST_ARRIVALS: usize = 8;
/// With fewer, a value may be large for a good reason.
const FEWEST_ITEMS_OF_GROWTH: usize = 100;
const MOST_NAMES: usize = 3;

/// A stretch of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLines {
    pub file: String,
    pub first: usize,
    pub last: usize,
    /// A program of one file needs no name for it.
    pub(super) names_file: bool,
}

pub(crate) struct Insight {
    pub cause: Cause,
    pub evidence: String,
    pub where_to_look: String,
    /// The step at which it shows.
    pub step: usize,
}

/// A recording, with what is needed to speak of it.
pub(super) struct Study<'a> {
    recording: &'a Recording,
    histories: Vec<Vec<Revision<'a>>>,
    /// The variable from which squares are taken.
    source: Option<usize>,
    reading: Reading,
}

impl fmt::Display for CodeLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first, self.last) {
            (first, last) if first == last => write!(f, "line {first}")?,
            (first, last) => write!(f, "lines {first} to {last}")?,
        }
        if self.names_file { write!(f, " of {}", file_name(&self.file)) } else { Ok(()) }
    }
}

impl Insight {
    fn new(cause: Cause, evidence: String, step: usize) -> Self {
        Self { cause, evidence, where_to_look: cause.where_to_look().into(), step }
    }
}

impl CodeLines {
    fn has(&self, other: &Self) -> bool {
        self.file == other.file && (self.first..=self.last).contains(&other.first)
    }
}

impl<'a> Study<'a> {
    pub fn new(recording: &'a Recording, reading: Reading) -> Self {
        let histories = histories(recording);
        Self { source: most_taken_from(&histories), recording, histories, reading }
    }

    fn lines(&self, file: &str, first: usize, last: usize) -> CodeLines {
        CodeLines { file: file.into(), first, last, names_file: self.recording.files.len() > 1 }
    }

    /// The line that led to `step`.
    fn line_before(&self, step: usize) -> CodeLines {
        let step = &self.recording.steps[step.saturating_sub(1)];
        self.lines(&self.recording.files[step.file], step.line, step.line)
    }

    /// It is quoted, since a variable may be called `line`.
    fn name(&self, variable: usize) -> String {
        format!("`{}`", self.recording.variables[variable].name)
    }

    /// The lines of the outermost function that was still running late in the call.
    pub fn loop_lines(&self, end: &TraceEnd) -> Option<CodeLines> {
        let (file, _, _, function) = end.late_lines.iter().min_by_key(|(_, _, depth, _)| depth)?;
        let in_function = end.late_lines.iter().filter(|it| (&it.0, &it.3) == (file, function));
        let numbers = in_function.map(|(_, line, ..)| *line);
        Some(self.lines(file, numbers.clone().min()?, numbers.max()?))
    }

    /// What grew while the loop went round. Or else, that all which its first line names stood still.
    pub fn state_of_loop(&self, lines: &CodeLines, first_line: &str) -> Option<String> {
        let last = self.recording.steps.len().checked_sub(1)?;
        // The line that opens a loop may have run for another reason, long before.
        let body = CodeLines { first: lines.last.min(lines.first + 1), ..lines.clone() };
        let first_round = (0..last).find(|&step| body.has(&self.line_before(step + 1)));
        let midway = first_round.unwrap_or(0).max(last / 2);
        let words: Vec<&str> =
            first_line.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        let mut grown = Vec::new();
        let mut named = Vec::new();
        let mut is_still = first_round.is_some();
        for (variable, holding) in self.recording.values(last) {
            let history = &self.histories[variable];
            let earlier = history.iter().rfind(|it| it.step <= midway).unwrap_or(&history[0]).after;
            let name = self.name(variable);
            // If the recording ran out before the loop, what was there then may have grown before it.
            let has_grown =
                history[0].step == last || first_round.is_some() && holding.size > earlier.size;
            if has_grown && holding.size > FEWEST_ITEMS_OF_GROWTH {
                grown.push(format!("{name} grew to {} items", grouped(holding.size)));
            }
            let last_word = self.recording.variables[variable].name.rsplit(['.', '@', '$']).next();
            if last_word.is_some_and(|word| words.contains(&word)) {
                named.push(name);
                is_still &=
                    history.iter().all(|it| it.step <= midway || it.after.text == earlier.text);
            }
        }
        grown.truncate(MOST_NAMES);
        if !grown.is_empty() {
            return Some(format!("As it went round, {}.", grown.join(", and ")));
        }
        (is_still && !named.is_empty())
            .then(|| format!("As it went round, {} never changed.", named.join(" and ")))
    }

    /// The last moment is left out, since any number of lines may have come before it.
    fn revisions_of_source(&self) -> &[Revision<'a>] {
        let revisions = self.source.map_or(&[][..], |source| &self.histories[source]);
        &revisions[..revisions.partition_point(|it| it.step + 1 < self.recording.steps.len())]
    }

    /// Why the call does not end. The recording may have run out before the loop that is to blame.
    pub fn of_loop(&self, end: &TraceEnd, target: Option<Square>) -> Option<Insight> {
        let last_take = self.revisions_of_source().iter().rfind(|it| it.taken().is_some());
        let is_still_searching = last_take.is_some_and(|take| {
            let taking = self.line_before(take.step);
            end.late_lines
                .iter()
                .any(|(file, line, ..)| (file, *line) == (&taking.file, taking.first))
        });
        if !is_still_searching {
            return self.parent_circle();
        }
        let passed = target.and_then(|target| self.passed_target(target));
        match (self.revisits(), passed) {
            (Some(revisits), Some(passed)) => Some(Insight {
                evidence: format!("{} {}", revisits.evidence, passed.evidence),
                where_to_look: format!(
                    "{}, and at {}",
                    revisits.where_to_look, passed.where_to_look
                ),
                ..revisits
            }),
            (revisits, passed) => revisits.or(passed),
        }
    }

    /// Parents that form a circle are followed for ever. So is a search that has passed its target,
    /// and forgets where it has been.
    pub fn is_surely_endless(&self, end: &TraceEnd, target: Option<Square>) -> bool {
        match self.of_loop(end, target).map(|insight| insight.cause) {
            Some(Cause::ParentCycle) => true,
            Some(Cause::Revisits) => target.is_some_and(|it| self.passed_target(it).is_some()),
            _ => false,
        }
    }

    /// Why a call that ended has no route. Many a right search goes on past its target, and then
    /// works out the route, so this is said only of one that does next to nothing more.
    pub fn of_no_route(&self, target: Square) -> Option<Insight> {
        let last = self.revisions_of_source().iter().rfind(|it| it.taken().is_some())?;
        let takes = self.revisions_of_source().iter().filter_map(|it| it.taken()).count();
        let steps = &self.recording.steps;
        let is_new_line = |step: &&RecordedStep| {
            steps[..last.step].iter().all(|it| (it.file, it.line) != (step.file, step.line))
        };
        let steps_afterwards = steps[last.step..].iter().filter(is_new_line).count();
        let has_run_dry = last.after.size == 0 && takes > 1 && steps_afterwards <= 3;
        self.passed_target(target).filter(|_| has_run_dry)
    }

    fn passed_target(&self, target: Square) -> Option<Insight> {
        let mut takes = self.revisions_of_source().iter().filter(|it| it.taken().is_some());
        let step = takes.find(|it| it.taken() == Some(target))?.step;
        let later = takes.count();
        let evidence = format!(
            "The target, {}, was taken from {} at {}, and the search went on to take {} more.",
            self.reading.write(target),
            self.name(self.source?),
            self.line_before(step),
            grouped(later),
        );
        (later > 0).then_some(Insight::new(Cause::TargetNotNoticed, evidence, step))
    }

    fn revisits(&self) -> Option<Insight> {
        let mut arrivals: Vec<(Square, usize)> = Vec::new();
        for revision in
            self.revisions_of_source().iter().filter(|it| it.has_grown() || it.before.is_none())
        {
            let come = if revision.before.is_some() {
                revision.after.come.clone()
            } else {
                0..revision.after.squares.len()
            };
            arrivals
                .extend(revision.after.squares[come].iter().map(|&square| (square, revision.step)));
        }
        let count = |square: Square| arrivals.iter().filter(|it| it.0 == square).count();
        let distinct: HashSet<Square> = arrivals.iter().map(|it| it.0).collect();
        let square = distinct.into_iter().max_by_key(|&square| (count(square), square))?;
        let &(_, step) = arrivals.iter().filter(|it| it.0 == square).nth(1)?;
        let evidence = format!(
            "{} was put into {} at least {} times, the second time at {}.",
            self.reading.write(square),
            self.name(self.source?),
            grouped(count(square)),
            self.line_before(step),
        );
        (count(square) > MOST_ARRIVALS).then_some(Insight::new(Cause::Revisits, evidence, step))
    }

    fn parent_circle(&self) -> Option<Insight> {
        let last = self.recording.steps.len().checked_sub(1)?;
        let circled = self.recording.values(last).filter(|(_, it)| !it.circle.is_empty());
        let firsts = circled.filter_map(|(variable, _)| {
            Some((
                variable,
                self.histories[variable].iter().find(|it| !it.after.circle.is_empty())?,
            ))
        });
        let (variable, first) = firsts.min_by_key(|(_, first)| first.step)?;
        let circle = [&first.after.circle[..], &first.after.circle[..1]].concat();
        let circle = self.reading.list(&circle, " leads to ");
        let mut evidence = format!("In {}, {circle}.", self.name(variable));
        if first.step < last {
            evidence += &format!(" That circle was closed at {}.", self.line_before(first.step));
        }
        Some(Insight::new(Cause::ParentCycle, evidence, first.step))
    }

    /// For a search that tries the moves of the same squares again and again.
    pub fn wasted_work(&self) -> Option<String> {
        // A list of one square's moves is no queue, and a search that is made twice forgets nothing.
        let has_square_twice = |squares: &[Square]| {
            squares.len() > HOPS.len()
                && squares.iter().collect::<HashSet<_>>().len() < squares.len()
        };
        if !self.revisions_of_source().iter().any(|it| has_square_twice(&it.after.squares)) {
            return None;
        }
        let mut tried = Vec::new();
        let mut in_hand = None;
        for revision in
            self.revisions_of_source().iter().filter(|it| it.after.kind == HoldingKind::List)
        {
            in_hand = revision.taken().or(in_hand);
            tried.extend(in_hand.take_if(|_| revision.has_grown()));
        }
        let distinct = tried.iter().collect::<HashSet<_>>().len();
        (tried.len() * 2 >= distinct * 3 && distinct > 0).then(|| {
            format!(
                "it tried the moves of a square {}, for only {} different squares. That is {:.1} \
                 times the work of a search that remembers where it has been, and longer routes \
                 cost far more.",
                counted(tried.len(), "time"),
                distinct,
                tried.len() as f64 / distinct as f64,
            )
        })
    }
}
