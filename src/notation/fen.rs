//! Positions in and out. Finding the board field is lenient; the field itself is checked strictly.

use super::text::{ParseError, clean, counted, percent_decoded, split_run};
use crate::board::{Board, Color, Piece, Role, Size, Square};

const LETTERS: &[u8; 6] = b"pnbrqk";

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
        // The first pass enforces the length limit; the second cleans what was percent-encoded.
        let text = close_up_slashes(&clean(&percent_decoded(&clean(text)?))?);
        let words = text.split(|c| " \n\"'`_+&?#=:;,[](){}<>*".contains(c));
        let says_black = text.as_bytes().windows(9).any(|words| words.eq_ignore_ascii_case(b"black to "));
        let stated_turn = if says_black { Color::Black } else { Color::White };
        let mut found: Option<Self> = None;
        let mut nearest_miss = (0, no_position());
        for word in words {
            let ranks = ranks_in(word, size);
            match read_ranks(&ranks, size) {
                Ok(mut board) => {
                    let end = word.as_ptr().addr() + word.len() - text.as_ptr().addr();
                    board.turn = read_turn(&text[end..]).unwrap_or(stated_turn);
                    if found.as_ref().is_some_and(|earlier| earlier.pieces() != board.pieces()) {
                        return Err(ParseError("The text holds more than one position. Give just one.".into()));
                    }
                    found.get_or_insert(board);
                    // With one rank there is no slash to tell a position from the fields after it.
                    if size.height() == 1 {
                        break;
                    }
                }
                Err(fault) if ranks.len() > nearest_miss.0 && (ranks.len() > 1 || size.height() == 1) => {
                    nearest_miss = (ranks.len(), fault);
                }
                Err(_) => {}
            }
        }
        found.ok_or(nearest_miss.1)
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
                field.push(letter(placed.piece));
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
        if self.turn == Color::White { 'w' } else { 'b' }
    }

    /// All six fields, as other chess programs expect.
    pub(crate) fn fen(&self) -> String {
        format!("{} {} - - 0 1", self.placement(), self.turn_letter())
    }
}

fn no_position() -> ParseError {
    ParseError(
        "The text holds no position. Give a FEN such as 8/8/8/3q4/8/8/8/N7, or an address that contains one: \
         games are not fetched or played through."
            .into(),
    )
}

fn letter(piece: Piece) -> char {
    let letter = char::from(LETTERS[piece.role as usize]);
    if piece.color == Color::White { letter.to_ascii_uppercase() } else { letter }
}

fn piece(letter: char) -> Option<Piece> {
    let role = LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_lowercase())?;
    Some(Piece::new(if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, Role::ALL[role]))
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

fn read_ranks(ranks: &[&str], size: Size) -> Result<Board, ParseError> {
    if ranks.len() != size.height() as usize {
        let (found, expected) = (counted(ranks.len(), "rank"), size.height());
        return Err(ParseError(format!("The position has {found} where {expected} are expected on the {size} board.")));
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
                    let unknown = || {
                        ParseError(format!("'{c}' in rank {} is not a piece. Use K, Q, R, B, N, P and digits.", y + 1))
                    };
                    pieces.push((Square::new(x, y), piece(c).ok_or_else(unknown)?));
                    x = x.saturating_add(1);
                }
            } else {
                x = x.saturating_add(empty_squares(digits, size));
                rest = after;
            }
        }
        if x != size.width() {
            let (rank, found, expected) = (y + 1, counted(x as usize, "square"), size.width());
            return Err(ParseError(format!("The position's rank {rank} has {found} where {expected} are expected.")));
        }
    }
    let mut board = Board::new(size);
    for (square, piece) in pieces {
        board.put(square, piece);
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

/// The side to move is the field that opens `rest`, after any crazyhouse pocket.
fn read_turn(rest: &str) -> Option<Color> {
    let after_pocket = rest.strip_prefix('[').map(|pocket| split_run(pocket, u8::is_ascii_alphabetic).1);
    let field = split_run(after_pocket.unwrap_or(rest), |byte| b"] \n_+,;\"".contains(byte)).1;
    let side = split_run(field, u8::is_ascii_alphanumeric).0;
    [Color::White, Color::Black]
        .into_iter()
        .find(|color| side.eq_ignore_ascii_case(color.name()) || side.eq_ignore_ascii_case(&color.name()[..1]))
}
