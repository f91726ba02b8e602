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
    // A tour may have millions of squares, so no name is kept apart.
    let written: Vec<String> = squares.iter().map(|&square| spelling.write(square)).collect();
    written.join(separator)
}
