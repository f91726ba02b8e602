//! Writing squares and routes, in either spelling.

use super::counted;
use crate::board::{Spell, Spelling, Square};

/// The form that students know: a heading, then a square per line.
pub(crate) fn student_form(route: &[Square], spelling: Spelling) -> String {
    format!(
        "You made it in {}! Here's your path:\n{}",
        counted(route.len() - 1, "move"),
        listed(route, spelling, "\n")
    )
}

pub(crate) fn listed(squares: &[Square], spelling: Spelling, separator: &str) -> String {
    // A route may have millions of squares, and a `Vec` of their names would double its memory.
    let mut text = String::new();
    for &square in squares {
        if !text.is_empty() {
            text += separator;
        }
        text += &spelling.write(square);
    }
    text
}
