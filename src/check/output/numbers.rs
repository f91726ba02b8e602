//! Step 2: numbers become squares or claimed move counts. Lone numbers stay as they are.

use super::Notes;
use super::error::Cause;
use super::tokens::{Kind, Token};
use super::written::{Form, Written};
use crate::board::{Size, Square};

/// Whether `word`, or the last part of `snake_case` or `camelCase`, is in the space-separated list.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    let tail =
        word.rfind(|c: char| !c.is_ascii_lowercase()).map_or(word, |at| word[at..].trim_start_matches(['_', '.']));
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word) || known.len() > 1 && known.eq_ignore_ascii_case(tail))
}

pub(super) fn read_numbers<'a>(tokens: &[Token<'a>], size: Size, notes: &mut Notes) -> Result<Vec<Token<'a>>, Cause> {
    let uses_names = tokens.iter().any(|token| matches!(token.kind, Kind::Square(name) if size.contains(name.square)));
    let mut reader =
        Reader { tokens, at: 0, read: Vec::with_capacity(tokens.len()), labelled: [None; 2], command_line: 0, notes };
    while let Some(token) = tokens.get(reader.at) {
        match token.kind {
            Kind::Number(_) => reader.numbers()?,
            Kind::Word(word) => reader.word(word)?,
            // Among pairs, `v20` and `x1` are labels. Among names they are squares off the board.
            Kind::Square(Written { square, form: Form::Name })
                if !size.contains(square) && (!uses_names || reader.kind(reader.at + 1) == Kind::Colon) =>
            {
                reader.emit(Kind::Word(""), 1);
            }
            kind => {
                match kind {
                    Kind::Close(_) => reader.labelled = [None; 2],
                    Kind::Prompt => reader.command_line = token.line,
                    _ => {}
                }
                reader.emit(kind, 1);
            }
        }
    }
    Ok(reader.read)
}

struct Reader<'t, 'a> {
    tokens: &'t [Token<'a>],
    at: usize,
    read: Vec<Token<'a>>,
    /// An `x: 1` or a `y: 0` that waits for its partner.
    labelled: [Option<i32>; 2],
    /// The last line with a prompt. Four numbers there are endpoints.
    command_line: usize,
    notes: &'t mut Notes,
}

impl<'a> Reader<'_, 'a> {
    fn kind(&self, at: usize) -> Kind<'a> {
        self.tokens.get(at).map_or(Kind::LineEnd, |token| token.kind)
    }

    fn word_at(&self, at: usize, list: &str) -> bool {
        matches!(self.kind(at), Kind::Word(word) if is_among(word, list))
    }

    fn line(&self) -> usize {
        self.tokens[self.at].line
    }

    /// Writes one token in place of the next `used`.
    fn emit(&mut self, kind: Kind<'a>, used: usize) {
        self.read.push(Token { kind, line: self.line() });
        self.at += used;
    }

    fn emit_pair(&mut self, x: i32, y: i32, form: Form<'a>) -> Result<(), Cause> {
        if x.abs() == i32::MAX || y.abs() == i32::MAX {
            return Err(Cause::HugeNumber { line: self.line() });
        }
        self.emit(Kind::Square(Written { square: Square::new(x, y), form }), 0);
        Ok(())
    }

    /// `x: 1`, `moves = 3`, or any other word.
    fn word(&mut self, word: &'a str) -> Result<(), Cause> {
        let mut value_at = self.at + 1;
        while value_at < self.at + 4
            && (matches!(self.kind(value_at), Kind::Colon | Kind::Link)
                || self.word_at(value_at, "is was needed taken required"))
        {
            value_at += 1;
        }
        let used = value_at + 1 - self.at;
        let is_alone = !matches!(
            (self.kind(value_at + 1), self.kind(value_at + 2)),
            (Kind::Comma, Kind::Number(_)) | (Kind::Number(_), _)
        );
        let axis = ["x file col column c first item1", "y rank row r second item2"]
            .iter()
            .position(|list| is_among(word, list));
        if axis == Some(1) && self.kind(self.at + 1) == Kind::Comma && self.word_at(self.at + 2, "x col column") {
            self.notes.add(self.line(), "this heading has y before x, but pairs were read as x and then y");
        }
        match (self.kind(value_at), axis) {
            (Kind::Number(value), Some(axis)) if is_alone => {
                self.labelled[axis] = Some(value);
                if let [Some(x), Some(y)] = self.labelled {
                    self.labelled = [None; 2];
                    self.emit_pair(
                        x,
                        y,
                        if is_among(word, "row col column r c") { Form::ColumnRow } else { Form::Pair },
                    )?;
                }
                self.at += used;
            }
            (Kind::Number(value @ 0..), _)
                if is_alone && used > 2 && is_among(word, "moves steps hops jumps distance movecount") =>
            {
                self.emit(Kind::Claim(value), used);
            }
            _ => self.emit(Kind::Word(word), 1),
        }
        Ok(())
    }

    /// How many tokens the claim at `at` takes: "2 moves", "2 knight moves".
    fn claim_length(&self, at: usize) -> Option<usize> {
        let unit = at + 1 + usize::from(self.word_at(at + 1, "knight total"));
        let is_claim = self.word_at(unit, "moves move steps step hops hop jumps jump turns turn");
        // In "2 move to b3" the number only numbers the line.
        let is_verb = self.word_at(unit, "move step hop jump") && self.word_at(unit + 1, "to from");
        // "Test 1 moves: 2" has its claim further on.
        let is_label = self.kind(unit + 1) == Kind::Colon
            && matches!(self.kind(unit + 2), Kind::Number(_))
            && self.kind(unit + 3) == Kind::LineEnd;
        (is_claim && !is_verb && !is_label && matches!(self.kind(at), Kind::Number(0..))).then_some(unit + 1 - at)
    }

    fn is_line_start(&self, at: usize) -> bool {
        at == 0 || self.kind(at - 1) == Kind::LineEnd
    }

    /// Gathers the numbers from here on, in groups that commas hold together. Returns where they end.
    fn gather(&self, in_brackets: bool) -> (Vec<Vec<i32>>, usize) {
        let mut groups: Vec<Vec<i32>> = Vec::new();
        let (mut at, mut end, mut after_comma) = (self.at, self.at, false);
        let is_own_line = |at| self.is_line_start(at) && self.kind(at + 1) == Kind::LineEnd;
        loop {
            match self.kind(at) {
                Kind::Number(number) => {
                    let completes_pair = after_comma && groups.last().is_some_and(|group| group.len() % 2 == 1);
                    if !completes_pair && self.claim_length(at).is_some() {
                        break;
                    }
                    match groups.last_mut() {
                        Some(group) if after_comma => group.push(number),
                        _ => groups.push(vec![number]),
                    }
                    (end, after_comma) = (at + 1, false);
                }
                Kind::Comma if !after_comma => after_comma = true,
                Kind::Bar => {}
                // Ruby's `puts` gives each number of an array its own line.
                Kind::LineEnd
                    if at < self.tokens.len() && (in_brackets || is_own_line(at - 1) && is_own_line(at + 1)) => {}
                _ => break,
            }
            at += 1;
        }
        (groups, end)
    }

    fn numbers(&mut self) -> Result<(), Cause> {
        if let (Some(length), Kind::Number(moves)) = (self.claim_length(self.at), self.kind(self.at)) {
            let is_effort = self.word_at(
                self.at.wrapping_sub(1),
                "checked explored tried tested considered generated max maximum most",
            );
            self.emit(if is_effort { Kind::Other } else { Kind::Claim(moves) }, length);
            return Ok(());
        }
        if self.word_at(self.at + 1, "more") {
            self.emit(Kind::Ellipsis, 2);
            return Ok(());
        }
        let before = self.tokens[..self.at].iter().rev().map(|token| token.kind).find(|&kind| kind != Kind::LineEnd);
        let in_brackets = matches!(before, Some(Kind::Open(_)));
        let (mut groups, end) = self.gather(in_brackets);
        if groups.len() > 1 && groups.iter().all(|group| group.len() == 1) {
            groups = vec![self.spaced_numbers(groups.concat(), in_brackets, end)];
        }
        for group in groups {
            if group.len() == 1 && self.has_broken_partner(end) {
                return Err(Cause::NotANumber { line: self.line() });
            } else if group.len() < 2 {
                self.emit(group.first().map_or(Kind::Other, |&number| Kind::Number(number)), 0);
            } else if group.len() % 2 == 1 {
                return Err(Cause::Unpaired { line: self.line(), count: group.len() });
            }
            for pair in group.chunks_exact(2) {
                self.emit_pair(pair[0], pair[1], Form::Pair)?;
            }
        }
        self.at = end;
        Ok(())
    }

    /// Whether the number before `end` is paired with what a failed calculation prints.
    fn has_broken_partner(&self, end: usize) -> bool {
        let beside = [(end, end + 1), (end.wrapping_sub(2), end.wrapping_sub(3))];
        beside.iter().any(|&(comma, word)| {
            self.kind(comma) == Kind::Comma && self.word_at(word, "nan undefined null nil none infinity inf")
        })
    }

    /// Of numbers with only spaces between them, those that are coordinates.
    fn spaced_numbers(&mut self, mut numbers: Vec<i32>, in_brackets: bool, end: usize) -> Vec<i32> {
        let is_table_row = self.at > 0 && self.kind(self.at - 1) == Kind::Bar;
        if numbers.len() == 3 && is_table_row {
            numbers.remove(0);
        }
        let is_one_line = self.tokens[end - 1].line == self.line();
        let are_coordinates = match numbers[..] {
            _ if in_brackets => true,
            [_, _, _, _] if self.command_line == self.line() => true,
            // The header of console.table: (index) | 0 | 1.
            _ if is_table_row && self.at > 3 && self.word_at(self.at - 3, "index") => return Vec::new(),
            [_, _] => is_one_line && (!matches!(self.kind(end), Kind::Word(_)) || self.word_at(end, "to")),
            [x, y, next_x, next_y, ..] => {
                numbers.len().is_multiple_of(2) && Square::new(x, y).is_hop_from(Square::new(next_x, next_y))
            }
            _ => false,
        };
        if !are_coordinates {
            self.notes.add(self.line(), "some numbers were not read as squares");
            numbers.clear();
        }
        numbers
    }
}
