//! The squares that are written out in a call, or in the variables that it is given.

use std::collections::HashSet;
use std::ops::Range;

use crate::board::Square;
use crate::check::program::run::placeholders::{PairEnd, Part};
use crate::check::program::source::{SyntaxKind, SyntaxNode, TextEdit, slice};

/// How many variables and calls are followed on the way to a square.
const DEEPEST: usize = 12;
const TARGET_WORDS: [&str; 7] = ["end", "target", "goal", "dest", "finish", "final", "stop"];

/// A square as a program's text has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Literal<'a> {
    /// With the numbers as they are written.
    pub square: Square,
    /// Where each part of it is written.
    parts: Vec<(Part, Range<usize>)>,
    /// The variable or the keyword that it was last passed under.
    label: &'a str,
}

impl Literal<'_> {
    fn new(x: i32, y: i32, parts: impl Into<Vec<(Part, Range<usize>)>>) -> Self {
        Self { square: Square::new(x, y), parts: parts.into(), label: "" }
    }

    /// Where it begins in the text.
    pub fn span(&self) -> &Range<usize> {
        &self.parts[0].1
    }

    /// The changes that make it that end of any pair.
    pub fn edits(&self, end: PairEnd) -> Vec<TextEdit> {
        self.parts
            .iter()
            .map(|(part, span)| TextEdit::replace(span.clone(), end.with(*part).in_code()))
            .collect()
    }

    /// `(8, 8)` beside two other squares is the board's size.
    fn may_be_size(&self) -> bool {
        self.square.x >= 8 && self.square.x == self.square.y
    }
}

/// The two squares of a call.
#[derive(Clone, Debug)]
pub(super) struct WrittenEnds<'a> {
    pub from: Literal<'a>,
    pub to: Literal<'a>,
    /// Where the start is written again, as in `Knight.new([0, 0]).moves([0, 0], [3, 3])`.
    pub from_again: Vec<Literal<'a>>,
}

impl WrittenEnds<'_> {
    /// The coordinates that are written as numbers. A square's name has none.
    pub fn numbers(&self) -> Vec<i32> {
        let pairs = [&self.from, &self.to].into_iter().filter(|end| end.parts[0].0 == Part::X);
        pairs.flat_map(|end| [end.square.x, end.square.y]).collect()
    }

    /// The changes that put placeholders where the squares are.
    pub fn edits(&self) -> Vec<TextEdit> {
        let starts = self
            .from_again
            .iter()
            .chain([&self.from])
            .flat_map(|start| start.edits(PairEnd::Start));
        starts.chain(self.to.edits(PairEnd::Target)).collect()
    }
}

pub(super) fn names_target(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name == "to" || name.starts_with("to_") || TARGET_WORDS.iter().any(|word| name.contains(word))
}

/// A variable that is known at some place in a file.
#[derive(Clone, Copy)]
pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// `None` for a parameter.
    pub value: Option<&'a SyntaxNode>,
}

/// Reads squares at one place in a file.
#[derive(Clone, Copy)]
pub(super) struct SquareReader<'a, 'r> {
    text: &'a str,
    own_names: &'r HashSet<&'a str>,
    /// In the order of the text.
    variables: &'r [Variable<'a>],
    depth: usize,
}

impl<'a, 'r> SquareReader<'a, 'r> {
    pub fn new(
        text: &'a str,
        own_names: &'r HashSet<&'a str>,
        variables: &'r [Variable<'a>],
    ) -> Self {
        Self { text, own_names, variables, depth: 0 }
    }

    pub fn is_own_call(&self, node: &SyntaxNode) -> bool {
        node.callee().is_some_and(|name| self.own_names.contains(name))
    }

    /// The ends, if `call` is a call of the program's own that is given two squares.
    pub fn ends(&self, call: &'a SyntaxNode) -> Option<WrittenEnds<'a>> {
        if !self.is_own_call(call) {
            return None;
        }
        let mut squares = self.squares(call);
        while let Some(size) =
            squares.iter().position(Literal::may_be_size).filter(|_| squares.len() > 2)
        {
            squares.remove(size);
        }
        let mut to = squares.pop()?;
        let mut from = squares.pop()?;
        if names_target(from.label) && !names_target(to.label) {
            std::mem::swap(&mut from, &mut to);
        }
        if squares.len() > 2 {
            return None;
        }
        squares.retain(|other| other.square == from.square);
        Some(WrittenEnds { from, to, from_again: squares })
    }

    /// The whole numbers that `node` passes to the program's own calls, directly or through
    /// variables.
    pub fn numbers_passed(&self, node: &'a SyntaxNode) -> Vec<(i32, &'a Range<usize>)> {
        let Some(inner) = self.deeper() else { return Vec::new() };
        if let Some((value, there)) = self.value_of(node) {
            return there.numbers_passed(value);
        }
        let arguments = node.children.iter().filter(|_| self.is_own_call(node));
        let passed = arguments.filter_map(|argument| self.number(argument));
        passed.chain(node.children.iter().flat_map(|child| inner.numbers_passed(child))).collect()
    }

    fn deeper(&self) -> Option<Self> {
        (self.depth < DEEPEST).then_some(Self { depth: self.depth + 1, ..*self })
    }

    /// What a variable was last given, and a reader for the place where it was.
    fn value_of(&self, node: &SyntaxNode) -> Option<(&'a SyntaxNode, Self)> {
        let index = self
            .variables
            .iter()
            .rposition(|variable| node.kind == SyntaxKind::Name && variable.name == node.name)?;
        Some((
            self.variables[index].value?,
            Self { variables: &self.variables[..index], ..self.deeper()? },
        ))
    }

    fn number(&self, node: &'a SyntaxNode) -> Option<(i32, &'a Range<usize>)> {
        match (node.kind, &node.children[..]) {
            (SyntaxKind::Number, _) => Some((node.name.parse().ok()?, &node.span)),
            (SyntaxKind::Labelled, [.., value]) => self.number(value),
            (SyntaxKind::Other, [digits]) if digits.kind == SyntaxKind::Number => {
                Some((slice(self.text, &node.span).parse().ok()?, &node.span))
            }
            _ => self.value_of(node).and_then(|(value, there)| there.number(value)),
        }
    }

    fn squares(&self, node: &'a SyntaxNode) -> Vec<Literal<'a>> {
        let Some(inner) = self.deeper() else { return Vec::new() };
        let labelled = |squares: Vec<Literal<'a>>| match &squares[..] {
            [only] => vec![Literal { label: &node.name, ..only.clone() }],
            _ => squares,
        };
        let mut squares = match (node.kind, &node.children[..]) {
            (SyntaxKind::Text, _) => Vec::from_iter(self.square_in_text(node)),
            (SyntaxKind::Name, _) => labelled(
                self.value_of(node).map(|(value, there)| there.squares(value)).unwrap_or_default(),
            ),
            (SyntaxKind::Labelled, [.., value]) => labelled(inner.squares(value)),
            (SyntaxKind::Member | SyntaxKind::Other, [only]) => inner.squares(only),
            (SyntaxKind::Index, [row, y]) if row.kind == SyntaxKind::Index => {
                inner.squares_among(row.children.iter().chain([y]))
            }
            (SyntaxKind::Index, [_, key]) => inner.squares(key),
            (SyntaxKind::List, [file, rank])
                if file.kind == SyntaxKind::Text && rank.kind == SyntaxKind::Number =>
            {
                Vec::from_iter(self.file_and_rank(file, rank))
            }
            (SyntaxKind::List, items @ ([_] | [_, _])) => inner.squares_among(items),
            (SyntaxKind::List, items)
                if items.len() <= 4
                    && items.iter().all(|item| item.kind == SyntaxKind::Labelled) =>
            {
                inner.squares_among(items)
            }
            // The two numbers of `randomInt(0, 7)` or `range(0, 8)` are no square.
            (SyntaxKind::Call, _)
                if node.callee().is_some_and(|name| name.to_ascii_lowercase().contains("rand")) =>
            {
                Vec::new()
            }
            (SyntaxKind::Call, [_, arguments @ ..]) if self.is_own_call(node) => {
                inner.squares_among(node.receiver().into_iter().chain(arguments))
            }
            (SyntaxKind::Call, [_, only]) => inner.squares(only),
            _ => Vec::new(),
        };
        let mut seen = HashSet::new();
        squares.retain(|literal| seen.insert(literal.span().start));
        squares
    }

    /// The squares in a series of arguments or items, where numbers that stand together pair up.
    fn squares_among(&self, nodes: impl IntoIterator<Item = &'a SyntaxNode>) -> Vec<Literal<'a>> {
        let mut squares = Vec::new();
        let mut numbers = Vec::new();
        for node in nodes {
            match self.number(node) {
                Some(number) => numbers.push(number),
                None => {
                    squares.extend(paired(&std::mem::take(&mut numbers)));
                    squares.extend(self.squares(node));
                }
            }
        }
        squares.extend(paired(&numbers));
        squares
    }

    /// `"a1"`, `"0,0"` or `"[0, 0]"`.
    fn square_in_text(&self, node: &SyntaxNode) -> Option<Literal<'a>> {
        let [(first, first_at), (second @ b'0'..=b'9', second_at)] =
            self.letters_and_digits(node)[..]
        else {
            return None;
        };
        let second = i32::from(second - b'0');
        if first.is_ascii_digit() {
            let parts = [(Part::X, first_at..first_at + 1), (Part::Y, second_at..second_at + 1)];
            return Some(Literal::new(i32::from(first - b'0'), second, parts));
        }
        let part = if first.is_ascii_uppercase() { Part::CapitalName } else { Part::Name };
        (second_at == first_at + 1).then_some(Literal::new(
            file_number(first)?,
            second - 1,
            [(part, first_at..second_at + 1)],
        ))
    }

    /// `["a", 1]`.
    fn file_and_rank(&self, file: &SyntaxNode, rank: &SyntaxNode) -> Option<Literal<'a>> {
        let [(letter, at)] = self.letters_and_digits(file)[..] else { return None };
        let part = if letter.is_ascii_uppercase() { Part::CapitalFile } else { Part::File };
        let y = rank.name.parse::<i32>().ok()?.saturating_sub(1);
        Some(Literal::new(
            file_number(letter)?,
            y,
            [(part, at..at + 1), (Part::Rank, rank.span.clone())],
        ))
    }

    /// Each with its place in the text.
    fn letters_and_digits(&self, node: &SyntaxNode) -> Vec<(u8, usize)> {
        let bytes = slice(self.text, &node.span).bytes().zip(node.span.start..);
        bytes.filter(|(byte, _)| byte.is_ascii_alphanumeric()).take(3).collect()
    }
}

fn file_number(letter: u8) -> Option<i32> {
    (b'a'..=b'h')
        .zip(0..)
        .find(|(file, _)| file.eq_ignore_ascii_case(&letter))
        .map(|(_, number)| number)
}

/// An odd number out is the board's size if it comes first and is the largest. Otherwise it is the
/// last.
fn paired<'a>(numbers: &[(i32, &Range<usize>)]) -> Vec<Literal<'a>> {
    let numbers = match numbers {
        [(size, _), rest @ ..]
            if numbers.len() % 2 == 1
                && *size > 4
                && rest.iter().all(|(other, _)| other <= size) =>
        {
            rest
        }
        _ => numbers,
    };
    let literal = |pair: &[(i32, &Range<usize>)]| {
        Literal::new(
            pair[0].0,
            pair[1].0,
            [(Part::X, pair[0].1.clone()), (Part::Y, pair[1].1.clone())],
        )
    };
    numbers.chunks_exact(2).map(literal).collect()
}
