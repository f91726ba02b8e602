//! Squares that the text presents together.

use super::words::{self, Label};
use super::written::Written;
use crate::board::Square;

/// How a passage is set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    /// In brackets of its own, so nothing else belongs to it.
    List,
    /// The two squares of an echoed call or command.
    Call,
    /// On one line, with only punctuation between.
    Row,
    /// On one line, with words between.
    Sentence,
    /// A square to a line, or one alone.
    #[default]
    Column,
    /// A hop to a line.
    Hops,
}

/// Where something is in the text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub line: usize,
    /// Rows are lines, but for the line ends inside brackets.
    pub first_row: usize,
    pub last_row: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Passage<'a> {
    /// Never empty.
    pub squares: Vec<Written<'a>>,
    pub shape: Shape,
    pub place: Place,
    /// The words before it on its line. A loop prints the same ones before each square.
    pub lead: Vec<&'a str>,
    pub label: Option<Label>,
    /// The number on its last line, as in "Step 2:".
    pub number: Option<i32>,
    /// A claim that follows it on its line.
    pub claimed: Option<usize>,
    /// Commas or arrows join its squares, so it would show one if it went on.
    pub is_punctuated: bool,
    pub link_before: bool,
    pub link_after: bool,
    pub colon_after: bool,
    /// The line on which `...` or `[Array]` stands for some of its squares.
    pub elision: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Item<'a> {
    Passage(Passage<'a>),
    /// `introduces`: its line ends in a colon, or goes on to squares.
    Claim {
        moves: usize,
        introduces: bool,
        row: usize,
    },
    Nothing(Nothing),
    /// A line of dashes, or a prompt.
    Rule,
}

/// What a call prints when it has no route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nothing {
    pub line: usize,
    /// It is also what a console shows after a function that returns no value.
    pub is_void: bool,
    /// It follows squares on its line.
    pub has_subject: bool,
}

impl<'a> Item<'a> {
    pub fn passage(&self) -> Option<&Passage<'a>> {
        if let Self::Passage(passage) = self { Some(passage) } else { None }
    }
}

impl Passage<'_> {
    pub fn first(&self) -> Square {
        self.squares[0].square
    }

    pub fn last(&self) -> Square {
        self.squares[self.squares.len() - 1].square
    }

    pub fn ends(&self) -> [Square; 2] {
        [self.first(), self.last()]
    }

    pub fn is_lone(&self) -> bool {
        self.squares.len() == 1 && self.shape != Shape::List
    }

    pub fn is_pair(&self) -> bool {
        self.squares.len() == 2
    }

    pub fn is_chain(&self) -> bool {
        is_chain(&self.squares)
    }

    /// Whether one loop could have printed them both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.shape == other.shape && self.lead == other.lead
    }

    /// 0 if `next` starts on the row where this ends, 1 if on the row below.
    pub fn distance_to(&self, next: &Self) -> usize {
        next.place.first_row.saturating_sub(self.place.last_row)
    }

    pub fn speaks_of_route(&self) -> bool {
        words::has(&self.lead, words::ROUTE)
    }

    /// Adds `next` to the end.
    pub fn append(&mut self, mut next: Self) {
        self.squares.append(&mut next.squares);
        (self.place.last_row, self.number) = (next.place.last_row, next.number);
        (self.link_after, self.colon_after) = (next.link_after, next.colon_after);
        (self.claimed, self.elision) = (next.claimed.or(self.claimed), self.elision.or(next.elision));
        self.is_punctuated |= next.is_punctuated;
    }

    /// Takes off the squares from `at` on, as a passage of their own.
    pub fn split_off(&mut self, at: usize) -> Self {
        let squares = self.squares.split_off(at);
        let line = self.place.line + if self.shape == Shape::Column { at } else { 0 };
        Self {
            squares,
            place: Place { line, ..self.place },
            lead: self.lead.clone(),
            claimed: self.claimed.take(),
            ..*self
        }
    }
}

pub(super) fn is_chain(squares: &[Written]) -> bool {
    squares.windows(2).all(|hop| hop[1].square.is_hop_from(hop[0].square))
}

/// The first passage of several squares that closely follows.
pub(super) fn next_series<'i, 'a>(following: &'i [Item<'a>]) -> Option<&'i Passage<'a>> {
    let near = following.iter().take(4).take_while(|item| !matches!(item, Item::Nothing(_)));
    near.filter_map(Item::passage).find(|passage| !passage.is_lone())
}
