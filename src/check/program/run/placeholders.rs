//! Where a pair's squares go, in a call or a command.

use strum::VariantArray;

use crate::check::Base;
use crate::check::program::pair::Pair;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placeholder {
    pub(crate) end: PairEnd,
    pub(crate) part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairEnd {
    Start,
    Target,
}

/// Of the square b1, these are 1, 0, b1, B1, b, B and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Part {
    X,
    Y,
    Name,
    CapitalName,
    File,
    CapitalFile,
    Rank,
}

impl PairEnd {
    pub fn with(self, part: Part) -> Placeholder {
        Placeholder { end: self, part }
    }
}

impl Placeholder {
    /// In the order in which a driver reports them.
    pub(crate) const NUMBERS: [Self; 4] = [
        Self { end: PairEnd::Start, part: Part::X },
        Self { end: PairEnd::Start, part: Part::Y },
        Self { end: PairEnd::Target, part: Part::X },
        Self { end: PairEnd::Target, part: Part::Y },
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Part::VARIANTS
            .iter()
            .flat_map(|&part| [PairEnd::Start.with(part), PairEnd::Target.with(part)])
    }

    /// What a user writes between braces.
    pub(crate) fn name(self) -> &'static str {
        let [of_start, of_target] = match self.part {
            Part::X => ["x1", "x2"],
            Part::Y => ["y1", "y2"],
            Part::Name => ["from", "to"],
            Part::CapitalName => ["FROM", "TO"],
            Part::File => ["file1", "file2"],
            Part::CapitalFile => ["FILE1", "FILE2"],
            Part::Rank => ["rank1", "rank2"],
        };
        if self.end == PairEnd::Start { of_start } else { of_target }
    }

    pub(crate) fn written(self) -> String {
        format!("{{{}}}", self.name())
    }

    /// As it is in the code that a driver runs, where none of the program's own text looks like it.
    pub fn in_code(self) -> String {
        format!("__KNIGHT_{}__", self.name())
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self.part, Part::X | Part::Y | Part::Rank)
    }

    /// What takes its place for a program that counts from `base`.
    pub fn value(self, pair: Pair, base: Base) -> String {
        let square = if self.end == PairEnd::Start { pair.from } else { pair.to };
        let name = square.to_string();
        let file = name.trim_end_matches(|mark: char| mark.is_ascii_digit());
        match self.part {
            Part::X => (square.x + base.first()).to_string(),
            Part::Y => (square.y + base.first()).to_string(),
            Part::Name => name,
            Part::CapitalName => name.to_ascii_uppercase(),
            Part::File => file.into(),
            Part::CapitalFile => file.to_ascii_uppercase(),
            Part::Rank => (square.y + 1).to_string(),
        }
    }
}

/// Puts something in the place of each placeholder as a user writes it. `fill` is told whether it
/// is in quotes.
pub(crate) fn replace_written(text: &str, fill: impl Fn(Placeholder, bool) -> String) -> String {
    replace(text, Placeholder::written, fill)
}

/// The same for the placeholders in a driver's code.
pub(crate) fn replace_in_code(code: &str, fill: impl Fn(Placeholder, bool) -> String) -> String {
    replace(code, Placeholder::in_code, fill)
}

fn replace(
    text: &str,
    spell: fn(Placeholder) -> String,
    fill: impl Fn(Placeholder, bool) -> String,
) -> String {
    let spellings: Vec<(Placeholder, String)> =
        Placeholder::all().map(|each| (each, spell(each))).collect();
    let mut result = String::new();
    let mut open_quote = None;
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        if let Some((placeholder, spelling)) =
            spellings.iter().find(|(_, spelling)| rest.starts_with(spelling))
        {
            result += &fill(*placeholder, open_quote.is_some());
            rest = &rest[spelling.len()..];
            continue;
        }
        if matches!(next, '"' | '\'' | '`') && !result.ends_with('\\') {
            open_quote = match open_quote {
                None => Some(next),
                Some(quote) => Some(quote).filter(|&quote| quote != next),
            };
        }
        result.push(next);
        rest = &rest[next.len_utf8()..];
    }
    result
}

pub(crate) fn has_written_placeholder(text: &str) -> bool {
    Placeholder::all().any(|placeholder| text.contains(&placeholder.written()))
}
