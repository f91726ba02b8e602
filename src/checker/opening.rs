//! Which of the files that the visitor chose are shown. A folder is sifted as on the command line.

use super::messages::TextFile;
use super::recognising::is_in_other_language;
use crate::check::program::folder::{Folder, FolderError, file_stem, is_passed_over, is_source};
use crate::check::program::{Language, file_name};

/// Where there is no program that the page can run.
const MOST_OTHER_FILES: usize = 20;

/// Each of a folder's `paths` begins with that folder.
pub(super) fn open(
    paths: &[String],
    read: &dyn Fn(&str) -> Option<String>,
) -> Result<Vec<TextFile>, String> {
    let top = match paths.first().and_then(|path| path.split_once('/')) {
        Some((folder, _)) => format!("{folder}/"),
        None => String::new(),
    };
    let read_inner = |path: &str| read(&format!("{top}{path}"));
    let chosen = match paths {
        [only] if top.is_empty() => vec![only.clone()],
        _ => sift(inner_paths(paths, &top), &read_inner)?,
    };
    let text_file = |path: String| match read_inner(&path) {
        Some(text) => Ok(TextFile { path: format!("{top}{path}").into(), text: text.into() }),
        None => Err(format!("{path} could not be read. If it is a folder, press Folder.")),
    };
    chosen.into_iter().map(text_file).collect()
}

fn inner_paths(paths: &[String], top: &str) -> Vec<String> {
    let inner = paths.iter().filter_map(|path| path.strip_prefix(top));
    let mut inner: Vec<&str> = inner.filter(|path| !path.split('/').any(is_passed_over)).collect();
    inner.sort_by(|one, other| one.split('/').cmp(other.split('/')));
    inner.into_iter().map(String::from).collect()
}

fn sift(paths: Vec<String>, read: &dyn Fn(&str) -> Option<String>) -> Result<Vec<String>, String> {
    let refusal = |error: FolderError| format!("Nothing was opened. {error}");
    match Folder::read(&paths, read) {
        Ok(Folder { language, sources }) => {
            // Such as config.js or moves.json.
            let may_be_imported = |path: &String| {
                let is_data = language == Language::JavaScript && path.ends_with(".json");
                let is_named = |text: &str| {
                    ["/", "'", "\"", "import ", "from "]
                        .iter()
                        .any(|before| text.contains(&format!("{before}{}", file_stem(path))))
                };
                (is_data || Language::of_path(path) == Some(language))
                    && !is_source(path)
                    && sources.iter().any(|(_, text)| is_named(text))
            };
            let imported = paths.into_iter().filter(may_be_imported);
            Ok(sources.iter().map(|(path, _)| path.clone()).chain(imported).collect())
        }
        Err(FolderError::NoProgram) => {
            let is_readable =
                |path: &String| is_in_other_language(path) || file_name(path).ends_with(".txt");
            let others: Vec<String> =
                paths.into_iter().filter(is_readable).take(MOST_OTHER_FILES).collect();
            if others.is_empty() { Err(refusal(FolderError::NoProgram)) } else { Ok(others) }
        }
        Err(error) => Err(refusal(error)),
    }
}
