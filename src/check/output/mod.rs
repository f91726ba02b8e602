//! Reading the routes in whatever a program printed. The rules are stated in `docs/checking.md`.
//!
//! Each step is one pass: `tokens`, `numbers`, `brackets`, `layout`, `evidence`, `drafts` and `coordinates`.

mod brackets;
mod coordinates;
mod doubt;
mod drafts;
mod error;
mod evidence;
mod layout;
mod numbers;
mod passage;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod written;

use crate::board::{Size, Square};
use crate::notation::{Spelling, clean, listed, respell};
use doubt::Choices;
pub(crate) use doubt::{Doubt, Notes};
use error::Cause;
pub(crate) use error::OutputError;
use passage::Item;
use tokens::Kind;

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
    pub fn spelling(self) -> Spelling {
        if matches!(self, Self::Names | Self::San) { Spelling::Name } else { Spelling::Pair }
    }

    fn first_number(self) -> i32 {
        i32::from(matches!(self, Self::Pairs(Base::One) | Self::InferredOneBased))
    }

    /// The square with the numbers that the program gives it.
    pub fn recount(self, square: Square) -> Square {
        square.offset((self.first_number(), self.first_number()))
    }

    pub fn recount_all(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&square| self.recount(square)).collect()
    }

    pub fn list(self, squares: &[Square], separator: &str) -> String {
        listed(&self.recount_all(squares), self.spelling(), separator)
    }

    /// The square as the program would write it.
    pub fn write(self, square: Square) -> String {
        self.spelling().write(self.recount(square))
    }

    /// One of our own sentences, with its squares as the program would write them.
    pub fn respell(self, sentence: &str) -> String {
        if self.spelling() == Spelling::Name {
            sentence.into()
        } else {
            respell(sentence, |square| self.recount(square))
        }
    }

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

/// What one call gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Route(Run),
    /// `null`, `[]`, "No path" or the like, with the start and target if both are known.
    Nothing {
        line: usize,
        ends: Option<(Square, Square)>,
        reading: Reading,
    },
}

/// One way to read the whole text.
#[derive(Debug)]
pub(crate) struct Transcript {
    /// Never empty.
    pub answers: Vec<Answer>,
    pub notes: Notes,
}

/// Another way, which the text supports as well as the first.
#[derive(Debug)]
pub(crate) struct Rival {
    pub doubt: Doubt,
    pub line: usize,
    pub transcript: Transcript,
}

impl Transcript {
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Run> {
        self.answers.iter().filter_map(|answer| if let Answer::Route(run) = answer { Some(run) } else { None })
    }

    /// How many stated ends and counts its routes contradict.
    fn misfits(&self) -> usize {
        let contradictions = |run: &Run| {
            let moves = run.path.len() - 1;
            [run.path[0] != run.from, run.path[moves] != run.to, run.claimed.is_some_and(|claimed| claimed != moves)]
        };
        self.runs().flat_map(contradictions).filter(|&is_contradicted| is_contradicted).count()
    }
}

/// The reading of `text` that the evidence supports best, and any that it supports as well.
pub(crate) fn read_output(text: &str, given: &Given) -> Result<(Transcript, Vec<Rival>), OutputError> {
    let refuse = |cause, notes| OutputError { cause, notes };
    let text = tokens::without_escapes(&clean(text).map_err(|error| refuse(error.into(), Notes::default()))?);
    let mut notes = Notes::default();
    let tokens = numbers::read_numbers(&tokens::tokens(&text, given.size), given.size, &mut notes);
    let mut tokens = tokens.map_err(|cause| refuse(cause, notes.clone()))?;
    brackets::drop_examples(&mut tokens);
    brackets::drop_second_writings(&mut tokens);
    let items = layout::items(&tokens);

    let choosing = |reversed| Choices { reversed, met: Vec::new(), notes: notes.clone() };
    let mut choices = choosing(Vec::new());
    let mut best = transcribe(&items, given, &mut choices).map_err(|cause| {
        let is_hidden = cause == Cause::NoRoute || cause == Cause::OnlyEndpoints;
        let is_hidden = is_hidden && tokens.iter().any(|token| token.kind == Kind::Hidden);
        refuse(if is_hidden { Cause::CoordinatesHidden } else { cause }, choices.notes.clone())
    })?;
    let mut rivals = Vec::new();
    choices.met.sort_by_key(|(doubt, _)| !doubt.yields_to_fit());
    for (doubt, line) in choices.met {
        let mut other = choosing([&choices.reversed[..], &[doubt]].concat());
        let Ok(transcript) = transcribe(&items, given, &mut other) else { continue };
        if !doubt.yields_to_fit() || transcript.misfits() == best.misfits() {
            rivals.push(Rival { doubt, line, transcript });
        } else if transcript.misfits() < best.misfits() {
            (best, choices.reversed, rivals) = (transcript, other.reversed, Vec::new());
        }
    }
    Ok((best, rivals))
}

fn transcribe(items: &[Item], given: &Given, choices: &mut Choices) -> Result<Transcript, Cause> {
    let items = evidence::weigh(items.to_vec(), choices);
    let answers = coordinates::settle(drafts::drafts(&items, choices)?, given, choices)?;
    Ok(Transcript { answers, notes: choices.notes.clone() })
}
