//! One line's cells. A CSV reader would not do: the delimiter is not known, and `[4,3]` is one cell
//! without quotes.

use crate::board::{Size, Spelling, Square};
use crate::notation::{read_square, split_run};

/// The likeliest first: a comma or a space may also be inside a cell.
pub(super) const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];
/// Longer than any square in brackets.
const LONGEST_PAIR: usize = 40;

/// What a cell holds.
#[derive(Clone, Copy)]
pub(super) enum Value {
    Number(i32),
    Square((Square, Spelling)),
    Other,
}

/// The cells, without the spaces and quotation marks around them.
pub(super) fn split(line: &str, delimiter: char) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut rest = Some(line.trim_end_matches(' '));
    while let Some(text) = rest.map(|text| text.trim_start_matches(' ')) {
        let enclosed = enclosed_length(text).unwrap_or(0);
        let end = text[enclosed..].find(delimiter).map(|at| enclosed + at);
        cells.push(text[..end.unwrap_or(text.len())].trim_matches([' ', '"', '\'']));
        rest = end.map(|end| &text[end + 1..]);
    }
    cells
}

/// How far the quotation marks or brackets that open `text` reach. A doubled quotation mark closes
/// nothing.
fn enclosed_length(text: &str) -> Option<usize> {
    let closed_by = |closer| text.bytes().take(LONGEST_PAIR).position(|byte| byte == closer);
    match text.bytes().next()? {
        b'[' => closed_by(b']'),
        b'(' => closed_by(b')'),
        b'"' => text
            .match_indices('"')
            .map(|(at, _)| at)
            .skip(1)
            .step_by(2)
            .find(|&at| !text[at + 1..].starts_with('"')),
        _ => None,
    }
}

/// Whether a quoted cell is still open at the end of `line`, as a note of several lines is.
pub(super) fn ends_inside_quotes(line: &str) -> bool {
    let opens_cell = |before: &str| before.is_empty() || before.ends_with([',', ';', '\t']);
    let last_unpaired =
        line.match_indices('"').step_by(2).filter(|&(at, _)| !line[..at].ends_with('"')).last();
    has_odd_quotes(line) && last_unpaired.is_some_and(|(at, _)| opens_cell(&line[..at]))
}

pub(super) fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// `7`, `7.0` or `7e0`.
pub(super) fn whole_number(cell: &str) -> Option<i32> {
    cell.parse().ok().filter(|number: &f64| number.fract() == 0.0).map(|number| number as i32)
}

pub(super) fn value(cell: &str, size: Size) -> Value {
    match (whole_number(cell), read_square(cell, size)) {
        (Some(number), _) => Value::Number(number),
        // Two numbers with only a space between them may belong to different columns.
        (_, Ok((_, Spelling::Pair))) if !cell.contains([',', '[', '(']) => Value::Other,
        (_, Ok(written)) => Value::Square(written),
        _ => Value::Other,
    }
}

/// The `#REF!`, `#N/A` or `####` that a spreadsheet has put where `text` has its first `#`.
pub(super) fn spreadsheet_error(text: &str) -> Option<&str> {
    let from_hash = &text[text.find('#')?..];
    let (hashes, after) = split_run(from_hash, |&byte| byte == b'#');
    let name = after.split(|c: char| DELIMITERS.contains(&c) || c == '"').next()?;
    let is_shouted =
        name.len() > 3 && name.ends_with(['!', '?']) && !name.contains(char::is_lowercase);
    let is_too_narrow = hashes.len() > 2 && after.starts_with([',', ';', '\t']);
    (is_shouted || is_too_narrow || ["N/A", "N/D", "NV"].contains(&name))
        .then(|| &from_hash[..hashes.len() + name.len()])
}
