//! Which of a folder's files make up its program, and which is the likeliest to start it.
//!
//! A path here is from inside the folder, with `/` between its parts.

use serde::Deserialize;
use strum::VariantArray;

use crate::check::program::Language;
use crate::notation::MAX_TEXT;

const MOST_FILES: usize = 200;
pub(super) const MOST_FILES_NAMED: usize = 5;
/// Only a minifier puts so many on one line. A long line may just as well be data.
const MOST_STATEMENTS_ON_LINE: usize = 100;

/// What a package manager or an interpreter fills.
const INSTALLED_FOLDERS: &str = "node_modules venv site-packages __pycache__";
const LIBRARY_FOLDERS: &str = "vendor env";
const BUILD_FOLDERS: &str = "dist build coverage";
const TEST_FOLDERS: &str = "test tests spec specs __tests__";
const ENTRY_WORDS: &str = "main index app script driver run";
const DRAFT_WORDS: &str = "old draft drafts backup bak copy scratch unused archive";
/// What a line that loads another file has, in the three languages.
const IMPORT_WORDS: &str = "import from require require_relative load";

/// Why the program is not started from a file. It is still loaded if the program imports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Aside {
    #[strum(to_string = "a draft")]
    Draft,
    #[strum(to_string = "a test")]
    Test,
    #[strum(to_string = "made by a build")]
    Built,
    #[strum(to_string = "a library")]
    Library,
    #[strum(to_string = "a tool's settings")]
    Settings,
    #[strum(to_string = "another language")]
    OtherLanguage,
    #[strum(to_string = "unreadable, or over 1 MB")]
    Unreadable,
}

pub(crate) struct Folder {
    pub language: Language,
    /// The path and the text of each file that the program may start from, likeliest first.
    pub sources: Vec<(String, String)>,
    /// The other files that those seem to import.
    pub imported: Vec<(String, String)>,
    /// A sentence on the rest. It is empty if there are none.
    pub left_out: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum FolderError {
    #[error("It has more than {MOST_FILES} source files. Give one program at a time.")]
    TooManyFiles,
    #[error("Besides builds and settings, it has no .js, .mjs, .cjs, .rb or .py file.")]
    NoProgram,
    #[error("{0} could not be read, or is longer than the limit of 1 MB.")]
    Unreadable(String),
}

/// Whether a file or a folder of this name is not even looked into.
pub(crate) fn is_passed_over(name: &str) -> bool {
    name.starts_with('.') || is_among(name, INSTALLED_FOLDERS)
}

/// Whether a program could be started from this file. Any other is loaded only by an import.
pub(crate) fn may_be_entry(path: &str, text: &str) -> bool {
    Language::of_path(path).is_some() && aside_by_name(path).is_none() && !is_bundle(path, text)
}

impl Folder {
    pub fn read(
        paths: &[String],
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, FolderError> {
        let read = |path: &str| read(path).filter(|text| text.len() <= MAX_TEXT);
        let declared_entry = read("package.json").and_then(|text| declared_entry(&text));
        let is_declared = |path: &str| Some(path) == declared_entry.as_deref();
        let (likeliest, mut asides) = sort_by_name(paths, &is_declared)?;

        let mut sources = Vec::new();
        for path in likeliest {
            match read(path) {
                Some(text) => sources.push((path.clone(), text)),
                None if is_declared(path) || has_word(file_stem(path), ENTRY_WORDS) => {
                    return Err(FolderError::Unreadable(path.clone()));
                }
                None => asides.push((Aside::Unreadable, path.clone())),
            }
        }
        if sources.iter().any(|(path, text)| !is_bundle(path, text)) {
            let bundles = sources.extract_if(.., |(path, text)| is_bundle(path, text));
            asides.extend(bundles.map(|(path, _)| (Aside::Built, path)));
        }
        let Some(language) = commonest_language(&sources) else {
            let unreadable = asides.into_iter().find(|(aside, _)| *aside == Aside::Unreadable);
            return Err(unreadable
                .map_or(FolderError::NoProgram, |(_, path)| FolderError::Unreadable(path)));
        };
        let foreign = sources.extract_if(.., |(path, _)| Language::of_path(path) != Some(language));
        asides.extend(foreign.map(|(path, _)| (Aside::OtherLanguage, path)));

        let pages = paths.iter().filter(|path| path.ends_with(".html"));
        let pages: String = pages.filter_map(|page| read(page)).collect();
        sources.sort_by_cached_key(|(path, text)| {
            let is_in_page = pages.contains(&format!("{}.js", file_stem(path)));
            let is_named_as_entry = has_word(file_stem(path), ENTRY_WORDS);
            let is_about_knights = text.to_lowercase().contains("knight");
            let depth = path.matches('/').count();
            (!is_declared(path), !is_in_page, !is_named_as_entry, !is_about_knights, depth)
        });

        let imported = imported_files(language, &sources, paths, &read);
        asides.retain(|(_, path)| imported.iter().all(|(other, _)| other != path));
        Ok(Self { language, sources, imported, left_out: left_out_sentence(asides) })
    }
}

type Asides = Vec<(Aside, String)>;

/// The source files whose names say nothing against them, and the others. Where there are none,
/// the drafts or else the tests are all the program that there is.
fn sort_by_name<'a>(
    paths: &'a [String],
    is_declared: &dyn Fn(&str) -> bool,
) -> Result<(Vec<&'a String>, Asides), FolderError> {
    let aside_of =
        |path: &str| aside_by_name(path).filter(|&it| it != Aside::Draft || !is_declared(path));
    let source_paths = paths.iter().filter(|path| Language::of_path(path).is_some());
    let best = source_paths.clone().map(|path| aside_of(path)).min();
    if !matches!(best, Some(None | Some(Aside::Draft | Aside::Test))) {
        return Err(FolderError::NoProgram);
    }
    let (likeliest, others): (Vec<&String>, Vec<&String>) =
        source_paths.partition(|path| Some(aside_of(path)) == best);
    if likeliest.len() > MOST_FILES {
        return Err(FolderError::TooManyFiles);
    }
    let asides = others.into_iter().filter_map(|path| Some((aside_of(path)?, path.clone())));
    Ok((likeliest, asides.collect()))
}

/// Only the forms that tools require count. A word such as `min` or `config` is no evidence.
fn aside_by_name(path: &str) -> Option<Aside> {
    let stem = file_stem(path).to_ascii_lowercase();
    let ends_in = |endings: &str| endings.split(' ').any(|ending| stem.ends_with(ending));
    let is_inside = |folders| path.rsplit('/').skip(1).any(|folder| is_among(folder, folders));

    if is_inside(LIBRARY_FOLDERS) {
        Some(Aside::Library)
    } else if is_inside(BUILD_FOLDERS) || ends_in(".min .bundle") {
        Some(Aside::Built)
    } else if ends_in(".config") || stem.starts_with("webpack.") || stem == "gulpfile" {
        Some(Aside::Settings)
    } else if is_inside(TEST_FOLDERS)
        || ends_in(".test .spec _test _spec")
        || stem.starts_with("test_")
        || is_among(&stem, "test tests conftest")
    {
        Some(Aside::Test)
    } else {
        has_word(path, DRAFT_WORDS).then_some(Aside::Draft)
    }
}

fn is_bundle(path: &str, text: &str) -> bool {
    let is_minified = |line: &str| line.matches(';').count() > MOST_STATEMENTS_ON_LINE;
    Language::of_path(path) == Some(Language::JavaScript)
        && (text.contains("__webpack_") || text.lines().any(is_minified))
}

/// The files that `sources` name in their imports, and those that these name. Nothing is parsed
/// yet, so it may take a file too many.
fn imported_files(
    language: Language,
    sources: &[(String, String)],
    paths: &[String],
    read: &dyn Fn(&str) -> Option<String>,
) -> Vec<(String, String)> {
    let is_loadable = |path: &str| {
        let is_data = language == Language::JavaScript && path.ends_with(".json");
        is_data || Language::of_path(path) == Some(language)
    };
    let mut others: Vec<&String> = paths.iter().filter(|path| is_loadable(path)).collect();
    others.retain(|&other| sources.iter().all(|(path, _)| path != other));

    let mut files = sources.to_vec();
    let mut searched = 0;
    while searched < files.len() && files.len() < MOST_FILES * 2 {
        let importer = &files[searched].1;
        let named: Vec<&String> = others.extract_if(.., |path| imports(importer, path)).collect();
        files.extend(named.into_iter().filter_map(|path| Some((path.clone(), read(path)?))));
        searched += 1;
    }
    files.split_off(sources.len())
}

/// Whether `text` has a line that seems to load the file at `path`.
pub(crate) fn imports(text: &str, path: &str) -> bool {
    let name = match (file_stem(path), path.rsplit('/').nth(1)) {
        ("index" | "__init__", Some(folder)) => folder,
        (stem, _) => stem,
    };
    let is_in_name = |mark: char| mark.is_alphanumeric() || mark == '_';
    let has_name = |line: &str| {
        line.match_indices(name).any(|(at, _)| {
            !line[..at].ends_with(is_in_name) && !line[at + name.len()..].starts_with(is_in_name)
        })
    };
    let is_import =
        |line: &str| line.split(|mark| !is_in_name(mark)).any(|word| is_among(word, IMPORT_WORDS));
    !name.is_empty() && text.lines().any(|line| has_name(line) && is_import(line))
}

fn left_out_sentence(mut asides: Asides) -> String {
    if asides.is_empty() {
        return String::new();
    }
    asides.sort();
    let named = asides.iter().take(MOST_FILES_NAMED);
    let named: Vec<String> = named.map(|(aside, path)| format!("{path} ({aside})")).collect();
    match asides.len() - named.len() {
        0 => format!("Left out: {}.", named.join(", ")),
        more => format!("Left out: {}, and {more} more.", named.join(", ")),
    }
}

fn commonest_language(sources: &[(String, String)]) -> Option<Language> {
    let amount = |language: &Language| -> usize {
        let own = sources.iter().filter(|(path, _)| Language::of_path(path) == Some(*language));
        own.map(|(_, text)| text.len()).sum()
    };
    Language::VARIANTS.iter().copied().filter(|language| amount(language) > 0).max_by_key(amount)
}

fn file_stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_among(name: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(name))
}

fn has_word(name: &str, words: &str) -> bool {
    name.split(|mark: char| !mark.is_alphabetic()).any(|part| is_among(part, words))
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

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
