//! Step 5: which passages are one route, which are two, and which are none. Knight's moves decide.

use std::collections::HashSet;

use super::doubt::{Choices, Doubt};
use super::passage::{Item, Passage, Shape, is_chain, next_series};
use super::words::Label;
use crate::board::Square;

pub(super) fn weigh<'a>(items: Vec<Item<'a>>, choices: &mut Choices) -> Vec<Item<'a>> {
    let items = join(items, |last, next, _| join_on_one_line(last, next));
    let items = join(items, join_column);
    let items = join(items, |last, next, _| join_hops(last, next, choices));
    let items = join(items, |last, next, following| join_unlike(last, next, following, choices));
    let items = items.into_iter().flat_map(|item| split(item, choices)).collect();
    without_dumps(without_branches(items, choices), choices)
}

/// Offers each passage to the one before it, with the items that follow. `rule` hands back what it does not take.
fn join<'a>(
    items: Vec<Item<'a>>,
    mut rule: impl FnMut(&mut Passage<'a>, Passage<'a>, &[Item<'a>]) -> Option<Passage<'a>>,
) -> Vec<Item<'a>> {
    let mut joined = Vec::new();
    let mut items = items.into_iter();
    while let Some(item) = items.next() {
        let left = match (joined.last_mut(), item) {
            (Some(Item::Passage(last)), Item::Passage(next)) => rule(last, next, items.as_slice()).map(Item::Passage),
            (_, item) => Some(item),
        };
        joined.extend(left);
    }
    joined
}

/// Squares with words between them: `Point(1,0) Point(2,2)`, or "from b1 to d5".
fn join_on_one_line<'a>(last: &mut Passage<'a>, next: Passage<'a>) -> Option<Passage<'a>> {
    if !next.is_lone() || last.distance_to(&next) > 0 || last.is_pair() && next.label == Some(Label::Route) {
        return Some(next);
    }
    let is_series = !next.lead.is_empty() && last.lead.last() == next.lead.last() && next.label != Some(Label::Target);
    let is_reversed = (last.label, next.label) == (Some(Label::Target), Some(Label::Start));
    last.shape = match last.shape {
        Shape::Column | Shape::Row if is_series => Shape::Row,
        Shape::Column if last.label != Some(Label::Aside) && next.label != Some(Label::Aside) => Shape::Sentence,
        Shape::Sentence if !last.colon_after && last.claimed.is_none() => Shape::Sentence,
        _ => return Some(next),
    };
    last.append(next);
    if is_reversed {
        last.squares.reverse();
    }
    None
}

/// Lines that one loop printed, up to a wider gap than theirs or a numbering that starts again.
fn join_column<'a>(last: &mut Passage<'a>, next: Passage<'a>, following: &[Item<'a>]) -> Option<Passage<'a>> {
    let continues = |above: &Passage, below: &Passage| above.shape == Shape::Column && above.is_like(below);
    let spacing = match (last.squares.len() - 1, following.first().and_then(Item::passage)) {
        (0, Some(below)) if continues(&next, below) => next.distance_to(below),
        (0, _) => usize::MAX,
        (gaps, _) => (last.place.last_row - last.place.first_row).div_ceil(gaps),
    };
    let slack = i32::from(next.first().is_hop_from(last.last()));
    let restarts = last.number.zip(next.number).is_some_and(|(last, next)| next.saturating_add(slack) < last);
    let is_summed_up = last.claimed.is_some() && next.claimed.is_none();
    if !continues(last, &next) || last.distance_to(&next) > spacing || restarts || is_summed_up {
        return Some(next);
    }
    last.append(next);
    None
}

/// Lines that each hold the last square again and one new one: a hop, or a node and its parent.
fn join_hops<'a>(last: &mut Passage<'a>, mut next: Passage<'a>, choices: &mut Choices) -> Option<Passage<'a>> {
    let reach = match next.shape {
        Shape::Row | Shape::Sentence => 1,
        Shape::List => 0,
        _ => return Some(next),
    };
    if !next.is_pair() || last.distance_to(&next) > reach || next.first() == next.last() {
        return Some(next);
    }
    let is_series = last.shape == Shape::Hops;
    if next.first() == last.last() && (is_series || last.is_pair() && last.shape == next.shape) {
        if !is_series && next.last() == last.first() && choices.second_guess(Doubt::OneRoute, next.place.line) {
            return Some(next);
        }
        next.squares.remove(0);
    } else if next.last() == last.last() && (is_series || last.is_lone() && last.lead.last() == next.lead.last()) {
        next.squares.pop();
    } else {
        return Some(next);
    }
    last.shape = Shape::Hops;
    last.append(next);
    None
}

/// A line that is set out differently from its neighbour: a wrapped row, or the first or last step.
fn join_unlike<'a>(
    last: &mut Passage<'a>,
    next: Passage<'a>,
    following: &[Item<'a>],
    choices: &mut Choices,
) -> Option<Passage<'a>> {
    let is_open =
        |passage: &Passage| !matches!(passage.shape, Shape::List | Shape::Call) && passage.label != Some(Label::Aside);
    if !is_open(last) || !is_open(&next) || last.distance_to(&next) > 1 || last.colon_after || last.claimed.is_some() {
        return Some(next);
    }
    let is_hop = next.first().is_hop_from(last.last());
    // A loop that prints an arrow after each square ends each of its lines with one.
    let is_linked = last.link_after && (!next.link_after || next.is_lone() || last.distance_to(&next) == 0)
        || next.link_before && !last.link_before && is_hop;
    let belongs = match (last.shape, next.shape) {
        (Shape::Sentence, _) | (_, Shape::Sentence) => false,
        _ if next.label == Some(Label::Route) => false,
        _ if is_linked && (!last.is_lone() || last.last() != next.first()) => true,
        (Shape::Column, Shape::Column) if !last.is_like(&next) => is_step(last, &next, following, choices),
        _ if !is_hop || last.is_lone() || last.is_punctuated || next.is_punctuated || !next.lead.is_empty() => false,
        _ => next.squares[0].is_san() || !choices.second_guess(Doubt::OneRoute, next.place.line),
    };
    if !belongs {
        return Some(next);
    }
    if last.is_lone() {
        last.shape = next.shape;
    }
    last.append(next);
    None
}

/// Whether a square on a line unlike its neighbours is a step of the route, or is only spoken of.
fn is_step(above: &Passage, below: &Passage, following: &[Item], choices: &mut Choices) -> bool {
    let (from, to) = (above.last(), below.first());
    let names_end_of = |lone: &Passage, route: &Passage| lone.is_lone() && route.ends().contains(&lone.first());
    let heads_next_route = next_series(following).is_some_and(|route| names_end_of(below, route));
    match (above.is_lone().then_some(above.label).flatten(), below.is_lone().then_some(below.label).flatten()) {
        _ if from == to => false,
        (Some(Label::Target | Label::To), _) | (_, Some(Label::Start | Label::Route)) => false,
        (_, Some(Label::Target)) => !above.is_lone() && above.label == Some(Label::Start),
        (Some(Label::Start | Label::Route), _) => !heads_next_route,
        _ if heads_next_route || names_end_of(above, below) || names_end_of(below, above) => false,
        _ if to.is_hop_from(from) || above.is_lone() && above.lead.is_empty() => true,
        _ => {
            let may_lead_column = above.is_lone() && below.lead.is_empty();
            (may_lead_column || is_slip(from, to)) && choices.second_guess(Doubt::Mention, below.place.line)
        }
    }
}

/// Whether a mistyped move could lead from one square to the other.
fn is_slip(from: Square, to: Square) -> bool {
    from != to && from.x.abs_diff(to.x) <= 3 && from.y.abs_diff(to.y) <= 3
}

/// Parts what was printed with nothing between: a route from what led up to it, and one run from the next.
fn split<'a>(item: Item<'a>, choices: &mut Choices) -> Vec<Item<'a>> {
    let Item::Passage(mut passage) = item else { return vec![item] };
    let (squares, start) = (&passage.squares, passage.first());
    let breaks: Vec<usize> = (1..squares.len()).filter(|&at| !is_chain(&squares[at - 1..=at])).collect();
    let is_seam = |&at: &usize| !is_slip(squares[at - 1].square, squares[at].square);
    let restart = squares
        .iter()
        .rposition(|written| written.square == start)
        .filter(|&at| (2..squares.len() - 1).contains(&at) && !is_chain(&squares[..at]) && is_chain(&squares[at..]));
    // With one square printed twice, a shortest route is still likelier than two runs.
    let is_one_repeat = matches!(breaks[..], [at] if squares[at - 1] == squares[at])
        && squares.len() - 2 == start.moves_on_endless_board(passage.last());
    let has_whole_parts = [&[0][..], &breaks, &[squares.len()]].concat().windows(2).all(|part| part[1] - part[0] > 1);
    let cuts = match (passage.shape, restart) {
        (Shape::Column | Shape::Row, Some(at)) if !has_whole_parts => vec![at],
        (Shape::Column, _) if has_whole_parts && !is_one_repeat && breaks.iter().any(is_seam) => {
            let is_apart = choices.second_guess(Doubt::OneRoute, passage.place.line + breaks[0]);
            if is_apart { breaks } else { Vec::new() }
        }
        _ => Vec::new(),
    };
    let mut parts: Vec<Passage> = cuts.into_iter().rev().map(|at| passage.split_off(at)).collect();
    parts.push(passage);
    parts.into_iter().rev().map(Item::Passage).collect()
}

/// Drops the partial routes, or nodes with their parents, that a search printed as it went. Each adds at most
/// one square to those before it, and the last adds the target of the route that follows.
fn without_branches<'a>(items: Vec<Item<'a>>, choices: &mut Choices) -> Vec<Item<'a>> {
    const FEWEST_SQUARES: usize = 6;
    let mut kept: Vec<Item> = Vec::new();
    let (mut first_branch, mut tree, mut root_and_tip) = (0, HashSet::new(), None);
    for item in items {
        if let Item::Passage(passage) = &item {
            let squares = passage.squares.iter().map(|written| written.square);
            let new: Vec<Square> = squares.clone().filter(|square| !tree.contains(square)).collect();
            if tree.len() >= FEWEST_SQUARES && root_and_tip == Some(passage.ends()) {
                let line = kept[first_branch].passage().map_or(0, |first| first.place.line);
                choices.notes.add(line, "routes that the search tried on its way were passed over");
                let since = kept.split_off(first_branch);
                kept.extend(since.into_iter().filter(|item| item.passage().is_none()));
                root_and_tip = None;
            } else if let Some([_, tip]) = root_and_tip.as_mut().filter(|_| new.len() < 2 && passage.is_chain()) {
                *tip = new.first().copied().unwrap_or(*tip);
                tree.extend(new);
            } else {
                (first_branch, tree) = (kept.len(), squares.collect());
                root_and_tip = (tree.len() <= 2).then(|| passage.ends());
            }
        }
        kept.push(item);
    }
    kept
}

/// Drops the squares that a search printed as it went. They form no chain, but each is a knight's move
/// from an earlier one, and they spread from the start of a route that is printed too.
fn without_dumps<'a>(items: Vec<Item<'a>>, choices: &mut Choices) -> Vec<Item<'a>> {
    let is_aside = |passage: &Passage| passage.label == Some(Label::Aside);
    let is_route = |passage: &Passage| {
        !passage.is_lone() && passage.is_chain() && !is_aside(passage) && !matches!(passage.shape, Shape::Call)
    };
    let routes: Vec<(usize, &Passage)> = items
        .iter()
        .enumerate()
        .filter_map(|(at, item)| Some((at, item.passage().filter(|it| is_route(it))?)))
        .collect();
    let has_more_than_asides =
        items.iter().filter_map(Item::passage).any(|it| !is_aside(it) && it.shape != Shape::Sentence);
    let mut reached: HashSet<Square> = HashSet::new();
    let mut is_dump = |at: usize, passage: &Passage| {
        if is_aside(passage) {
            return has_more_than_asides || !passage.is_chain();
        }
        let later = routes.partition_point(|&(place, _)| place < at);
        let beside = &routes[later.saturating_sub(1)..routes.len().min(later + 1)];
        if is_route(passage) || matches!(passage.shape, Shape::Call | Shape::Sentence) {
            reached.clear();
            return false;
        }
        reached.extend(beside.iter().map(|(_, route)| route.first()));
        let spreads = passage.squares.iter().all(|written| {
            let is_reached = written.square.hops().chain([written.square]).any(|square| reached.contains(&square));
            reached.extend(is_reached.then_some(written.square));
            is_reached
        });
        let is_like_route = beside.iter().any(|(_, route)| route.is_like(passage));
        let shares_start = beside.iter().any(|(_, route)| route.first() == passage.first());
        spreads
            && !passage.is_lone()
            && (!is_like_route || shares_start && !choices.second_guess(Doubt::Dump, passage.place.line))
    };
    let dumps: Vec<bool> =
        items.iter().enumerate().map(|(at, item)| item.passage().is_some_and(|passage| is_dump(at, passage))).collect();
    let mut kept = Vec::new();
    for (item, is_dump) in items.into_iter().zip(dumps) {
        match item {
            // Our own JSON repeats the path as SAN, which needs no remark.
            Item::Passage(dump) if is_dump && dump.squares[0].is_san() => {}
            Item::Passage(dump) if is_dump => {
                choices
                    .notes
                    .add(dump.place.line, "squares that the search visited, walls or the like were passed over");
            }
            item => kept.push(item),
        }
    }
    kept
}
