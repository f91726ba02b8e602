//! Step 1: characters to tokens.

use super::words;
use super::written::Written;
use crate::board::Size;
use crate::notation::split_run;

/// In tokens.
const LONGEST_PROMPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind<'a> {
    /// Saturates at the ends of `i32`.
    Number(i32),
    Fraction,
    Word(&'a str),
    Square(Written<'a>),
    /// "3 moves". Made from numbers and words in step 2.
    Claim(i32),
    Open(u8),
    Close(u8),
    /// An opening bracket that nothing closes.
    Unclosed,
    Comma,
    /// `:` or `=`.
    Colon,
    /// An arrow or a dash.
    Link,
    /// A table's column line.
    Bar,
    Ellipsis,
    /// `[Array]` or `[Object]`, printed in place of a square. Made in step 2.
    Hidden,
    /// So many numbers in a row, which make no squares. Made in step 2.
    Unpaired(usize),
    /// A line of nothing but dashes or the like, or a row of a drawn board.
    Rule,
    /// A shell prompt: the rest of the line is a command.
    Prompt,
    LineEnd,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind<'a>,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    pub fn word(self) -> Option<&'a str> {
        if let TokenKind::Word(word) = self.kind { Some(word) } else { None }
    }

    pub fn square(self) -> Option<Written<'a>> {
        if let TokenKind::Square(written) = self.kind { Some(written) } else { None }
    }
}

/// Removes terminal escape codes, also where pasting has lost or spelled out the escape character.
pub(super) fn without_escapes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let escapes = ["\x1b", "␛", "^[", "\\x1b", "\\x1B", "\\033", "\\u001b", "\\e"];
        let escaped = escapes.iter().find_map(|escape| rest.strip_prefix(escape));
        if let Some(code) = escaped.unwrap_or(rest).strip_prefix('[') {
            let (arguments, after) =
                split_run(code, |byte| byte.is_ascii_digit() || b";?".contains(byte));
            let is_colour =
                !arguments.is_empty() && after.starts_with('m') && !after.starts_with("ms");
            if is_colour
                || escaped.is_some() && after.starts_with(|end: char| end.is_ascii_alphabetic())
            {
                rest = &after[1..];
                continue;
            }
        }
        if let Some(title) = rest.strip_prefix("\x1b]") {
            rest = &title[title.find(['\x07', '\x1b', '\n']).unwrap_or(title.len())..];
        } else if let Some(after) = rest.strip_prefix("\x1b(B") {
            rest = after;
        } else {
            plain.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    plain
}

pub(super) fn tokens(text: &str, size: Size) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (text, line) in text.split('\n').map(str::trim_ascii).zip(1..) {
        let scanner = Scanner { earlier: &tokens, line: text, rest: text, kinds: Vec::new(), size };
        let kinds = if is_drawing(text) { vec![TokenKind::Rule] } else { scanner.scan() };
        tokens
            .extend(kinds.into_iter().chain([TokenKind::LineEnd]).map(|kind| Token { kind, line }));
    }
    drop_unmatched_brackets(&mut tokens);
    tokens
}

/// A line of dashes, or a row of a board that has dots for its empty squares.
fn is_drawing(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|c| "-=_*#~─═".contains(c));
    let is_spaced_row = line.matches('.').count() > 1
        && line.split(' ').all(|cell| cell.len() <= 1 || cell.parse::<u8>().is_ok());
    let is_packed_row = line.len() >= 6 && line.matches('.').count() * 2 > line.len();
    is_rule || is_spaced_row || is_packed_row
}

/// A smiley or a list's `1)` must not open or close anything.
fn drop_unmatched_brackets(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at].kind {
            TokenKind::Open(_) => open.push(at),
            TokenKind::Close(shape)
                if open.last().is_some_and(|&last| tokens[last].kind == TokenKind::Open(shape)) =>
            {
                open.pop();
            }
            TokenKind::Close(_) => tokens[at].kind = TokenKind::Other,
            _ => {}
        }
    }
    for at in open {
        tokens[at].kind = TokenKind::Unclosed;
    }
}

/// Reads one line.
struct Scanner<'t, 'a> {
    /// The tokens of the lines above.
    earlier: &'t [Token<'a>],
    line: &'a str,
    rest: &'a str,
    kinds: Vec<TokenKind<'a>>,
    size: Size,
}

impl<'a> Scanner<'_, 'a> {
    /// The last of what has been read, which is as far back as any rule looks.
    fn done(&self) -> &'a [u8] {
        let end = self.line.len() - self.rest.len();
        &self.line.as_bytes()[end.saturating_sub(200)..end]
    }

    fn before(&self) -> u8 {
        self.done().last().copied().unwrap_or(b' ')
    }

    fn scan(mut self) -> Vec<TokenKind<'a>> {
        while let Some(c) = self.rest.chars().next() {
            let text = self.rest;
            let after = &text[c.len_utf8()..];
            let is_sign = c == '-'
                && b" ([{,:='\"".contains(&self.before())
                && starts_with(after, u8::is_ascii_digit);
            self.rest = if let Some(address) = text.strip_prefix("0x") {
                // An object's address may end in what looks like a square, as 0x12e4b8 does.
                self.kinds.push(TokenKind::Other);
                split_run(address, u8::is_ascii_hexdigit).1
            } else if c.is_ascii_digit() || is_sign {
                self.number()
            } else if c.is_ascii_alphabetic() {
                self.word()
            } else if text.starts_with("..") {
                // "Searching..." and Black's "1... Nf6" leave nothing out.
                let is_move_number = self.before().is_ascii_digit()
                    && matches!(self.kinds.last(), Some(TokenKind::Number(_)))
                    && text.trim_start_matches(['.', ' ']).starts_with(['N', 'n']);
                if !is_move_number && !matches!(self.kinds.last(), Some(TokenKind::Word(_))) {
                    self.kinds.push(TokenKind::Ellipsis);
                }
                text.trim_start_matches('.')
            } else {
                self.mark(c, after);
                after
            };
        }
        self.kinds
    }

    fn mark(&mut self, c: char, after: &str) {
        let kind = match c {
            ' ' | '"' | '\'' | '`' | '+' => return,
            // Lisp's (1 . 0).
            '.' if matches!(self.kinds[..], [.., TokenKind::Open(_), TokenKind::Number(_)]) => {
                TokenKind::Comma
            }
            '(' | '[' | '{' => TokenKind::Open(c as u8),
            ')' => TokenKind::Close(b'('),
            ']' => TokenKind::Close(b'['),
            '}' => TokenKind::Close(b'{'),
            ',' | ';' => TokenKind::Comma,
            '=' if after.starts_with('>') => TokenKind::Link,
            ':' | '=' => TokenKind::Colon,
            '$' | '%' | '❯' | '>' if self.is_prompt(c, after) => {
                self.drop_words_of_prompt();
                TokenKind::Prompt
            }
            '-' | '>' => TokenKind::Link,
            '|' | '│' => TokenKind::Bar,
            // A word of another script.
            _ if ('\u{c0}'..'\u{2000}').contains(&c) || ('\u{3040}'..'\u{d7ff}').contains(&c) => {
                TokenKind::Word("")
            }
            _ => TokenKind::Other,
        };
        if kind != TokenKind::Link || self.kinds.last() != Some(&TokenKind::Link) {
            self.kinds.push(kind);
        }
    }

    /// Output that ends without a new line has the prompt glued to it, as in `2 movesann@lab:~$`.
    fn drop_words_of_prompt(&mut self) {
        let recent = self.kinds.len().saturating_sub(LONGEST_PROMPT)..self.kinds.len();
        for at in recent.rev() {
            let TokenKind::Word(word) = self.kinds[at] else { continue };
            let follows_number = matches!(self.kinds[..at], [.., TokenKind::Number(_)]);
            let unit = words::unit_at_start_of(word).filter(|_| follows_number);
            if unit.is_some() || word.contains('@') {
                self.kinds.truncate(at);
                self.kinds.extend(unit.map(TokenKind::Word));
                return;
            }
        }
    }

    /// A prompt sign is followed by a command, or by nothing. `>` is one only at the end of a
    /// Windows path.
    fn is_prompt(&self, sign: char, after: &str) -> bool {
        let ends_path = self.done().windows(2).any(|two| two == b":\\");
        let command = split_run(after.trim_ascii_start(), |byte| {
            byte.is_ascii_alphanumeric() || b"./".contains(byte)
        })
        .0;
        let is_command = command.len() > 1 && !command.bytes().any(|byte| byte.is_ascii_digit())
            || command == "python3";
        let stands_alone = if sign == '>' {
            ends_path && self.before().is_ascii_alphanumeric()
        } else {
            after.starts_with(' ')
        };
        let is_waiting = after.is_empty() && (sign != '>' || stands_alone);
        (is_command && stands_alone || is_waiting)
            && !(sign == '%' && self.before().is_ascii_digit())
    }

    fn number(&mut self) -> &'a str {
        let unsigned = self.rest.strip_prefix('-');
        let (digits, mut rest) = split_run(unsigned.unwrap_or(self.rest), u8::is_ascii_digit);
        let mut kind = TokenKind::Number(
            digits.parse().unwrap_or(i32::MAX) * if unsigned.is_some() { -1 } else { 1 },
        );
        // Decimals, versions, times, dates, sizes and thousands are no coordinates; 1.0 is.
        while let Some(&joint @ (b'.' | b':' | b'x' | b'-' | b',')) = rest.as_bytes().first() {
            let (group, after) = split_run(&rest[1..], u8::is_ascii_digit);
            let belongs = match joint {
                b'.' | b'x' => !group.is_empty(),
                b':' => group.len() == 2 && digits.len() == 2,
                b'-' => group.len() == 2 && digits.len() == 4 && !is_small(digits, self.size),
                _ => {
                    group.len() == 3
                        && (group.starts_with('0')
                            || !is_small(group, self.size) && after.starts_with(' '))
                }
            };
            if !belongs {
                break;
            }
            kind = match (kind, joint) {
                (TokenKind::Number(_), b'.') if group.bytes().all(|digit| digit == b'0') => kind,
                (TokenKind::Number(_), b'.') => TokenKind::Fraction,
                _ => TokenKind::Other,
            };
            rest = after;
        }
        // NumPy ends a whole number in a dot: [1. 0.]
        if matches!(
            self.kinds[..],
            [.., TokenKind::Open(_)] | [.., TokenKind::Open(_), TokenKind::Number(_)]
        ) && !rest.starts_with("..")
        {
            rest = rest.strip_prefix('.').unwrap_or(rest);
        }
        self.kinds.push(kind);
        rest
    }

    /// Takes a word, with whatever is joined to it as in a path, an address or `snake_case`.
    fn word(&mut self) -> &'a str {
        const JOINTS: [char; 5] = ['_', '.', '/', '\\', '@'];
        let mut rest = split_run(self.rest, u8::is_ascii_alphanumeric).1;
        while let Some(joined) = rest
            .strip_prefix(JOINTS)
            .filter(|joined| starts_with(joined, u8::is_ascii_alphanumeric))
        {
            rest = split_run(joined, u8::is_ascii_alphanumeric).1;
        }
        let word = &self.rest[..self.rest.len() - rest.len()];

        // NumPy prints np.int64(3).
        if let (true, Some(inside)) = (word.starts_with("np."), rest.strip_prefix('('))
            && let (number, after) =
                split_run(inside, |byte| byte.is_ascii_digit() || *byte == b'-')
            && let (Ok(number), Some(after)) = (number.parse(), after.strip_prefix(')'))
        {
            self.kinds.push(TokenKind::Number(number));
            return after;
        }
        let mut names = Vec::new();
        let in_path = b"\\@~".contains(&self.before()) || self.done().ends_with(b"~/");
        if !in_path
            && word.split(JOINTS).all(|part| Written::read_names(part, self.size, &mut names))
        {
            // The squares of `b1c3` are a hop, as those of `b1-c3` are.
            self.kinds.extend(
                names
                    .into_iter()
                    .flat_map(|name| [TokenKind::Link, TokenKind::Square(name)])
                    .skip(1),
            );
        } else {
            self.kinds.extend(self.square_before_login(word).map(TokenKind::Square));
            self.kinds.push(TokenKind::Word(word));
        }
        rest
    }

    /// The d4 in `b3 d4ann@host`. Only a knight's move tells it from a part of the name.
    fn square_before_login(&self, word: &'a str) -> Option<Written<'a>> {
        let (name, _) = word.split_once('@')?;
        let square = Written::at_start_of(name)?;
        let mut earlier = self
            .earlier
            .iter()
            .map(|token| token.kind)
            .chain(self.kinds.iter().copied())
            .rev()
            .take(3);
        earlier
            .any(
                |kind| matches!(kind, TokenKind::Square(last) if square.square.is_hop_from(last.square)),
            )
            .then_some(square)
    }
}

fn starts_with(text: &str, test: fn(&u8) -> bool) -> bool {
    text.as_bytes().first().is_some_and(test)
}

/// Whether the number could be a coordinate on or just off the board.
fn is_small(digits: &str, size: Size) -> bool {
    digits.parse().is_ok_and(|number: i32| number <= size.width().max(size.height()) + 2)
}
