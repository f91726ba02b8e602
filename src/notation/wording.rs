//! Small pieces of our own messages.

use std::fmt;

/// The start of some text of the user's. It prints in quotes, with nothing that could upset a
/// terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(String);

impl Excerpt {
    pub fn of(text: &str) -> Self {
        let mut chars = text.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut excerpt: String = chars.by_ref().take(32).collect();
        if chars.next().is_some() {
            excerpt.push('…');
        }
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// "1 move", "2 moves".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// 4096 as "4,096".
pub(crate) fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
