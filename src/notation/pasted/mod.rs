//! Reading the routes in whatever a program printed. The rules are stated in `docs/checking.md`.
//!
//! Each step is one pass: `tokens`, `numbers`, `phrases`, `drafts`, and here the coordinates.

mod drafts;
mod numbers;
mod phrases;
#[cfg(test)]
mod tests;
mod tokens;
mod written;

use super::text::{ParseError, clean};
use crate::board::{Size, Square};
use drafts::Draft;
use written::{Form, Written};

/// What the first file and rank are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Zero = 0,
    One = 1,
}

/// What the user has said besides the text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Given {
    pub size: Size,
    pub base: Option<Base>,
    /// Endpoints that overrule those in the text.
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// Where a SAN route starts, if nothing else says.
    pub san_start: Option<Square>,
}

impl Given {
    pub fn size(size: Size) -> Self {
        Self { size, base: None, from: None, to: None, san_start: None }
    }
}

/// How a run's squares were understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Names,
    San,
    Pairs(Base),
    /// Counted from 1, because only that fits the board.
    InferredOneBased,
}

impl Reading {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Names => "as square names",
            Self::San => "as chess moves",
            Self::Pairs(Base::Zero) => "as [x,y] counted from 0",
            Self::Pairs(Base::One) => "as [x,y] counted from 1",
            Self::InferredOneBased => "as [x,y] counted from 1, because only that fits the board",
        }
    }
}

/// One route in the text, counted from 0, with the endpoints it should have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub line: usize,
    /// Never empty.
    pub path: Vec<Square>,
    pub from: Square,
    pub to: Square,
    pub claimed: Option<usize>,
    pub reading: Reading,
}

/// Choices made in reading that the user might not expect. Each is kept once, with its first line.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(Vec<(usize, &'static str)>);

impl Notes {
    fn add(&mut self, line: usize, note: &'static str) {
        if self.0.iter().all(|&(_, known)| known != note) {
            self.0.push((line, note));
        }
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(line, note)| format!("Line {line}: {note}."))
    }
}

/// The runs in `text`, of which there is at least one.
pub(crate) fn read_runs(text: &str, given: &Given) -> Result<(Vec<Run>, Notes), ParseError> {
    let text = tokens::without_escapes(&clean(text)?);
    let mut notes = Notes::default();
    let tokens = numbers::read_numbers(&tokens::tokens(&text, given.size), given.size, &mut notes)?;
    let phrases = phrases::phrases(&tokens, &mut notes);
    let drafts = drafts::drafts(phrases, &mut notes)
        .map_err(|error| ParseError(notes.sentences().fold(error.0, |message, note| format!("{message} {note}"))))?;
    Ok((drafts.iter().map(|draft| settle(draft, given)).collect::<Result<_, _>>()?, notes))
}

fn settle(draft: &Draft, given: &Given) -> Result<Run, ParseError> {
    let reading = reading(draft, given);
    let base = i32::from(matches!(reading, Reading::Pairs(Base::One) | Reading::InferredOneBased));
    let resolve = |written: Written, previous| written.resolve(base, previous, given.size);
    let from = given.from.or(draft.from.map(|from| resolve(from, None)));

    let mut path = Vec::with_capacity(draft.squares.len() + 1);
    if reading == Reading::San {
        let start = from.or(given.san_start).ok_or_else(|| {
            ParseError(format!(
                "The moves on line {} do not say where the knight starts. Give the start as From, or write it first.",
                draft.line
            ))
        })?;
        if resolve(draft.squares[0], Some(start)) != start {
            path.push(start);
        }
    }
    for &written in &draft.squares {
        path.push(resolve(written, path.last().copied()));
    }
    let to = given.to.or(draft.to.map(|to| resolve(to, None))).unwrap_or(path[path.len() - 1]);
    Ok(Run { line: draft.line, from: from.unwrap_or(path[0]), to, path, claimed: draft.claimed, reading })
}

fn reading(draft: &Draft, given: &Given) -> Reading {
    if draft.squares.iter().all(|written| written.is_san()) {
        return Reading::San;
    }
    let all = draft.squares.iter().chain(&draft.from).chain(&draft.to);
    let mut pairs = all.filter(|written| written.form == Form::Pair).map(|written| written.square);
    if pairs.clone().next().is_none() {
        return Reading::Names;
    }
    // A route that starts where it was asked to and then runs off the edge is a 0-based mistake.
    let starts_as_asked = given.from == Some(draft.squares[0].square);
    let fits_from_one = pairs.clone().all(|square| given.size.contains(square.offset((-1, -1))));
    match given.base {
        Some(base) => Reading::Pairs(base),
        None if fits_from_one && !starts_as_asked && pairs.any(|square| !given.size.contains(square)) => {
            Reading::InferredOneBased
        }
        None => Reading::Pairs(Base::Zero),
    }
}
