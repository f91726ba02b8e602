//! The games that the visitor has pasted. Like a FEN's other fields, they are no part of the
//! problem, and are found by the position on the board. So Undo and Back move through them too.

use std::rc::Rc;

use crate::app::persistence::{Fields, write_fields};
use crate::board::{Board, Size};
use crate::notation::{Game, Games};

const EARLIER_GAMES_KEPT: usize = 10;

/// One game of a pasted text.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PastedGame {
    pub text: Rc<str>,
    /// All the games of `text`.
    pub file: Rc<Games>,
    /// Which of them is chosen, from 0.
    pub index: usize,
    /// `None` if that one is refused. The others can still be chosen.
    pub game: Option<Rc<Game>>,
    /// The half-move that was last chosen.
    pub ply: usize,
}

impl PastedGame {
    /// `None` once the board has a position that the game has not.
    pub fn ply_on(&self, board: &Board) -> Option<usize> {
        let positions = &self.game.as_ref()?.positions;
        let plies = (0..positions.len()).filter(|&ply| positions[ply].board.has_position_of(board));
        // A position may come up more than once.
        plies.min_by_key(|ply| ply.abs_diff(self.ply))
    }

    fn read(stored: &str) -> Option<Self> {
        let fields = Fields(stored);
        let text: String = fields.get("pgn")?;
        let file = Games::read(&text).ok()?;
        let index = fields.get::<usize>("index").unwrap_or(0).min(file.count() - 1);
        let game = file.play(index, Size::STANDARD).ok().map(Rc::new);
        let last_ply = game.as_ref().map_or(0, |game| game.moves.len());
        let ply = fields.get::<usize>("ply")?.min(last_ply);
        Some(Self { text: text.into(), file: Rc::new(file), index, game, ply })
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PastedGames {
    pub open: Option<PastedGame>,
    /// Oldest first.
    earlier: Vec<PastedGame>,
}

impl PastedGames {
    pub fn replace_open(&mut self, next: Option<PastedGame>) {
        let closed = std::mem::replace(&mut self.open, next);
        self.earlier.extend(closed.filter(|closed| closed.game.is_some()));
        if self.earlier.len() > EARLIER_GAMES_KEPT {
            self.earlier.remove(0);
        }
    }

    /// Opens an earlier game again if it was left at the position on `board`, and the open one was
    /// not. Returns whether it did.
    pub fn return_to_game_left_at(&mut self, board: &Board) -> bool {
        let was_left_here = |pasted: &PastedGame| pasted.ply_on(board) == Some(pasted.ply);
        if self.open.as_ref().is_some_and(was_left_here) {
            return false;
        }
        let Some(place) = self.earlier.iter().rposition(was_left_here) else { return false };
        let returning = self.earlier.remove(place);
        self.replace_open(Some(returning));
        true
    }

    pub fn load(&mut self, stored: &str) {
        self.open = PastedGame::read(stored);
    }

    /// Only the open game is stored.
    pub fn write(&self) -> String {
        let Some(PastedGame { text, index, ply, .. }) = &self.open else { return String::new() };
        write_fields(&[
            ("pgn", text.to_string()),
            ("index", index.to_string()),
            ("ply", ply.to_string()),
        ])
    }
}
