//! The answer in one call's reply. All that a program offers is judged: what it prints, and what it
//! returns.

use super::habits::{Habits, Read};
use super::protocol::Reply;
use crate::board::{Board, Safety, Square};
use crate::check::program::pair::{Pair, is_mostly_hops};
use crate::check::program::source::ProgramError;
use crate::check::{Base, Judgement, Reading, Run};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CallResult {
    Route(Judgement),
    /// A number of moves, and no route.
    Count(usize),
    /// It said `null`, "No path" or the like.
    NoRoute,
    /// It said nothing, or nothing that could be read.
    Unread,
    Crashed(ProgramError),
    TimedOut,
}

/// A value with more routes than this is the whole search, and no answer.
const MOST_ROUTES_IN_VALUE: usize = 4;

/// A right route and a wrong one from the same call. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Conflict {
    #[strum(to_string = "What it returns is right, but what it prints is not.")]
    WrongPrint,
    #[strum(to_string = "What it prints is right, but what it returns is not.")]
    WrongReturn,
    #[strum(to_string = "It prints a right route, and a wrong one too.")]
    MixedPrints,
}

/// With a conflict, the result is the wrong route.
pub(crate) fn answer(pair: Pair, reply: &Reply, habits: &Habits) -> (CallResult, Option<Conflict>) {
    let (printed, values) = habits.read_reply(reply, pair);
    let best = best_offer(pair, reply, &printed, &values);
    if best == CallResult::Unread
        && let Some(run) = list_of_visits(pair, reply, habits.base)
    {
        return (CallResult::Route(judged(run)), None);
    }
    if matches!(&best, CallResult::Route(judgement) if judgement.is_right())
        && let Some((wrong, conflict)) = wrong_offer(pair, habits, &printed, &values)
    {
        return (CallResult::Route(wrong), Some(conflict));
    }
    (best, None)
}

/// A long list of visits is passed over as a log, unless it is all that the call gives.
fn list_of_visits(pair: Pair, reply: &Reply, base: Base) -> Option<Run> {
    let text = if reply.printed.trim().is_empty() { &reply.returned } else { &reply.printed };
    let list = text.trim().strip_prefix('[')?.trim_start().strip_prefix(['[', '('])?;
    let words = list.split(|mark: char| mark.is_whitespace() || "[](),".contains(mark));
    let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    let coordinate = |number: u8| i32::from(number) - base.first();
    let squares =
        numbers.chunks_exact(2).map(|it| Square::new(coordinate(it[0]), coordinate(it[1])));
    let path: Vec<Square> = squares.collect();
    let Pair { from, to } = pair;
    let run = Run { line: 1, path, from, to, claimed: None, reading: Reading::Pairs(base) };
    pair.is_visited_in_order_by(&run.path).then_some(run)
}

fn judged(run: Run) -> Judgement {
    Judgement::new(run, &Board::default(), Safety::Off)
}

/// The route nearest to being right, or else what the call gave in place of one.
fn best_offer(pair: Pair, reply: &Reply, printed: &Read, values: &[Read]) -> CallResult {
    let values = if is_whole_search(pair, values) { &[] } else { values };
    let mut offers: Vec<Run> = Vec::new();
    let mut claimed = None;
    for (index, text) in [printed].into_iter().chain(values).enumerate() {
        let Some(run) = text.likeliest_run(pair) else { continue };
        // What a function that prints happens to return, or holds among other data, may be
        // anything.
        let is_meant_as_answer = index == 0 || index == 1 && reply.printed.trim().is_empty();
        // A node holds its own square beside its route.
        let is_stray_square = index > 1 && run.path.len() == 1 && !offers.is_empty();
        if is_meant_as_answer || is_mostly_hops(&run.path) && !is_stray_square {
            // Among debugging lines, the count may be far from its route.
            claimed =
                claimed.or(run.claimed).or(text.runs.iter().rev().find_map(|run| run.claimed));
            offers.push(run.clone());
        }
    }
    if printed.runs.is_empty() {
        claimed = claimed.or(stated_moves(&reply.printed));
    }
    let best = offers.into_iter().map(|run| judged(Run { claimed, ..run })).min_by_key(|offer| {
        let path = &offer.run.path;
        (!offer.is_shortest(), !is_mostly_hops(path), !pair.is_joined_by(path), path.len() == 1)
    });
    let count = [&reply.printed, &reply.returned]
        .into_iter()
        .find_map(|text| stated_moves(text).or(text.trim().parse().ok()));
    let says_no_route =
        printed.says_no_route || values.first().is_some_and(|value| value.says_no_route);
    match (best, count) {
        // "It takes 3 moves to reach [3,3]" is a count.
        (Some(offer), Some(moves)) if offer.run.path.len() == 1 && !pair.is_same_square() => {
            CallResult::Count(moves)
        }
        (Some(offer), _) => CallResult::Route(offer),
        (None, Some(moves)) => CallResult::Count(moves),
        (None, None) if says_no_route => CallResult::NoRoute,
        (None, None) => CallResult::Unread,
    }
}

/// Whether the values hold routes to many squares, and the one that was asked for is not seen.
fn is_whole_search(pair: Pair, values: &[Read]) -> bool {
    let paths = values.iter().flat_map(|value| &value.runs).map(|run| &run.path);
    let mut routes: Vec<_> = paths.filter(|path| path.len() > 1 && is_mostly_hops(path)).collect();
    let has_answer = routes.iter().any(|path| pair.is_joined_either_way_by(path));
    routes.sort_by_key(|path| path.last().map(|end| (end.x, end.y)));
    routes.dedup();
    routes.len() > MOST_ROUTES_IN_VALUE && !has_answer
}

/// A wrong route that a call offers beside a right one.
fn wrong_offer(
    pair: Pair,
    habits: &Habits,
    printed: &Read,
    values: &[Read],
) -> Option<(Judgement, Conflict)> {
    let returns_right = || {
        let mut returns = values.iter().filter_map(|value| value.likeliest_run(pair));
        returns.any(|run| judged(run.clone()).is_shortest())
    };
    let printed_routes = printed.last_routes(habits.routes_printed, pair);
    let mut prints = printed_routes.into_iter().map(|run| judged(run.clone()));
    if let Some(wrong) = prints.find(|judgement| !judgement.is_right()) {
        let conflict = if returns_right() { Conflict::WrongPrint } else { Conflict::MixedPrints };
        return Some((wrong, conflict));
    }
    let returned = values.first().filter(|_| habits.returns_route)?.likeliest_run(pair)?;
    (!returns_right()).then(|| (judged(returned.clone()), Conflict::WrongReturn))
}

/// The number in "3 moves" or "Moves: 3", in a short text that has no route.
fn stated_moves(text: &str) -> Option<usize> {
    let words: Vec<&str> = text
        .split(|mark: char| !mark.is_alphanumeric() && mark != '-')
        .filter(|word| !word.is_empty())
        .take(60)
        .collect();
    let is_unit = |word: &str| {
        ["move", "step"].iter().any(|unit| word.to_ascii_lowercase().starts_with(unit))
    };
    let before_unit =
        words.windows(2).find_map(|two| two[0].parse().ok().filter(|_| is_unit(two[1])));
    let at_end = words.last()?.parse().ok().filter(|_| words.iter().any(|word| is_unit(word)));
    let is_short = words.len() < 60 && words.iter().filter(|word| is_unit(word)).count() == 1;
    let ends_in_square = text.trim_end().ends_with([']', ')']);
    before_unit.or(at_end.filter(|_| !ends_in_square)).filter(|_| is_short)
}
