//! Reading the routes in whatever a program printed. The rules are stated in `docs/checking.md`.
//!
//! Each step is one pass: `tokens`, `numbers`, `phrases`, `context`, `drafts`, and here the coordinates.

mod context;
mod drafts;
mod error;
mod numbers;
mod phrases;
#[cfg(test)]
mod tests;
mod tokens;
mod written;

use crate::board::{Size, Square};
use crate::notation::clean;
use drafts::Draft;
use error::Cause;
pub(crate) use error::OutputError;
use written::{Form, Written};

/// What the first file and rank are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Zero,
    One,
}

impl Base {
    pub fn first(self) -> i32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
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
pub(crate) fn read_runs(text: &str, given: &Given) -> Result<(Vec<Run>, Notes), OutputError> {
    let mut notes = Notes::default();
    match read(text, given, &mut notes) {
        Ok(runs) => Ok((runs, notes)),
        Err(cause) => Err(OutputError { cause, notes }),
    }
}

/// Every square and every claimed number of moves in `text`, in order, whatever it says of them.
pub(super) fn mentions(text: &str, given: &Given) -> (Vec<Square>, Vec<usize>) {
    let text = tokens::without_escapes(text);
    let tokens = numbers::read_numbers(&tokens::tokens(&text, given.size), given.size, &mut Notes::default());
    let (mut squares, mut claims) = (Vec::new(), Vec::new());
    for token in tokens.unwrap_or_default() {
        match token.kind {
            tokens::Kind::Square(written) => {
                squares.push(written.resolve(given.base.map_or(0, Base::first), None, given.size))
            }
            tokens::Kind::Claim(moves) => claims.push(moves as usize),
            _ => {}
        }
    }
    (squares, claims)
}

fn read(text: &str, given: &Given, notes: &mut Notes) -> Result<Vec<Run>, Cause> {
    let text = tokens::without_escapes(&clean(text)?);
    let tokens = numbers::read_numbers(&tokens::tokens(&text, given.size), given.size, notes)?;
    let phrases = context::in_context(phrases::phrases(&tokens, notes), notes);
    let mut drafts = drafts::drafts(&phrases, notes)?;
    drafts.iter_mut().for_each(|draft| orient_rows(draft, notes));
    let pairs = pair_reading(&drafts, given);
    drafts.iter().map(|draft| settle(draft, pairs, given)).collect()
}

/// A column is x, unless the run's own heading shows that the program puts the row first.
fn orient_rows(draft: &mut Draft, notes: &mut Notes) {
    if draft.squares.iter().all(|written| written.form != Form::ColumnRow) {
        return;
    }
    let turned = |square: Square| Square::new(square.y, square.x);
    let ends = [draft.squares[0].square, draft.squares[draft.squares.len() - 1].square];
    let heading = [draft.from, draft.to].map(|end| end.filter(|end| end.form == Form::Pair).map(|end| end.square));
    if heading != ends.map(Some) && heading == ends.map(turned).map(Some) {
        draft.squares.iter_mut().for_each(|written| written.square = turned(written.square));
        notes.add(draft.line, "the row was read as x and the column as y, to fit the endpoints");
    } else {
        notes.add(draft.line, "the column was read as x and the row as y");
    }
}

fn settle(draft: &Draft, pairs: Reading, given: &Given) -> Result<Run, Cause> {
    let reading = match draft.pairs().next() {
        _ if draft.squares.iter().all(|written| written.is_san()) => Reading::San,
        None => Reading::Names,
        Some(_) => pairs,
    };
    let base = i32::from(matches!(pairs, Reading::Pairs(Base::One) | Reading::InferredOneBased));
    let resolve = |written: Written, previous| written.resolve(base, previous, given.size);
    let from = given.from.or(draft.from.map(|from| resolve(from, None)));

    let mut path = Vec::with_capacity(draft.squares.len() + 1);
    if reading == Reading::San {
        let start = from.or(given.san_start).ok_or(Cause::NoStart { line: draft.line })?;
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

/// One program counts one way, so all the runs decide together: a 0 in any shows that an 8 is off the board.
fn pair_reading(drafts: &[Draft], given: &Given) -> Reading {
    let all_fit =
        |base: i32| drafts.iter().flat_map(Draft::pairs).all(|pair| given.size.contains(pair.offset((-base, -base))));
    // A route that starts where it was asked to and then runs off the edge is a 0-based mistake.
    let starts_as_asked = given.from == Some(drafts[0].squares[0].square);
    match given.base {
        Some(base) => Reading::Pairs(base),
        None if !all_fit(0) && all_fit(1) && !starts_as_asked => Reading::InferredOneBased,
        None => Reading::Pairs(Base::Zero),
    }
}
