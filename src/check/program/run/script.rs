//! A JavaScript program, its driver and a job as one classic script, for Node.js or a worker.
//!
//! The page allows no `eval`, and the program must be started afresh many times, so each file
//! becomes a function.

use super::call::{Call, Setup};
use super::job::Job;
use super::placeholders::Placeholder;
use crate::check::program::Language;
use crate::check::program::source::{
    Parsed, Program, ProgramError, SyntaxKind, TextEdit, edited, instrumented, line_of,
    parse_javascript, slice,
};

pub(crate) struct Script {
    pub text: String,
    /// For each line that is the program's, from the script's first: its file, and its line there.
    origins: Vec<(usize, usize)>,
}

impl Script {
    pub fn new(program: &Program, setup: &Setup, job: &Job) -> Self {
        let loaded = program.loaded_by(setup.entry);
        let sources: Vec<(String, Vec<usize>)> = loaded
            .iter()
            .enumerate()
            .map(|(place, &file)| {
                let (text, lines) = source(program, file, setup, job);
                (if job.trace.is_some() { instrumented(&text, place, &lines) } else { text }, lines)
            })
            .collect();
        let all_parsed: Vec<Parsed> =
            sources.iter().map(|(text, _)| parse_javascript(text).unwrap_or_default()).collect();
        let is_async = all_parsed.iter().any(|parsed| parsed.has_top_level_await);
        let place =
            |file: &usize| loaded.iter().position(|known| known == file).unwrap_or_default();

        let mut text = String::from("((job) => { job.files = [");
        let mut origins = Vec::new();
        for ((&index, (source, lines)), parsed) in loaded.iter().zip(&sources).zip(&all_parsed) {
            let file = &program.files[index];
            let imports: String = file
                .imports
                .iter()
                .map(|(specifier, file)| format!("{specifier:?}: {}, ", place(file)))
                .collect();
            let scripts_before: Vec<usize> = file.scripts_before.iter().map(place).collect();
            text += &format!(
                "{{ path: {:?}, isModule: {}, imports: {{ {imports}}}, scriptsBefore: {scripts_before:?}, wrapper: {} }}, ",
                file.path,
                parsed.is_module,
                wrapper(source, parsed, is_async),
            );
            origins.extend(lines.iter().map(|&line| (index, line)));
        }

        let calls: Vec<String> = job
            .calls
            .iter()
            .map(
                |call| {
                    if setup.example.is_some() { "null".into() } else { call_in_scope(call, job) }
                },
            )
            .collect();
        let placeholders = job.placeholders();
        let values = |pair| {
            let value = |placeholder: &Placeholder| match placeholder.value(pair, job.base) {
                number if placeholder.is_number() => number,
                name => format!("'{name}'"),
            };
            format!("[{}]", placeholders.iter().map(value).collect::<Vec<_>>().join(","))
        };
        let pairs: Vec<String> = job.pairs.iter().copied().map(values).collect();
        // The driver is in a function of its own, so that the program sees none of its names.
        text += &format!(
            "];\n(() => {{\n{}\nlaunch(job, typeof require === 'function' ? require : undefined);\n}})();\n}})\
             ({{ entry: 0, isMain: {}, lastLine: {}, isEachAfresh: {}, runsWhole: {}, trace: {}, calls: [{}], pairs: [{}] }});\n//# sourceURL=program.js",
            Language::JavaScript.driver(),
            setup.is_main,
            origins.len(),
            job.is_each_afresh,
            job.runs_whole,
            serde_json::json!(job.trace),
            calls.join(", "),
            pairs.join(","),
        );
        Self { text, origins }
    }

    /// The error, which has a line of the script, with the program's own file and line.
    pub fn locate(&self, program: &Program, error: ProgramError) -> ProgramError {
        match error.line.and_then(|line| self.origins.get(line.checked_sub(1)?)) {
            Some(&(file, line)) => {
                ProgramError { line: Some(line), file: program.files[file].path.clone(), ..error }
            }
            None => ProgramError { line: None, ..error },
        }
    }
}

/// A file's text for this launch, and the line of the original that each of its lines is from.
fn source(program: &Program, index: usize, setup: &Setup, job: &Job) -> (String, Vec<usize>) {
    let text = &program.files[index].text;
    let mut edits = setup.edits[index].clone();
    let mut lines: Vec<usize> = (1..=line_of(text, text.len())).collect();
    if let (Some((_, removal)), [call]) =
        (setup.example.as_ref().filter(|(file, _)| *file == index), &job.calls[..])
    {
        let declaration = Some(removal.text.as_str())
            .filter(|text| !text.starts_with("void"))
            .unwrap_or_default();
        let ending = if removal.text.ends_with(';') { ";" } else { "" };
        edits.push(TextEdit::replace(
            removal.span.clone(),
            format!("{declaration}__knight_example__({}){ending}", function(call, job)),
        ));

        let line = line_of(text, removal.span.start);
        let added = call
            .statements
            .iter()
            .flat_map(|it| it.line..it.line + line_of(&it.code, it.code.len()));
        lines.splice(line..line, added.chain([line]));
    }
    (edited(text, &(0..text.len()), &edits), lines)
}

/// A file as a function. Its text starts on the function's first line, and is followed by one line
/// end.
fn wrapper(text: &str, parsed: &Parsed, is_async: bool) -> String {
    let getters = |values: &[(String, String)]| -> String {
        values
            .iter()
            .map(|(name, value)| format!("get {name:?}() {{ return {value}; }}, "))
            .collect()
    };
    let accessors = |name: &String| {
        format!(
            "get {name}() {{ return {name}; }}, set {name}(__value__) {{ {name} = __value__; }}, "
        )
    };
    let names: String = parsed.names.iter().map(accessors).collect();
    let imported = getters(&parsed.imported);
    let exported = getters(&parsed.exported);
    let is_async = is_async && parsed.is_module;
    let is_strict = parsed.is_strict || parsed.is_module;

    let mut opening = String::from(
        "function (module, exports, require, __filename, __dirname, __knight_linker__) { ",
    );
    // An import is a view of the other file's variable, which may change.
    opening += if parsed.imported.is_empty() {
        "return "
    } else {
        "with (__knight_linker__.imported) return "
    };
    opening += if is_async { "async function () { " } else { "function () { " };
    opening += if is_strict { "'use strict'; " } else { "" };
    opening +=
        &format!("__knight_linker__.declare({{ {names}}}, {{ {imported}}}, {{ {exported}}}); ");
    for specifier in &parsed.loaded_first {
        opening += &format!(
            "{}__knight_linker__.load({specifier:?}); ",
            if is_async { "await " } else { "" }
        );
    }
    for specifier in &parsed.exported_whole {
        opening += &format!("__knight_linker__.exportAll({specifier:?}); ");
    }
    format!("{opening}{}\n}}; }}", edited(text, &(0..text.len()), &parsed.edits))
}

/// A call that sees the names of all the program's files.
fn call_in_scope(call: &Call, job: &Job) -> String {
    format!("(__knight_scope__) => {{ with (__knight_scope__) return {}; }}", function(call, job))
}

/// A call as a function of the placeholders. Each statement starts a line, and so does the closing
/// brace.
fn function(call: &Call, job: &Job) -> String {
    let parameters: Vec<String> =
        job.placeholders().into_iter().map(Placeholder::in_code).collect();
    let body: String = call
        .statements
        .iter()
        .map(|statement| format!("{};\n", with_strings_filled(&statement.code)))
        .collect();
    format!("async ({}) => {{\n{body}}}", parameters.join(", "))
}

/// Placeholders are variables here, so a string that holds one has to be put together.
fn with_strings_filled(code: &str) -> String {
    let outline = parse_javascript(code).unwrap_or_default().outline;
    let mut edits = Vec::new();
    for node in outline.all().into_iter().filter(|node| node.kind == SyntaxKind::Text) {
        let written = slice(code, &node.span);
        let is_in_template = written == node.name;
        let mut filled = if is_in_template { written.into() } else { format!("({:?})", node.name) };
        for placeholder in Placeholder::all().map(Placeholder::in_code) {
            let value = if is_in_template {
                format!("${{{placeholder}}}")
            } else {
                format!("\" + {placeholder} + \"")
            };
            filled = filled.replace(&placeholder, &value);
        }
        if written.contains("__KNIGHT_") && !written.contains('\n') {
            edits.push(TextEdit::replace(node.span.clone(), filled));
        }
    }
    edited(code, &(0..code.len()), &edits)
}
