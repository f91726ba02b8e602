//! Changing the board itself. Only the editor's controls and "Play these moves" do that.

use std::fmt;
use std::rc::Rc;

use super::{EditError, End, Ends, Problem};
use crate::board::{Board, Color, Piece, Size, Square, Traveller};
use crate::notation::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    ToggleWall(Square),
    /// Puts the piece down, or takes it away if it is there already.
    TogglePiece(Square, Piece),
    Erase(Square),
    SetPosition(Board),
    Resize(Size),
    SetTurn(Color),
    SetSafe(bool),
    /// The knight goes to its target for good, and takes what stands there.
    PlayMoves,
    ClearWalls,
    ClearPieces,
    Reset,
}

/// Something for which an edit left no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    End(End, Square),
    Walls(usize),
    Pieces(usize),
}

impl Edit {
    pub(super) fn apply(self, problem: &mut Problem) -> Result<Vec<Loss>, EditError> {
        let (board, ends) = (Rc::make_mut(&mut problem.board), &mut problem.ends);
        let mut losses = Vec::new();
        match self {
            Self::ToggleWall(square) if board.is_wall(square) => board.clear(square),
            Self::ToggleWall(square) => add_wall(board, *ends, square)?,
            Self::TogglePiece(square, piece) if board.piece_at(square) != Some(piece) => board.put(square, piece),
            Self::TogglePiece(square, _) | Self::Erase(square) => {
                ends.from.take_if(|from| *from == square && board.has_knight_on(square));
                board.clear(square);
            }
            Self::SetPosition(position) => {
                // Keeping any other start would add a knight that is not in the position.
                if ends.from.is_some_and(|from| !position.has_knight_on(from)) {
                    *ends = Ends::default();
                }
                losses.extend(replace_board(board, position));
            }
            Self::Resize(size) => losses = resize(board, size),
            Self::SetTurn(color) => board.turn = color,
            Self::SetSafe(safe) => problem.safe = safe,
            Self::PlayMoves => play_moves(board, ends),
            Self::ClearWalls => board.clear_walls(),
            Self::ClearPieces => board.clear_pieces(),
            Self::Reset => *problem = Problem::default(),
        }
        Ok(drop_invalid_ends(problem).chain(losses).collect())
    }
}

fn add_wall(board: &mut Board, ends: Ends, square: Square) -> Result<(), EditError> {
    match Some(square) {
        start if start == ends.from => Err(EditError::WallOnEnd(End::Start, square)),
        target if target == ends.to => Err(EditError::WallOnEnd(End::Target, square)),
        _ => Ok(board.add_wall(square)?),
    }
}

/// Keeps the walls that `next` has room for.
fn replace_board(board: &mut Board, mut next: Board) -> Option<Loss> {
    let lost_walls = next.take_walls(board);
    *board = next;
    (lost_walls > 0).then_some(Loss::Walls(lost_walls))
}

fn resize(board: &mut Board, size: Size) -> Vec<Loss> {
    let mut resized = Board::new(size);
    resized.turn = board.turn;
    board.pieces().iter().for_each(|placed| resized.put(placed.square, placed.piece));
    let lost_pieces = board.pieces().len() - resized.pieces().len();
    replace_board(board, resized).into_iter().chain((lost_pieces > 0).then_some(Loss::Pieces(lost_pieces))).collect()
}

fn play_moves(board: &mut Board, ends: &mut Ends) {
    let Some((from, to)) = ends.both() else { return };
    let knight = board.piece_at(from);
    board.clear(from);
    board.clear(to);
    if let Some(knight) = knight {
        board.put(to, knight);
    }
    *ends = Ends { from: Some(to), to: None };
}

fn drop_invalid_ends(Problem { board, ends, .. }: &mut Problem) -> impl Iterator<Item = Loss> + use<> {
    let start = ends.from.take_if(|from| Traveller::new(board, *from).is_err());
    let target = ends.to.take_if(|to| board.require_endpoint(*to).is_err());
    [start.map(|from| Loss::End(End::Start, from)), target.map(|to| Loss::End(End::Target, to))].into_iter().flatten()
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::End(end, square) => write!(f, "the {end} {square}"),
            Self::Walls(count) => f.write_str(&counted(count, "wall")),
            Self::Pieces(count) => f.write_str(&counted(count, "piece")),
        }
    }
}
