//! A game's main line, read from PGN, and a route written as PGN.

mod games;
mod route_pgn;
mod rules;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod words;
mod written_move;

pub(crate) use games::Games;
pub(crate) use route_pgn::RoutePgn;

use super::{Excerpt, Fen, ParseError};
use crate::board::{Color, Size};
use rules::MoveError;
use text::GameText;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The longest game on record has 538.
const MOST_PLIES: usize = 1000;

/// Their pieces move and capture as in chess. Each name is in lower case, with only its letters.
const KNOWN_VARIANTS: [&str; 13] = [
    "",
    "standard",
    "chess",
    "normal",
    "classical",
    "freestyle",
    "freestylechess",
    "fischerrandomchess",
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
    /// It has a FEN.
    pub is_set_up: bool,
    /// Where to show it first: at its FEN if it has one, and otherwise at its end.
    pub opening_ply: usize,
    /// Why the moves stop before the text does.
    pub fault: Option<String>,
    /// A sentence on moves or a position in its text that were not used.
    passed_over: Option<String>,
    /// What it holds in place of moves, if it is one of our own exports.
    pub route: Option<RoutePgn>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GameError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("This game is of the variant {0}, whose moves are not those of chess.")]
    Variant(Excerpt),
    /// It has no position of its own, and this is wrong with its first move.
    #[error("{0}")]
    NoMovePlayed(String),
}

impl Game {
    fn play(text: &GameText, size: Size) -> Result<Self, GameError> {
        let fen = text.tag("fen");
        let start = match fen {
            Some(fen) if text.moves.is_empty() => Fen::read_at_own_size(fen, size)?,
            _ => Fen::read(fen.unwrap_or(START), Size::STANDARD)?,
        };
        let mut game = Self {
            route: RoutePgn::in_game(text, &start),
            positions: vec![start],
            moves: Vec::new(),
            is_set_up: fen.is_some(),
            opening_ply: 0,
            fault: None,
            passed_over: text.passed_over(),
        };
        match unknown_variant(text) {
            Some(error) if !game.is_set_up => return Err(error),
            Some(error) if !text.moves.is_empty() => game.fault = Some(error.to_string()),
            _ => game.fault = game.play_all(&text.moves).err(),
        }
        if !game.is_set_up {
            if let Some(fault) = game.fault.take_if(|_| game.moves.is_empty()) {
                return Err(GameError::NoMovePlayed(fault));
            }
            game.opening_ply = game.moves.len();
        }
        Ok(game)
    }

    /// Stops at the first move that cannot be played, and says why.
    fn play_all(&mut self, moves: &[String]) -> Result<(), String> {
        for (ply, written) in moves.iter().enumerate() {
            let next = match ply {
                MOST_PLIES => Err(MoveError::GameTooLong),
                _ => self.positions[ply].after(written),
            };
            let name =
                |error| format!("Move {} {} {error}.", self.move_number(ply), Excerpt::of(written));
            let next = next.map_err(name)?;
            self.positions.push(next);
            self.moves.push(written.clone());
        }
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
        let mut remarks = Vec::from_iter(self.passed_over.as_deref());
        if let Some(fault) = &self.fault {
            remarks.extend([fault, "The game is kept up to there."]);
        }
        remarks.join(" ")
    }

    /// Whether it has arrows that go from hop to hop, in place of moves.
    pub fn has_route(&self) -> bool {
        self.route.as_ref().is_some_and(|pgn| !pgn.route.is_empty())
    }
}

fn unknown_variant(text: &GameText) -> Option<GameError> {
    let variant = text.tag("variant")?;
    let name: String = variant.chars().filter(char::is_ascii_alphabetic).collect();
    let is_known = KNOWN_VARIANTS.contains(&name.to_ascii_lowercase().as_str());
    (!is_known).then(|| GameError::Variant(Excerpt::of(variant)))
}
