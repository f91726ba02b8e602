//! One way to call a program.

use std::rc::Rc;

use super::placeholders::{PairEnd, Part, Placeholder, replace_in_code, replace_written};
use super::written_call::runnable;
use crate::board::{Spell, Spelling};
use crate::check::program::Language;
use crate::check::program::pair::Pair;
use crate::check::program::source::{Program, ProgramError, TextEdit};
use crate::check::{Base, Reading};

/// The name of a call that runs a program from its first line to its last.
pub(crate) const WHOLE_PROGRAM: &str = "The program";

/// Where a call comes from, which says how far it is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user gave it.
    Given,
    Example {
        /// The program runs it as it stands, and all that it does next is repeated with it.
        is_plain: bool,
        sounds_like_solver: bool,
        /// A number that it passes, and that may be the size of a board other than 8x8.
        other_size: Option<i32>,
        /// Its own squares, with the numbers as they are written.
        written: Pair,
    },
    Guess,
}

/// How the program is loaded before it is called.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub entry: usize,
    /// Whether what is behind its main guard runs.
    pub is_main: bool,
    /// For each file, the changes to its text.
    pub edits: Vec<Vec<TextEdit>>,
    /// The file in which loading stops, and the removal of the example's statement there.
    pub example: Option<(usize, TextEdit)>,
    /// The program's examples have a 0 in their squares.
    pub counts_from_zero: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    /// Where it is in the program.
    pub line: usize,
    pub indent: String,
    /// With placeholders.
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub origin: Origin,
    /// The function that it calls, where that is known.
    pub name: String,
    /// How a report writes it, with placeholders.
    pub shown: String,
    /// `None` for a command, or for a driver that was appended.
    pub setup: Option<Rc<Setup>>,
    pub statements: Vec<Statement>,
    /// What it returns is an answer, and is not on its way to the code that prints one.
    pub offers_value: bool,
}

/// How `{from}` and `{to}` are passed, outside quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArgumentShape {
    List,
    Tuple,
    /// `"0,0"`.
    Text,
    /// `{ x: 0, y: 0 }`.
    Object,
    /// `"a1"`.
    Name,
    /// `["a", 1]`.
    FileAndRank,
    /// `["A", 1]`.
    CapitalFileAndRank,
}

impl ArgumentShape {
    /// What a call that the user gives may mean.
    pub fn of_given_calls(language: Language) -> &'static [Self] {
        if language == Language::Python { &[Self::List, Self::Tuple] } else { &[Self::List] }
    }

    pub fn of_guesses(language: Language) -> &'static [Self] {
        match language {
            Language::JavaScript => &[Self::List, Self::Text, Self::Object, Self::Name],
            Language::Ruby => {
                &[Self::List, Self::Name, Self::FileAndRank, Self::CapitalFileAndRank]
            }
            Language::Python => &[Self::Tuple, Self::List, Self::Name, Self::FileAndRank],
        }
    }

    fn write(self, end: PairEnd, language: Language) -> String {
        let part = |part| end.with(part).in_code();
        let x = part(Part::X);
        let y = part(Part::Y);
        let rank = part(Part::Rank);
        match self {
            Self::List => format!("[{x}, {y}]"),
            Self::Tuple => format!("({x}, {y})"),
            Self::Text => format!("\"{x},{y}\""),
            Self::Object => format!("{{ x: {x}, y: {y} }}"),
            Self::Name => format!("\"{}\"", part(Part::Name)),
            Self::FileAndRank if language == Language::Python => {
                format!("(\"{}\", {rank})", part(Part::File))
            }
            Self::FileAndRank => format!("[\"{}\", {rank}]", part(Part::File)),
            Self::CapitalFileAndRank => format!("[\"{}\", {rank}]", part(Part::CapitalFile)),
        }
    }
}

impl Call {
    /// A call that is only described, since no driver of ours makes it.
    pub fn described(origin: Origin, shown: String) -> Self {
        Self {
            origin,
            name: String::new(),
            shown,
            setup: None,
            statements: Vec::new(),
            offers_value: false,
        }
    }

    /// A call that is written as a user writes it, and is made at the program's top level.
    pub fn of_written(
        language: Language,
        written: &str,
        shape: ArgumentShape,
        origin: Origin,
        setup: &Rc<Setup>,
    ) -> Self {
        let code = with_squares(language, written, shape);
        let statement =
            Statement { line: 1, indent: String::new(), code: runnable(language, &code) };
        Self {
            setup: Some(setup.clone()),
            statements: vec![statement],
            // A Ruby method returns its last value, whether or not it means to.
            offers_value: language != Language::Ruby,
            ..Self::described(origin, with_placeholders(&code))
        }
    }

    /// Runs the whole program for each pair. `typed` are its lines of input and `arguments` its
    /// command line.
    pub fn of_run(
        language: Language,
        typed: &[&str],
        arguments: &[&str],
        setup: &Rc<Setup>,
    ) -> Self {
        let written = format!("__knight_run__({typed:?}, {arguments:?})");
        let quoted: Vec<String> =
            typed.iter().chain(arguments).map(|text| format!("{text:?}")).collect();
        let manner = if typed.is_empty() { "the arguments" } else { "the input" };
        let shown = format!("the whole program, with {manner} {}", quoted.join(", "));
        Self {
            name: WHOLE_PROGRAM.into(),
            shown: replace_written(&shown, |placeholder, _| placeholder.in_code()),
            ..Self::of_written(language, &written, ArgumentShape::List, Origin::Guess, setup)
        }
    }

    /// The call for any pair, as `--call` takes it: `knightMoves([x1, y1], [x2, y2])`.
    pub fn in_general(&self) -> String {
        replace_in_code(&self.shown, |placeholder, is_quoted| {
            let is_plain = Placeholder::NUMBERS.contains(&placeholder) && !is_quoted;
            if is_plain { placeholder.name().into() } else { placeholder.written() }
        })
    }

    /// An example of several statements is too long for a headline.
    pub fn short_for_pair(&self, pair: Pair, base: Base) -> String {
        let call = self.for_pair(pair, base);
        if !call.contains(';') {
            return call;
        }
        let [from, to] = [pair.from, pair.to].map(|square| Reading::Pairs(base).write(square));
        format!("The call from {from} to {to}")
    }

    /// How it writes squares, if it counts from `base`.
    pub fn reading(&self, base: Base) -> Reading {
        match self.spelling() {
            Spelling::Name => Reading::Names,
            Spelling::Pair => Reading::Pairs(base),
        }
    }

    pub fn for_pair(&self, pair: Pair, base: Base) -> String {
        replace_in_code(&self.shown, |placeholder, _| placeholder.value(pair, base))
    }

    /// How it passes its squares.
    pub fn spelling(&self) -> Spelling {
        if self.placeholders().any(|placeholder| placeholder.part == Part::X) {
            Spelling::Pair
        } else {
            Spelling::Name
        }
    }

    /// Whether a statement of an example failed for want of one that is not repeated with it.
    pub fn is_broken_by_repeating(&self, error: &ProgramError) -> bool {
        let is_in = |statement: &Statement| {
            error.line.is_some_and(|line| {
                (statement.line..statement.line + statement.code.lines().count()).contains(&line)
            })
        };
        let is_about_names = ["NameError", "ReferenceError", "SyntaxError"]
            .iter()
            .any(|kind| error.message.starts_with(kind));
        matches!(self.origin, Origin::Example { .. })
            && is_about_names
            && self.statements.iter().any(is_in)
    }

    /// Whether it repeats an example in one of the files that `other` loads.
    pub fn is_loaded_by(&self, program: &Program, other: &Setup) -> bool {
        let example = self.setup.as_ref().and_then(|setup| setup.example.as_ref());
        example.is_some_and(|(file, _)| program.loaded_by(other.entry).contains(file))
    }

    pub fn is_plain_example(&self) -> bool {
        matches!(self.origin, Origin::Example { is_plain: true, .. })
    }

    pub fn is_solvers_example(&self) -> bool {
        matches!(self.origin, Origin::Example { sounds_like_solver: true, .. })
    }

    /// Whether it is a plain example, in the very file that the program is started from.
    pub fn is_plain_example_of_entry(&self) -> bool {
        let example = self.setup.as_ref().and_then(|setup| setup.example.as_ref());
        self.is_plain_example() && example.map(|&(file, _)| file) == self.entry()
    }

    /// The file that the program is started from.
    pub fn entry(&self) -> Option<usize> {
        self.setup.as_ref().map(|setup| setup.entry)
    }

    pub fn passes_both_squares(&self) -> bool {
        [PairEnd::Start, PairEnd::Target]
            .iter()
            .all(|&end| self.placeholders().any(|placeholder| placeholder.end == end))
    }

    pub fn placeholders(&self) -> impl Iterator<Item = Placeholder> {
        let has = |code: String| {
            self.shown.contains(&code) || self.statements.iter().any(|it| it.code.contains(&code))
        };
        Placeholder::all().filter(move |placeholder| has(placeholder.in_code()))
    }
}

/// A user's call with a driver's placeholders, and with `{from}` and `{to}` in this shape.
pub(crate) fn with_squares(language: Language, written: &str, shape: ArgumentShape) -> String {
    replace_written(written, |placeholder, is_quoted| {
        let is_whole_square = placeholder.part == Part::Name && !is_quoted;
        if is_whole_square { shape.write(placeholder.end, language) } else { placeholder.in_code() }
    })
}

pub(crate) fn has_plain_numbers(expression: &str) -> bool {
    expression.split(|mark: char| !mark.is_alphanumeric() && mark != '_').any(|word| word == "x1")
}

/// Makes placeholders of the plain `x1`, `y1`, `x2` and `y2`, but not where they name a field or a
/// keyword.
pub(crate) fn with_placeholders(expression: &str) -> String {
    let is_in_word = |mark: char| mark.is_alphanumeric() || mark == '_';
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|mark| !is_in_word(mark));
        let placeholder = Placeholder::NUMBERS
            .into_iter()
            .find(|it| it.name() == word && !piece.ends_with([':', '=']));
        placeholder
            .map_or(piece.into(), |placeholder| piece.replacen(word, &placeholder.in_code(), 1))
    };
    expression.split_inclusive(|mark| !is_in_word(mark)).map(piece).collect()
}
