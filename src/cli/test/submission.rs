//! The files that make up one program, given a file or a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::check::program::Language;
use crate::check::program::folder::{Folder, FolderError, is_passed_over};
use crate::cli::input::Input;
use crate::notation::MAX_TEXT;

const DEEPEST_FOLDER: usize = 6;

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
        let name = path.display().to_string();
        let Some(language) = Language::of_path(&name) else {
            return Err(no_driver_for(&[name], "It is not a .js, .mjs, .cjs, .rb or .py file."));
        };
        Ok(Self { language, files: vec![(name, read_source(&path)?)], folder: None })
    }

    fn read_folder(folder: PathBuf) -> Result<Self, String> {
        let paths = paths_in(&folder);
        let whole_path = |path: &str| folder.join(path.split('/').collect::<PathBuf>());
        let Folder { language, sources } = Folder::read(&paths, &|path| {
            read_source(&whole_path(path)).ok()
        })
        .map_err(|error| match error {
            FolderError::TooManyFiles => error.to_string(),
            FolderError::NoProgram => no_driver_for(&paths, &error.to_string()),
        })?;
        let files = sources
            .into_iter()
            .map(|(path, text)| (whole_path(&path).display().to_string(), text))
            .collect();
        Ok(Self { language, files, folder: Some(folder) })
    }
}

fn paths_in(folder: &Path) -> Vec<String> {
    let is_entered = |entry: &DirEntry| {
        entry.depth() == 0 || !is_passed_over(&entry.file_name().to_string_lossy())
    };
    let walk = WalkDir::new(folder).max_depth(DEEPEST_FOLDER).sort_by_file_name().into_iter();
    let files = walk.filter_entry(is_entered).flatten().filter(|entry| entry.file_type().is_file());
    let inner_path = |entry: DirEntry| {
        let path = entry.path().strip_prefix(folder).ok()?.to_str()?;
        Some(path.replace(std::path::MAIN_SEPARATOR, "/"))
    };
    files.filter_map(inner_path).collect()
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

fn no_driver_for(paths: &[String], fault: &str) -> String {
    let is_typescript =
        |path: &String| [".ts", ".mts", ".cts", ".tsx"].iter().any(|ending| path.ends_with(ending));
    if paths.iter().any(is_typescript) {
        "It is TypeScript. Compile it with tsc, and test the JavaScript that comes out.".into()
    } else {
        format!("{fault} For any other language, give a command after --.")
    }
}
