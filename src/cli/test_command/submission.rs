//! The files that make up one program, given a file or a folder.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::check::program::Language;
use crate::check::program::folder::{Folder, FolderError, is_passed_over};
use crate::cli::input::Input;
use crate::notation::MAX_TEXT;

const DEEPEST_FOLDER: usize = 6;
const MOST_FILES_COPIED: usize = 2000;
const LARGEST_FILE_COPIED: u64 = 2 * MAX_TEXT as u64;

pub(super) struct Submission {
    pub language: Language,
    /// The path and the text of each file, likeliest entry first.
    pub files: Vec<(String, String)>,
    /// Where it is run from, if it is a folder.
    pub folder: Option<PathBuf>,
    /// A sentence on the folder's other files. It may be empty.
    pub left_out: String,
    /// Removed when this is dropped.
    _copy: Option<TempDir>,
}

impl Submission {
    pub fn read(path: &Path) -> Result<Self, String> {
        let unreadable = |error| format!("It could not be read: {error}.");
        let path = absolute(path).map_err(unreadable)?;
        let has_odd_name = |path: &Path| path.to_str().is_none();
        let needs_copy = has_odd_name(&path) || files_in(&path).any(|file| has_odd_name(&file));
        if !needs_copy {
            return Self::read_in_place(path);
        }
        let (copy, path) = copy_with_plain_names(&path).map_err(unreadable)?;
        let path = absolute(&path).map_err(unreadable)?;
        Ok(Self { _copy: Some(copy), ..Self::read_in_place(path)? })
    }

    fn read_in_place(path: PathBuf) -> Result<Self, String> {
        if path.is_dir() {
            return Self::read_folder(path);
        }
        let name = path.display().to_string();
        let Some(language) = Language::of_path(&name) else {
            return Err(no_driver_for(&[name], "It is not a .js, .mjs, .cjs, .rb or .py file."));
        };
        let files = vec![(name, read_source(&path)?)];
        Ok(Self { language, files, folder: None, left_out: String::new(), _copy: None })
    }

    fn read_folder(folder: PathBuf) -> Result<Self, String> {
        let inner_path = |file: PathBuf| {
            Some(file.strip_prefix(&folder).ok()?.to_str()?.replace(MAIN_SEPARATOR, "/"))
        };
        let paths: Vec<String> = files_in(&folder).filter_map(inner_path).collect();
        let whole_path = |path: &str| folder.join(path.split('/').collect::<PathBuf>());
        let read = |path: &str| read_source(&whole_path(path)).ok();
        let Folder { language, sources, left_out, .. } =
            Folder::read(&paths, &read).map_err(|error| match error {
                FolderError::NoProgram => no_driver_for(&paths, &error.to_string()),
                _ => error.to_string(),
            })?;
        let files = sources
            .into_iter()
            .map(|(path, text)| (whole_path(&path).display().to_string(), text))
            .collect();
        Ok(Self { language, files, folder: Some(folder), left_out, _copy: None })
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_entered = |entry: &DirEntry| {
        entry.depth() == 0 || !is_passed_over(&entry.file_name().to_string_lossy())
    };
    let walk = WalkDir::new(folder).max_depth(DEEPEST_FOLDER).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(is_entered).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path)
}

/// An interpreter is told its paths as text, which a name from an old archive may not be. This
/// copies the files in or beside `path`, and gives the copy's place for `path`.
fn copy_with_plain_names(path: &Path) -> io::Result<(TempDir, PathBuf)> {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let copy = tempfile::Builder::new().prefix("knights-travails-").tempdir()?;
    let place_of = |path: &Path| {
        let inner = path.strip_prefix(folder).unwrap_or(path);
        copy.path().join("program").join(&*inner.to_string_lossy())
    };
    fs::create_dir(place_of(folder))?;
    for file in files_in(folder).take(MOST_FILES_COPIED) {
        let place = place_of(&file);
        if file.metadata()?.len() <= LARGEST_FILE_COPIED {
            fs::create_dir_all(place.parent().unwrap_or(&place))?;
            fs::copy(file, place)?;
        }
    }
    let place = place_of(path);
    Ok((copy, place))
}

pub(super) fn read_source(file: &Path) -> Result<String, String> {
    let text = Input::open(Some(file)).and_then(Input::text);
    match text.map_err(|error| format!("It could not be read: {error}."))? {
        text if text.len() > MAX_TEXT => Err("It is longer than the limit of 1 MB.".into()),
        text => Ok(text),
    }
}

/// The path as an interpreter will spell it. Windows's canonical form is one that they do not take.
fn absolute(path: &Path) -> io::Result<PathBuf> {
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
