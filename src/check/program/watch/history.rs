//! How each variable changes through a recording, and what follows from that.

use super::first_drawn::drawn_at_first;
use super::orienting::{orient_grids, orient_numbers};
use super::recording::{Holding, HoldingKind, Recording};
use crate::board::{Spelling, Square};
use crate::check::Reading;
use crate::check::program::pair::Pair;

/// A variable's new holding, and the step at which it is first seen.
#[derive(Clone, Copy)]
pub(super) struct Revision<'a> {
    pub step: usize,
    pub before: Option<&'a Holding>,
    pub after: &'a Holding,
}

impl Revision<'_> {
    fn is_in_place(self) -> bool {
        self.before.is_some_and(|before| before.object == self.after.object)
    }

    /// The one square that was taken from a collection, as from a queue.
    pub fn taken(self) -> Option<Square> {
        let before = self.before.filter(|before| before.squares != self.after.squares)?;
        let is_take = self.is_in_place() || (1..before.size).contains(&self.after.size);
        let is_collection = before.kind == self.after.kind && before.kind != HoldingKind::Square;
        match self.after.gone[..] {
            [square] if is_collection && is_take => Some(square),
            _ => None,
        }
    }

    pub fn has_grown(self) -> bool {
        let taken = usize::from(self.taken().is_some());
        self.before.is_some_and(|before| self.after.size + taken > before.size)
    }
}

/// The revisions of each variable.
pub(super) fn histories(recording: &Recording) -> Vec<Vec<Revision<'_>>> {
    let mut histories: Vec<Vec<Revision>> = vec![Vec::new(); recording.variables.len()];
    for step in 0..recording.steps.len() {
        for (variable, after) in recording.values(step) {
            let before = histories[variable].last().map(|revision| revision.after);
            if !before.is_some_and(|before| std::ptr::eq(before, &**after)) {
                histories[variable].push(Revision { step, before, after });
            }
        }
    }
    histories
}

/// The variable from which most squares are taken, one at a time.
pub(super) fn most_taken_from(histories: &[Vec<Revision>]) -> Option<usize> {
    let takes = |variable: &usize| histories[*variable].iter().filter_map(|it| it.taken()).count();
    (0..histories.len()).rev().max_by_key(takes).filter(|variable| takes(variable) > 0)
}

pub(super) fn note_difference(before: &Holding, after: &mut Holding) {
    let (old, new) = (&before.squares, &after.squares);
    if old == new {
        return;
    }
    let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let is_shifted = old.len() > 1 && new.starts_with(&old[1..]);
    let (gone, come) = if same_start < old.len().min(new.len()) && is_shifted {
        // Of a huge queue only the start is known, so its next square may have been there before.
        let is_cut = after.size > new.len();
        (0..1, if is_cut { 0..0 } else { old.len() - 1..new.len() })
    } else {
        let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
        let same_end = ends.take_while(|(old, new)| old == new).count();
        (same_start..old.len() - same_end, same_start..new.len() - same_end)
    };
    // And a square that is pushed out of that start is not gone.
    let has_only_grown = after.size > new.len() && after.size > before.size;
    after.gone = if has_only_grown { Vec::new() } else { old[gone].to_vec() };
    after.come = come;
}

/// The recording with what can be told only from all of it.
pub(super) fn settled(mut recording: Recording, pair: Option<Pair>, reading: Reading) -> Recording {
    orient_grids(&mut recording);
    if let Some(pair) = pair.filter(|_| reading.spelling() == Spelling::Name) {
        orient_numbers(&mut recording, pair);
    }
    let mut variables = recording.variables.clone();
    let histories = histories(&recording);
    for (variable, history) in variables.iter_mut().zip(&histories) {
        let mut holdings = history.iter().map(|revision| revision.after);
        variable.first_step = history.first().map_or(0, |revision| revision.step);
        variable.ever_has_squares = holdings.clone().any(|it| !it.squares.is_empty());
        variable.is_ever_a_collection =
            holdings.clone().any(|it| it.is_collection() && !it.squares.is_empty());
        variable.is_route = holdings.clone().any(|it| it.squares.len() > 1)
            && holdings.all(|it| it.squares.len() < 2 || is_route(it));
    }
    for (rank, variable) in drawn_at_first(&histories, pair).into_iter().enumerate() {
        variables[variable].rank = Some(rank);
    }
    let mut listing_order: Vec<usize> = (0..variables.len()).collect();
    listing_order.sort_by_key(|&number| {
        let variable = &variables[number];
        (variable.rank.unwrap_or(usize::MAX), !variable.ever_has_squares)
    });
    Recording { variables, listing_order, ..recording }
}

fn is_route(holding: &Holding) -> bool {
    holding.kind == HoldingKind::List
        && holding.squares.windows(2).all(|it| it[1].is_hop_from(it[0]))
}
