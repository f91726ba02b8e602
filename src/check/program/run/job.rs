//! One launch of a program, and how it is handed to a driver.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

use super::call::{Call, Setup, Statement};
use super::placeholders::Placeholder;
use crate::check::Base;
use crate::check::program::Language;
use crate::check::program::pair::Pair;
use crate::check::program::source::{Program, TextEdit, edited};

pub(crate) struct Job {
    pub(crate) setup: Option<Rc<Setup>>,
    /// Each is made on every pair, after a fresh start. With none, the driver lists what the
    /// program has.
    pub(crate) calls: Vec<Call>,
    pub pairs: Vec<Pair>,
    pub base: Base,
    /// Whether the program is also started afresh between the pairs.
    pub(crate) is_each_afresh: bool,
    /// The program is run from its top, in place of any call.
    pub(crate) runs_whole: bool,
    pub(crate) trace: Option<TraceLimits>,
}

/// Times are in milliseconds.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct TraceLimits {
    pub most_lines: usize,
    pub recording_time: u64,
    /// How long the call may go on after the last line that is recorded.
    pub time_after: u64,
}

/// What `drivers/ruby/launch.rb` and `drivers/python/launch.py` read.
#[derive(Serialize)]
struct JobJson<'a> {
    entry: &'a str,
    is_main: bool,
    /// By path, the text to load in place of each file.
    sources: BTreeMap<&'a str, String>,
    example_file: Option<&'a str>,
    calls: Vec<Vec<String>>,
    placeholders: Vec<String>,
    pairs: Vec<Vec<String>>,
    is_each_afresh: bool,
    runs_whole: bool,
    trace: Option<TraceLimits>,
}

impl Job {
    pub(crate) fn new(
        setup: Option<Rc<Setup>>,
        calls: Vec<Call>,
        pairs: Vec<Pair>,
        base: Base,
    ) -> Self {
        Self { setup, calls, pairs, base, is_each_afresh: false, runs_whole: false, trace: None }
    }

    /// The four numbers, by which a driver says which pair it answers, and what else the calls
    /// have.
    pub(crate) fn placeholders(&self) -> Vec<Placeholder> {
        let mut placeholders = Placeholder::NUMBERS.to_vec();
        for placeholder in self.calls.iter().flat_map(Call::placeholders) {
            if !placeholders.contains(&placeholder) {
                placeholders.push(placeholder);
            }
        }
        placeholders
    }

    /// The job for a Ruby or Python driver.
    pub(crate) fn as_json(&self, program: &Program, setup: &Setup) -> String {
        let source = |index: usize| {
            let file = &program.files[index];
            let mut edits = setup.edits[index].clone();
            if let Some((_, removal)) = setup.example.as_ref().filter(|(file, _)| *file == index) {
                let scope = if program.language == Language::Ruby {
                    "binding"
                } else {
                    "globals(), locals()"
                };
                edits.push(TextEdit::replace(
                    removal.span.clone(),
                    format!("__knight_example__({scope})"),
                ));
            }
            (file.path.as_str(), edited(&file.text, &(0..file.text.len()), &edits))
        };
        let code = |call: &Call| {
            call.statements
                .iter()
                .map(|statement| on_its_line(program.language, statement))
                .collect()
        };
        let placeholders = self.placeholders();
        let values = |&pair: &Pair| {
            placeholders.iter().map(|placeholder| placeholder.value(pair, self.base)).collect()
        };
        let json = JobJson {
            entry: &program.files[setup.entry].path,
            is_main: setup.is_main,
            sources: program.loaded_by(setup.entry).into_iter().map(source).collect(),
            example_file: setup
                .example
                .as_ref()
                .map(|&(file, _)| program.files[file].path.as_str()),
            calls: self.calls.iter().map(code).collect(),
            placeholders: placeholders.iter().map(|placeholder| placeholder.in_code()).collect(),
            pairs: self.pairs.iter().map(values).collect(),
            is_each_afresh: self.is_each_afresh,
            runs_whole: self.runs_whole,
            trace: self.trace,
        };
        serde_json::to_string(&json).expect("it holds only strings and lists")
    }
}

/// The statement after so many empty lines that an error in it has the program's own line number.
fn on_its_line(language: Language, Statement { line, indent, code }: &Statement) -> String {
    let empty_lines = "\n".repeat(line - 1);
    let opening = if language == Language::Python && !indent.is_empty() { "if True:" } else { "" };
    format!("{opening}{empty_lines}{indent}{code}")
}
