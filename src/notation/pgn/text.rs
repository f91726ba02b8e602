//! Parts a text into games, each with its tags and the moves of its main line.

use super::tokens::{PgnToken, tokens};
use super::words::{is_novelty, move_in};
use super::written_move::WrittenMove;

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

// Where each side's first move can land, counted from 0.
const WHITES_FIRST_RANKS: [i32; 2] = [2, 3];
const BLACKS_FIRST_RANKS: [i32; 2] = [4, 5];

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct GameText {
    /// Each name is in lower case.
    tags: Vec<(String, String)>,
    pub moves: Vec<String>,
    /// The comments before the first move.
    pub introduction: String,
    /// A sentence on moves that its punctuation hides.
    hidden_moves: Option<String>,
    has_ended: bool,
}

impl GameText {
    pub fn of_position(fen: &str) -> Self {
        let has_moves = has_numbered_move(&tokens(fen));
        let hidden_moves = has_moves.then(|| {
            "The moves beside the FEN were not played. For that, it must be in a [FEN] tag.".into()
        });
        Self { tags: vec![("fen".into(), fen.into())], hidden_moves, ..Self::default() }
    }

    /// `name` is in lower case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known == name)?;
        Some(value)
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.tag("fen").is_none()
    }

    /// A sentence on moves or a position that the game is read without.
    pub fn passed_over(&self) -> Option<String> {
        let positions = self.tag("fen").zip(self.tag("currentposition"));
        if self.moves.is_empty() && positions.is_some_and(|(start, end)| start != end) {
            let advice = "Took the FEN tag, where the game starts. For where it ends, give just \
                          its CurrentPosition tag.";
            return Some(advice.into());
        }
        self.hidden_moves.clone()
    }

    /// A chapter's name, the players, or the event.
    pub fn title(&self) -> Option<String> {
        let known =
            |name| self.tag(name).filter(|value| !value.trim_matches(['?', ' ']).is_empty());
        let title = match (known("chaptername"), known("white"), known("black")) {
            (Some(chapter), ..) => chapter.into(),
            (None, Some(white), Some(black)) => format!("{white} – {black}"),
            _ => known("event")?.to_owned(),
        };
        Some(title.replace("\\\"", "\"").replace("\\\\", "\\"))
    }

    fn is_followed_by(&self, token: PgnToken, following: &[PgnToken]) -> bool {
        match token {
            PgnToken::Tag { name, .. } => {
                let is_repeated = ["event", "fen"]
                    .iter()
                    .any(|&once| name.eq_ignore_ascii_case(once) && self.tag(once).is_some());
                self.has_ended || !self.moves.is_empty() || is_repeated
            }
            _ => self.has_ended && is_first_move(token, following),
        }
    }

    fn take(&mut self, token: PgnToken, following: &[PgnToken]) {
        match token {
            PgnToken::Tag { name, value } => {
                self.tags.push((name.to_ascii_lowercase(), value.into()))
            }
            _ if self.has_ended => {}
            PgnToken::Word(word) if RESULTS.contains(&word) => self.has_ended = true,
            PgnToken::Word(word) => {
                let is_move = |word: &&str| !is_novelty(word, first_word(following));
                self.moves.extend(move_in(word).filter(is_move).map(String::from));
            }
            PgnToken::Comment(comment) if self.moves.is_empty() => self.introduction += comment,
            PgnToken::Comment(_) => {}
            PgnToken::RestOfLine(line) => {
                let first = line.split(' ').find_map(move_in);
                if first.and_then(|first| WrittenMove::read(first).ok()).is_some() {
                    self.hidden_moves = Some(
                        "A semicolon begins a comment, so the moves after it on its line were not played.".into(),
                    );
                }
            }
            PgnToken::Unclosed(mark) => {
                self.hidden_moves =
                    Some(format!("A {mark} is never closed, so no move after it was played."));
            }
        }
    }
}

pub(super) fn games_in(text: &str) -> Vec<GameText> {
    let tokens = tokens(text);
    let mut games: Vec<GameText> = Vec::new();
    for at in start_of_games(&tokens)..tokens.len() {
        let following = &tokens[at + 1..];
        match games.last_mut() {
            Some(game) if !game.is_followed_by(tokens[at], following) => {
                game.take(tokens[at], following)
            }
            _ => {
                let mut game = GameText::default();
                game.take(tokens[at], following);
                games.push(game);
            }
        }
    }
    games
}

fn first_word<'a>(tokens: &[PgnToken<'a>]) -> Option<&'a str> {
    if let Some(PgnToken::Word(word)) = tokens.first() { Some(word) } else { None }
}

/// The move that `token` numbers, whether or not there is a space between them.
fn numbered_move<'a>(token: PgnToken<'a>, following: &[PgnToken<'a>]) -> Option<&'a str> {
    let PgnToken::Word(word) = token else { return None };
    let has_number = word.starts_with(|mark: char| mark.is_ascii_digit());
    move_in(word).or_else(|| move_in(first_word(following)?)).filter(|_| has_number)
}

/// A move that is not understood counts too, so that it can be named.
fn is_first_move(token: PgnToken, following: &[PgnToken]) -> bool {
    let is_one = matches!(token, PgnToken::Word(word) if word == "1" || word.starts_with("1."));
    let is_like_move = |written: &str| {
        let ends_in_rank = written.ends_with(['3', '4']) && written.chars().count() <= 6;
        ends_in_rank && written.contains(char::is_alphabetic) || WrittenMove::read(written).is_ok()
    };
    is_one && numbered_move(token, following).is_some_and(is_like_move)
}

fn has_numbered_move(tokens: &[PgnToken]) -> bool {
    (0..tokens.len()).any(|at| {
        let following = &tokens[at + 1..];
        let written = match tokens[at] {
            PgnToken::Word("moves") => first_word(following),
            PgnToken::Word(word) if word.contains('.') => numbered_move(tokens[at], following),
            _ => None,
        };
        written.is_some_and(|written| WrittenMove::read(written).is_ok())
    })
}

/// A game begins at a tag or at move 1, after whatever a person wrote above it. With neither, the
/// text has to begin with a first move and its reply.
fn start_of_games(tokens: &[PgnToken]) -> usize {
    let is_start = |&at: &usize| {
        matches!(tokens[at], PgnToken::Tag { .. }) || is_first_move(tokens[at], &tokens[at + 1..])
    };
    let lands_on = |at: usize, ranks: [i32; 2]| {
        let written = tokens.get(at..).and_then(first_word).and_then(move_in);
        matches!(written.map(WrittenMove::read), Some(Ok(WrittenMove::Step(step))) if ranks.contains(&step.to.y))
    };
    let opens_with_two_moves = lands_on(0, WHITES_FIRST_RANKS) && lands_on(1, BLACKS_FIRST_RANKS);
    let is_a_position =
        |token: &PgnToken| matches!(token, PgnToken::Word(word) if word.matches('/').count() >= 7);
    match (0..tokens.len()).find(is_start) {
        // Moves under a bare FEN are notes on that position, and not a game from the start.
        Some(start) if tokens[..start].iter().any(is_a_position) => tokens.len(),
        Some(start) => start,
        None if opens_with_two_moves => 0,
        None => tokens.len(),
    }
}
