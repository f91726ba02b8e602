//! PGN as tags, comments and the words of main lines. Variations are dropped here.

use crate::notation::split_run;

#[derive(Clone, Copy)]
pub(super) enum PgnToken<'a> {
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Word(&'a str),
    /// In braces.
    Comment(&'a str),
    /// From a semicolon to the end of its line.
    RestOfLine(&'a str),
    /// A brace or a bracket that nothing closes, and that so hides what follows it.
    Unclosed(char),
}

pub(super) fn tokens(text: &str) -> Vec<PgnToken<'_>> {
    let mut tokens = Vec::new();
    let mut open_variations = 0usize;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let others = &rest[first.len_utf8()..];
        let is_line_start =
            matches!(text[..text.len() - rest.len()].chars().last(), None | Some('\n'));
        let up_to = |end: char| others.split_once(end);
        let (token, after) = match first {
            '{' => match up_to('}') {
                Some((comment, after)) => (Some(PgnToken::Comment(comment)), after),
                None => (Some(PgnToken::Unclosed(first)), ""),
            },
            ';' => {
                let (line, after) = up_to('\n').unwrap_or((others, ""));
                (Some(PgnToken::RestOfLine(line)), after)
            }
            '%' if is_line_start => (None, up_to('\n').map_or("", |(_, after)| after)),
            '[' => match (read_tag(others), up_to(']')) {
                (Some((tag, after)), _) => (Some(tag), after),
                (None, Some((_, after))) => (None, after),
                (None, None) => (Some(PgnToken::Unclosed(first)), ""),
            },
            '(' => {
                open_variations += 1;
                (None, others)
            }
            ')' => {
                open_variations = open_variations.saturating_sub(1);
                (None, others)
            }
            ' ' | '\n' | '}' | ']' | '"' | '`' | '>' => (None, others),
            _ => {
                let ends_word = |mark| " \n{}()[];\"`".contains(mark);
                let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                (Some(PgnToken::Word(word)), after)
            }
        };
        if open_variations > 0 && matches!(token, Some(PgnToken::Tag { .. })) {
            tokens.push(PgnToken::Unclosed('('));
            open_variations = 0;
        }
        tokens.extend(token.filter(|_| open_variations == 0));
        rest = after;
    }
    if open_variations > 0 {
        tokens.push(PgnToken::Unclosed('('));
    }
    tokens
}

/// The tag that follows a `[`, and the text after it. A value may hold quotes and brackets.
fn read_tag(text: &str) -> Option<(PgnToken<'_>, &str)> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let (name, rest) = split_run(text.trim_start(), is_in_name);
    let Some(rest) = rest.trim_start().strip_prefix('"') else {
        // To pass over a position would leave the moves on another board.
        let (value, after) = rest.split_once(']').filter(|_| name.eq_ignore_ascii_case("fen"))?;
        return Some((PgnToken::Tag { name, value }, after));
    };
    for (at, _) in rest.match_indices('"') {
        let value = &rest[..at];
        let Some(after) = rest[at + 1..].trim_start().strip_prefix(']') else { continue };
        let is_escaped = (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
        // Not every program escapes the backslash at the end of a Windows path.
        let ends_line = after.trim_start_matches(' ').starts_with(['\n', '[']);
        if !is_escaped || ends_line {
            return Some((PgnToken::Tag { name, value }, after));
        }
    }
    // A tag that is never closed takes the rest of the text.
    Some((PgnToken::Tag { name, value: rest }, ""))
}
