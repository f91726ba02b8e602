//! Text as people type and paste it.

use std::borrow::Cow;

use super::error::{ParseError, ParseErrorDetail};

/// The most text that is read at once, in bytes.
pub(crate) const MAX_TEXT: usize = 1_000_000;

/// Undoes what word processors, phone keyboards and Windows do to plain text.
///
/// # Errors
/// Refuses text past [`MAX_TEXT`] before reading any of it.
pub(crate) fn clean(text: &str) -> Result<String, ParseError> {
    if text.len() > MAX_TEXT {
        return Err(ParseErrorDetail::TooLong.into());
    }
    Ok(clean_any_length(text))
}

/// As [`clean`], for text that has a limit of its own.
pub(crate) fn clean_any_length(text: &str) -> String {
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
            '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f5}'..='\u{27ff}' => {
                cleaned.push_str("->")
            }
            '…' | '⋮' | '⋯' => cleaned.push_str("..."),
            '×' => cleaned.push('x'),
            '、' => cleaned.push(','),
            '♔'..='♟' => cleaned.extend(
                ('♔'..='♟')
                    .zip("KQRBNPkqrbnp".chars())
                    .find_map(|(figure, letter)| (figure == c).then_some(letter)),
            ),
            // Full-width ASCII, from East Asian keyboards.
            '！'..='～' => cleaned.push(char::from((c as u32 - 0xfee0) as u8)),
            _ if c.is_whitespace() => cleaned.push(' '),
            _ => cleaned.push(c),
        }
        previous = c;
    }
    cleaned
}

/// Splits `text` after the ASCII characters at its start that pass `test`.
pub(crate) fn split_run(text: &str, test: fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|byte| byte.is_ascii() && test(byte)).count())
}

/// Replaces each `%41` with its byte. A stray `%` stays as it is.
pub(crate) fn percent_decoded(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}
