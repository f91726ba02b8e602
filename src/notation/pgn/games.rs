//! The games in a text. A lone position counts as a game with no moves.

use super::text::{GameText, games_in};
use super::words::with_piece_letters;
use super::{Game, GameError};
use crate::board::Size;
use crate::notation::error::ParseErrorDetail;
use crate::notation::{Fen, ParseError, clean, percent_decoded};

const LICHESS_PATH: &str = "/analysis/pgn/";
const LONGEST_TITLE: usize = 80;

/// None is played through until it is asked for.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Games {
    /// Some game has a move or a position.
    games: Vec<GameText>,
    /// The half-move that an address points at.
    stated_ply: Option<usize>,
}

impl Games {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        // The first pass enforces the length limit.
        let cleaned = clean(text)?;
        let (pgn, stated_ply) = in_lichess_address(&cleaned).unwrap_or((text.into(), None));
        let mut games = games_in(&clean(&with_piece_letters(&pgn))?);
        if games.iter().all(GameText::is_empty) {
            if Fen::read(&cleaned, Size::STANDARD) == Err(ParseErrorDetail::OnlyMoves.into()) {
                return Err(ParseErrorDetail::EmptyGame.into());
            }
            games = vec![GameText::of_position(&cleaned)];
        }
        Ok(Self { games, stated_ply })
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The first that has a move or a position.
    pub fn first(&self) -> usize {
        self.games.iter().position(|game| !game.is_empty()).unwrap_or(0)
    }

    /// "2. Carlsen – Nakamura". `index` counts from 0.
    pub fn name(&self, index: usize) -> String {
        match self.games[index].title() {
            Some(title) => {
                format!("{}. {}", index + 1, title.chars().take(LONGEST_TITLE).collect::<String>())
            }
            None => format!("Game {}", index + 1),
        }
    }

    /// A position is read for a board of `size` if it fits that, and otherwise for its own.
    pub fn play(&self, index: usize, size: Size) -> Result<Game, GameError> {
        let mut game = Game::play(&self.games[index], size)?;
        if let Some(ply) = self.stated_ply.filter(|&ply| ply <= game.moves.len()) {
            game.opening_ply = ply;
        }
        Ok(game)
    }
}

/// The PGN in an address such as `lichess.org/analysis/pgn/e4_e5#1`, and the half-move after its
/// `#`.
fn in_lichess_address(text: &str) -> Option<(String, Option<usize>)> {
    let (host, rest) = text.trim().split_once(LICHESS_PATH)?;
    // A game's tags may have such an address too.
    if host.contains('[') {
        return None;
    }
    let rest = rest.split_whitespace().next()?;
    let (rest, ply) = match rest.rsplit_once('#').map(|(rest, ply)| (rest, ply.parse())) {
        Some((rest, Ok(ply))) => (rest, Some(ply)),
        _ => (rest, None),
    };
    let moves = rest.split("?color=").next()?.replace(['_', '+'], " ");
    let pgn = percent_decoded(&moves);
    let number = if pgn.starts_with(['[', '1']) { "" } else { "1. " };
    Some((format!("{number}{pgn}"), ply))
}
