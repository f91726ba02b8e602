//! The files that make up one program, given a file or a folder.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use strum::VariantArray;
use walkdir::{DirEntry, WalkDir};

use crate::check::program::Language;
use crate::cli::input::Input;
use crate::notation::MAX_TEXT;

const DEEPEST_FOLDER: usize = 6;
const MOST_FILES: usize = 200;
/// Only a bundler writes a longer line.
const LONGEST_LINE: usize = 5000;

/// Folders of other people's code, of tests, and of what a build makes.
const OTHER_FOLDERS: &str = "node_modules vendor venv env site-packages __pycache__ test tests spec specs __tests__ \
    coverage dist build";
/// Words in the names of tests, bundles and settings.
const OTHER_FILES: &str =
    "test tests spec conftest bundle min config webpack eslintrc babelrc gulpfile setup";
const ENTRY_NAMES: &str = "main index app script driver run";
const DRAFT_NAMES: &str = "old draft backup copy scratch temp unused attempt first archive";

pub(super) struct Submission {
    pub language: Language,
    /// The path and the text of each file, likeliest entry first.
    pub files: Vec<(String, String)>,
    /// Where it is run from, if it is a folder.
    pub folder: Option<PathBuf>,
}

impl Submission {
    pub fn read(path: &Path) -> Result<Self, String> {
        let path = absolute(path).map_err(|error| format!("It could not be read: {error}."))?;
        if path.is_dir() {
            return Self::read_folder(path);
        }
        let language = language_of(&path)
            .ok_or_else(|| no_driver_for(std::slice::from_ref(&path), "It is not a"))?;
        Ok(Self {
            language,
            files: vec![(path.display().to_string(), read_source(&path)?)],
            folder: None,
        })
    }

    fn read_folder(folder: PathBuf) -> Result<Self, String> {
        let is_entered = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            entry.depth() == 0
                || !name.starts_with('.') && !OTHER_FOLDERS.split(' ').any(|other| other == name)
        };
        let walk = WalkDir::new(&folder).max_depth(DEEPEST_FOLDER).sort_by_file_name().into_iter();
        let entries =
            walk.filter_entry(is_entered).flatten().filter(|entry| entry.file_type().is_file());
        let paths: Vec<PathBuf> = entries.map(DirEntry::into_path).collect();

        let is_source = |path: &&PathBuf| {
            language_of(path).is_some() && !has_word(file_stem(path), OTHER_FILES)
        };
        if paths.iter().filter(is_source).count() > MOST_FILES {
            return Err(format!(
                "It has more than {MOST_FILES} source files. Give each program as a path of its own."
            ));
        }
        let sources =
            paths.iter().filter(is_source).filter_map(|path| Some((path, read_source(path).ok()?)));
        let mut sources: Vec<(&PathBuf, String)> = sources
            .filter(|(_, text)| text.lines().all(|line| line.len() <= LONGEST_LINE))
            .collect();

        let amount = |language: &&Language| -> usize {
            sources
                .iter()
                .filter(|(path, _)| language_of(path) == Some(**language))
                .map(|(_, text)| text.len())
                .sum()
        };
        let language =
            Language::VARIANTS.iter().filter(|language| amount(language) > 0).max_by_key(amount);
        let language = *language
            .ok_or_else(|| no_driver_for(&paths, "Besides tests and bundles, it has no"))?;
        sources.retain(|(path, _)| language_of(path) == Some(language));

        let declared_entry = declared_entry(&folder);
        let is_page = |path: &&PathBuf| path.extension().is_some_and(|ending| ending == "html");
        let pages: String =
            paths.iter().filter(is_page).filter_map(|page| read_source(page).ok()).collect();
        sources.sort_by_cached_key(|(path, text)| {
            let inside = path.strip_prefix(&folder).unwrap_or(path);
            let is_draft = has_word(&inside.to_string_lossy(), DRAFT_NAMES);
            let is_declared = Some(*path) == declared_entry.as_ref();
            let is_in_page = pages.contains(&format!("{}.js", file_stem(path)));
            let is_named_as_entry = has_word(file_stem(path), ENTRY_NAMES);
            let is_about_knights = text.to_lowercase().contains("knight");
            (
                !is_declared,
                is_draft,
                !is_in_page,
                !is_named_as_entry,
                !is_about_knights,
                inside.components().count(),
            )
        });
        let files =
            sources.into_iter().map(|(path, text)| (path.display().to_string(), text)).collect();
        Ok(Self { language, files, folder: Some(folder) })
    }
}

pub(super) fn read_source(file: &Path) -> Result<String, String> {
    let text = Input::open(Some(file)).and_then(Input::text);
    match text.map_err(|error| format!("It could not be read: {error}."))? {
        text if text.len() > MAX_TEXT => Err("It is longer than the limit of 1 MB.".into()),
        text => Ok(text),
    }
}

/// The path as an interpreter will spell it. Windows's canonical form is one that they do not take.
fn absolute(path: &Path) -> std::io::Result<PathBuf> {
    if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() }
}

fn language_of(path: &Path) -> Option<Language> {
    Language::of_extension(path.extension()?.to_str()?)
}

fn file_stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn has_word(name: &str, words: &str) -> bool {
    let mut parts = name.split(|mark: char| !mark.is_alphabetic());
    parts.any(|part| words.split(' ').any(|word| word.eq_ignore_ascii_case(part)))
}

/// The `main` of the folder's `package.json`.
fn declared_entry(folder: &Path) -> Option<PathBuf> {
    #[derive(Deserialize)]
    struct Package {
        main: PathBuf,
    }
    let package: Package =
        serde_json::from_str(&read_source(&folder.join("package.json")).ok()?).ok()?;
    absolute(&folder.join(package.main)).ok()
}

fn no_driver_for(paths: &[PathBuf], opening: &str) -> String {
    let is_typescript = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ["ts", "mts", "cts", "tsx"].iter().any(|it| ending == *it))
    };
    if paths.iter().any(is_typescript) {
        "It is TypeScript. Compile it with tsc, and test the JavaScript that comes out.".into()
    } else {
        format!(
            "{opening} .js, .mjs, .cjs, .rb or .py file. For any other language, give a command after --."
        )
    }
}
