//! Reading the routes in whatever a program printed. The rules are in `README.md`, beside this.
//!
//! Each step is one pass: `tokens`, `numbers`, `brackets`, `layout`, `joins`, `roles`, `drafts` and
//! `coordinates`.

mod brackets;
mod coordinates;
mod doubt;
mod drafts;
mod error;
mod joins;
mod layout;
mod numbers;
mod passage;
#[cfg(test)]
mod random_tests;
mod reading;
mod roles;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod written;

use serde::{Deserialize, Serialize};

use crate::board::{Size, Square};
use crate::notation::clean;
use doubt::ReadingChoices;
pub(crate) use doubt::{Doubt, Notes};
pub(crate) use error::OutputError;
use error::OutputErrorKind;
use passage::Item;
pub(crate) use reading::{Base, Reading};
use tokens::TokenKind;

/// What the user has said besides the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// One route in the text, counted from 0, with the endpoints it should have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
pub(crate) enum PrintedAnswer {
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
    pub answers: Vec<PrintedAnswer>,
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
        self.answers.iter().filter_map(|answer| {
            if let PrintedAnswer::Route(run) = answer { Some(run) } else { None }
        })
    }

    /// How many stated ends and counts its routes contradict, and how many calls it leaves without
    /// a route.
    fn misfits(&self) -> usize {
        let contradictions = |run: &Run| {
            let moves = run.path.len() - 1;
            [
                run.path[0] != run.from,
                run.path[moves] != run.to,
                run.claimed.is_some_and(|claimed| claimed != moves),
            ]
        };
        let unanswered = self.answers.len() - self.runs().count();
        unanswered
            + self
                .runs()
                .flat_map(contradictions)
                .filter(|&is_contradicted| is_contradicted)
                .count()
    }
}

/// The reading of `text` that the evidence supports best, and any that it supports as well.
pub(crate) fn read_output(
    text: &str,
    given: &Given,
) -> Result<(Transcript, Vec<Rival>), OutputError> {
    match clean(text) {
        Ok(text) => read_clean_output(&text, given),
        Err(error) => Err(OutputError { cause: error.into(), notes: Notes::default() }),
    }
}

/// As [`read_output`], for text that has been cleaned already.
pub(crate) fn read_clean_output(
    text: &str,
    given: &Given,
) -> Result<(Transcript, Vec<Rival>), OutputError> {
    let refuse = |cause, notes| OutputError { cause, notes };
    let text = tokens::without_escapes(text);
    let mut notes = Notes::default();
    let tokens = numbers::read_numbers(&tokens::tokens(&text, given.size), given.size, &mut notes);
    let mut tokens = tokens.map_err(|cause| refuse(cause, notes.clone()))?;
    brackets::drop_examples(&mut tokens);
    brackets::drop_second_writings(&mut tokens);
    let items = layout::items(&tokens);

    let choosing = |reversed| ReadingChoices { reversed, met: Vec::new(), notes: notes.clone() };
    let mut choices = choosing(Vec::new());
    let mut best = transcribe(&items, given, &mut choices).map_err(|cause| {
        let unread = tokens.iter().find_map(|token| match token.kind {
            TokenKind::Hidden => Some(OutputErrorKind::CoordinatesHidden),
            TokenKind::Unpaired(count) => {
                Some(OutputErrorKind::Unpaired { line: token.line, count })
            }
            _ => None,
        });
        let has_no_route =
            matches!(cause, OutputErrorKind::NoRoute | OutputErrorKind::OnlyEndpoints);
        refuse(unread.filter(|_| has_no_route).unwrap_or(cause), choices.notes.clone())
    })?;
    let mut rivals = Vec::new();
    let (yielding, firm): (Vec<_>, Vec<_>) =
        choices.met.into_iter().partition(|(doubt, _)| doubt.yields_to_fit());
    for (doubt, line) in yielding.into_iter().chain(firm) {
        let mut other = choosing([&choices.reversed[..], &[doubt]].concat());
        let Ok(transcript) = transcribe(&items, given, &mut other) else { continue };
        if !doubt.yields_to_fit() || transcript.misfits() == best.misfits() {
            rivals.push(Rival { doubt, line, transcript });
        } else if transcript.misfits() < best.misfits() {
            best = transcript;
            choices.reversed = other.reversed;
            rivals = Vec::new();
        }
    }
    Ok((best, rivals))
}

fn transcribe(
    items: &[Item],
    given: &Given,
    choices: &mut ReadingChoices,
) -> Result<Transcript, OutputErrorKind> {
    let mut items = joins::join_and_split(items.to_vec(), choices);
    roles::assign(&mut items, choices);
    let answers = coordinates::settle(drafts::drafts(&items, given, choices)?, given, choices)?;
    Ok(Transcript { answers, notes: choices.notes.clone() })
}
