//! Pairs as people save them: a pair to a line, perhaps under a header and among other columns.

mod cells;
mod header;

use super::Setting;
use super::setting::Typed;
use crate::board::{Size, Spelling, Square};
use crate::notation::{Excerpt, MAX_TEXT, ParseError, clean, counted, read_square, read_squares};
use cells::{
    DELIMITERS, Value, ends_inside_quotes, has_odd_quotes, split, spreadsheet_error, value,
    whole_number,
};
use header::{Columns, Header, missing_column};

/// A square as it was written, which may be off the board or count from 1.
type CellSquare = (Square, Spelling);

const NAME_THE_COLUMNS: &str =
    "Name the columns in a header row, such as id,from,to or id,x1,y1,x2,y2.";

pub(super) enum TableRow {
    /// A blank line, a comment, or the first part of a row that goes on.
    Empty,
    Header,
    Pair([Typed; 2]),
}

pub(super) struct Table<'a> {
    setting: &'a Setting,
    header: Option<Header>,
    /// The lines so far of a row whose quoted cell is still open.
    unfinished: Option<String>,
    /// The delimiter and the width of the last row that had too many numbers.
    unclear_shape: Option<(char, usize)>,
}

impl<'a> Table<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        Self { setting, header: None, unfinished: None, unclear_shape: None }
    }

    pub fn is_inside_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Takes the next line. An error is a sentence that names the cause.
    pub fn read(&mut self, line: &str) -> Result<TableRow, String> {
        let Some(line) = self.whole_row(cleaned(line).map_err(String::from)?) else {
            return Ok(TableRow::Empty);
        };
        let line = line.trim_matches(' ');
        if let Some(header) = Header::read(line) {
            self.header = Some(header).filter(|header| !header.is_plain());
            return Ok(TableRow::Header);
        } else if self.is_blank(line) {
            return Ok(TableRow::Empty);
        }
        let [from, to] = match self.header.as_ref().filter(|header| line.contains(header.delimiter))
        {
            Some(header) => pair_under(header, line, self.size())?,
            None => self.pair_in(line)?,
        };
        Ok(TableRow::Pair([self.setting.place(from)?, self.setting.place(to)?]))
    }

    fn size(&self) -> Size {
        self.setting.board.size()
    }

    /// `None` while a quoted cell runs on to the next line.
    fn whole_row(&mut self, line: String) -> Option<String> {
        let (goes_on, row) = match self.unfinished.take() {
            Some(row) => (!has_odd_quotes(&line) && row.len() <= MAX_TEXT, row + " " + &line),
            None => {
                (ends_inside_quotes(uncommented(&line)) && self.plain_pair(&line).is_err(), line)
            }
        };
        if goes_on {
            self.unfinished = Some(row);
            return None;
        }
        Some(row)
    }

    /// Whether it has only empty cells, a comment, or the rule under a Markdown table's header.
    fn is_blank(&self, line: &str) -> bool {
        let text = uncommented(line);
        let is_empty = !text.contains(['[', '(', '-', '.'])
            && read_squares(text, self.size()).is_ok_and(|it| it.is_empty());
        let is_rule = text.contains("---") && text.chars().all(|c| "-:| ".contains(c));
        let has_id_first =
            self.header.as_ref().is_some_and(|header| !header.columns().contains(&0));
        let opens_with_id =
            has_id_first && line[text.len()..].chars().nth(1).is_some_and(|c| c.is_ascii_digit());
        is_rule || is_empty && !opens_with_id && spreadsheet_error(line).is_none()
    }

    /// A line that has its two squares, and nothing else.
    fn plain_pair(&self, line: &str) -> Result<[CellSquare; 2], String> {
        let squares = read_squares(uncommented(line), self.size())?;
        squares[..].try_into().map_err(|_| {
            let advice = if squares.len() > 2 { NAME_THE_COLUMNS } else { "" };
            let found = counted(squares.len(), "square");
            format!("{} has {found} where FROM and TO are expected. {advice}", Excerpt::of(line))
                .trim_end()
                .into()
        })
    }

    /// The pair in a row that has no header to say where it is.
    fn pair_in(&mut self, line: &str) -> Result<[CellSquare; 2], String> {
        refuse_spreadsheet_error(line)?;
        let unclear = || {
            format!(
                "It is not clear which four numbers in {} are the pair. {NAME_THE_COLUMNS}",
                Excerpt::of(line)
            )
        };
        // With one of its five numbers missing, a row would pass for a pair.
        if self
            .unclear_shape
            .is_some_and(|(delimiter, width)| split(line, delimiter).len() == width)
        {
            return Err(unclear());
        }
        let plain = self.plain_pair(line);
        if plain.is_ok() {
            return plain;
        } else if let Some(fault) = missing_column(line) {
            return Err(format!("The header {} {fault}", Excerpt::of(line)));
        }
        // A `#` before any square is part of a name, as in "puzzle #3".
        let text = if uncommented(line).contains(|c: char| c.is_ascii_digit()) {
            uncommented(line)
        } else {
            line
        };
        for delimiter in DELIMITERS {
            let cells = split(text, delimiter);
            let values: Vec<Value> = cells
                .iter()
                .filter(|cell| !cell.is_empty())
                .map(|cell| value(cell, self.size()))
                .collect();
            if let Some(pair) = pair_among(&values, self.size()) {
                return Ok(pair);
            } else if count_numbers(&values) > 4 {
                self.unclear_shape = Some((delimiter, cells.len()));
                return Err(unclear());
            } else if let Some(lack) = incomplete_pair(&values, delimiter) {
                return Err(format!("{} has {lack}.", Excerpt::of(line)));
            }
        }
        plain
    }
}

fn count_numbers(values: &[Value]) -> usize {
    values.iter().filter(|value| matches!(value, Value::Number(_))).count()
}

/// What a row has in place of a pair, if that looks like a pair with a cell missing.
fn incomplete_pair(values: &[Value], delimiter: char) -> Option<&'static str> {
    let squares = values.iter().filter(|value| matches!(value, Value::Square(_))).count();
    match (squares, count_numbers(values)) {
        (_, 3) => Some("three whole numbers where a pair needs four"),
        (1, 1) if delimiter != ' ' => Some("one square, where a pair needs a start and a target"),
        _ => None,
    }
}

/// Whether a line above the first pair is made of words, and is no attempt at a pair.
pub(super) fn looks_like_title(line: &str, size: Size) -> bool {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).collect();
    let has_word = words.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2);
    let has_square = words.iter().any(|word| size.parse_square(word).is_ok());
    let is_coordinate = |number: i32| number <= size.width().max(size.height());
    let coordinates =
        line.split(|c| DELIMITERS.contains(&c) || "[]()\"".contains(c)).filter_map(whole_number);
    has_word
        && !has_square
        && coordinates.filter(|&it| is_coordinate(it)).count() < 2
        && spreadsheet_error(line).is_none()
}

/// Tabs are kept, since they may be the delimiter.
fn cleaned(line: &str) -> Result<String, ParseError> {
    Ok(line.split('\t').map(clean).collect::<Result<Vec<_>, _>>()?.join("\t"))
}

fn uncommented(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

fn refuse_spreadsheet_error(text: &str) -> Result<(), String> {
    spreadsheet_error(text).map_or(Ok(()), |error| {
        Err(format!(
            "{} is a spreadsheet's error, where a square should be. Mend that cell.",
            Excerpt::of(error)
        ))
    })
}

fn pair_under(header: &Header, line: &str, size: Size) -> Result<[CellSquare; 2], String> {
    let cells = split(line, header.delimiter);
    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    // Notes in the last column may have the delimiter in them, and push no other cell aside.
    if filled > header.width
        && header.columns().contains(&(header.width - 1))
        && !line.contains('#')
    {
        return Err(format!(
            "{} has {filled} cells where the header has {}.",
            Excerpt::of(line),
            header.width
        ));
    }
    let cell = |column: usize| {
        let cell = cells.get(column).copied().unwrap_or_default();
        refuse_spreadsheet_error(cell)?;
        let text = Some(uncommented(cell).trim()).filter(|text| !text.is_empty());
        text.ok_or_else(|| format!("Column {} of {} is empty.", column + 1, Excerpt::of(line)))
    };
    let number = |column| {
        let text = cell(column)?;
        whole_number(&text.replace(',', "."))
            .ok_or_else(|| format!("{} is not a whole number.", Excerpt::of(text)))
    };
    let [from, to] = header.ends.map(|place| match place {
        Columns::Square(column) => read_square(cell(column)?, size).map_err(String::from),
        Columns::Numbers { x, y } => Ok((Square::new(number(x)?, number(y)?), Spelling::Pair)),
    });
    Ok([from?, to?])
}

/// Two squares side by side, or four numbers, with nothing else that could be meant instead.
fn pair_among(values: &[Value], size: Size) -> Option<[CellSquare; 2]> {
    use Value::Number;
    // `Q1` and `week 3` are labels, though they look like squares of a larger board.
    let is_square = |value: &Value| match *value {
        Value::Square((square, spelling)) => spelling == Spelling::Pair || size.contains(square),
        Number(_) | Value::Other => false,
    };
    let pair = |x, y| (Square::new(x, y), Spelling::Pair);
    let has_loose_pair = values.windows(2).any(|two| matches!(two, [Number(_), Number(_)]));
    match (values.iter().filter(|value| is_square(value)).count(), count_numbers(values)) {
        (2, _) if !has_loose_pair => values.windows(2).find_map(|two| match *two {
            [Value::Square(from), Value::Square(to)] if two.iter().all(is_square) => {
                Some([from, to])
            }
            _ => None,
        }),
        (0, 4) => values.windows(4).find_map(|four| match *four {
            [Number(x1), Number(y1), Number(x2), Number(y2)] => Some([pair(x1, y1), pair(x2, y2)]),
            _ => None,
        }),
        _ => None,
    }
}
