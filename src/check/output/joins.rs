//! Step 5: which passages are one route, and which are two. Where that is a guess, it is recorded
//! as a doubt.

use super::doubt::{Doubt, ReadingChoices};
use super::passage::{Item, Passage, PassageShape, margin, next_series};
use super::words::Label;

pub(super) fn join_and_split<'a>(
    items: Vec<Item<'a>>,
    choices: &mut ReadingChoices,
) -> Vec<Item<'a>> {
    let items = join(items, |last, next, _| continues_line(last, next, choices));
    let items = join(items, |last, next, following| continues_column(last, next, following));
    let items = join(items, |last, next, _| continues_hops(last, next, choices));
    let items =
        join(items, |last, next, following| continues_unlike(last, next, following, choices));
    items.into_iter().flat_map(|item| split(item, choices)).collect()
}

/// Appends each passage to the one before it if `continues` says so, given the items that follow.
fn join<'a>(
    items: Vec<Item<'a>>,
    mut continues: impl FnMut(&mut Passage<'a>, &mut Passage<'a>, &[Item<'a>]) -> bool,
) -> Vec<Item<'a>> {
    let mut joined = Vec::new();
    let mut items = items.into_iter();
    while let Some(mut item) = items.next() {
        if let (Some(Item::Passage(last)), Item::Passage(next)) = (joined.last_mut(), &mut item)
            && continues(last, next, items.as_slice())
        {
            last.append(next);
        } else {
            joined.push(item);
        }
    }
    joined
}

/// Squares with words between them: `Point(1,0) Point(2,2)`, or "from b1 to d5".
fn continues_line<'a>(
    last: &mut Passage<'a>,
    next: &mut Passage<'a>,
    choices: &mut ReadingChoices,
) -> bool {
    if !next.is_lone()
        || last.distance_to(next) > 0
        || last.is_pair() && next.label == Some(Label::Route)
    {
        return false;
    }
    let is_series = !next.lead.is_empty()
        && last.lead.last() == next.lead.last()
        && next.label != Some(Label::Target);
    last.shape = match last.shape {
        PassageShape::Column | PassageShape::Row if is_series => PassageShape::Row,
        PassageShape::Column
            if last.label != Some(Label::Aside) && next.label != Some(Label::Aside) =>
        {
            PassageShape::Sentence
        }
        PassageShape::Sentence if !last.colon_after && last.claimed.is_none() => {
            PassageShape::Sentence
        }
        _ => return false,
    };
    // "To d5 from b1".
    if last.is_lone() && last.label != next.label && next.label == Some(Label::Start) {
        let is_distance = last.label.is_none() && last.claimed.is_some();
        if !(is_distance && choices.second_guess(Doubt::Direction, last.line)) {
            std::mem::swap(&mut last.squares, &mut next.squares);
        }
        last.label = next.label;
    }
    true
}

/// Lines that one loop printed, up to a wider gap than theirs or a numbering that starts again.
fn continues_column(last: &Passage, next: &Passage, following: &[Item]) -> bool {
    let is_alike = |other: &Passage| other.shape == PassageShape::Column && other.lead == next.lead;
    let spacing = match (last.squares.len() - 1, following.first().and_then(Item::passage)) {
        (0, Some(below)) if is_alike(below) => next.distance_to(below),
        (0, _) => usize::MAX,
        (gaps, _) => (last.last_row - last.first_row).div_ceil(gaps),
    };
    let slack = i32::from(next.first().is_hop_from(last.last()));
    let restarts =
        last.number.zip(next.number).is_some_and(|(last, next)| next.saturating_add(slack) < last);
    let is_summed_up = last.claimed.is_some() && next.claimed.is_none();
    next.shape == PassageShape::Column
        && is_alike(last)
        && last.distance_to(next) <= spacing
        && !restarts
        && !is_summed_up
}

/// Lines that each hold the last square again and one new one: a hop, or a node and its parent.
fn continues_hops(last: &mut Passage, next: &mut Passage, choices: &mut ReadingChoices) -> bool {
    let is_near = match next.shape {
        PassageShape::Row | PassageShape::Sentence => last.distance_to(next) <= 1,
        shape => shape == PassageShape::List && last.distance_to(next) == 0,
    };
    let is_first_hop = matches!(next.number, Some(0 | 1));
    let restarts = is_first_hop && last.squares.len() > 2 && next.number < last.number;
    if !is_near || restarts || !next.is_pair() || next.first() == next.last() {
        return false;
    }
    let is_series = last.shape == PassageShape::Hops;
    if next.first() == last.last() && (is_series || last.is_pair() && last.shape == next.shape) {
        let is_numbered_on = next.number.is_some() && next.number != last.number;
        let may_be_new_run = !is_numbered_on || next.last() == last.first();
        if may_be_new_run && choices.second_guess(Doubt::OneRoute, next.line) {
            return false;
        }
        next.squares.remove(0);
    } else if next.last() == last.last()
        && (is_series || last.is_lone() && last.lead.last() == next.lead.last())
    {
        next.squares.pop();
    } else {
        return false;
    }
    last.shape = PassageShape::Hops;
    true
}

/// A line that is set out differently from its neighbour: a wrapped row, or the first or last step.
fn continues_unlike(
    last: &mut Passage,
    next: &Passage,
    following: &[Item],
    choices: &mut ReadingChoices,
) -> bool {
    let is_open = |passage: &Passage| {
        matches!(passage.shape, PassageShape::Row | PassageShape::Column | PassageShape::Hops)
            && passage.label != Some(Label::Aside)
    };
    let is_closed = last.colon_after || last.claimed.is_some() || next.label == Some(Label::Route);
    if !is_open(last) || !is_open(next) || is_closed || last.distance_to(next) > 1 {
        return false;
    }
    let is_hop = next.first().is_hop_from(last.last());
    // A loop that prints an arrow after each square ends each of its lines with one.
    let is_linked = last.link_after
        && (!next.link_after || next.is_lone() || last.distance_to(next) == 0)
        || next.link_before && !last.link_before && is_hop;
    let goes_on = is_hop && last.is_route() && (next.is_route() || next.is_lone());
    if is_linked && (!last.is_lone() || last.last() != next.first()) {
        last.shape = if last.is_lone() { next.shape } else { last.shape };
        true
    } else if [last.shape, next.shape] == [PassageShape::Column; 2] && last.lead != next.lead {
        (goes_on || last.is_lone() || next.is_lone()) && is_step(last, next, following, choices)
    } else {
        let may_be_wrapped =
            goes_on && !last.is_punctuated && !next.is_punctuated && next.lead.is_empty();
        may_be_wrapped
            && (next.squares[0].is_san() || !choices.second_guess(Doubt::OneRoute, next.line))
    }
}

/// Whether a square on a line unlike its neighbours is a step of the route, or is only spoken of.
fn is_step(
    above: &Passage,
    below: &Passage,
    following: &[Item],
    choices: &mut ReadingChoices,
) -> bool {
    let names_end_of =
        |lone: &Passage, route: &Passage| lone.is_lone() && route.ends().contains(&lone.first());
    let heads_next_route = next_series(following).is_some_and(|route| names_end_of(below, route));
    match [above, below].map(|passage| passage.label.filter(|_| passage.is_lone())) {
        _ if above.last() == below.first() => false,
        [Some(Label::Target | Label::To), _] | [_, Some(Label::Start)] => false,
        [_, Some(Label::Target)] => !above.is_lone() && above.label == Some(Label::Start),
        [Some(Label::Start | Label::Route), _] => !heads_next_route,
        _ if heads_next_route || names_end_of(above, below) || names_end_of(below, above) => false,
        _ if below.first().is_hop_from(above.last())
            || above.is_lone() && above.lead.is_empty() =>
        {
            true
        }
        _ => above.is_lone() != below.is_lone() && choices.second_guess(Doubt::Stray, below.line),
    }
}

/// Parts what was printed with nothing between: a route from the search's own squares, and one run
/// from the next.
fn split<'a>(item: Item<'a>, choices: &mut ReadingChoices) -> Vec<Item<'a>> {
    let Item::Passage(mut passage) = item else { return vec![item] };
    let squares = &passage.squares;
    let breaks: Vec<usize> =
        (1..squares.len()).filter(|&at| margin(&squares[at - 1..=at]) < 0).collect();
    let has_whole_parts =
        [&[0][..], &breaks, &[squares.len()]].concat().windows(2).all(|part| part[1] - part[0] > 1);
    let restart =
        squares.iter().rposition(|written| written.square == passage.first()).filter(|&at| {
            let (before, after) = squares.split_at(at);
            before.len() > 1 && after.len() > 1 && (margin(before) > 0) != (margin(after) > 0)
        });
    let cuts = match (passage.shape, restart, breaks.first()) {
        (PassageShape::Column, _, Some(first)) if has_whole_parts => {
            if choices.second_guess(Doubt::OneRoute, passage.line + first) {
                breaks
            } else {
                Vec::new()
            }
        }
        (PassageShape::Column | PassageShape::Row, Some(at), _) => vec![at],
        _ => Vec::new(),
    };
    if cuts.len() > 1 {
        // Each part would get a copy, and chains of knight's moves are runs in any form.
        passage.lead.clear();
    }
    let mut parts: Vec<Passage> = cuts.into_iter().rev().map(|at| passage.split_off(at)).collect();
    parts.push(passage);
    parts.into_iter().rev().map(Item::Passage).collect()
}
