use std::rc::Rc;

use crate::app::stored::{Fields, write_fields};
use crate::board::Board;
use crate::notation::Game;

/// The game that the visitor has pasted. Like a FEN's other fields, it is no part of the problem,
/// and is found by the position on the board. So Undo and Back move through it too.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PastedGame {
    pub game: Rc<Game>,
    /// The half-move that was last chosen.
    pub ply: usize,
}

impl PastedGame {
    /// `None` once the board has a position that the game has not.
    pub fn ply_on(&self, board: &Board) -> Option<usize> {
        let positions = &self.game.positions;
        let plies = (0..positions.len()).filter(|&ply| positions[ply].board.has_position_of(board));
        // A position may come up more than once.
        plies.min_by_key(|ply| ply.abs_diff(self.ply))
    }

    pub fn read(text: &str) -> Option<Self> {
        let fields = Fields(text);
        let game = Game::read(&fields.get::<String>("pgn")?).ok()??;
        let ply = fields.get::<usize>("ply")?.min(game.moves.len());
        Some(Self { game: Rc::new(game), ply })
    }

    pub fn write(&self) -> String {
        write_fields(&[("pgn", self.game.main_line()), ("ply", self.ply.to_string())])
    }
}
