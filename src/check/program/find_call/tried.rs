//! A call that has been made on a few pairs, to see whether it is the right one.

use std::cmp::Reverse;

use super::evidence::{Evidence, PROBES};
use super::guesses::Likelihood;
use crate::board::Spelling;
use crate::check::Base;
use crate::check::program::pair::Pair;
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::call::{Call, Origin};
use crate::check::program::run::habits::Habits;
use crate::check::program::run::outcome::{Outcome, what_happened};
use crate::check::program::run::protocol::{ErrorReport, Reply};
use crate::check::program::source::ProgramError;

const MOST_MISHAPS_SHOWN: usize = 3;

#[derive(Clone)]
pub(crate) struct Tried {
    pub call: Call,
    pub habits: Habits,
    pub outcomes: Vec<Outcome>,
    pub evidence: Evidence,
    /// It failed for the way that it was repeated, which is no fault of the program's.
    is_broken_by_repeating: bool,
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
        let habits = Habits::learn(replies, &call);
        let mut outcomes = Vec::new();
        for (pair, reply) in replies {
            outcomes.push(Outcome::of(habits.understood(*pair), reply, &habits));
        }
        if has_hung {
            outcomes.push(Outcome::timed_out(PROBES[replies.len()]));
        }
        let is_broken_by_repeating = outcomes
            .iter()
            .filter_map(Outcome::error)
            .any(|error| call.is_broken_by_repeating(error));
        let evidence =
            if is_broken_by_repeating { Evidence::Nothing } else { Evidence::of(&outcomes) };
        Self { call, habits, outcomes, evidence, is_broken_by_repeating, load_report }
    }

    /// Whether it shows enough to be taken for the program's call. The less it is trusted, the more
    /// that takes.
    pub fn is_convincing(&self) -> bool {
        match self.call.origin {
            Origin::Given => self.evidence >= Evidence::Counts,
            // Counts under a drawing of the board may come with a route that is there to see.
            Origin::Example { .. } if self.evidence == Evidence::Counts => {
                !self.outcomes[0].may_hide_route(self.habits.base)
            }
            Origin::Example { sounds_like_solver: true, .. } => self.evidence > Evidence::Nothing,
            Origin::Example { .. } => self.evidence >= Evidence::FlawedRoute,
            Origin::Guess if Likelihood::of(&self.call.name) == Likelihood::TheExercisesName => {
                self.evidence >= Evidence::Counts
            }
            Origin::Guess => self.evidence == Evidence::ShortestRoute,
        }
    }

    /// What its squares count from, where the program's example or its probes show that.
    pub fn known_base(&self) -> Option<Base> {
        let has_zero = self.call.setup.as_ref().is_some_and(|setup| setup.counts_from_zero);
        if has_zero && self.call.spelling() == Spelling::Pair {
            return Some(Base::Zero);
        }
        Some(self.habits.base).filter(|&base| base == Base::One)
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

    /// Whether its routes are only those that it returns, though it does print.
    pub fn prints_something_else(&self) -> bool {
        self.evidence >= Evidence::FlawedRoute
            && self.habits.prints_no_route
            && self.outcomes.iter().all(|outcome| !outcome.printed.is_empty())
    }

    /// Something that it used and that is not here.
    pub fn lacks(&self) -> Option<&str> {
        self.outcomes.iter().find_map(|outcome| outcome.lacks.as_deref())
    }

    /// Whether what it did is the program's own doing, and owes nothing to the tester.
    pub fn ran_as_written(&self) -> bool {
        self.lacks().is_none() && !self.is_broken_by_repeating && self.has_reached_program()
    }

    /// A program that has such an example is judged on it, however badly it does.
    pub fn is_binding_example(&self) -> bool {
        self.call.is_plain_example() && self.ran_as_written()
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

    /// It hung, or it has the exercise's own name and ran, though it gave no route.
    pub fn is_worth_watching(&self) -> bool {
        let has_the_name = Likelihood::of(&self.call.name) == Likelihood::TheExercisesName;
        self.has_hung() || has_the_name && self.has_reached_program()
    }

    fn is_worth_telling(&self) -> bool {
        let says_no_route =
            self.outcomes.iter().all(|outcome| outcome.result == CallResult::NoRoute);
        self.call.origin != Origin::Guess || self.evidence > Evidence::Nothing && !says_no_route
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
pub(crate) fn strongest<'a>(
    calls: impl DoubleEndedIterator<Item = &'a Tried>,
) -> Option<&'a Tried> {
    calls.rev().max_by_key(|tried| tried.evidence)
}

/// What some of the calls did that gave no route.
pub(crate) fn mishaps<'a>(calls: impl Iterator<Item = &'a Tried>) -> Vec<String> {
    worth_telling(calls).into_iter().filter_map(Tried::mishap).collect()
}

/// The first error among the [`mishaps`].
pub(crate) fn first_crash<'a>(calls: impl Iterator<Item = &'a Tried>) -> Option<&'a ProgramError> {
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
