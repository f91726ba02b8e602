//! What one word of a game's moves is.

use crate::notation::split_run;

/// Signs of check and of judgement, which say nothing of which move was made. The last few are how
/// ChessBase's fonts store theirs.
const GLYPHS: &str = "!?+#-=/<>.,*±∓⩲⩱∞□○⊕⊙∆⌓⨀⟳†‡²³µ÷™";

/// `word` without its move number and its glyphs, but with its sign of check. `None` if those are
/// all that it has. Nothing else is taken off, so what is left may be no move.
pub(super) fn move_in(word: &str) -> Option<&str> {
    let (_, after_number) = split_run(word, u8::is_ascii_digit);
    let is_numbered = after_number.is_empty() || after_number.starts_with('.');
    let word = if is_numbered { after_number.trim_start_matches('.') } else { word };
    if word == "--" {
        return Some(word);
    }
    let bare = without_glyphs(word);
    let is_check = match word.as_bytes()[bare.len()..] {
        [b'+', b'-' | b'=' | b'/', ..] => false,
        [b'+' | b'#', ..] => true,
        _ => false,
    };
    (!bare.is_empty()).then(|| &word[..bare.len() + usize::from(is_check)])
}

fn without_glyphs(mut word: &str) -> &str {
    loop {
        let numbered_glyph = word.trim_end_matches(|mark: char| mark.is_ascii_digit());
        let shorter = (word.strip_suffix(|mark| GLYPHS.contains(mark)))
            .or(numbered_glyph.strip_suffix('$'))
            .or(word.strip_suffix("e.p"))
            .or(word.strip_suffix("ep"));
        match shorter {
            Some(shorter) => word = shorter,
            None => return word,
        }
    }
}

/// Whether `word` marks the move before it as a novelty. Before a square, an N may just as well be
/// a knight that has come apart from its move.
pub(super) fn is_novelty(word: &str, next: Option<&str>) -> bool {
    let is_before_square = matches!(
        next.map(|next| next.trim_start_matches('x').as_bytes()),
        Some([b'a'..=b'h', b'1'..=b'8', ..])
    );
    word == "TN" || word == "N" && !is_before_square
}

/// Writes a figurine that begins a move as its capital letter, whichever its colour.
pub(super) fn with_piece_letters(text: &str) -> String {
    let mut lettered = String::with_capacity(text.len());
    for (at, mark) in text.char_indices() {
        let after = text[at + mark.len_utf8()..]
            .chars()
            .filter(|&next| next != '\u{fe0e}' && next != '\u{fe0f}');
        let mut after = after.take(2).skip_while(char::is_ascii_digit);
        let figurine = ('♔'..='♟').position(|figurine| figurine == mark);
        match figurine.filter(|_| matches!(after.next(), Some('a'..='h' | 'x' | '×'))) {
            Some(place) => lettered += ["K", "Q", "R", "B", "N", ""][place % 6],
            None => lettered.push(mark),
        }
    }
    lettered
}
