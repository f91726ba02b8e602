//! Windows' shells leave a wildcard to the program, and so do quotes.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

/// The paths that `path` stands for. One that matches nothing stays, to be reported.
///
/// The glob crate's own walk panics on a name that is not UTF-8, so only its matching is used.
pub(super) fn expanded(path: &Path) -> Vec<PathBuf> {
    let has_star = path.to_string_lossy().contains('*');
    let found = if has_star && !path.exists() { matches_of(path) } else { Vec::new() };
    if found.is_empty() { vec![path.into()] } else { found }
}

fn matches_of(path: &Path) -> Vec<PathBuf> {
    // As much as exists is meant as it is written, brackets and all.
    let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
    let rest = path.strip_prefix(folder).unwrap_or(path);
    let written = rest.to_string_lossy();
    let only_stars: Vec<String> = written.split('*').map(Pattern::escape).collect();
    let patterns = [Pattern::new(&written), Pattern::new(&only_stars.join("*"))];
    let options = MatchOptions {
        require_literal_separator: true,
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    let is_match = |inner: &Path| {
        let name = inner.to_string_lossy();
        patterns.iter().flatten().any(|pattern| pattern.matches_with(&name, options))
    };

    let root = Path::new(".").join(folder);
    let depth = if written.contains("**") { usize::MAX } else { rest.components().count() };
    let walk = WalkDir::new(&root).min_depth(1).max_depth(depth).follow_links(true);
    let entries = walk.sort_by_file_name().into_iter().flatten();
    let inner_paths =
        entries.filter_map(|entry| Some(entry.path().strip_prefix(&root).ok()?.to_owned()));
    let wants_folders = path.to_string_lossy().ends_with(std::path::is_separator);
    let found = inner_paths.filter(|inner| is_match(inner)).map(|inner| folder.join(inner));
    found.filter(|path| path.is_dir() || !wants_folders).collect()
}
