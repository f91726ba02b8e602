//! Positions in and out. Finding the board field is lenient; the field itself is checked strictly.

mod castling;
mod game_fields;
mod placement;
mod surroundings;

use std::fmt;

use super::error::{ParseError, ParseErrorDetail, ParseErrorKind};
use super::{clean, percent_decoded};
use crate::board::{Board, Color, Size};
use game_fields::{GameFields, split_turn};
pub(super) use placement::piece;
use placement::{read_ranks, size_of};
use surroundings::{close_up_slashes, is_game, pgn_tag, ranks_in, without_current_position};

/// A whole FEN. It prints all six fields, as other chess programs expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fen {
    pub board: Board,
    /// No route depends on these.
    pub game_fields: GameFields,
}

impl Fen {
    /// The FEN of a position that no game led to.
    pub fn of(board: Board) -> Self {
        Self { board, game_fields: GameFields::read("") }
    }

    /// See [`Board::from_fen`].
    pub fn read(text: &str, size: Size) -> Result<Self, ParseError> {
        let text = tidied(text)?;
        let stated_turn = if text.to_ascii_lowercase().contains("black to ") {
            Color::Black
        } else {
            Color::White
        };
        let mut found: Option<Self> = None;
        let mut most_ranks = 0;
        let mut nearest_miss = ParseErrorDetail::NoPosition;
        for word in words(&text) {
            let ranks = ranks_in(word, size);
            match (read_ranks(&ranks, size), &found) {
                (Ok(mut board), None) => {
                    let end = word.as_ptr().addr() + word.len() - text.as_ptr().addr();
                    let (turn, rest) = split_turn(&text[end..]).unwrap_or((stated_turn, ""));
                    board.set_turn(turn);
                    found = Some(Self { board, game_fields: GameFields::read(rest) });
                    // With one rank there is no slash to tell a position from the fields after it.
                    if size.height() == 1 {
                        break;
                    }
                }
                (Ok(board), Some(earlier)) if earlier.board.pieces() != board.pieces() => {
                    return Err(ParseErrorDetail::SeveralPositions.into());
                }
                (Err(fault), _)
                    if ranks.len() > most_ranks && (ranks.len() > 1 || size.height() == 1) =>
                {
                    most_ranks = ranks.len();
                    nearest_miss = fault;
                }
                _ => {}
            }
        }
        // A game's dates and addresses have a few slashes too.
        let has_only_moves = most_ranks < 5 && pgn_tag(&text, "fen").is_none() && is_game(&text);
        found.ok_or(if has_only_moves { ParseErrorDetail::OnlyMoves } else { nearest_miss }.into())
    }

    /// Reads the position for a board of `size` if it fits that, and otherwise for the board that it
    /// does fit.
    pub fn read_at_own_size(text: &str, size: Size) -> Result<Self, ParseError> {
        let refusal = match Self::read(text, size) {
            Ok(fen) => return Ok(fen),
            Err(refusal) => refusal,
        };
        let own_size =
            words(&tidied(text)?).find_map(|word| size_of(&ranks_in(word, Size::STANDARD)));
        match (Self::read(text, Size::STANDARD), own_size) {
            (Ok(fen), _) => Ok(fen),
            (Err(_), Some(own_size)) => Self::read(text, own_size),
            (Err(fault), None) if matches!(fault.kind(), ParseErrorKind::BadRank(_)) => Err(fault),
            (Err(_), None) => Err(refusal),
        }
    }
}

fn tidied(text: &str) -> Result<String, ParseError> {
    // The first pass enforces the length limit; the second cleans what was percent-encoded.
    let text = close_up_slashes(&clean(&percent_decoded(&clean(text)?))?);
    Ok(without_current_position(&text).unwrap_or(text).replace("1/2-1/2", " "))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| " \n\"'`_+&?#=:;,[](){}<>*".contains(c))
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
    /// A [`ParseError`] that names the faulty rank, or says that the text has no position or
    /// several.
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
    /// A board keeps no castling rights, en passant square or move counts, so those are always `- -
    /// 0 1`.
    pub fn fen(&self) -> String {
        Fen::of(self.clone()).to_string()
    }

    pub(crate) fn turn_letter(&self) -> char {
        if self.turn() == Color::White { 'w' } else { 'b' }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pgn_gives_its_fen_tag_or_says_where_to_get_one() {
        let both = "[CurrentPosition \"8/8/8/8/8/1N6/8/8 b\"]\n[FEN \"8/8/8/8/8/8/8/N7 w\"]\n1. Nb3 1/2-1/2";
        assert_eq!(
            Fen::read(both, Size::STANDARD).unwrap().to_string(),
            "8/8/8/8/8/8/8/N7 w - - 0 1"
        );
        for (text, cause) in [
            ("1. e4 e5 2. Nf3 1/2-1/2", ParseErrorDetail::OnlyMoves),
            ("[Event \"Club\"]\n[Date \"2024/01/02\"]\n\n1.d4 d5 *", ParseErrorDetail::OnlyMoves),
            ("1/2-1/2", ParseErrorDetail::NoPosition),
            (
                "[FEN \"8/8/8\"] 1. e4",
                ParseErrorDetail::RankCount { found: 3, size: Size::STANDARD },
            ),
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
            (
                format!("https://lichess.org/analysis/{board}_w_KQkq_-_2_9?color=white"),
                "w KQkq - 2 9",
            ),
            (format!("?fen={board}%20w%20HAha%20-%200%201&tab=2"), "w HAha - 0 1"),
            (format!("{board} w KQ - bm Nf3; id \"7\";"), "w KQ - 0 1"),
            (format!("{board} w\n12 other lines"), "w - - 0 1"),
            (format!("{board} black had 3 ideas"), "b - - 0 1"),
            (board.into(), "w - - 0 1"),
        ] {
            assert_eq!(
                Fen::read(&text, Size::STANDARD).unwrap().to_string(),
                format!("{board} {expected}"),
                "{text}"
            );
        }
    }
}
