//! The visitor's text as the files of a program.

use serde::Serialize;

use super::messages::{Place, TextFile};
use crate::check::program::folder::may_be_entry;
use crate::check::program::{Language, Program, ProgramError, file_name};

/// Each starts one of a program's files, when it has several in one text.
const HEADINGS: [&str; 2] = ["// file: ", "# file: "];
/// Where an interpreter finds the files. `run_driver.py` knows it too.
const ROOT: &str = "/program";

#[derive(Serialize)]
pub(super) struct Source {
    path: String,
    text: String,
    /// Where its first line is in what the visitor sees.
    #[serde(skip)]
    start: Place,
    /// Whether the program may be started from it. Any other file is loaded only by an import.
    #[serde(skip)]
    is_given: bool,
}

pub(crate) struct Sources {
    pub(super) files: Vec<Source>,
}

impl Sources {
    pub fn new(language: Language, shown: &[TextFile]) -> Self {
        let whole = |(file, TextFile { path, text }): (usize, &TextFile)| Source {
            path: path.to_string(),
            text: text.to_string(),
            start: Place { file, line: 1 },
            // An opened folder has its likeliest entry first, whatever that is called.
            is_given: file == 0 || may_be_entry(path_in_folder(path), text),
        };
        let parts = if let [only] = shown { split_at_headings(&only.text) } else { Vec::new() };
        let mut files =
            if parts.len() > 1 { parts } else { shown.iter().enumerate().map(whole).collect() };
        if language != Language::JavaScript {
            for file in &mut files {
                file.path = interpreters_path(&file.path, language);
            }
        }
        Self { files }
    }

    fn given(&self) -> Vec<&Source> {
        let given: Vec<&Source> = self.files.iter().filter(|file| file.is_given).collect();
        if given.is_empty() { self.files.iter().collect() } else { given }
    }

    pub(super) fn given_paths(&self) -> Vec<&str> {
        self.given().into_iter().map(|file| file.path.as_str()).collect()
    }

    pub(super) fn entry_name(&self) -> String {
        file_name(self.given_paths()[0]).into()
    }

    /// The folder that the visitor chose, if all the files are in one.
    pub(super) fn folder(&self) -> String {
        let top_folder =
            |file: &Source| Some(file.path.get(ROOT.len() + 1..)?.split_once('/')?.0.to_owned());
        match top_folder(&self.files[0]) {
            Some(top) if self.files.iter().all(|file| top_folder(file).as_ref() == Some(&top)) => {
                format!("{ROOT}/{top}")
            }
            _ => ROOT.into(),
        }
    }

    pub fn parse_javascript(&self) -> Program {
        let given = self.given().into_iter().map(|file| (file.path.clone(), file.text.clone()));
        let imported = |path: &str| {
            let others = self.files.iter().filter(|file| !file.is_given);
            // Files that were chosen one by one have no folders.
            let mut named = others.filter(|file| file_name(&file.path) == file_name(path));
            let found = named.find(|file| file.path == path || !file.path.contains('/'));
            Some(found?.text.clone())
        };
        Program::of_javascript(given.collect(), &imported)
    }

    pub(super) fn start_of(&self, path: &str) -> Option<Place> {
        Some(self.files.iter().find(|file| file.path == path)?.start)
    }

    pub(super) fn place_of(&self, error: &ProgramError) -> Option<Place> {
        self.start_of(&error.file)?.with_line(error.line?)
    }
}

fn split_at_headings(text: &str) -> Vec<Source> {
    let empty_at = |line| Source {
        path: String::new(),
        text: String::new(),
        start: Place { file: 0, line },
        is_given: true,
    };
    let mut files = vec![empty_at(1)];
    for (line, number) in text.trim_start_matches('\u{feff}').split_inclusive('\n').zip(1..) {
        let name = HEADINGS.iter().find_map(|heading| line.strip_prefix(heading));
        match (name, files.last_mut()) {
            (None, Some(file)) => file.text += line,
            _ => files.push(Source {
                path: name.unwrap_or_default().trim().into(),
                ..empty_at(number + 1)
            }),
        }
    }
    files.retain(|file| !file.path.is_empty() || !file.text.trim().is_empty());
    for file in &mut files {
        file.is_given = !file.path.contains('.') || may_be_entry(&file.path, &file.text);
    }
    files
}

/// What the folder itself is called says nothing of its files.
fn path_in_folder(path: &str) -> &str {
    path.split_once('/').map_or(path, |(_, inner)| inner)
}

/// A path inside the root, whatever the visitor called the file.
fn interpreters_path(path: &str, language: Language) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    match parts.collect::<Vec<_>>().join("/").as_str() {
        "" if language == Language::Ruby => format!("{ROOT}/program.rb"),
        "" => format!("{ROOT}/program.py"),
        path => format!("{ROOT}/{path}"),
    }
}
