//! A program's own examples: the places where it calls itself with two squares that are written
//! out.

mod cuts;
mod repeat;
mod squares;

use std::collections::HashSet;

use crate::board::Size;
use crate::check::program::source::{Program, SyntaxKind, SyntaxNode};
use squares::{SquareReader, Variable, WrittenEnds, names_target};

pub(super) use cuts::{edits_that_skip, made_assignable};
pub(super) use repeat::{borrowed_calls, calls_of_examples};

/// A program with more than this has tables that only look like examples.
const MOST_EXAMPLES: usize = 300;
const SOLVER_WORDS: [&str; 11] = [
    "knight", "travail", "path", "route", "bfs", "search", "solve", "shortest", "travel", "moves",
    "steps",
];

pub(super) struct Example<'a> {
    file: usize,
    /// The statements of the blocks around its own that come before it, outermost first.
    outer: Vec<&'a SyntaxNode>,
    block: &'a [SyntaxNode],
    /// Which statement of the block has the call.
    index: usize,
    /// The calls there that are given both squares, outermost first.
    calls: Vec<&'a SyntaxNode>,
    ends: WrittenEnds<'a>,
    /// A number that it passes, and that may be the size of a board other than 8x8.
    other_size: Option<i32>,
    /// It is inside a function that has parameters, and so may be a part of the search.
    is_in_function: bool,
}

/// Whether a function with this name is likely to look for the route.
pub(super) fn sounds_like_solver(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    SOLVER_WORDS.iter().any(|word| name.contains(word))
}

impl<'a> Example<'a> {
    fn statement(&self) -> &'a SyntaxNode {
        &self.block[self.index]
    }

    /// The call that is given the squares first.
    fn call(&self) -> &'a SyntaxNode {
        self.calls[self.calls.len() - 1]
    }

    pub fn name(&self) -> &'a str {
        self.call().callee().unwrap_or_default()
    }

    pub fn sounds_like_solver(&self) -> bool {
        !self.is_in_function
            && self.calls.iter().filter_map(|call| call.callee()).any(sounds_like_solver)
    }

    fn has_squares_of(&self, other: &Self) -> bool {
        self.file == other.file
            && self.ends.from.span() == other.ends.from.span()
            && self.ends.to.span() == other.ends.to.span()
    }

    /// Counted from 0 or from 1. Other squares test the program's refusals.
    fn is_on_board(&self) -> bool {
        let ends = [self.ends.from.square, self.ends.to.square];
        ends.iter().all(|&end| {
            Size::STANDARD.contains(end) || Size::STANDARD.contains(end.offset((-1, -1)))
        })
    }
}

/// Whether the chosen examples of the program that starts from `entry` show that it counts from 0.
/// A 0 that comes only after an 8 may be there to test a refusal.
pub(super) fn counts_from_zero(
    program: &Program,
    entry: usize,
    examples: &[Example],
    is_chosen: impl Fn(&Example) -> bool,
) -> bool {
    let loaded = program.loaded_by(entry);
    let own = examples.iter().filter(|example| loaded.contains(&example.file));
    let numbers = own.filter(|example| is_chosen(example)).map(|example| example.ends.numbers());
    let mut telling = numbers.filter(|numbers| numbers.contains(&0) || numbers.contains(&8));
    telling.next().is_some_and(|numbers| numbers.contains(&0))
}

/// Every example, file by file and in the order of the text.
pub(super) fn find_examples(program: &Program) -> Vec<Example<'_>> {
    let mut finder = ExampleFinder {
        program,
        own_names: program.own_names(),
        file: 0,
        variables: Vec::new(),
        outer: Vec::new(),
        found: Vec::new(),
    };
    for (index, file) in program.files.iter().enumerate() {
        finder.file = index;
        finder.search(&file.outline, false);
    }
    finder.found
}

struct ExampleFinder<'a> {
    program: &'a Program,
    own_names: HashSet<&'a str>,
    file: usize,
    variables: Vec<Variable<'a>>,
    outer: Vec<&'a SyntaxNode>,
    found: Vec<Example<'a>>,
}

impl<'a> ExampleFinder<'a> {
    fn search(&mut self, node: &'a SyntaxNode, is_in_function: bool) {
        let known_variables = self.variables.len();
        let known_statements = self.outer.len();
        let parameters = node.children.iter().filter(|child| child.kind == SyntaxKind::Parameter);
        let names =
            parameters.flat_map(|parameter| parameter.names().chain([parameter.name.as_str()]));
        self.variables.extend(names.map(|name| Variable { name, value: None }));
        let is_in_function = is_in_function || node.parameters().next().is_some();

        for (index, child) in node.children.iter().enumerate() {
            if node.kind == SyntaxKind::Block && self.found.len() < MOST_EXAMPLES {
                let example =
                    self.example_in(&node.children, index, known_statements, is_in_function);
                self.found.extend(example);
            }
            self.search(child, is_in_function);
            if node.kind == SyntaxKind::Block {
                self.note_variables(child);
                self.outer.push(child);
            }
        }
        self.variables.truncate(known_variables);
        self.outer.truncate(known_statements);
    }

    fn example_in(
        &self,
        block: &'a [SyntaxNode],
        index: usize,
        outer: usize,
        is_in_function: bool,
    ) -> Option<Example<'a>> {
        let reader = SquareReader::new(
            &self.program.files[self.file].text,
            &self.own_names,
            &self.variables,
        );
        let nodes = block[index]
            .all_within(&|node| !matches!(node.kind, SyntaxKind::Block | SyntaxKind::Definition));
        let mut calls = nodes.into_iter().filter_map(|node| Some((node, reader.ends(node)?)));
        let (outermost, mut ends) = calls.next()?;
        let inner = calls.filter(|(call, inner)| {
            outermost.contains(&call.span) && inner.to.span() == ends.to.span()
        });
        let calls: Vec<&SyntaxNode> =
            [outermost].into_iter().chain(inner.map(|(call, _)| call)).collect();

        if self.takes_target_first(calls[calls.len() - 1]) {
            std::mem::swap(&mut ends.from, &mut ends.to);
            ends.from_again.clear();
        }
        let squares = ends.edits();
        let numbers = reader.numbers_passed(outermost).into_iter();
        let other_numbers =
            numbers.filter(|(_, span)| squares.iter().all(|edit| edit.span != **span));
        let other_size = other_numbers
            .map(|(number, _)| number)
            .find(|number| matches!(number, 3..=6 | 9..=63 | 65..));
        Some(Example {
            file: self.file,
            outer: self.outer[..outer].to_vec(),
            block,
            index,
            calls,
            ends,
            other_size,
            is_in_function,
        })
    }

    /// `search(target, start)`, when the squares are passed by their order alone.
    fn takes_target_first(&self, call: &SyntaxNode) -> bool {
        let is_by_order =
            call.children.iter().skip(1).all(|argument| argument.kind == SyntaxKind::List);
        let nodes = self.program.files.iter().flat_map(|file| file.outline.all());
        let mut definitions = nodes.filter(|node| {
            node.kind == SyntaxKind::Definition && Some(node.name.as_str()) == call.callee()
        });
        is_by_order
            && call.children.len() == 3
            && definitions.any(|definition| {
                let parameters: Vec<bool> = definition.parameters().map(names_target).collect();
                parameters.starts_with(&[true, false])
            })
    }

    fn note_variables(&mut self, statement: &'a SyntaxNode) {
        let nodes = statement
            .all_within(&|node| matches!(node.kind, SyntaxKind::Declaration | SyntaxKind::Other));
        for (targets, value) in nodes.into_iter().filter_map(SyntaxNode::assignment) {
            for target in targets {
                let is_spread =
                    value.kind == SyntaxKind::List && target.children.len() == value.children.len();
                match target.kind {
                    SyntaxKind::Name => {
                        self.variables.push(Variable { name: &target.name, value: Some(value) })
                    }
                    SyntaxKind::List => {
                        for (index, part) in target.children.iter().enumerate() {
                            let value = value.children.get(index).filter(|_| is_spread);
                            self.variables.push(Variable { name: &part.name, value });
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}
