//! Step 2: numbers become squares or claimed move counts. Lone numbers stay as they are.

use super::Notes;
use super::error::OutputErrorKind;
use super::tokens::{Token, TokenKind};
use super::words::{self, is_among};
use super::written::{Form, Written};
use crate::board::{Size, Square};

pub(super) fn read_numbers<'a>(
    tokens: &[Token<'a>],
    size: Size,
    notes: &mut Notes,
) -> Result<Vec<Token<'a>>, OutputErrorKind> {
    let uses_names = tokens
        .iter()
        .any(|token| matches!(token.kind, TokenKind::Square(name) if size.contains(name.square)));
    let mut reader = NumberReader {
        tokens,
        side: size.width().max(size.height()),
        at: 0,
        read: Vec::with_capacity(tokens.len()),
        labelled: [None; 2],
        notes,
    };
    while let Some(token) = tokens.get(reader.at) {
        reader.refuse_damage()?;
        if matches!(token.kind, TokenKind::Close(_)) {
            reader.labelled = [None; 2];
        }
        match token.kind {
            TokenKind::Word("Array" | "Object") if reader.is_placeholder() => {
                reader.emit(TokenKind::Hidden, 1)
            }
            TokenKind::Number(_) => reader.numbers()?,
            TokenKind::Word(word) => reader.word(word)?,
            // Among pairs, `v20` and `x1` are labels. Among names they are squares off the board.
            TokenKind::Square(Written { square, form: Form::Name })
                if !size.contains(square)
                    && (!uses_names || reader.kind(reader.at + 1) == TokenKind::Colon) =>
            {
                reader.emit(TokenKind::Word(""), 1);
            }
            kind => reader.emit(kind, 1),
        }
    }
    Ok(reader.read)
}

struct NumberReader<'t, 'a> {
    tokens: &'t [Token<'a>],
    /// The board's longer side.
    side: i32,
    at: usize,
    read: Vec<Token<'a>>,
    /// An `x: 1` or a `y: 0` that waits for its partner.
    labelled: [Option<i32>; 2],
    notes: &'t mut Notes,
}

impl<'a> NumberReader<'_, 'a> {
    fn kind(&self, at: usize) -> TokenKind<'a> {
        self.tokens.get(at).map_or(TokenKind::LineEnd, |token| token.kind)
    }

    fn word_at(&self, at: usize, list: &str) -> bool {
        matches!(self.kind(at), TokenKind::Word(word) if is_among(word, list))
    }

    fn line(&self) -> usize {
        self.tokens[self.at].line
    }

    /// Writes one token in place of the next `used`.
    fn emit(&mut self, kind: TokenKind<'a>, used: usize) {
        self.read.push(Token { kind, line: self.line() });
        self.at += used;
    }

    fn emit_pair(&mut self, x: i32, y: i32, form: Form<'a>) -> Result<(), OutputErrorKind> {
        if x.abs() == i32::MAX || y.abs() == i32::MAX {
            return Err(OutputErrorKind::HugeNumber { line: self.line() });
        }
        self.emit(TokenKind::Square(Written { square: Square::new(x, y), form }), 0);
        Ok(())
    }

    /// `[Array]`, or `[Array(2), Array(2)]`.
    fn is_placeholder(&self) -> bool {
        matches!(
            (self.kind(self.at.wrapping_sub(1)), self.kind(self.at + 1)),
            (_, TokenKind::Close(b'['))
                | (TokenKind::Open(b'[') | TokenKind::Comma, TokenKind::Open(b'('))
        )
    }

    /// To pass over a broken square would leave a different route.
    fn refuse_damage(&self) -> Result<(), OutputErrorKind> {
        use TokenKind::{Close, Comma, Fraction, LineEnd, Number, Open, Unclosed, Word};
        let is_broken = |x, y| {
            is_missing(x) && (is_missing(y) || matches!(y, Number(_)))
                || matches!(x, Number(_)) && is_missing(y)
        };
        let is_last = || self.tokens[self.at..].iter().skip(2).all(|token| token.kind == LineEnd);
        let line = self.line();
        let before = self.kind(self.at.wrapping_sub(1));
        match [0, 1, 2, 3, 4].map(|ahead| self.kind(self.at + ahead)) {
            [Unclosed, Number(_), LineEnd, ..] | [Unclosed, Number(_), Comma, LineEnd, _] => {
                Err(OutputErrorKind::CutShort { line })
            }
            [Number(_), Comma, LineEnd, ..] if self.is_line_start(self.at) && is_last() => {
                Err(OutputErrorKind::CutShort { line })
            }
            [Open(_), Number(_) | Fraction, Comma, Fraction, Close(_)]
            | [Open(_), Fraction, Comma, Number(_), Close(_)]
            | [Open(b'['), Number(_), Comma, Close(_), _]
            | [Open(_), Comma, Number(_), Close(_), _] => Err(OutputErrorKind::NotANumber { line }),
            [Word("NaN" | "nan"), Comma, ..] => Err(OutputErrorKind::NotANumber { line }),
            // A longer series with `null` in it is a row of a table.
            [x, Comma, y, after, _] if before != Comma && after != Comma && is_broken(x, y) => {
                Err(OutputErrorKind::NotANumber { line })
            }
            _ => Ok(()),
        }
    }

    /// `x: 1`, `moves = 3`, or any other word.
    fn word(&mut self, word: &'a str) -> Result<(), OutputErrorKind> {
        let mut value_at = self.at + 1;
        while value_at < self.at + 4
            && (matches!(self.kind(value_at), TokenKind::Colon | TokenKind::Link)
                || self.word_at(value_at, "is was needed taken required"))
        {
            value_at += 1;
        }
        let used = value_at + 1 - self.at;
        let is_alone = !matches!(
            (self.kind(value_at + 1), self.kind(value_at + 2)),
            (TokenKind::Comma, TokenKind::Number(_)) | (TokenKind::Number(_), _)
        );
        let axis = [words::X, words::Y].iter().position(|list| is_among(word, list));
        if axis == Some(1)
            && self.kind(self.at + 1) == TokenKind::Comma
            && self.word_at(self.at + 2, "x col column")
        {
            self.notes.add(
                self.line(),
                "this heading has y before x, but pairs were read as x and then y",
            );
        }
        match (self.kind(value_at), axis) {
            (TokenKind::Number(value), Some(axis)) if is_alone => {
                self.labelled[axis] = Some(value);
                if let [Some(x), Some(y)] = self.labelled {
                    self.labelled = [None; 2];
                    let form = if is_among(word, "row col column r c") {
                        Form::ColumnRow
                    } else {
                        Form::Pair
                    };
                    self.emit_pair(x, y, form)?;
                }
                self.at += used;
            }
            (TokenKind::Number(value @ 0..), _) if is_alone && used > 2 && is_count_label(word) => {
                self.emit(TokenKind::Claim(value), used);
            }
            _ => self.emit(TokenKind::Word(word), 1),
        }
        Ok(())
    }

    /// How many tokens the claim at `at` takes: "2 moves", "2 knight moves".
    fn claim_length(&self, at: usize) -> Option<usize> {
        let unit = at + 1 + usize::from(self.word_at(at + 1, "knight total"));
        let is_claim =
            self.word_at(unit, words::MOVES) || self.word_at(unit, "move step hop jump turn");
        // In "2 move to b3" the number only numbers the line.
        let is_verb = self.word_at(unit, "move step hop jump") && self.word_at(unit + 1, "to from");
        // "Test 1 moves: 2" has its claim further on.
        let is_label = self.kind(unit + 1) == TokenKind::Colon
            && matches!(self.kind(unit + 2), TokenKind::Number(_))
            && self.kind(unit + 3) == TokenKind::LineEnd;
        (is_claim && !is_verb && !is_label && matches!(self.kind(at), TokenKind::Number(0..)))
            .then_some(unit + 1 - at)
    }

    fn is_line_start(&self, at: usize) -> bool {
        at == 0 || self.kind(at - 1) == TokenKind::LineEnd
    }

    /// The numbers from here on that commas hold together, or else spaces, and where they end.
    fn gather(&self) -> (Vec<i32>, usize) {
        let before = self.tokens[..self.at]
            .iter()
            .rev()
            .map(|token| token.kind)
            .find(|&kind| kind != TokenKind::LineEnd);
        let in_brackets = matches!(before, Some(TokenKind::Open(_)));
        let has_commas = self.kind(self.at + 1) == TokenKind::Comma;
        let starts_series = |at| {
            matches!(
                (self.kind(at + 1), self.kind(at + 2)),
                (TokenKind::Comma, TokenKind::Number(_))
            )
        };
        let is_own_line = |at| self.is_line_start(at) && self.kind(at + 1) == TokenKind::LineEnd;
        let mut numbers = Vec::new();
        let mut end = self.at;
        let mut is_comma_open = has_commas;
        for at in self.at..self.tokens.len() {
            match self.kind(at) {
                TokenKind::Number(number) if is_comma_open || !has_commas && !starts_series(at) => {
                    let completes_pair = has_commas && numbers.len() % 2 == 1;
                    if !completes_pair && self.claim_length(at).is_some() {
                        break;
                    }
                    numbers.push(number);
                    end = at + 1;
                    is_comma_open = false;
                }
                TokenKind::Comma if has_commas && !is_comma_open => is_comma_open = true,
                TokenKind::Bar => {}
                // Ruby's `puts` gives each number of an array its own line.
                TokenKind::LineEnd if in_brackets || is_own_line(at - 1) && is_own_line(at + 1) => {
                }
                _ => break,
            }
        }
        (
            if has_commas || numbers.len() < 2 {
                numbers
            } else {
                self.spaced_numbers(numbers, end)
            },
            end,
        )
    }

    fn numbers(&mut self) -> Result<(), OutputErrorKind> {
        if let (Some(length), TokenKind::Number(moves)) =
            (self.claim_length(self.at), self.kind(self.at))
        {
            let is_effort = self.word_at(
                self.at.wrapping_sub(1),
                "checked explored tried tested considered generated max maximum most",
            );
            self.emit(if is_effort { TokenKind::Other } else { TokenKind::Claim(moves) }, length);
            return Ok(());
        }
        if self.word_at(self.at + 1, "more") {
            self.emit(TokenKind::Ellipsis, 2);
            return Ok(());
        }
        let (numbers, end) = self.gather();
        let is_gap = |comma: usize, cell: usize| {
            self.kind(comma) == TokenKind::Comma && is_missing(self.kind(cell))
        };
        let has_gap =
            is_gap(end, end + 1) || is_gap(self.at.wrapping_sub(1), self.at.wrapping_sub(2));
        match numbers[..] {
            [] => self.emit(TokenKind::Other, 0),
            [number] => self.emit(TokenKind::Number(number), 0),
            _ if numbers.len() % 2 == 1 || has_gap => {
                self.notes.add(self.line(), "some numbers were not read as squares");
                self.emit(TokenKind::Unpaired(numbers.len()), 0);
            }
            _ => numbers
                .chunks(2)
                .try_for_each(|pair| self.emit_pair(pair[0], pair[1], Form::Pair))?,
        }
        self.at = end;
        Ok(())
    }

    /// Of numbers with only spaces between them, those that may be coordinates.
    fn spaced_numbers(&self, mut numbers: Vec<i32>, end: usize) -> Vec<i32> {
        let is_table_row = self.kind(self.at.wrapping_sub(1)) == TokenKind::Bar;
        if numbers.len() == 3 && is_table_row {
            numbers.remove(0);
        }
        // The header of console.table: (index) | 0 | 1.
        let is_header = is_table_row && self.word_at(self.at.wrapping_sub(3), "index");
        let has_unit = matches!(self.kind(end), TokenKind::Word(_)) && !self.word_at(end, "to");
        if is_header || has_unit || numbers.iter().any(|&number| number > 2 * self.side) {
            numbers.clear();
        }
        numbers
    }
}

fn is_missing(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Word(word) if is_among(word, words::VOID) || is_among(word, "nan null infinity inf"))
}

/// `moves`, `totalMoves` or `move_count`, but not the `step` that numbers a line.
fn is_count_label(word: &str) -> bool {
    let word = word.to_ascii_lowercase().replace('_', "");
    words::MOVES
        .split(' ')
        .chain(["distance", "movecount"])
        .any(|unit| word.starts_with(unit) || word.ends_with(unit))
}
