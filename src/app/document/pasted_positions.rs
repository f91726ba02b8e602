use std::rc::Rc;

use crate::app::persistence::{Fields, write_fields};
use crate::board::Board;
use crate::notation::Fen;

const KEPT: usize = 20;

/// The FENs that the visitor has given, oldest first.
///
/// Their castling, en passant and move fields are no part of a problem or its link. They are looked
/// up by position, so they lapse when it is edited and return with Undo or Back.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PastedPositions(Rc<Vec<Fen>>);

impl PastedPositions {
    pub fn remember(&mut self, fen: Fen) {
        let fens = Rc::make_mut(&mut self.0);
        fens.retain(|known| !known.board.has_position_of(&fen.board));
        if fens.len() == KEPT {
            fens.remove(0);
        }
        fens.push(fen);
    }

    pub fn fen_of(&self, board: &Board) -> Fen {
        let pasted = self.0.iter().find(|fen| fen.board.has_position_of(board));
        pasted.cloned().unwrap_or_else(|| Fen::of(board.clone()))
    }

    pub fn load(&mut self, text: &str) {
        let read = |entry: &str| {
            let (size, fen) = entry.split_once(' ')?;
            Fen::read(fen, size.parse().ok()?).ok()
        };
        self.0 =
            Rc::new(Fields(text).all("fen").filter_map(|entry| read(&entry)).take(KEPT).collect());
    }

    pub fn write(&self) -> String {
        let fields: Vec<_> =
            self.0.iter().map(|fen| ("fen", format!("{} {fen}", fen.board.size()))).collect();
        write_fields(&fields)
    }
}
