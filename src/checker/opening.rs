//! Which of the files that the visitor chose are shown. A folder is sifted as on the command line.

use super::messages::{OpenedFiles, TextFile};
use super::recognising::is_in_other_language;
use crate::check::program::file_name;
use crate::check::program::folder::{Folder, FolderError, is_passed_over};

/// Where there is no program that the page can run.
const MOST_OTHER_FILES: usize = 20;

/// Each of a folder's `paths` begins with that folder.
pub(super) fn open(
    paths: &[String],
    read: &dyn Fn(&str) -> Option<String>,
) -> Result<OpenedFiles, String> {
    let top = match paths.first().and_then(|path| path.split_once('/')) {
        Some((folder, _)) => format!("{folder}/"),
        None => String::new(),
    };
    let read_inner = |path: &str| read(&format!("{top}{path}"));
    let (chosen, left_out) = match paths {
        [only] if top.is_empty() => (vec![only.clone()], String::new()),
        _ => sift(inner_paths(paths, &top), &read_inner)?,
    };
    let text_file = |path: String| match read_inner(&path) {
        Some(text) => Ok(TextFile { path: format!("{top}{path}").into(), text: text.into() }),
        None => Err(format!("{path} could not be read. If it is a folder, press Folder.")),
    };
    let files = chosen.into_iter().map(text_file).collect::<Result<_, _>>()?;
    Ok(OpenedFiles { files, left_out: left_out.into() })
}

fn inner_paths(paths: &[String], top: &str) -> Vec<String> {
    let inner = paths.iter().filter_map(|path| path.strip_prefix(top));
    let mut inner: Vec<&str> = inner.filter(|path| !path.split('/').any(is_passed_over)).collect();
    inner.sort_by(|one, other| one.split('/').cmp(other.split('/')));
    inner.into_iter().map(String::from).collect()
}

/// The paths to open, and a sentence on the others.
fn sift(
    paths: Vec<String>,
    read: &dyn Fn(&str) -> Option<String>,
) -> Result<(Vec<String>, String), String> {
    let refusal = |error: FolderError| format!("Nothing was opened. {error}");
    match Folder::read(&paths, read) {
        Ok(Folder { sources, imported, left_out, .. }) => {
            Ok((sources.into_iter().chain(imported).map(|(path, _)| path).collect(), left_out))
        }
        Err(FolderError::NoProgram) => {
            let is_readable =
                |path: &String| is_in_other_language(path) || file_name(path).ends_with(".txt");
            let others: Vec<String> =
                paths.into_iter().filter(is_readable).take(MOST_OTHER_FILES).collect();
            if others.is_empty() {
                Err(refusal(FolderError::NoProgram))
            } else {
                Ok((others, String::new()))
            }
        }
        Err(error) => Err(refusal(error)),
    }
}
