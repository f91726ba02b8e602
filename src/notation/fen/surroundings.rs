//! What stands around a FEN as people paste it: a PGN, an address, spaces and line breaks.

use std::ops::Range;

use super::placement::piece;
use crate::board::{Role, Size};
use crate::notation::split_run;

/// Where the tag is in `text`. Its `name` is in lower case.
pub(super) fn pgn_tag(text: &str, name: &str) -> Option<Range<usize>> {
    let start = text.to_ascii_lowercase().find(&format!("[{name} "))?;
    Some(start..start + text[start..].find(']')? + 1)
}

/// chess.com adds a tag for a game's last position. Beside a FEN tag, it gives way.
pub(super) fn without_current_position(text: &str) -> Option<String> {
    let tag = pgn_tag(text, "fen").and(pgn_tag(text, "currentposition"))?;
    Some([&text[..tag.start], &text[tag.end..]].concat())
}

pub(super) fn is_game(text: &str) -> bool {
    let opens_with_move = |rest: &str| {
        matches!(rest.trim_start().as_bytes(), [b'a'..=b'h', b'3' | b'4', ..] | [b'N', ..])
    };
    pgn_tag(text, "event").is_some() || text.split("1.").skip(1).any(opens_with_move)
}

/// Mends a field that was spaced out, wrapped at a slash, or escaped for JSON.
pub(super) fn close_up_slashes(text: &str) -> String {
    let parts: Vec<&str> = text.split('/').collect();
    let mut closed = String::with_capacity(text.len());
    for (place, part) in parts.iter().enumerate() {
        let trimmed = part.trim_ascii().trim_end_matches('\\');
        // After a trailing slash comes the side to move, which is not another rank.
        let first_word = split_run(trimmed, u8::is_ascii_alphanumeric).0;
        let is_turn =
            place + 1 == parts.len() && part.starts_with(' ') && matches!(first_word, "w" | "b");
        if place > 0 {
            closed.push(if is_turn { ' ' } else { '/' });
        }
        closed.push_str(trimmed);
    }
    closed
}

/// The parts of `word` that are meant as ranks: not an address's host and path, nor a crazyhouse
/// pocket.
pub(super) fn ranks_in(word: &str, size: Size) -> Vec<&str> {
    let mut ranks: Vec<&str> =
        word.trim_end_matches(['.', '\\']).split('/').filter(|rank| !rank.is_empty()).collect();
    if ranks.first().is_some_and(|host| host.contains('.') && host.contains(['c', 'o'])) {
        let is_path = |part: &&&str| {
            part.chars().filter(|&c| !c.is_ascii_digit() && piece(c).is_none()).count() > 1
        };
        let path = 1 + ranks[1..].iter().take_while(is_path).count();
        ranks.drain(..path);
    }
    let is_pocket = |part: &&str| {
        part.len() != size.width() as usize
            && part.chars().all(|c| piece(c).is_some_and(|held| held.role != Role::King))
    };
    if ranks.len() == size.height() as usize + 1 && ranks.last().is_some_and(is_pocket) {
        ranks.pop();
    }
    ranks
}
