//! Finds the comments, strings and keywords of a program, for the editor to colour.

use hl_lite::{Kind, Lang, highlight};

use super::messages::{Token, TokenKind};
use crate::check::program::Language;

/// In bytes. A longer file stays plain, so that typing in it stays quick.
const LONGEST_COLOURED: usize = 50_000;

const RUBY_KEYWORDS: [&str; 24] = [
    "and", "begin", "break", "case", "class", "def", "do", "else", "elsif", "end", "if", "in",
    "loop", "module", "next", "not", "or", "rescue", "return", "then", "unless", "until", "when",
    "while",
];

/// The library has no Ruby, whose usual comments and strings are as Python's.
pub(super) fn tokens(language: Language, text: &str) -> Vec<Token> {
    if text.len() > LONGEST_COLOURED {
        return Vec::new();
    }
    let lexer = if language == Language::JavaScript { Lang::JavaScript } else { Lang::Python };
    let mut tokens = Vec::new();
    let mut start = 0;
    for span in highlight(lexer, text) {
        let bytes = start..start + span.text.len();
        match span.kind {
            Kind::Comment => tokens.push(Token { bytes, kind: TokenKind::Comment }),
            Kind::String => tokens.push(Token { bytes, kind: TokenKind::String }),
            _ if language == Language::Ruby => tokens.extend(ruby_keywords(span.text, start)),
            Kind::Keyword => tokens.push(Token { bytes, kind: TokenKind::Keyword }),
            _ => {}
        }
        start += span.text.len();
    }
    tokens
}

/// `code` is at the byte `start` of its file.
fn ruby_keywords(code: &str, mut start: usize) -> Vec<Token> {
    let mut keywords = Vec::new();
    for word in code.split([' ', '\t', '\r', '\n']) {
        if RUBY_KEYWORDS.contains(&word) {
            keywords.push(Token { bytes: start..start + word.len(), kind: TokenKind::Keyword });
        }
        start += word.len() + 1;
    }
    keywords
}
