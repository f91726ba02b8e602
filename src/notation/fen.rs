//! Positions in and out. Finding the board field is lenient; the field itself is checked strictly.

use std::fmt;
use std::ops::Range;

use super::error::{Cause, ParseError};
use super::{clean, percent_decoded, split_run};
use crate::board::{Board, Color, Piece, Role, Size, Square};

/// A whole FEN. It prints all six fields, as other chess programs expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fen {
    pub board: Board,
    /// Castling, en passant and the two move counts. No route depends on them; they are only handed back.
    game_fields: String,
}

impl Fen {
    /// The FEN of a position that no game led to.
    pub fn of(board: Board) -> Self {
        Self { board, game_fields: read_game_fields("") }
    }

    /// See [`Board::from_fen`].
    pub fn read(text: &str, size: Size) -> Result<Self, ParseError> {
        // The first pass enforces the length limit; the second cleans what was percent-encoded.
        let text = close_up_slashes(&clean(&percent_decoded(&clean(text)?))?);
        let text = without_current_position(&text).unwrap_or(text).replace("1/2-1/2", " ");
        let words = text.split(|c| " \n\"'`_+&?#=:;,[](){}<>*".contains(c));
        let stated_turn = if text.to_ascii_lowercase().contains("black to ") { Color::Black } else { Color::White };
        let mut found: Option<Self> = None;
        let (mut most_ranks, mut nearest_miss) = (0, Cause::NoPosition);
        for word in words {
            let ranks = ranks_in(word, size);
            match (read_ranks(&ranks, size), &found) {
                (Ok(mut board), None) => {
                    let end = word.as_ptr().addr() + word.len() - text.as_ptr().addr();
                    let (turn, rest) = split_turn(&text[end..]).unwrap_or((stated_turn, ""));
                    board.set_turn(turn);
                    found = Some(Self { board, game_fields: read_game_fields(rest) });
                    // With one rank there is no slash to tell a position from the fields after it.
                    if size.height() == 1 {
                        break;
                    }
                }
                (Ok(board), Some(earlier)) if earlier.board.pieces() != board.pieces() => {
                    return Err(Cause::SeveralPositions.into());
                }
                (Err(fault), _) if ranks.len() > most_ranks && (ranks.len() > 1 || size.height() == 1) => {
                    (most_ranks, nearest_miss) = (ranks.len(), fault);
                }
                _ => {}
            }
        }
        // A game's dates and addresses have a few slashes too.
        let has_only_moves = most_ranks < 5 && pgn_tag(&text, "fen").is_none() && is_game(&text);
        found.ok_or(if has_only_moves { Cause::OnlyMoves } else { nearest_miss }.into())
    }

    /// What to tell whoever gave `text`, if it had a second position that was passed over.
    #[cfg(feature = "front-end")]
    pub fn remark_on(text: &str) -> Option<&'static str> {
        without_current_position(&clean(text).ok()?)
            .map(|_| "Took the FEN tag, where the game starts. For where it ends, give just its CurrentPosition tag.")
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.board.placement(), self.board.turn_letter(), self.game_fields)
    }
}

impl Board {
    /// Reads the position in `text`, which must fit `size`.
    ///
    /// Only the FEN's board field and side to move are used, so the other fields may be missing or
    /// odd, and kings are optional. The FEN may stand in quotes, an EPD line, a PGN or an address.
    ///
    /// # Errors
    /// A [`ParseError`] that names the faulty rank, or says that the text has no position or several.
    ///
    /// ```
    /// use knights_travails::{Board, Size};
    ///
    /// let board = Board::from_fen("[FEN \"8/8/8/3q4/8/8/8/N7 w - - 0 1\"]", Size::STANDARD)?;
    /// assert_eq!(board.placement(), "8/8/8/3q4/8/8/8/N7");
    /// # Ok::<(), knights_travails::ParseError>(())
    /// ```
    pub fn from_fen(text: &str, size: Size) -> Result<Self, ParseError> {
        Ok(Fen::read(text, size)?.board)
    }

    /// The position as a FEN of all six fields. Walls are not part of it.
    ///
    /// A board keeps no castling rights, en passant square or move counts, so those are always `- - 0 1`.
    pub fn fen(&self) -> String {
        Fen::of(self.clone()).to_string()
    }

    /// The pieces as a FEN's board field. Walls are not part of it.
    pub fn placement(&self) -> String {
        let size = self.size();
        let mut pieces = self.pieces().iter().peekable();
        let mut field = String::new();
        let skip = |field: &mut String, squares: i32| {
            if squares > 0 {
                field.push_str(&squares.to_string());
            }
        };
        for y in (0..size.height()).rev() {
            let mut x = 0;
            while let Some(placed) = pieces.next_if(|placed| placed.square.y == y) {
                skip(&mut field, placed.square.x - x);
                field.push(placed.piece.letter());
                x = placed.square.x + 1;
            }
            skip(&mut field, size.width() - x);
            if y > 0 {
                field.push('/');
            }
        }
        field
    }

    pub(crate) fn turn_letter(&self) -> char {
        if self.turn() == Color::White { 'w' } else { 'b' }
    }
}

/// Where the tag is in `text`. Its `name` is in lower case.
fn pgn_tag(text: &str, name: &str) -> Option<Range<usize>> {
    let start = text.to_ascii_lowercase().find(&format!("[{name} "))?;
    Some(start..start + text[start..].find(']')? + 1)
}

/// chess.com adds a tag for a game's last position. Beside a FEN tag, it gives way.
fn without_current_position(text: &str) -> Option<String> {
    let tag = pgn_tag(text, "fen").and(pgn_tag(text, "currentposition"))?;
    Some([&text[..tag.start], &text[tag.end..]].concat())
}

fn is_game(text: &str) -> bool {
    let opens_with_move =
        |rest: &str| matches!(rest.trim_start().as_bytes(), [b'a'..=b'h', b'3' | b'4', ..] | [b'N', ..]);
    pgn_tag(text, "event").is_some() || text.split("1.").skip(1).any(opens_with_move)
}

fn role_letter(role: Role) -> char {
    match role {
        Role::Pawn => 'p',
        Role::Knight => 'n',
        Role::Bishop => 'b',
        Role::Rook => 'r',
        Role::Queen => 'q',
        Role::King => 'k',
    }
}

impl Piece {
    /// Its letter in a FEN, which is a capital for White.
    pub(crate) fn letter(self) -> char {
        let letter = role_letter(self.role);
        if self.color == Color::White { letter.to_ascii_uppercase() } else { letter }
    }
}

fn piece(letter: char) -> Option<Piece> {
    let role = Role::ALL.into_iter().find(|&role| role_letter(role) == letter.to_ascii_lowercase())?;
    Some(Piece::new(if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, role))
}

/// Mends a field that was spaced out, wrapped at a slash, or escaped for JSON.
fn close_up_slashes(text: &str) -> String {
    let parts: Vec<&str> = text.split('/').collect();
    let mut closed = String::with_capacity(text.len());
    for (place, part) in parts.iter().enumerate() {
        let trimmed = part.trim_ascii().trim_end_matches('\\');
        // After a trailing slash comes the side to move, which is not another rank.
        let first_word = split_run(trimmed, u8::is_ascii_alphanumeric).0;
        let is_turn = place + 1 == parts.len() && part.starts_with(' ') && matches!(first_word, "w" | "b");
        if place > 0 {
            closed.push(if is_turn { ' ' } else { '/' });
        }
        closed.push_str(trimmed);
    }
    closed
}

/// The parts of `word` that are meant as ranks: not an address's host and path, nor a crazyhouse pocket.
fn ranks_in(word: &str, size: Size) -> Vec<&str> {
    let mut ranks: Vec<&str> = word.trim_end_matches(['.', '\\']).split('/').filter(|rank| !rank.is_empty()).collect();
    if ranks.first().is_some_and(|host| host.contains('.') && host.contains(['c', 'o'])) {
        let is_path = |part: &&&str| part.chars().filter(|&c| !c.is_ascii_digit() && piece(c).is_none()).count() > 1;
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

fn read_ranks(ranks: &[&str], size: Size) -> Result<Board, Cause> {
    if ranks.len() != size.height() as usize {
        return Err(Cause::RankCount { found: ranks.len(), size });
    }
    let mut pieces = Vec::new();
    for (rank, y) in ranks.iter().zip((0..size.height()).rev()) {
        let mut x = 0i32;
        let mut rest = *rank;
        while let Some(c) = rest.chars().next() {
            let (digits, after) = split_run(rest, u8::is_ascii_digit);
            if digits.is_empty() {
                rest = &rest[c.len_utf8()..];
                // A tilde marks a promoted piece in crazyhouse.
                if c != '~' {
                    let unknown = Cause::NotAPiece { letter: c, rank: y + 1 };
                    pieces.push((Square::new(x, y), piece(c).ok_or(unknown)?));
                    x = x.saturating_add(1);
                }
            } else {
                x = x.saturating_add(empty_squares(digits, size));
                rest = after;
            }
        }
        if x != size.width() {
            return Err(Cause::RankLength { rank: y + 1, found: x as usize, expected: size.width() });
        }
    }
    let mut board = Board::new(size);
    for (square, piece) in pieces {
        board.put_piece(square, piece).map_err(Cause::Board)?;
    }
    Ok(board)
}

/// Some programs write three empty squares as `111`; only on wide boards is that one number.
fn empty_squares(digits: &str, size: Size) -> i32 {
    if size.width() < 10 && !digits.contains('0') {
        digits.bytes().map(|digit| i32::from(digit - b'0')).sum()
    } else {
        digits.parse().unwrap_or(i32::MAX)
    }
}

/// Splits off the side to move, which opens `rest` after any crazyhouse pocket.
fn split_turn(rest: &str) -> Option<(Color, &str)> {
    let after_pocket = rest.strip_prefix('[').map(|pocket| split_run(pocket, u8::is_ascii_alphabetic).1);
    let field = split_run(after_pocket.unwrap_or(rest), |byte| b"] \n_+,;\"".contains(byte)).1;
    let (side, rest) = split_run(field, u8::is_ascii_alphanumeric);
    match side.to_ascii_lowercase().as_str() {
        "w" | "white" => Some((Color::White, rest)),
        "b" | "black" => Some((Color::Black, rest)),
        _ => None,
    }
}

/// The four fields that open `rest`. From the first that is missing or odd, they are those of a new game.
fn read_game_fields(rest: &str) -> String {
    let fields = split_run(rest, |byte| byte.is_ascii_alphanumeric() || b"- _+".contains(byte)).0;
    let mut words = fields.split([' ', '_', '+']).filter(|word| !word.is_empty()).peekable();
    let mut next = |is_valid: fn(&str) -> bool, default| words.next_if(|word| is_valid(word)).unwrap_or(default);
    let is_count = |word: &str| word.parse::<u16>().is_ok();
    let is_en_passant = |word: &str| matches!(word.as_bytes(), b"-" | [b'a'..=b'h', b'3' | b'6']);
    [next(is_castling, "-"), next(is_en_passant, "-"), next(is_count, "0"), next(is_count, "1")].join(" ")
}

/// Chess960 names the rooks by their files. Without a capital among them, that is likelier to be a word.
fn is_castling(word: &str) -> bool {
    let is_files = word.len() <= 4
        && word.contains(char::is_uppercase)
        && word.chars().all(|c| matches!(c, 'A'..='H' | 'a'..='h'));
    word == "-" || is_files || word.chars().all(|c| "KQkq".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pgn_gives_its_fen_tag_or_says_where_to_get_one() {
        let both = "[CurrentPosition \"8/8/8/8/8/1N6/8/8 b\"]\n[FEN \"8/8/8/8/8/8/8/N7 w\"]\n1. Nb3 1/2-1/2";
        assert_eq!(Fen::read(both, Size::STANDARD).unwrap().to_string(), "8/8/8/8/8/8/8/N7 w - - 0 1");
        #[cfg(feature = "front-end")]
        assert!(Fen::remark_on(both).is_some() && Fen::remark_on(both.lines().next().unwrap()).is_none());
        for (text, cause) in [
            ("1. e4 e5 2. Nf3 1/2-1/2", Cause::OnlyMoves),
            ("[Event \"Club\"]\n[Date \"2024/01/02\"]\n\n1.d4 d5 *", Cause::OnlyMoves),
            ("1/2-1/2", Cause::NoPosition),
            ("[FEN \"8/8/8\"] 1. e4", Cause::RankCount { found: 3, size: Size::STANDARD }),
        ] {
            assert_eq!(Fen::read(text, Size::STANDARD), Err(cause.into()), "{text}");
        }
    }

    #[test]
    fn the_game_fields_are_handed_back() {
        let board = "r3k2r/8/8/8/4P3/8/8/R3K1NR";
        for (text, expected) in [
            (format!("{board} b KQkq e3 0 12"), "b KQkq e3 0 12"),
            (format!("[FEN \"{board} w Kq – 3 40\"]\n1. e5"), "w Kq - 3 40"),
            (format!("https://lichess.org/analysis/{board}_w_KQkq_-_2_9?color=white"), "w KQkq - 2 9"),
            (format!("?fen={board}%20w%20HAha%20-%200%201&tab=2"), "w HAha - 0 1"),
            (format!("{board} w KQ - bm Nf3; id \"7\";"), "w KQ - 0 1"),
            (format!("{board} w\n12 other lines"), "w - - 0 1"),
            (format!("{board} black had 3 ideas"), "b - - 0 1"),
            (board.into(), "w - - 0 1"),
        ] {
            assert_eq!(Fen::read(&text, Size::STANDARD).unwrap().to_string(), format!("{board} {expected}"), "{text}");
        }
    }
}
