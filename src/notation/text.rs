//! Text as people type and paste it, and the small words of our own messages.

use std::fmt;

/// The most text that is read at once, in bytes.
pub(crate) const MAX_TEXT: usize = 1_000_000;

/// Text that could not be read. It prints a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

impl From<ParseError> for String {
    fn from(error: ParseError) -> Self {
        error.0
    }
}

impl From<crate::Error> for ParseError {
    fn from(error: crate::Error) -> Self {
        Self(error.to_string())
    }
}

/// Undoes what word processors, phone keyboards and Windows do to plain text.
///
/// # Errors
/// Refuses text past [`MAX_TEXT`] before reading any of it.
pub(crate) fn clean(text: &str) -> Result<String, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(ParseError("The text is longer than the limit of 1 MB.".into()));
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.chars() {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            '\u{2010}'..='\u{2015}' | '\u{2212}' => cleaned.push('-'),
            '\u{2018}'..='\u{201b}' => cleaned.push('\''),
            '\u{201c}'..='\u{201f}' | '«' | '»' => cleaned.push('"'),
            '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f5}'..='\u{27ff}' => cleaned.push_str("->"),
            '…' | '⋮' | '⋯' => cleaned.push_str("..."),
            '×' => cleaned.push('x'),
            '、' => cleaned.push(','),
            '♔'..='♟' => cleaned.push(char::from(b"KQRBNPkqrbnp"[c as usize - '♔' as usize])),
            // Full-width ASCII, from East Asian keyboards.
            '！'..='～' => cleaned.push(char::from((c as u32 - 0xfee0) as u8)),
            _ if c.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(c),
        }
        previous = c;
    }
    Ok(cleaned)
}

/// A short, printable excerpt of the user's text, in quotes.
pub(crate) fn quoted(text: &str) -> String {
    let mut chars = text.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
    let excerpt: String = chars.by_ref().take(32).collect();
    format!("\"{excerpt}{}\"", if chars.next().is_some() { "…" } else { "" })
}

/// "1 move", "2 moves".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Splits `text` after the ASCII characters at its start that pass `test`.
pub(crate) fn split_run(text: &str, test: fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|byte| byte.is_ascii() && test(byte)).count())
}

/// The pairs of `key=value&key=value`, the shape of links and of all that the page stores.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('&').map(|field| field.split_once('=').unwrap_or((field, "")))
}

/// Replaces each `%41` with its byte. A stray `%` stays as it is.
pub(crate) fn percent_decoded(text: &str) -> String {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            decoded.push((high * 16 + low) as u8);
            rest = after;
        } else {
            decoded.push(*first);
        }
    }
    String::from_utf8_lossy(&decoded).into_owned()
}
