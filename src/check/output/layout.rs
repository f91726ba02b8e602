//! Step 4: each row becomes passages and claims, by its punctuation alone.

use super::brackets::{List, lists};
use super::passage::{Item, Passage, PassageShape};
use super::tokens::{Token, TokenKind};
use super::words::{self, Label};
use super::written::Written;

pub(super) fn items<'a>(tokens: &[Token<'a>]) -> Vec<Item<'a>> {
    let lists = lists(tokens);
    let kind = |at: usize| tokens.get(at).map_or(TokenKind::LineEnd, |token| token.kind);
    let mut layout = Layout::default();
    let mut at = 0;
    while let Some(&token) = tokens.get(at) {
        match lists[at] {
            Some(list) => layout.list(&tokens[at..=list.close], list, kind(at.wrapping_sub(1))),
            None => layout.take(token, kind(at.wrapping_sub(1)), kind(at + 1)),
        }
        at = lists[at].map_or(at, |list| list.close) + 1;
    }
    layout.items
}

#[derive(Default)]
struct Layout<'a> {
    items: Vec<Item<'a>>,
    row_number: usize,
    depth: usize,
    row: Row<'a>,
    since: Since<'a>,
}

/// What is known of the row so far.
#[derive(Default)]
struct Row<'a> {
    /// Where its items begin.
    start: usize,
    number: Option<i32>,
    words: Vec<&'a str>,
    is_command: bool,
    is_under_aside: bool,
    nothing: Option<Item<'a>>,
    has_squares: bool,
}

/// What has come since the row's last square or claim.
#[derive(Default)]
struct Since<'a> {
    /// The next passage, as far as that describes it.
    next: Passage<'a>,
    colon: bool,
    /// Something that parts two squares, though it is no word.
    divider: bool,
}

impl<'a> Layout<'a> {
    fn take(
        &mut self,
        Token { kind, line }: Token<'a>,
        before: TokenKind<'a>,
        after: TokenKind<'a>,
    ) {
        match kind {
            TokenKind::Square(written) => self.square(written, line),
            // "(start)" remarks on the square before it.
            TokenKind::Word(_)
                if (before, after) == (TokenKind::Open(b'('), TokenKind::Close(b'(')) => {}
            TokenKind::Word(word) => {
                let is_void = words::is_among(word, words::VOID);
                if (is_void || word == "null")
                    && before != TokenKind::Comma
                    && !matches!(after, TokenKind::Word(_))
                {
                    self.nothing(line, is_void);
                }
                self.since.next.lead.push(word);
                self.row.words.push(word);
                self.since.colon = false;
            }
            TokenKind::Open(shape) => {
                if before == TokenKind::Close(b'[') {
                    // The cells of a drawn board.
                    self.row.nothing = None;
                } else if shape == b'[' && after == TokenKind::Close(shape) {
                    self.nothing(line, false);
                }
                self.depth += 1;
            }
            TokenKind::Close(_) => self.depth = self.depth.saturating_sub(1),
            TokenKind::Comma | TokenKind::Link => self.since.next.link_before = true,
            TokenKind::Colon => {
                (self.since.colon, self.since.divider) =
                    (true, !matches!(before, TokenKind::Number(_)))
            }
            // A column of a table.
            TokenKind::Number(_) if (before, after) == (TokenKind::Comma, TokenKind::Comma) => {
                self.since.divider = true
            }
            TokenKind::Number(number) if !self.row.has_squares => {
                _ = self.row.number.get_or_insert(number)
            }
            TokenKind::Claim(moves) => self.claim(moves as usize),
            TokenKind::Ellipsis | TokenKind::Hidden => {
                self.elision(line, kind == TokenKind::Ellipsis)
            }
            TokenKind::Rule | TokenKind::Prompt => {
                self.end_row(line, TokenKind::Other);
                self.items.push(Item::Rule);
                self.row.start += 1;
                self.row.is_command = kind == TokenKind::Prompt;
            }
            TokenKind::LineEnd if self.depth == 0 => self.end_row(line, before),
            _ => {}
        }
    }

    fn last_in_row(&mut self) -> Option<&mut Passage<'a>> {
        self.items[self.row.start..].last_mut()?.passage_mut()
    }

    /// A passage that starts here.
    fn passage(
        &mut self,
        squares: Vec<Written<'a>>,
        shape: PassageShape,
        line: usize,
    ) -> Passage<'a> {
        let Since { next, colon, divider } = std::mem::take(&mut self.since);
        if let Some(last) = self.last_in_row() {
            last.link_after = next.link_before;
            last.colon_after = divider && !next.link_before;
        }
        self.row.has_squares = true;
        let label =
            words::label(&next.lead, colon).or(self.row.is_under_aside.then_some(Label::Aside));
        let row = self.row_number;
        let number = self.row.number;
        Passage { squares, shape, line, first_row: row, last_row: row, label, number, ..next }
    }

    fn square(&mut self, written: Written<'a>, line: usize) {
        let is_close = self.since.next.lead.is_empty() && !self.since.divider;
        let mut next = self.passage(vec![written], PassageShape::Column, line);
        match self.last_in_row() {
            Some(last)
                if is_close
                    && matches!(last.shape, PassageShape::Column | PassageShape::Row)
                    && last.claimed.is_none() =>
            {
                last.shape = PassageShape::Row;
                last.is_punctuated = last.is_punctuated || next.link_before;
                last.append(&mut next);
            }
            _ => self.items.push(Item::Passage(next)),
        }
    }

    fn list(&mut self, tokens: &[Token<'a>], list: List, before: TokenKind<'a>) {
        let mut depth = 0;
        let mut squares = Vec::new();
        for token in tokens {
            match token.kind {
                TokenKind::Open(_) => depth += 1,
                TokenKind::Close(_) => depth -= 1,
                TokenKind::Square(written) if depth <= list.depth => squares.push(written),
                _ => {}
            }
        }
        let has_word = |list| {
            tokens.iter().filter_map(|token| token.word()).any(|word| words::is_among(word, list))
        };
        let shape = match (squares.len(), tokens[0].kind, before) {
            (2, TokenKind::Open(b'('), TokenKind::Word(name))
                if !words::is_among(name, words::CONTAINERS) =>
            {
                PassageShape::Call
            }
            (2, ..) if has_word("from start") && has_word("to end target") => {
                PassageShape::Sentence
            }
            (2, TokenKind::Open(b'('), TokenKind::LineEnd) => PassageShape::Row,
            _ => PassageShape::List,
        };
        let mut passage = self.passage(squares, shape, tokens[0].line);
        let before_squares = tokens.iter().take_while(|token| token.square().is_none());
        passage.lead.extend(before_squares.filter_map(|token| token.word()));
        passage.elision =
            tokens.iter().find(|token| token.kind == TokenKind::Ellipsis).map(|token| token.line);
        self.items.push(Item::Passage(passage));
        if shape == PassageShape::Sentence {
            // `{from: a1, to: d4, moves: 2, path: null}` has more to say.
            for three in
                tokens.windows(3).filter(|three| !matches!(three[1].kind, TokenKind::Square(_)))
            {
                self.take(three[1], three[0].kind, three[2].kind);
            }
        }
    }

    fn claim(&mut self, moves: usize) {
        self.since = Since::default();
        match self.last_in_row() {
            Some(last) if last.shape != PassageShape::List => last.claimed = Some(moves),
            _ => self.items.push(Item::Claim { moves, introduces: false }),
        }
    }

    fn elision(&mut self, line: usize, may_stand_alone: bool) {
        let row = self.row_number;
        let is_alone = may_stand_alone && self.row.words.is_empty();
        match self.items.last_mut() {
            Some(Item::Passage(last))
                if last.shape != PassageShape::List
                    && last.last_row + usize::from(is_alone) >= row =>
            {
                last.elision = Some(line);
            }
            _ => self.since.next.elision = may_stand_alone.then_some(line),
        }
    }

    /// `null` is an answer only where one could stand: not in `parent: null`, or in a list.
    fn nothing(&mut self, line: usize, is_void: bool) {
        let is_answer = match self.since.next.lead.last() {
            Some(label) => words::is_among(label, words::ROUTE) || words::is_among(label, "result"),
            None => self.depth == 0,
        };
        if is_answer {
            let is_void = is_void && self.since.next.lead.is_empty();
            self.row.nothing =
                Some(Item::Nothing { line, is_void, has_subject: self.row.has_squares });
        }
    }

    fn end_row(&mut self, line: usize, last_token: TokenKind) {
        let ends_in_colon = last_token == TokenKind::Colon;
        let ends_in_link = matches!(last_token, TokenKind::Link | TokenKind::Comma);
        let row = std::mem::take(&mut self.row);
        let since = std::mem::take(&mut self.since);
        let mut items = self.items.split_off(row.start);
        if let Some(Item::Passage(last)) = items.last_mut() {
            last.link_after = ends_in_link;
            last.colon_after = ends_in_colon;
        }
        if let [Item::Claim { introduces, .. }, rest @ ..] = &mut items[..] {
            *introduces = ends_in_colon || !rest.is_empty();
        }
        if row.is_command {
            items = command(items);
        }
        if words::denies_route(&row.words) {
            // What follows the colon is the reason.
            let heading = items
                .iter()
                .position(|item| item.passage().is_some_and(|passage| passage.colon_after));
            items.truncate(heading.map_or(items.len(), |last| last + 1));
            items.push(Item::Nothing { line, is_void: false, has_subject: false });
        } else {
            items.extend(row.nothing);
        }
        self.items.extend(items);

        self.row_number += 1;
        self.row.start = self.items.len();
        self.row.is_under_aside =
            ends_in_colon && words::label(&since.next.lead, true) == Some(Label::Aside);
        // A heading that wraps.
        if row.has_squares && matches!(last_token, TokenKind::Word("to")) {
            self.since.next.lead.push("to");
        }
    }
}

/// Two squares on a command line are its endpoints. Any others are no output.
fn command(items: Vec<Item>) -> Vec<Item> {
    let mut passages = items.iter().filter_map(Item::passage);
    let squares: Vec<Written> =
        passages.clone().flat_map(|passage| passage.squares.clone()).collect();
    let first = passages.next().filter(|_| squares.len() == 2);
    Vec::from_iter(first.map(|first| {
        Item::Passage(Passage { squares, shape: PassageShape::Call, ..first.clone() })
    }))
}
