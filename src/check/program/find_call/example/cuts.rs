//! Takes examples out of a program's text, so that it can be loaded without running them.

use std::collections::HashSet;

use super::Example;
use crate::check::program::Language;
use crate::check::program::source::{Program, SyntaxKind, SyntaxNode, TextEdit, slice};

/// For each file, the changes that keep the chosen examples from running.
pub(in crate::check::program) fn edits_that_skip(
    program: &Program,
    examples: &[Example],
    is_skipped: impl Fn(&Example) -> bool,
) -> Vec<Vec<TextEdit>> {
    let mut edits = vec![Vec::new(); program.files.len()];
    for example in examples.iter().filter(|example| is_skipped(example)) {
        let mut results: HashSet<&str> = example.statement().assigned_names().into_iter().collect();
        let mut skipped = vec![example.statement()];
        for statement in
            example.block[example.index + 1..].iter().filter(|statement| !is_definition(statement))
        {
            if statement.names().any(|name| results.contains(name)) {
                results.extend(statement.assigned_names());
                skipped.push(statement);
            }
        }
        let text = &program.files[example.file].text;
        edits[example.file].extend(
            skipped.into_iter().map(|statement| removal(program.language, text, statement)),
        );
    }
    edits
}

/// A function or a class, or a variable that holds one.
pub(super) fn is_definition(statement: &SyntaxNode) -> bool {
    let parts = statement.all_within(&|node| {
        matches!(node.kind, SyntaxKind::Declaration | SyntaxKind::Assignment | SyntaxKind::Other)
    });
    parts.iter().any(|part| part.kind == SyntaxKind::Definition)
        && parts.iter().all(|part| part.kind != SyntaxKind::Call)
}

/// Takes a statement out. What it declared is still declared.
pub(super) fn removal(language: Language, text: &str, statement: &SyntaxNode) -> TextEdit {
    let nothing = match language {
        Language::Python => "pass".into(),
        Language::Ruby => "nil".into(),
        Language::JavaScript if statement.kind == SyntaxKind::Declaration => {
            let keyword =
                if slice(text, &statement.span).starts_with("var") { "var" } else { "let" };
            let targets = statement.children.iter().flat_map(|variable| variable.children.first());
            format!(
                "{keyword} {};",
                targets.flat_map(SyntaxNode::names).collect::<Vec<_>>().join(", ")
            )
        }
        // The body of `() => solve(...)` has no semicolon, and can take none.
        Language::JavaScript if slice(text, &statement.span).ends_with(')') => "void 0".into(),
        Language::JavaScript => "void 0;".into(),
    };
    TextEdit::replace(statement.span.clone(), nothing)
}

/// Lets a `const` be given other squares.
pub(in crate::check::program) fn made_assignable(
    text: &str,
    statement: &SyntaxNode,
) -> Option<TextEdit> {
    let is_constant = statement.kind == SyntaxKind::Declaration
        && slice(text, &statement.span).starts_with("const");
    is_constant.then(|| {
        TextEdit::replace(statement.span.start..statement.span.start + "const".len(), "let")
    })
}
