//! How a program's numbers lie on the board, where its call does not say.

use std::rc::Rc;

use super::history::{Revision, histories};
use super::recording::{HoldingKind, Recording};
use crate::board::Square;
use crate::check::program::pair::Pair;
use crate::check::program::run::habits::Orientation;

/// A program that is given `b1` may make `[1, 0]`, `[2, 1]` or `[7, 1]` of it. The numbers that its
/// variables begin with show which. If none of those fits an end, numbers are not drawn.
pub(super) fn orient_numbers(recording: &mut Recording, pair: Pair) {
    let first_square = |history: &Vec<Revision>| {
        let mut holdings = history.iter().map(|revision| revision.after);
        holdings.find(|it| !it.has_names && !it.squares.is_empty()).map(|it| it.squares[0])
    };
    let firsts: Vec<Square> = histories(recording).iter().filter_map(first_square).collect();
    let ways = [0, 1].into_iter().flat_map(|first| {
        Orientation::all()
            .map(move |turn| move |square: Square| turn.meant(square.offset((-first, -first))))
    });
    let scored = ways.map(|on_board| {
        let count = |end| firsts.iter().filter(|&&first| on_board(first) == end).count();
        let (starts, targets) = (count(pair.from), count(pair.to));
        ((starts.min(1) + targets.min(1), starts), on_board)
    });
    let fitting: Vec<_> = scored.filter(|&((ends, _), _)| ends > 0).collect();
    // Of equals, the plainest is the first.
    let best = fitting.into_iter().rev().max_by_key(|&(score, _)| score);
    for holding in recording.holdings.iter_mut().filter(|holding| !holding.has_names) {
        match best {
            Some((_, on_board)) => Rc::make_mut(holding).move_squares(on_board),
            None => *holding = Rc::new(holding.as_text()),
        }
    }
}

/// A grid may be `[x][y]` or `[y][x]`. As a cell changes, its square is in hand in some variable,
/// and that shows which. A grid that fits neither is not drawn.
pub(super) fn orient_grids(recording: &mut Recording) {
    let turned = |square: Square| Square::new(square.y, square.x);
    let mut holdings = recording.holdings.clone();
    let histories = histories(recording);
    for (variable, history) in histories.iter().enumerate() {
        let mut votes = [0, 0];
        let mut changes = 0;
        for revision in history.iter().filter(|it| it.after.kind == HoldingKind::Grid) {
            let &[cell] = &revision.after.squares[revision.after.come.clone()] else { continue };
            let in_hand = squares_in_hand(recording, revision.step, variable);
            changes += 1;
            votes[0] += usize::from(in_hand.contains(&cell));
            votes[1] += usize::from(in_hand.contains(&turned(cell)));
        }
        let is_turned = votes[1] > votes[0];
        let fits = votes[0].max(votes[1]) * 2 >= changes;
        let numbers = recording.steps.iter().flat_map(|step| &step.values);
        let mut numbers: Vec<usize> =
            numbers.filter(|it| it.0 == variable).map(|it| it.1).collect();
        numbers.sort();
        numbers.dedup();
        for number in
            numbers.into_iter().filter(|&it| recording.holdings[it].kind == HoldingKind::Grid)
        {
            let grid = Rc::make_mut(&mut holdings[number]);
            if !fits {
                *grid = grid.as_text();
            } else if is_turned {
                let cells = grid.links.iter_mut().map(|link| &mut link[0]);
                for square in grid.squares.iter_mut().chain(&mut grid.gone).chain(cells) {
                    *square = turned(*square);
                }
            }
        }
    }
    recording.holdings = holdings;
}

/// The single squares at a step, and those that have just come into or left a list.
fn squares_in_hand(recording: &Recording, step: usize, grid: usize) -> Vec<Square> {
    let near = (step.saturating_sub(1)..step + 3).flat_map(|step| recording.values(step));
    let others = near.filter(|&(variable, it)| variable != grid && it.kind != HoldingKind::Grid);
    let mut squares = Vec::new();
    for (_, holding) in others {
        squares.extend(&holding.gone);
        squares.extend(&holding.squares[holding.come.clone()]);
        squares.extend(holding.squares.first().filter(|_| holding.squares.len() == 1));
    }
    squares
}
