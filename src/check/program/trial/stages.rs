//! The order of a trial's stages.

use super::Trial;
use super::leftover::{has_leftover_state, suspects};
use super::order::{FIRST_ROUND, all_pairs_in_order};
use super::tracing::Purpose;
use crate::check::Base;
use crate::check::program::find_call::tried::Tried;
use crate::check::program::pair::{ALL_PAIRS, Pair, is_mostly_hops};
use crate::check::program::report::findings::EarlyEnd;
use crate::check::program::run::outcome::Outcome;

/// How many pairs are asked with a fresh start for each, to see what leftover state hides.
const FRESH_PAIRS: usize = 400;

/// Every shortest route between these passes along the edge that is numbered 0.
const ALONG_FIRST_EDGE: Pair = Pair::new([1, 1], [2, 2]);
/// For a program that counts from 1, this ends on `[8,8]`.
const TO_LAST_CORNER: Pair = Pair::new([6, 5], [7, 7]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    FindingCall,
    /// Asking for a route that only a program that counts from this base can give.
    TryingBase(Base),
    /// There are two rounds, and each is followed by the next two stages if it needs them.
    Asking,
    /// Asking some failed pairs again, twice each, after a fresh start.
    Rechecking,
    AskingAfresh,
    /// Recording one call, line by line.
    Tracing,
    Over,
}

impl Trial {
    pub(super) fn is_stage_done(&self) -> bool {
        match self.stage {
            Stage::FindingCall => self.finder.is_over(),
            _ => self.waiting.is_empty(),
        }
    }

    /// Ends the present stage. If that is a round, there will be no other.
    pub(super) fn give_up(&mut self, reason: EarlyEnd) {
        self.waiting.clear();
        if self.stage == Stage::Asking {
            self.early_end = Some(reason);
        }
    }

    pub(super) fn advance_if_done(&mut self) {
        if !self.is_stage_done() {
            return;
        }
        if self.stage == Stage::FindingCall {
            self.settle_on_call();
        }
        let may_try_base =
            self.base.is_none() && self.chosen.as_ref().is_some_and(Tried::may_count_from_one);
        let suspects = suspects(&self.outcomes);
        let has_leftover_state = has_leftover_state(&self.outcomes, &self.rechecks);
        match self.stage {
            Stage::FindingCall if may_try_base => {
                self.enter(Stage::TryingBase(Base::Zero), vec![ALONG_FIRST_EDGE])
            }
            Stage::TryingBase(Base::Zero) if may_try_base => {
                self.enter(Stage::TryingBase(Base::One), vec![TO_LAST_CORNER])
            }
            _ if self.purpose != Purpose::Test => self.watch_chosen_call(),
            _ if self.chosen.is_none() => self.enter(Stage::Over, Vec::new()),
            Stage::Asking if !suspects.is_empty() && !has_leftover_state => {
                self.rechecks.clear();
                let twice_each = suspects.into_iter().flat_map(|pair| [pair, pair]);
                self.enter(Stage::Rechecking, twice_each.collect())
            }
            Stage::Rechecking if has_leftover_state => {
                self.enter(Stage::AskingAfresh, all_pairs_in_order()[..FRESH_PAIRS].to_vec())
            }
            _ if self.next_round().is_empty() => self.trace_for_report(),
            _ => self.enter(Stage::Asking, self.next_round()),
        }
    }

    fn settle_on_call(&mut self) {
        self.chosen = self.finder.discoveries.conclusion().cloned();
        let Some(chosen) = &self.chosen else { return };
        self.base = self.base.or(chosen.known_base());
        // A guess that hung says nothing of the call that was chosen.
        if !chosen.has_hung() {
            self.clock.offer_second_try();
        }
    }

    /// With no `pairs` to ask, the trial is over.
    pub(super) fn enter(&mut self, stage: Stage, pairs: Vec<Pair>) {
        self.stage = if pairs.is_empty() { Stage::Over } else { stage };
        self.waiting = pairs.into();
    }

    pub(super) fn next_round(&self) -> Vec<Pair> {
        let asked = self.outcomes.len();
        let end = match self.early_end {
            Some(_) => asked,
            None if asked < FIRST_ROUND => FIRST_ROUND,
            None => ALL_PAIRS,
        };
        all_pairs_in_order()[asked..end].to_vec()
    }
}

pub(super) fn shows_base(outcome: &Outcome) -> bool {
    let path = outcome.path();
    let reaches_target = path.contains(&outcome.pair.to) && is_mostly_hops(path);
    let uses_first_edge = path.iter().any(|square| square.x == 0 || square.y == 0);
    outcome.is_right_count()
        || if outcome.pair == ALONG_FIRST_EDGE { uses_first_edge } else { reaches_target }
}
