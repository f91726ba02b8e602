//! A program's files, each read by a real parser.

mod call_graph;
mod edit;
mod error;
pub(crate) mod folder;
mod instrument;
mod javascript;
mod javascript_files;
mod outline;

use std::collections::HashSet;

use serde::Deserialize;

use super::Language;
use call_graph::CallGraph;
pub(super) use edit::{TextEdit, edited, line_of, slice};
pub(crate) use error::ProgramError;
use folder::MOST_FILES_NAMED;
pub(crate) use folder::file_name;
pub(super) use instrument::instrumented;
pub(super) use javascript::{Parsed, parse_javascript};
use outline::OutlineRow;
pub(super) use outline::{SyntaxKind, SyntaxNode};

#[derive(Clone, Debug, Default)]
pub(crate) struct SourceFile {
    /// Empty for a program that was pasted.
    pub path: String,
    pub text: String,
    pub outline: SyntaxNode,
    /// Each way that it names another of the program's files, with that file.
    pub imports: Vec<(String, usize)>,
    /// The files whose names it uses with no import, as a web page's scripts do.
    pub scripts_before: Vec<usize>,
    pub syntax_error: Option<ProgramError>,
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(super) language: Language,
    pub(super) files: Vec<SourceFile>,
    /// The first files are those that the user gave, likeliest entry first. The rest are only
    /// imported.
    pub(super) given: usize,
    pub(super) call_graph: CallGraph,
    /// A sentence on the files of its folder that are no part of it. It may be empty.
    pub left_out: String,
}

/// A line of what `drivers/*/outline.*` prints.
#[derive(Deserialize)]
struct OutlinedFile {
    path: String,
    imports: Vec<String>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    rows: Vec<OutlineRow>,
    error: Option<String>,
    line: Option<usize>,
}

impl Program {
    /// A Ruby or Python program, from what its outliner printed when it was given so many files.
    pub fn from_outlines(language: Language, printed: &str, given: usize) -> Option<Self> {
        let outlined: Vec<OutlinedFile> =
            printed.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let paths: Vec<String> = outlined.iter().map(|file| file.path.clone()).collect();
        let import =
            |path: String| Some((path.clone(), paths.iter().position(|known| *known == path)?));
        let file = |file: OutlinedFile| SourceFile {
            syntax_error: file.error.map(|message| ProgramError {
                message,
                line: file.line,
                file: file.path.clone(),
            }),
            path: file.path,
            text: file.text,
            outline: SyntaxNode::from_rows(file.rows),
            imports: file.imports.into_iter().filter_map(import).collect(),
            scripts_before: Vec::new(),
        };
        let files: Vec<SourceFile> = outlined.into_iter().map(file).collect();
        let call_graph = CallGraph::of(&files);
        let is_whole = files.len() >= given;
        is_whole.then_some(Self { language, files, given, call_graph, left_out: String::new() })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Empty if there is no such line. They count from 1.
    pub(super) fn line(&self, path: &str, number: usize) -> &str {
        let file = self.files.iter().find(|file| file.path == path);
        file.and_then(|file| file.text.lines().nth(number.checked_sub(1)?)).unwrap_or_default()
    }

    /// `entry` and all that it loads, directly or not.
    pub(super) fn loaded_by(&self, entry: usize) -> Vec<usize> {
        let mut loaded = vec![entry];
        let mut next = 0;
        while let Some(file) = loaded.get(next).map(|&index| &self.files[index]) {
            for &other in file.imports.iter().map(|(_, index)| index).chain(&file.scripts_before) {
                if !loaded.contains(&other) {
                    loaded.push(other);
                }
            }
            next += 1;
        }
        loaded
    }

    /// The files that the program could be started from, likeliest first: those that no other
    /// loads.
    pub(super) fn entries(&self) -> Vec<usize> {
        let loaded: Vec<Vec<usize>> = (0..self.given).map(|file| self.loaded_by(file)).collect();
        let is_only_loaded = |file: usize| {
            (0..self.given)
                .any(|other| loaded[other].contains(&file) && !loaded[file].contains(&other))
        };
        (0..self.given).filter(|&file| !is_only_loaded(file)).collect()
    }

    /// The first syntax error that starting from `entry` would meet.
    pub(super) fn syntax_error(&self, entry: usize) -> Option<&ProgramError> {
        self.loaded_by(entry).into_iter().find_map(|file| self.files[file].syntax_error.as_ref())
    }

    /// The names of all that the program defines or assigns.
    pub(super) fn own_names(&self) -> HashSet<&str> {
        let mut names = HashSet::new();
        for node in self.files.iter().flat_map(|file| file.outline.all()) {
            if matches!(node.kind, SyntaxKind::Definition | SyntaxKind::Labelled) {
                names.insert(node.name.as_str());
            }
            let targets = node.assignment().map_or(&[][..], |(targets, _)| targets);
            let targets = targets.iter().flat_map(|target| {
                if target.kind == SyntaxKind::List { target.all() } else { vec![target] }
            });
            names.extend(targets.map(|target| target.name.as_str()));
        }
        names.remove("");
        names
    }

    /// Which file was run, and which were not.
    pub(super) fn notes_on_files(&self, entry: Option<usize>) -> Vec<String> {
        let name = |file: usize| file_name(&self.files[file].path);
        let mut notes = Vec::new();
        if let Some(entry) = entry.filter(|&entry| !name(entry).is_empty()) {
            let loaded = self.loaded_by(entry);
            let unloaded = self.entries().into_iter().filter(|file| !loaded.contains(file));
            let others: Vec<&str> = unloaded.map(name).take(MOST_FILES_NAMED).collect();
            let mut note = format!("It was started from {}", name(entry));
            if !others.is_empty() {
                note += &format!(", and not from {}", others.join(" or "));
            }
            notes.push(note + ".");
        }
        if !self.left_out.is_empty() {
            notes.push(self.left_out.clone());
        }
        notes
    }

    /// Whether some of it runs only when it is started as a command.
    pub(super) fn has_main_guard(&self, entry: usize) -> bool {
        let guards = ["__main__", "$0", "$PROGRAM_NAME", "require.main", "import.meta"];
        guards.iter().any(|guard| self.files[entry].text.contains(guard))
    }
}
