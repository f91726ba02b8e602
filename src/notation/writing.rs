//! Writing squares and routes, in either spelling.

use super::{Spelling, counted, named_square, split_run};
use crate::board::Square;

impl Spelling {
    pub fn write(self, square: Square) -> String {
        match self {
            Self::Name => square.to_string(),
            Self::Pair => square.pair(),
        }
    }

    /// One of our own sentences, which name their squares, with the squares in this spelling.
    pub fn respell(self, sentence: &str) -> String {
        if self == Self::Name { sentence.into() } else { respell(sentence, |square| square) }
    }
}

/// The sentence with a pair in place of each square's name. `recount` gives the pair's numbers.
pub(crate) fn respell(sentence: &str, recount: impl Fn(Square) -> Square) -> String {
    let mut respelled = String::new();
    let mut rest = sentence;
    while let Some(next) = rest.chars().next() {
        let (word, after) = split_run(rest, u8::is_ascii_alphanumeric);
        let (letters, digits) = split_run(word, u8::is_ascii_lowercase);
        if let Some(square) = digits.parse().ok().and_then(|rank| named_square(letters, rank)) {
            respelled += &recount(square).pair();
            // The sentence may give both spellings.
            rest = after.strip_prefix(&format!(" {}", square.pair())).unwrap_or(after);
        } else {
            let (kept, after) = rest.split_at(word.len().max(next.len_utf8()));
            respelled += kept;
            rest = after;
        }
    }
    respelled
}

/// The form that students know: a heading, then a square per line.
pub(crate) fn student_form(route: &[Square], spelling: Spelling) -> String {
    format!("You made it in {}! Here's your path:\n{}", counted(route.len() - 1, "move"), listed(route, spelling, "\n"))
}

pub(crate) fn listed(squares: &[Square], spelling: Spelling, separator: &str) -> String {
    squares.iter().map(|&square| spelling.write(square)).collect::<Vec<_>>().join(separator)
}

#[test]
fn a_sentence_is_respelled_square_by_square() {
    let sentence = "Hop 2 (a1 to bl64) leaves the 8x8 board… h7 [7,6] is a wall, in 3 moves: e4.";
    let expected = "Hop 2 ([0,0] to [63,63]) leaves the 8x8 board… [7,6] is a wall, in 3 moves: [4,3].";
    assert_eq!(Spelling::Pair.respell(sentence), expected);
    assert_eq!(Spelling::Name.respell(sentence), sentence);
}
