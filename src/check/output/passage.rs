//! Squares that the text presents together.

use super::words::Label;
use super::written::Written;
use crate::board::Square;

/// How a passage is set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum PassageShape {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum PassageRole {
    Run,
    /// It names the start or the target of a run, or both.
    Ends,
    /// A queue, a board, a square in a sentence or the like.
    #[default]
    Stray,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Passage<'a> {
    /// Never empty.
    pub squares: Vec<Written<'a>>,
    pub shape: PassageShape,
    pub role: PassageRole,
    pub line: usize,
    /// Rows are lines, but for the line ends inside brackets.
    pub first_row: usize,
    pub last_row: usize,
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
    /// `introduces`: it is not on a route's line, and its own ends in a colon or goes on to
    /// squares.
    Claim {
        moves: usize,
        introduces: bool,
    },
    /// What a call prints when it has no route.
    Nothing {
        line: usize,
        /// It is also what a console shows after a function that returns no value.
        is_void: bool,
        /// It follows squares on its line.
        has_subject: bool,
    },
    /// A line of dashes, or a prompt.
    Rule,
}

impl<'a> Item<'a> {
    pub fn passage(&self) -> Option<&Passage<'a>> {
        if let Self::Passage(passage) = self { Some(passage) } else { None }
    }

    pub fn passage_mut(&mut self) -> Option<&mut Passage<'a>> {
        if let Self::Passage(passage) = self { Some(passage) } else { None }
    }
}

impl<'a> Passage<'a> {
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
        self.squares.len() == 1 && self.shape != PassageShape::List
    }

    pub fn is_pair(&self) -> bool {
        self.squares.len() == 2
    }

    pub fn margin(&self) -> isize {
        margin(&self.squares)
    }

    pub fn is_route(&self) -> bool {
        self.margin() > 0
    }

    /// One wrong square can spoil both hops of a short route. A longer one keeps a knight's move.
    pub fn could_be_route(&self) -> bool {
        self.squares.len() <= 3 || self.squares.windows(2).any(|step| margin(step) > 0)
    }

    /// The same for passages that one statement could have printed.
    pub fn form(&self) -> (PassageShape, Vec<&'a str>) {
        (self.shape, self.lead.clone())
    }

    /// 0 if `next` starts on the row where this ends, 1 if on the row below.
    pub fn distance_to(&self, next: &Self) -> usize {
        next.first_row.saturating_sub(self.last_row)
    }

    /// Adds `next` to the end.
    pub fn append(&mut self, next: &mut Self) {
        self.squares.append(&mut next.squares);
        self.last_row = next.last_row;
        self.number = next.number;
        self.link_after = next.link_after;
        self.colon_after = next.colon_after;
        self.claimed = next.claimed.or(self.claimed);
        self.elision = self.elision.or(next.elision);
        self.is_punctuated |= next.is_punctuated;
    }

    /// Takes off the squares from `at` on, as a passage of their own.
    pub fn split_off(&mut self, at: usize) -> Self {
        let squares = self.squares.split_off(at);
        let line = self.line + if self.shape == PassageShape::Column { at } else { 0 };
        Self { squares, line, lead: self.lead.clone(), claimed: self.claimed.take(), ..*self }
    }
}

/// By how many the knight's moves between the squares outnumber the other steps.
pub(super) fn margin(squares: &[Written]) -> isize {
    squares
        .windows(2)
        .map(|step| if step[1].square.is_hop_from(step[0].square) { 1 } else { -1 })
        .sum()
}

/// The first passage of several squares that closely follows.
pub(super) fn next_series<'i, 'a>(following: &'i [Item<'a>]) -> Option<&'i Passage<'a>> {
    let near = following.iter().take(4).take_while(|item| !matches!(item, Item::Nothing { .. }));
    near.filter_map(Item::passage).find(|passage| !passage.is_lone())
}
