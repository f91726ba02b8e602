//! Which parts of each line are coloured.

use std::ops::Range;
use std::rc::Rc;

use crate::checker::messages::{Token, TokenKind};

/// A text and its tokens. Those come from a worker, so the box's text may be a key or two ahead.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Colours {
    pub text: Rc<str>,
    pub tokens: Rc<[Token]>,
}

pub(super) type Part = (String, Option<TokenKind>);

impl Colours {
    /// The tokens for `text`, which has had one stretch changed since.
    pub(super) fn tokens_for(&self, text: &str) -> Vec<Token> {
        let old = &*self.text;
        let same_start = length_in_common(old.chars(), text.chars());
        let ends = [old, text].map(|text| text[same_start..].chars().rev());
        let same_end = length_in_common(ends[0].clone(), ends[1].clone());
        let moved = |at: usize| match at {
            _ if at >= old.len() - same_end => at + text.len() - old.len(),
            _ => at.min(same_start),
        };
        let token = |Token { bytes, kind }: &Token| Token {
            bytes: moved(bytes.start)..moved(bytes.end),
            kind: *kind,
        };
        self.tokens.iter().map(token).collect()
    }
}

/// In bytes.
fn length_in_common(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}

/// The bytes of `text` that are in `line`, cut at the ends of the tokens.
pub(super) fn parts(text: &str, line: Range<usize>, tokens: &[Token]) -> Vec<Part> {
    let first = tokens.partition_point(|token| token.bytes.end <= line.start);
    let mut parts = Vec::new();
    let mut done = line.start;
    for token in tokens[first..].iter().take_while(|token| token.bytes.start < line.end) {
        let start = token.bytes.start.max(done);
        let end = token.bytes.end.min(line.end);
        parts.push((text[done..start].to_owned(), None));
        parts.push((text[start..end].to_owned(), Some(token.kind)));
        done = end;
    }
    parts.push((text[done..line.end].to_owned(), None));
    parts.retain(|(text, _)| !text.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_was_edited_the_parts_make_up_the_text_and_untouched_ones_keep_their_colour() {
        let mut rng = fastrand::Rng::with_seed(3);
        let old = "if é: 'ü😀' # é";
        let token = |part: &str, kind| {
            let start = old.find(part).unwrap();
            Token { bytes: start..start + part.len(), kind }
        };
        let tokens = [token("if", TokenKind::Keyword), token("'ü😀'", TokenKind::String)];
        let colours = Colours { text: old.into(), tokens: tokens.into() };
        for _ in 0..500 {
            let mut characters: Vec<char> = old.chars().collect();
            let start = rng.usize(..=characters.len());
            let end = rng.usize(start..=characters.len());
            let typed = ["", "è", "😁 if", "'"][rng.usize(..4)];
            characters.splice(start..end, typed.chars());
            let text = String::from_iter(characters);
            let parts = parts(&text, 0..text.len(), &colours.tokens_for(&text));
            assert_eq!(parts.iter().map(|(part, _)| part.as_str()).collect::<String>(), text);
            assert!(start < 3 || parts[0] == ("if".into(), Some(TokenKind::Keyword)), "{text}");
        }
    }
}
