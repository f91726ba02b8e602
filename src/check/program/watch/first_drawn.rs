//! Which variables are drawn until the visitor chooses. That goes by what they do, and never by
//! their names.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::history::{Revision, most_taken_from};
use super::recording::{Holding, HoldingKind};
use crate::board::Square;
use crate::check::program::pair::Pair;

const MOST_COLLECTIONS: usize = 2;
const MOST_DRAWN: usize = 3;
/// So many of a variable's first squares tell a search from the making of a board.
const TELLING_SQUARES: usize = 6;

/// The list that the search works through, the widest other collection, and the square in hand.
pub(super) fn drawn_at_first(histories: &[Vec<Revision>], pair: Option<Pair>) -> Vec<usize> {
    let (mut collections, singles): (Vec<usize>, Vec<usize>) = (0..histories.len())
        .filter(|&variable| with_squares(&histories[variable]).next().is_some())
        .partition(|&variable| with_squares(&histories[variable]).any(Holding::is_collection));
    let is_searched = |variable: usize| spreads_by_hops(&histories[variable], pair);
    collections.sort_by_cached_key(|&variable| {
        let holdings = with_squares(&histories[variable]);
        let widths = holdings.clone().map(|it| FxHashSet::from_iter(&it.squares).len());
        let has_circle = holdings.clone().any(|it| !it.circle.is_empty());
        let (narrowest, widest) = (widths.clone().min(), widths.max());
        Reverse((has_circle, narrowest < widest && is_searched(variable), widest))
    });

    // Many a search walks along its list, and takes nothing out of it.
    let source = most_taken_from(histories);
    let is_list = |&variable: &usize| {
        with_squares(&histories[variable]).all(|it| it.kind == HoldingKind::List)
    };
    let walked = collections.iter().copied().filter(is_list).find(|&it| is_searched(it));
    let mut drawn = Vec::from_iter(source.or(walked));

    let taken: Vec<Square> =
        source.iter().flat_map(|&it| &histories[it]).filter_map(|it| it.taken()).collect();
    let scored_singles = singles.into_iter().rev().filter_map(|variable| {
        let mut squares: Vec<Square> =
            with_squares(&histories[variable]).map(|it| it.squares[0]).collect();
        squares.dedup();
        let followed = squares.iter().zip(&taken).take_while(|(own, taken)| own == taken).count();
        let begins_on_start = pair.is_some_and(|pair| squares[0] == pair.from);
        let score = (followed, begins_on_start, squares.len());
        (squares.len() > 1 || collections.is_empty()).then_some((variable, score))
    });
    let single = scored_singles.max_by_key(|&(_, score)| score).map(|(variable, _)| variable);

    let object = |variable: usize| histories[variable].last().and_then(|it| it.after.object);
    let room = if single.is_some() { MOST_COLLECTIONS } else { MOST_DRAWN };
    for variable in collections {
        if drawn.len() < room && drawn.iter().all(|&other| object(other) != object(variable)) {
            drawn.push(variable);
        }
    }
    drawn.extend(single);
    drawn
}

fn with_squares<'a>(history: &[Revision<'a>]) -> impl Iterator<Item = &'a Holding> + Clone {
    history.iter().map(|revision| revision.after).filter(|holding| !holding.squares.is_empty())
}

/// Whether each of its first squares is a knight's move from an end, or from one before it.
fn spreads_by_hops(history: &[Revision], pair: Option<Pair>) -> bool {
    let mut squares = with_squares(history).flat_map(|holding| holding.squares.iter().copied());
    let mut met = match pair {
        Some(pair) => vec![pair.from, pair.to],
        None => Vec::from_iter(squares.next()),
    };
    for square in squares {
        if met.len() > TELLING_SQUARES {
            break;
        } else if met.contains(&square) {
            continue;
        } else if !met.iter().any(|&earlier| square.is_hop_from(earlier)) {
            return false;
        }
        met.push(square);
    }
    true
}
