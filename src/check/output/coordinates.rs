//! Step 8: squares as they were written become squares of the board.

use super::doubt::{Doubt, ReadingChoices};
use super::drafts::DraftAnswer;
use super::error::OutputErrorKind;
use super::written::{Form, Written};
use super::{Base, Given, PrintedAnswer, Reading, Run};
use crate::board::Square;

pub(super) fn settle(
    mut drafts: Vec<DraftAnswer>,
    given: &Given,
    choices: &mut ReadingChoices,
) -> Result<Vec<PrintedAnswer>, OutputErrorKind> {
    drafts.iter_mut().for_each(|draft| orient_rows(draft, choices));
    let pairs = given.base.map_or_else(|| infer_counting(&drafts, given, choices), Reading::Pairs);
    drafts.iter().map(|draft| answer(draft, pairs, given)).collect()
}

/// A column is x, unless the other order fits the stated ends better.
fn orient_rows(draft: &mut DraftAnswer, choices: &mut ReadingChoices) {
    if draft.squares.iter().all(|written| written.form != Form::ColumnRow) {
        return;
    }
    if choices.second_guess(Doubt::Axes, draft.line) {
        draft
            .squares
            .iter_mut()
            .for_each(|written| written.square = Square::new(written.square.y, written.square.x));
        choices.notes.add(draft.line, "the row was read as x and the column as y");
    } else {
        choices.notes.add(draft.line, "the column was read as x and the row as y");
    }
}

/// One program counts one way, so all the runs decide together. An 8 that the program was asked for
/// proves that it counts from 1. One that it reached by itself may be off the board.
fn infer_counting(drafts: &[DraftAnswer], given: &Given, choices: &mut ReadingChoices) -> Reading {
    let fits = |written: &Written, base: i32| {
        !written.is_pair() || given.size.contains(written.square.offset((-base, -base)))
    };
    let all_fit = |draft: &DraftAnswer, base| {
        draft
            .squares
            .iter()
            .chain(&draft.stated.from)
            .chain(&draft.stated.to)
            .all(|written| fits(written, base))
    };
    let proves_one = |draft: &DraftAnswer| {
        let ends = [
            draft.stated.from.or(draft.squares.first().copied()),
            draft.stated.to.or(draft.squares.last().copied()),
        ];
        ends.iter().flatten().any(|end| !fits(end, 0))
    };
    let beyond = drafts
        .iter()
        .find(|draft| !all_fit(draft, 0))
        .filter(|_| drafts.iter().all(|draft| all_fit(draft, 1)));
    let is_from_one = beyond.is_some_and(|beyond| {
        let asked = given.from.or(beyond
            .stated
            .from
            .filter(|from| !from.is_pair())
            .map(|from| from.square));
        match asked.zip(beyond.squares.first()) {
            Some((asked, first)) if first.square == asked => false,
            Some((asked, first)) if first.square == asked.offset((1, 1)) => true,
            _ => {
                drafts.iter().any(proves_one) || choices.second_guess(Doubt::Counting, beyond.line)
            }
        }
    });
    if is_from_one { Reading::InferredOneBased } else { Reading::Pairs(Base::Zero) }
}

fn answer(
    draft: &DraftAnswer,
    pairs: Reading,
    given: &Given,
) -> Result<PrintedAnswer, OutputErrorKind> {
    let DraftAnswer { line, stated, ref squares, .. } = *draft;
    let resolve =
        |written: Written, previous| written.resolve(pairs.first_number(), previous, given.size);
    let from = given.from.or(stated.from.map(|from| resolve(from, None)));
    let to = given.to.or(stated.to.map(|to| resolve(to, None)));
    let has_pairs = squares.iter().chain(&stated.from).any(|written| written.is_pair());
    let reading = if has_pairs { pairs } else { Reading::Names };
    if squares.is_empty() {
        return Ok(PrintedAnswer::Nothing { line, ends: from.zip(to), reading });
    }
    let reading =
        if squares.iter().all(|written| written.is_san()) { Reading::San } else { reading };

    let mut path = Vec::with_capacity(squares.len() + 1);
    if reading == Reading::San {
        let start = from.or(given.san_start).ok_or(OutputErrorKind::NoStart { line })?;
        if resolve(squares[0], Some(start)) != start {
            path.push(start);
        }
    }
    for &written in squares {
        path.push(resolve(written, path.last().copied()));
    }
    let (from, to) = (from.unwrap_or(path[0]), to.unwrap_or(path[path.len() - 1]));
    Ok(PrintedAnswer::Route(Run { line, from, to, path, claimed: stated.claimed, reading }))
}
