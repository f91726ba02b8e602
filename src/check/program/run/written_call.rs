//! A call as a user writes it, which may be several statements, made into code for a driver.

use super::call::has_plain_numbers;
use super::placeholders::Placeholder;
use crate::check::program::Language;
use crate::check::program::source::{
    Program, ProgramError, SyntaxKind, SyntaxNode, TextEdit, edited, parse_javascript,
};

/// Code that hands the value of the last statement to the driver. The four numbers may be used as
/// plain variables.
pub(crate) fn runnable(language: Language, code: &str) -> String {
    let numbers = Placeholder::NUMBERS.map(Placeholder::in_code).join(", ");
    let keeping = match language {
        Language::JavaScript => keeping_last_value(code),
        Language::Ruby => format!("__knight_keep__(({code}\n))"),
        Language::Python => format!("__knight_call__({}, globals())", serde_json::json!(code)),
    };
    match language {
        _ if !has_plain_numbers(code) => keeping,
        Language::JavaScript => format!("let [x1, y1, x2, y2] = [{numbers}]; {{ {keeping}\n}}"),
        Language::Ruby => format!("->(x1, y1, x2, y2) {{ {keeping} }}.call({numbers})"),
        Language::Python => format!("x1, y1, x2, y2 = {numbers}; {keeping}"),
    }
}

/// A JavaScript call is in one script with the program, where its syntax error would seem to be
/// the program's. Ruby and Python report a call's own.
pub(crate) fn syntax_error(language: Language, code: &str) -> Option<ProgramError> {
    (language == Language::JavaScript).then(|| parse_javascript(code).err())?
}

/// The top-level statements of a JavaScript file that declare a variable which `code` assigns.
pub(crate) fn declarations_assigned_by<'a>(
    code: &str,
    program: &'a Program,
    file: usize,
) -> Vec<&'a SyntaxNode> {
    let outline = parse_javascript(code).unwrap_or_default().outline;
    let assigned = outline.assigned_names();
    let statements = program.files[file].outline.children.iter();
    statements
        .filter(|statement| statement.kind == SyntaxKind::Declaration)
        .filter(|statement| statement.assigned_names().iter().any(|name| assigned.contains(name)))
        .collect()
}

fn keeping_last_value(code: &str) -> String {
    let parsed = parse_javascript(code).unwrap_or_default();
    let mut edits = Vec::new();
    if let Some(value) = parsed.last_value {
        edits.push(TextEdit::insert(value.start, "__knight_keep__(("));
        edits.push(TextEdit::insert(value.end, "))"));
    }
    edited(code, &(0..code.len()), &edits)
}
