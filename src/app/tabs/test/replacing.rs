//! Telling a new program from an edit of the one that is there.

use crate::app::persistence::draft::Draft;
use crate::check::program::folder::imports;

/// So many lines of a new text are looked for in the old.
const COMPARED_LINES: usize = 40;
/// A shorter text, typed or pasted over one of several files, is no whole program.
const FEWEST_LINES_OF_PROGRAM: usize = 5;

pub(super) fn is_new_program(draft: &Draft, text: &str) -> bool {
    !text.trim().is_empty()
        && !is_edit_of(&draft.last_text, text)
        && (draft.files.len() == 1 || stands_alone(draft, text))
}

fn is_edit_of(old: &str, text: &str) -> bool {
    let same = |(one, other): &(u8, u8)| one == other;
    let same_start = old.bytes().zip(text.bytes()).take_while(same).count();
    let same_end = old.bytes().rev().zip(text.bytes().rev()).take_while(same).count();
    let is_small_edit = (same_start + same_end) * 2 >= text.len();
    let is_addition = same_start + same_end >= old.len();
    is_small_edit || is_addition || shares_most_lines(old, text)
}

fn shares_most_lines(old: &str, text: &str) -> bool {
    // Any two programs share their `end` and `}` lines.
    let lines = text.lines().map(str::trim).filter(|line| line.len() > 4);
    let lines: Vec<&str> = lines.take(COMPARED_LINES).collect();
    lines.iter().filter(|&line| old.contains(line)).count() * 2 > lines.len()
}

fn stands_alone(draft: &Draft, text: &str) -> bool {
    let others = draft.files.iter().enumerate().filter(|&(index, _)| index != draft.shown_file);
    let mut paths = others.map(|(_, file)| &file.path);
    text.lines().count() >= FEWEST_LINES_OF_PROGRAM && !paths.any(|path| imports(text, path))
}
