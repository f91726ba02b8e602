//! Which columns hold the start and the target, by their names.

use super::cells::{DELIMITERS, split};

const START: [&str; 10] =
    ["from", "start", "starting", "source", "src", "origin", "begin", "initial", "knight", "s"];
const TARGET: [&str; 12] = [
    "to",
    "end",
    "ending",
    "target",
    "destination",
    "dest",
    "dst",
    "goal",
    "finish",
    "final",
    "t",
    "e",
];
const X: [&str; 5] = ["x", "file", "col", "column", "c"];
const Y: [&str; 4] = ["y", "rank", "row", "r"];
/// These may be added to any of the above.
const FILLERS: [&str; 7] = ["square", "sq", "position", "pos", "cell", "coord", "coordinate"];
const ID: [&str; 6] = ["", "id", "no", "nr", "index", "case"];

/// Where one end of the pair is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Columns {
    Square(usize),
    Numbers { x: usize, y: usize },
}

pub(super) struct Header {
    pub delimiter: char,
    pub ends: [Columns; 2],
    pub width: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PairColumn {
    Start,
    Unsaid,
    Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    X,
    Y,
}

/// What a column's name says, such as `from`, `x2` or `startRow`.
#[derive(Clone, Copy)]
struct Name {
    end: PairColumn,
    number: Option<u8>,
    axis: Option<Axis>,
    column: usize,
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let cells = split(line, delimiter);
            let has_id = ID.contains(&words(cells[0]).concat().as_str());
            // Neither a sentence nor a comment is a header, but `#` is a name for a column of ids.
            let is_sentence = delimiter == ' ' && cells.len() > 6;
            if is_sentence || line.starts_with('#') && (delimiter == ' ' || !has_id) {
                return None;
            }
            let ends = named_ends(&cells)
                .or_else(|| ends_after_id(&cells).filter(|_| has_id && delimiter != ' '))?;
            let header = Self { delimiter, ends, width: cells.len() };
            (delimiter != ' ' || header.width <= header.columns().len() + 2).then_some(header)
        })
    }

    /// The columns of the two ends, in the order that a pair is written.
    pub fn columns(&self) -> Vec<usize> {
        let columns = |place| match place {
            Columns::Square(column) => vec![column],
            Columns::Numbers { x, y } => vec![x, y],
        };
        self.ends.into_iter().flat_map(columns).collect()
    }

    /// Whether its rows are just what they would be with no header.
    pub fn is_plain(&self) -> bool {
        self.columns().into_iter().eq(0..self.width)
    }
}

/// What is wrong with a header that names only one end of the pair.
pub(super) fn missing_column(line: &str) -> Option<&'static str> {
    DELIMITERS.into_iter().filter(|&delimiter| delimiter != ' ').find_map(|delimiter| {
        let end = match names_in(&split(line, delimiter))[..] {
            [square] if square.axis.is_none() => square.end,
            [x, y] if x.end == y.end && x.axis != y.axis => x.end,
            _ => return None,
        };
        Some(match end {
            PairColumn::Target => "has no column for the start. Name one from, or two x1 and y1.",
            _ => "has no column for the target. Name one to, or two x2 and y2.",
        })
    })
}

fn names_in(cells: &[&str]) -> Vec<Name> {
    cells.iter().enumerate().filter_map(|(column, cell)| name(cell, column)).collect()
}

fn named_ends(cells: &[&str]) -> Option<[Columns; 2]> {
    let mut names = names_in(cells);
    names.sort_by_key(|name| (name.end, name.number));
    let on = |axis| names.iter().copied().filter(|name| name.axis == axis).collect::<Vec<_>>();
    match (&on(None)[..], &on(Some(Axis::X))[..], &on(Some(Axis::Y))[..]) {
        ([from, to], ..) if (from.end, to.end) == (PairColumn::Start, PairColumn::Target) => {
            Some([from, to].map(|end| Columns::Square(end.column)))
        }
        (_, [x1, x2], [y1, y2]) => {
            Some([(x1, y1), (x2, y2)].map(|(x, y)| Columns::Numbers { x: x.column, y: y.column }))
        }
        _ => None,
    }
}

/// An id, and then four columns whose names say nothing that we know.
fn ends_after_id(cells: &[&str]) -> Option<[Columns; 2]> {
    let is_word = |cell: &&str| !cell.is_empty() && cell.chars().all(char::is_alphabetic);
    (cells.len() == 5 && cells[1..].iter().all(is_word))
        .then(|| [1, 3].map(|x| Columns::Numbers { x, y: x + 1 }))
}

/// `None` for a column that holds something else, as `start time` does.
fn name(cell: &str, column: usize) -> Option<Name> {
    let mut name = Name { end: PairColumn::Unsaid, number: None, axis: None, column };
    let mut words = words(cell);
    // `sx`, `endy`.
    if let [word] = &words[..]
        && let Some(end) = word.strip_suffix(['x', 'y']).filter(|end| !end.is_empty())
    {
        words = vec![end.into(), word[end.len()..].into()];
    }
    for word in words.iter().map(String::as_str).filter(|word| !FILLERS.contains(word)) {
        match word {
            _ if START.contains(&word) => name.end = PairColumn::Start,
            _ if TARGET.contains(&word) => name.end = PairColumn::Target,
            _ if X.contains(&word) => name.axis = Some(Axis::X),
            _ if Y.contains(&word) => name.axis = Some(Axis::Y),
            _ => name.number = Some(word.parse().ok().filter(|&number| number <= 2)?),
        }
    }
    // With nothing else to it, `e2` is a square.
    (name.axis.is_some() || name.end != PairColumn::Unsaid && name.number.is_none()).then_some(name)
}

/// The words and numbers of `startX`, `start_x` or `x1`, in lower case.
fn words(cell: &str) -> Vec<String> {
    let chars: Vec<char> = cell.chars().collect();
    let goes_on = |a: &char, b: &char| match (a.is_alphabetic(), b.is_alphabetic()) {
        (true, true) => !(a.is_lowercase() && b.is_uppercase()),
        _ => a.is_numeric() && b.is_numeric(),
    };
    let words = chars.chunk_by(goes_on).filter(|word| word[0].is_alphanumeric());
    words.map(|word| word.iter().collect::<String>().to_lowercase()).collect()
}
