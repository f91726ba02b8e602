//! Picks a game's main line out of its tags, comments, variations and glyphs.

use super::written_move::WrittenMove;
use crate::notation::split_run;

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

// Where each side's first move can land, counted from 0.
const WHITES_FIRST_RANKS: [i32; 2] = [2, 3];
const BLACKS_FIRST_RANKS: [i32; 2] = [4, 5];

#[derive(Default)]
pub(super) struct GameText<'a> {
    pub fen: Option<&'a str>,
    pub variant: &'a str,
    pub moves: Vec<&'a str>,
    pub has_more_games: bool,
}

enum Token<'a> {
    Tag { name: &'a str, value: &'a str },
    Word(&'a str),
}

impl<'a> GameText<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut game = Self::default();
        let mut has_ended = false;
        let tokens = main_line_tokens(text);
        for token in &tokens[start_of_game(&tokens)..] {
            match *token {
                Token::Tag { .. } if has_ended || !game.moves.is_empty() => {
                    game.has_more_games = true;
                    break;
                }
                Token::Tag { name, value } if name.eq_ignore_ascii_case("fen") => {
                    game.fen = Some(value)
                }
                Token::Tag { name: "Variant", value } => game.variant = value,
                Token::Tag { .. } => {}
                Token::Word(word) if has_ended => game.has_more_games |= word.starts_with("1."),
                Token::Word(word) if RESULTS.contains(&word) => has_ended = true,
                Token::Word(word) => game.moves.extend(move_in(word)),
            }
        }
        game
    }
}

/// A game begins at a tag or at move 1, after whatever a person wrote above it. With neither, the
/// text has to begin with a first move and its reply.
fn start_of_game(tokens: &[Token]) -> usize {
    let written_at = |index: usize| match tokens.get(index) {
        Some(Token::Word(word)) => WrittenMove::read(move_in(word)?),
        _ => None,
    };
    let is_start = |&index: &usize| match tokens[index] {
        Token::Tag { .. } => true,
        Token::Word("1." | "1") => written_at(index + 1).is_some(),
        Token::Word(word) => word.starts_with("1.") && written_at(index).is_some(),
    };
    let lands_on = |index, ranks: [i32; 2]| match written_at(index) {
        Some(WrittenMove::Step(step)) => ranks.contains(&step.to.y),
        _ => false,
    };
    let opens_with_two_moves = lands_on(0, WHITES_FIRST_RANKS) && lands_on(1, BLACKS_FIRST_RANKS);
    let is_a_position =
        |token: &Token| matches!(token, Token::Word(word) if word.matches('/').count() >= 7);
    match (0..tokens.len()).find(is_start) {
        // Moves under a bare FEN are notes on that position, and not a game from the start.
        Some(start) if tokens[..start].iter().any(is_a_position) => tokens.len(),
        Some(start) => start,
        None if opens_with_two_moves => 0,
        None => tokens.len(),
    }
}

/// `word` without its move number and its glyphs. `None` if that is all that it has.
fn move_in(word: &str) -> Option<&str> {
    let (_, after_number) = split_run(word, u8::is_ascii_digit);
    let is_numbered = after_number.is_empty() || after_number.starts_with('.');
    let word = if is_numbered { after_number.trim_start_matches('.') } else { word };
    let word = word.split(['$', '!', '?']).next()?.trim_end_matches("e.p.");
    let word = word.trim_end_matches([',', '.']);
    // N and TN mark a novelty.
    let is_remark = matches!(word, "ep" | "N" | "TN");
    (word == "--" || word.contains(char::is_alphanumeric) && !is_remark).then_some(word)
}

fn main_line_tokens(text: &str) -> Vec<Token<'_>> {
    let after = |rest, end: char| str::split_once(rest, end).map_or("", |(_, after)| after);
    let mut tokens = Vec::new();
    let mut open_variations = 0usize;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let others = &rest[first.len_utf8()..];
        rest = match first {
            '{' => after(others, '}'),
            ';' | '%' => after(others, '\n'),
            '(' => {
                open_variations += 1;
                others
            }
            ')' => {
                open_variations = open_variations.saturating_sub(1);
                others
            }
            '[' => match read_tag(others) {
                Some((tag, after_tag)) => {
                    open_variations = 0;
                    tokens.push(tag);
                    after_tag
                }
                None => after(others, ']'),
            },
            ' ' | '\n' | '}' | ']' | '"' | '`' | '>' => others,
            _ => {
                let ends_word = |c| " \n{}()[];\"`".contains(c);
                let (word, after_word) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                if open_variations == 0 {
                    tokens.push(Token::Word(word));
                }
                after_word
            }
        };
    }
    tokens
}

/// The tag that follows a `[`, and the text after it. A value may hold quotes and brackets.
fn read_tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = split_run(text, |&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let rest = rest.trim_start().strip_prefix('"')?;
    let is_closing = |&(at, _): &(usize, &str)| {
        !rest[..at].ends_with('\\') && rest[at + 1..].trim_start().starts_with(']')
    };
    // A tag that is never closed takes the rest of the text.
    let Some((end, _)) = rest.match_indices('"').find(is_closing) else {
        return Some((Token::Tag { name, value: rest }, ""));
    };
    Some((Token::Tag { name, value: &rest[..end] }, &rest[end + 1..]))
}
