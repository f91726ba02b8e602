//! A game's main line, read from PGN, and a route written as PGN.

mod rules;
#[cfg(test)]
mod tests;
mod text;
mod writing;
mod written_move;

pub(crate) use writing::write_route_as_pgn;

use super::{Excerpt, Fen, ParseError, clean};
use crate::board::{Color, Size};
use rules::MoveError;
use text::GameText;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The longest game on record has 538.
const MOST_PLIES: usize = 1000;

/// Their pieces move and capture as in chess. Each name is in lower case, with only its letters.
const KNOWN_VARIANTS: [&str; 9] = [
    "",
    "standard",
    "chess",
    "normal",
    "fromposition",
    "fischerandom",
    "fischerrandom",
    "threecheck",
    "kingofthehill",
];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// The position at the start, then after each half-move.
    pub positions: Vec<Fen>,
    /// As they were written, without their glyphs.
    pub moves: Vec<String>,
    /// It has a FEN tag.
    pub is_set_up: bool,
    /// Why the moves stop before the text does.
    pub fault: Option<String>,
    pub has_more_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GameError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("This game is of the variant {0}, whose moves are not those of chess.")]
    Variant(Excerpt),
}

impl Game {
    /// The first game in `text`. `None` if that has no moves, though it may hold a position.
    pub fn read(text: &str) -> Result<Option<Self>, GameError> {
        let text = clean(text)?;
        let GameText { fen, variant, moves, has_more_games } = GameText::of(&text);
        if moves.is_empty() {
            return Ok(None);
        }
        let name: String = variant.chars().filter(char::is_ascii_alphabetic).collect();
        if !KNOWN_VARIANTS.contains(&name.to_ascii_lowercase().as_str()) {
            return Err(GameError::Variant(Excerpt::of(variant)));
        }
        let start = Fen::read(fen.unwrap_or(START), Size::STANDARD)?;
        let mut game = Self {
            positions: vec![start],
            moves: Vec::new(),
            is_set_up: fen.is_some(),
            fault: None,
            has_more_games,
        };
        for written in moves {
            if let Err(error) = game.play(written) {
                let number = game.move_number(game.moves.len());
                game.fault = Some(format!("Move {number} {} {error}.", Excerpt::of(written)));
                break;
            }
        }
        Ok(Some(game))
    }

    fn play(&mut self, written: &str) -> Result<(), MoveError> {
        if self.moves.len() == MOST_PLIES {
            return Err(MoveError::GameTooLong);
        }
        self.positions.push(self.positions[self.moves.len()].after(written)?);
        self.moves.push(written.into());
        Ok(())
    }

    /// "12." for the move that White makes from the position at `ply`, and "12…" for Black's.
    pub fn move_number(&self, ply: usize) -> String {
        let position = &self.positions[ply];
        let dots = if position.board.turn() == Color::White { "." } else { "…" };
        format!("{}{dots}", position.game_fields.move_number)
    }

    /// What was left out of the text, in sentences. It is empty if nothing was.
    pub fn remarks(&self) -> String {
        let mut remarks = Vec::new();
        if self.has_more_games {
            remarks.push("The text has several games, and this is the first.");
        }
        if let Some(fault) = &self.fault {
            remarks.extend([fault, "The game is kept up to there."]);
        }
        remarks.join(" ")
    }

    /// PGN that reads as these positions and moves. Each move is joined to its number, so that a
    /// stray mark before it cannot begin a comment.
    pub fn main_line(&self) -> String {
        let mut text = format!("[FEN \"{}\"]", self.positions[0]);
        for (ply, written) in self.moves.iter().enumerate() {
            text += &format!(" {}{written}", self.move_number(ply));
        }
        text
    }
}
