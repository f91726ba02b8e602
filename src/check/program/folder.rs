//! Which of a folder's files make up its program, and which is the likeliest to start it.
//!
//! A path here is from inside the folder, with `/` between its parts.

use serde::Deserialize;
use strum::VariantArray;

use super::Language;
use super::source::file_name;

const MOST_FILES: usize = 200;
/// Only a bundler writes a longer line.
const LONGEST_LINE: usize = 5000;

/// Folders of other people's code, of tests, and of what a build makes.
const OTHER_FOLDERS: &str = "node_modules vendor venv env site-packages __pycache__ test tests \
    spec specs __tests__ coverage dist build";
/// Words in the names of tests, bundles and settings.
const OTHER_FILES: &str =
    "test tests spec conftest bundle min config webpack eslintrc babelrc gulpfile setup";
const ENTRY_NAMES: &str = "main index app script driver run";
const DRAFT_NAMES: &str = "old draft backup copy scratch temp unused attempt first archive";

pub(crate) struct Folder {
    pub language: Language,
    /// The path and the text of each file, likeliest entry first.
    pub sources: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum FolderError {
    #[error("It has more than {MOST_FILES} source files. Give one program at a time.")]
    TooManyFiles,
    #[error("Besides tests and bundles, it has no .js, .mjs, .cjs, .rb or .py file.")]
    NoProgram,
}

/// Whether a file or a folder of this name is not even looked into.
pub(crate) fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || OTHER_FOLDERS.split(' ').any(|other| other.eq_ignore_ascii_case(name))
}

/// Whether a program could be started from this file. Any other is loaded only by an import.
pub(crate) fn is_source(path: &str) -> bool {
    Language::of_path(path).is_some() && !has_word(file_stem(path), OTHER_FILES)
}

impl Folder {
    pub fn read(
        paths: &[String],
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, FolderError> {
        let source_paths: Vec<&String> = paths.iter().filter(|path| is_source(path)).collect();
        if source_paths.len() > MOST_FILES {
            return Err(FolderError::TooManyFiles);
        }
        let mut sources: Vec<(String, String)> = source_paths
            .into_iter()
            .filter_map(|path| Some((path.clone(), read(path)?)))
            .filter(|(_, text)| text.lines().all(|line| line.len() <= LONGEST_LINE))
            .collect();

        let language = commonest_language(&sources).ok_or(FolderError::NoProgram)?;
        sources.retain(|(path, _)| Language::of_path(path) == Some(language));

        let declared_entry = read("package.json").and_then(|text| declared_entry(&text));
        let pages = paths.iter().filter(|path| path.ends_with(".html"));
        let pages: String = pages.filter_map(|page| read(page)).collect();
        sources.sort_by_cached_key(|(path, text)| {
            let is_declared = Some(path) == declared_entry.as_ref();
            let is_draft = has_word(path, DRAFT_NAMES);
            let is_in_page = pages.contains(&format!("{}.js", file_stem(path)));
            let is_named_as_entry = has_word(file_stem(path), ENTRY_NAMES);
            let is_about_knights = text.to_lowercase().contains("knight");
            let depth = path.matches('/').count();
            (!is_declared, is_draft, !is_in_page, !is_named_as_entry, !is_about_knights, depth)
        });
        Ok(Self { language, sources })
    }
}

fn commonest_language(sources: &[(String, String)]) -> Option<Language> {
    let amount = |language: &Language| -> usize {
        let own = sources.iter().filter(|(path, _)| Language::of_path(path) == Some(*language));
        own.map(|(_, text)| text.len()).sum()
    };
    Language::VARIANTS.iter().copied().filter(|language| amount(language) > 0).max_by_key(amount)
}

pub(crate) fn file_stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn has_word(name: &str, words: &str) -> bool {
    let mut parts = name.split(|mark: char| !mark.is_alphabetic());
    parts.any(|part| words.split(' ').any(|word| word.eq_ignore_ascii_case(part)))
}

/// The `main` of a `package.json`.
fn declared_entry(package: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Package {
        main: String,
    }
    let package: Package = serde_json::from_str(package).ok()?;
    Some(package.main.trim_start_matches("./").into())
}
