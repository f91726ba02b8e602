//! A call that has been made on a few pairs, to see whether it is the right one.

use std::cmp::Reverse;

use super::call::{Call, Origin};
use super::evidence::{Evidence, PROBES};
use super::guesses::Likelihood;
use super::habits::Habits;
use super::outcome::{CallResult, Outcome, Pair};
use super::protocol::{ErrorReport, ProgramError, Reply};
use super::report::what_happened;
use crate::board::Spelling;
use crate::check::Base;

const MOST_MISHAPS_SHOWN: usize = 3;

#[derive(Clone)]
pub(super) struct Tried {
    pub call: Call,
    pub habits: Habits,
    pub outcomes: Vec<Outcome>,
    pub evidence: Evidence,
    /// What stopped the program's top-level code before the call.
    pub load_report: ErrorReport,
}

impl Tried {
    /// `has_hung` says that the probe after the last reply never finished.
    pub fn new(
        call: Call,
        replies: &[(Pair, Reply)],
        has_hung: bool,
        load_report: ErrorReport,
    ) -> Self {
        let habits = Habits::learn(replies, call.spelling());
        let mut outcomes = Vec::new();
        for (pair, reply) in replies {
            outcomes.push(Outcome::of(habits.understood(*pair), reply, &habits));
        }
        if has_hung {
            outcomes.push(Outcome::timed_out(PROBES[replies.len()]));
        }
        let is_our_fault = outcomes.iter().any(|outcome| call.is_broken_by_repeating(outcome));
        let evidence = if is_our_fault { Evidence::Nothing } else { Evidence::of(&outcomes) };
        Self { call, habits, outcomes, evidence, load_report }
    }

    /// Whether it shows enough to be taken for the program's call. The less it is trusted, the more
    /// that takes.
    pub fn is_convincing(&self) -> bool {
        match self.call.origin {
            Origin::Given => self.evidence >= Evidence::Squares,
            // Counts under a drawing of the board may come with a route that is there to see.
            Origin::Example { .. } if self.evidence == Evidence::Counts => {
                self.outcomes[0].printed.lines().count() <= 3
            }
            Origin::Example { sounds_like_solver: true, .. } => self.evidence > Evidence::Nothing,
            Origin::Example { .. } => self.evidence >= Evidence::FlawedRoute,
            Origin::Guess if Likelihood::of(&self.call.name) == Likelihood::TheExercisesName => {
                self.evidence >= Evidence::Counts
            }
            Origin::Guess => self.evidence == Evidence::ShortestRoute,
        }
    }

    /// Whether it is worth two more calls to find out.
    pub fn may_count_from_one(&self) -> bool {
        self.call.spelling() == Spelling::Pair
            && self.habits.base == Base::Zero
            && self.evidence >= Evidence::Squares
    }

    pub fn is_example(&self) -> bool {
        matches!(self.call.origin, Origin::Example { .. })
    }

    pub fn has_hung(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.result == CallResult::TimedOut)
    }

    /// It crashed, hung, said that there is no route, or said nothing at all.
    pub fn has_failed(&self) -> bool {
        let is_silent = |outcome: &Outcome| {
            let has_no_text = outcome.printed.is_empty() && outcome.returned.is_empty();
            has_no_text && outcome.result == CallResult::Unread && outcome.lacks.is_none()
        };
        self.evidence == Evidence::Failure || self.outcomes.iter().all(is_silent)
    }

    /// An error with no line of the program's is the call's own, such as a name that is not
    /// defined.
    pub fn has_reached_program(&self) -> bool {
        let is_calls_own_error = |outcome: &Outcome| match &outcome.result {
            CallResult::Crashed(error) => error.line.is_none(),
            _ => false,
        };
        self.call.setup.is_none() || !self.outcomes.iter().all(is_calls_own_error)
    }

    fn is_worth_telling(&self) -> bool {
        let says_no_route =
            self.outcomes.iter().all(|outcome| outcome.result == CallResult::NoRoute);
        self.is_example() || self.evidence > Evidence::Nothing && !says_no_route
    }

    fn telling_outcome(&self) -> Option<&Outcome> {
        if self.has_hung() { self.outcomes.last() } else { self.outcomes.first() }
    }

    fn mishap(&self) -> Option<String> {
        let outcome = self.telling_outcome()?;
        let call = self.call.for_pair(outcome.pair, self.habits.base);
        Some(format!("{call} {}", what_happened(outcome)))
    }
}

/// The call with the strongest evidence. Of equals, the one that was tried first.
pub(super) fn strongest<'a>(
    calls: impl DoubleEndedIterator<Item = &'a Tried>,
) -> Option<&'a Tried> {
    calls.rev().max_by_key(|tried| tried.evidence)
}

/// What some of the calls did that gave no route.
pub(super) fn mishaps<'a>(calls: impl Iterator<Item = &'a Tried>) -> Vec<String> {
    worth_telling(calls).into_iter().filter_map(Tried::mishap).collect()
}

/// The first error among the [`mishaps`].
pub(super) fn first_crash<'a>(calls: impl Iterator<Item = &'a Tried>) -> Option<&'a ProgramError> {
    worth_telling(calls).into_iter().find_map(|tried| tried.telling_outcome()?.error())
}

/// The examples, the hangs and the crashes, one for each function.
fn worth_telling<'a>(calls: impl Iterator<Item = &'a Tried>) -> Vec<&'a Tried> {
    let mut calls: Vec<&Tried> = calls.filter(|tried| tried.is_worth_telling()).collect();
    calls.sort_by_key(|tried| (!tried.is_example(), !tried.has_hung(), Reverse(tried.evidence)));
    let mut told: Vec<&Tried> = Vec::new();
    for tried in calls {
        if told.iter().all(|earlier| earlier.call.name != tried.call.name) {
            told.push(tried);
        }
    }
    told.truncate(MOST_MISHAPS_SHOWN);
    told
}
