//! Makes an example into a call that can be repeated with other squares.
//!
//! The program runs as it is written up to the example, and stops there. The statements that depend
//! on the squares are then run for each pair, in that same place, so they meet the same variables
//! and objects.

use std::collections::HashSet;
use std::rc::Rc;

use super::cuts::{edits_that_skip, is_definition, made_assignable, removal};
use super::{Example, counts_from_zero};
use crate::check::program::Language;
use crate::check::program::pair::Pair;
use crate::check::program::run::call::{Call, Origin, Setup, Statement};
use crate::check::program::source::{
    Program, SyntaxKind, SyntaxNode, TextEdit, edited, line_of, slice,
};

/// How many different examples are tried.
const MOST_TRIED: usize = 5;

/// The calls that repeat the program's examples, likeliest first.
pub(in crate::check::program) fn calls_of_examples(
    program: &Program,
    examples: &[Example],
) -> Vec<Call> {
    let entries = program.entries();
    let rank = |example: &Example| {
        let entry =
            entries.iter().position(|&entry| program.loaded_by(entry).contains(&example.file));
        (
            example.is_in_function,
            entry,
            !example.sounds_like_solver(),
            !entries.contains(&example.file),
        )
    };
    let mut chosen: Vec<&Example> = Vec::new();
    for example in examples.iter().filter(|example| example.is_on_board()) {
        if !chosen.iter().any(|other| {
            other.has_squares_of(example)
                || other.name() == example.name() && other.file == example.file
        }) {
            chosen.push(example);
        }
    }
    chosen.sort_by_key(|example| rank(example));

    let mut calls = Vec::new();
    for example in chosen.into_iter().take(MOST_TRIED) {
        let repeated = Repeated::new(program, example, examples);
        let importer =
            entries.iter().copied().find(|&entry| program.loaded_by(entry).contains(&example.file));
        let mut starts = Vec::from_iter(importer);
        starts.extend(Some(example.file).filter(|&file| Some(file) != importer));
        for entry in starts.into_iter().filter(|&entry| program.syntax_error(entry).is_none()) {
            calls.extend(repeated.calls(entry));
        }
    }
    calls
}

/// The name and the text of each example's call, to try where the example is never reached, as in a
/// click handler.
pub(in crate::check::program) fn borrowed_calls(
    program: &Program,
    examples: &[Example],
) -> Vec<(String, String)> {
    let borrowed = |example: &Example| {
        let placeholders = example.ends.edits();
        let call = example.call();
        let code = || edited(&program.files[example.file].text, &call.span, &placeholders);
        placeholders
            .iter()
            .all(|edit| call.contains(&edit.span))
            .then(|| (example.name().into(), code()))
    };
    examples
        .iter()
        .filter(|example| example.is_on_board())
        .filter_map(borrowed)
        .take(MOST_TRIED)
        .collect()
}

struct Repeated<'a> {
    program: &'a Program,
    example: &'a Example<'a>,
    examples: &'a [Example<'a>],
    own_names: HashSet<&'a str>,
    /// The statements that lead from the squares to the call.
    before: Vec<&'a SyntaxNode>,
    /// The statements that go on from the call, such as one that prints its result.
    after: Vec<&'a SyntaxNode>,
    placeholders: Vec<TextEdit>,
}

impl<'a> Repeated<'a> {
    fn new(program: &'a Program, example: &'a Example<'a>, examples: &'a [Example<'a>]) -> Self {
        let placeholders = example.ends.edits();
        let own_names = program.own_names();
        let mut repeated = Self {
            program,
            example,
            examples,
            own_names,
            before: Vec::new(),
            after: Vec::new(),
            placeholders,
        };
        let mut changing = HashSet::new();
        repeated.before = repeated.find_before(&mut changing);
        repeated.note_changes(example.statement(), &mut changing);
        repeated.after = repeated.find_after(changing);
        repeated
    }

    fn text(&self) -> &'a str {
        &self.program.files[self.example.file].text
    }

    /// The next example in the same block.
    fn next(&self) -> Option<&'a Example<'a>> {
        let example = self.example;
        let is_later = |other: &&Example| {
            std::ptr::eq(other.block, example.block) && other.index > example.index
        };
        self.examples
            .iter()
            .filter(is_later)
            .find(|other| !other.has_squares_of(example) || other.name() == example.name())
    }

    fn is_example(&self, statement: &SyntaxNode) -> bool {
        self.examples.iter().any(|example| std::ptr::eq(example.statement(), statement))
    }

    fn has_square(&self, statement: &SyntaxNode) -> bool {
        self.placeholders.iter().any(|edit| statement.contains(&edit.span))
    }

    /// Adds the variables that a repeated statement may change: those it assigns, and the objects
    /// that it calls.
    fn note_changes(&self, statement: &'a SyntaxNode, changing: &mut HashSet<&'a str>) {
        changing.extend(statement.assigned_names());
        let receivers = self.own_calls(statement).into_iter().filter_map(SyntaxNode::receiver);
        changing.extend(
            receivers
                .filter(|receiver| receiver.kind == SyntaxKind::Name)
                .map(|receiver| receiver.name.as_str()),
        );
    }

    fn own_calls(&self, statement: &'a SyntaxNode) -> Vec<&'a SyntaxNode> {
        let nodes = statement.all_outside_definitions().into_iter();
        nodes
            .filter(|node| node.callee().is_some_and(|name| self.own_names.contains(name)))
            .collect()
    }

    fn find_before(&self, changing: &mut HashSet<&'a str>) -> Vec<&'a SyntaxNode> {
        // An author who makes a new object for the next example never calls one twice.
        let receiver = |example: &Example<'a>| {
            example.call().receiver().filter(|it| it.kind == SyntaxKind::Name).map(|it| &it.name)
        };
        let is_replaced =
            self.next().and_then(receiver).is_some_and(|next| Some(next) != receiver(self.example));
        changing.extend(receiver(self.example).filter(|_| is_replaced).map(String::as_str));

        let outer = self
            .example
            .outer
            .iter()
            .copied()
            .filter(|statement| !statement.assigned_names().is_empty());
        let mut before = Vec::new();
        for statement in outer.chain(&self.example.block[..self.example.index]) {
            let is_needed =
                self.has_square(statement) || statement.names().any(|name| changing.contains(name));
            if is_needed
                && !is_definition(statement)
                && !self.is_example(statement)
                && !is_unrepeatable(statement)
            {
                self.note_changes(statement, changing);
                before.push(statement);
            }
        }
        before
    }

    fn find_after(&self, mut changing: HashSet<&'a str>) -> Vec<&'a SyntaxNode> {
        let Example { block, index, .. } = *self.example;
        let next = self.next();
        let mut after = Vec::new();
        for statement in &block[index + 1..next.map_or(block.len(), |next| next.index)] {
            let starts_next = next.is_some_and(|next| {
                [&next.ends.from, &next.ends.to].iter().any(|end| statement.contains(end.span()))
            });
            let is_for_other_squares = is_hard_coded(statement, None) || is_unrepeatable(statement);
            if is_definition(statement) {
                continue;
            } else if starts_next || is_for_other_squares && !statement.assigned_names().is_empty()
            {
                break;
            }
            // What an author does between two examples, such as clearing the board, is done between
            // all.
            let is_between = next.is_some() && !self.own_calls(statement).is_empty();
            if !is_for_other_squares
                && (is_between || statement.names().any(|name| changing.contains(name)))
            {
                self.note_changes(statement, &mut changing);
                after.push(statement);
            }
        }
        after
    }

    /// The example as it is written, and then its call alone, in case the rest needs a window or a
    /// keyboard.
    fn calls(&self, entry: usize) -> Vec<Call> {
        let example = self.example;
        let statement = self.example.statement();
        let outermost = example.calls[0];
        let is_assignment = !statement.assigned_names().is_empty();
        let is_whole = !is_unrepeatable(statement)
            && (is_assignment || !is_hard_coded(statement, Some(outermost)));
        let written =
            [&self.before[..], &[if is_whole { statement } else { outermost }], &self.after]
                .concat();
        let alone = [&self.before[..], &[example.call()]].concat();

        let setup = Rc::new(self.setup(entry));
        let call = |nodes: &[&'a SyntaxNode], is_plain: bool| Call {
            origin: Origin::Example {
                is_plain,
                sounds_like_solver: example.sounds_like_solver(),
                written: Pair {
                    from: self.example.ends.from.square,
                    to: self.example.ends.to.square,
                },
                other_size: example.other_size,
            },
            name: example.name().into(),
            shown: self.shown(nodes),
            setup: Some(setup.clone()),
            statements: nodes.iter().map(|node| self.statement(node)).collect(),
            offers_value: is_plain && self.offers_value(),
        };
        let is_plain = !example.is_in_function && !self.leaves_out_later_call();
        let mut calls = vec![call(&written, is_plain)];
        if !self.after.is_empty() || example.calls.len() > 1 {
            calls.push(call(&alone, false));
        }
        calls
    }

    /// Whether the example may show its route in a later statement that is not repeated.
    fn leaves_out_later_call(&self) -> bool {
        let Example { block, index, .. } = *self.example;
        let end = self.next().map_or(block.len(), |next| next.index);
        block[index + 1..end].iter().any(|statement| {
            let is_repeated = self.after.iter().any(|&after| std::ptr::eq(after, statement));
            let nodes = statement.all_outside_definitions();
            let has_call = nodes.iter().any(|node| node.kind == SyntaxKind::Call);
            let uses_program = statement.names().any(|name| self.own_names.contains(name));
            !is_repeated && has_call && uses_program
        })
    }

    /// Whether nothing is done with what the call returns. A Ruby method returns its last value,
    /// whether or not it means to.
    fn offers_value(&self) -> bool {
        let call = self.example.call();
        let nodes = self.example.statement().all_outside_definitions();
        let mut calls = nodes.into_iter().filter(|node| node.kind == SyntaxKind::Call);
        self.program.language != Language::Ruby
            && self.after.is_empty()
            && calls.all(|other| call.contains(&other.span))
    }

    fn setup(&self, entry: usize) -> Setup {
        let example = self.example;
        let language = self.program.language;
        let is_alike =
            |other: &Example| other.sounds_like_solver() || other.name() == example.name();
        let is_skipped = |other: &Example| {
            let is_reached_first =
                !std::ptr::eq(other.block, example.block) || other.index < example.index;
            let is_around =
                other.file == example.file && other.statement().contains(&example.statement().span);
            is_reached_first && !is_around && !other.has_squares_of(example) && is_alike(other)
        };
        let mut edits = edits_that_skip(self.program, self.examples, is_skipped);
        let own_edits = &mut edits[example.file];
        own_edits.retain(|edit| !example.statement().contains(&edit.span));
        for &statement in self.before.iter().chain(&self.after) {
            let is_outer = !example.block.iter().any(|own| std::ptr::eq(own, statement));
            if is_outer
                || self.own_calls(statement).is_empty()
                    && statement.span.end <= example.statement().span.start
            {
                own_edits.extend(made_assignable(self.text(), statement));
            } else {
                own_edits.push(removal(language, self.text(), statement));
            }
        }
        let stop = removal(language, self.text(), example.statement());
        Setup {
            entry,
            is_main: true,
            edits,
            example: Some((example.file, stop)),
            counts_from_zero: counts_from_zero(self.program, entry, self.examples, is_alike),
        }
    }

    /// The code of one statement, which hands what the program's calls return to the driver.
    fn statement(&self, node: &'a SyntaxNode) -> Statement {
        let is_after = node.span.start >= self.example.statement().span.end;
        let kept = if is_after { self.own_calls(node) } else { self.example.calls.clone() };
        let mut edits = self.placeholders.clone();
        for call in kept.into_iter().filter(|call| node.contains(&call.span)) {
            edits.push(TextEdit::insert(call.span.start, "__knight_keep__(("));
            edits.push(TextEdit::insert(call.span.end, "))"));
        }
        let code = match (node.kind, &node.children[..]) {
            // The variables are declared once, in the set-up.
            (SyntaxKind::Declaration, [first, ..]) => {
                let end = node.children[node.children.len() - 1].span.end;
                format!("({})", edited(self.text(), &(first.span.start..end), &edits))
            }
            _ => edited(self.text(), &node.span, &edits),
        };
        let line_start =
            slice(self.text(), &(0..node.span.start)).rsplit('\n').next().unwrap_or_default();
        let indent = line_start.chars().take_while(|mark| mark.is_whitespace()).collect();
        Statement { line: line_of(self.text(), node.span.start), indent, code }
    }

    /// The call for a report: where the squares are put, and what of the program is called.
    fn shown(&self, nodes: &[&'a SyntaxNode]) -> String {
        let mut parts = Vec::new();
        for &node in nodes {
            let is_last = std::ptr::eq(node, nodes[nodes.len() - 1]);
            let assignments = node
                .all_outside_definitions()
                .into_iter()
                .filter(|part| part.kind == SyntaxKind::Assignment);
            let is_needed =
                |part: &&SyntaxNode| self.has_square(part) || !self.own_calls(part).is_empty();
            let mut shown: Vec<&SyntaxNode> =
                assignments.filter(is_needed).filter(|_| !is_last).collect();
            if shown.is_empty() {
                let example_call = self.example.calls.iter().find(|call| node.contains(&call.span));
                shown.extend(example_call.or(self.own_calls(node).first()));
            }
            parts.extend(
                shown.into_iter().map(|part| edited(self.text(), &part.span, &self.placeholders)),
            );
        }
        parts.join("; ").split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn is_unrepeatable(statement: &SyntaxNode) -> bool {
    let is_assertion = |name: &str| name.starts_with("assert") || name.starts_with("expect");
    statement.names().any(is_assertion)
        || statement
            .all_outside_definitions()
            .iter()
            .any(|node| node.kind == SyntaxKind::Unrepeatable)
}

/// Whether it has something, outside `call`, that may hold only for the example's squares: `"2
/// moves"`, `path[3]`.
fn is_hard_coded(statement: &SyntaxNode, call: Option<&SyntaxNode>) -> bool {
    let is_outside = |node: &SyntaxNode| call.is_none_or(|call| !std::ptr::eq(call, node));
    statement.all_within(&is_outside).iter().any(|node| match node.kind {
        SyntaxKind::Number => !matches!(node.name.as_str(), "-1" | "0" | "1"),
        SyntaxKind::Text => node.name.contains(|mark: char| mark.is_ascii_digit()),
        _ => false,
    })
}
