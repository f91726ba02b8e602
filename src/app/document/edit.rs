//! Changing the board itself. Only the editor's controls and "Play these moves" do that.

use std::rc::Rc;

use super::{EditError, End, Ends, Problem, Route};
use crate::board::{Board, Color, Piece, Safety, Size, Spell, Spelling, Square, Traveller};
use crate::notation::counted;
use crate::search::Stars;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    ToggleWall(Square),
    ToggleStar(Square),
    /// Puts the piece down, or takes it away if it is there already.
    TogglePiece(Square, Piece),
    Erase(Square),
    SetPosition(Board),
    Resize(Size),
    SetTurn(Color),
    SetSafety(Safety),
    /// The knight takes the route that is shown for good, and captures what stands on it.
    PlayMoves,
    ClearWalls,
    ClearStars,
    ClearPieces,
    /// Back to the empty 8x8 board. Unlike a reset, it keeps the ends and the stars.
    EmptyStandardBoard,
    Reset,
}

/// Something for which an edit left no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    End(End, Square),
    Walls(usize),
    Pieces(usize),
    Stars(usize),
}

impl Edit {
    pub fn is_on_one_square(&self) -> bool {
        matches!(
            self,
            Self::ToggleWall(_) | Self::ToggleStar(_) | Self::Erase(_) | Self::TogglePiece(..)
        )
    }

    pub(super) fn apply(
        self,
        problem: &mut Problem,
        route: Option<&Route>,
    ) -> Result<Vec<Loss>, EditError> {
        let board = Rc::make_mut(&mut problem.board);
        let ends = &mut problem.ends;
        let stars = &mut problem.stars;
        let mut losses = Vec::new();
        match self {
            Self::ToggleWall(square) if board.is_wall(square) => board.clear(square),
            Self::ToggleWall(square) if stars.contains(&square) => {
                return Err(EditError::WallOnStar(square));
            }
            Self::ToggleWall(square) => add_wall(board, *ends, square)?,
            Self::ToggleStar(square) | Self::Erase(square) if stars.contains(&square) => {
                stars.remove(square)
            }
            Self::ToggleStar(square) => stars.add(square, board)?,
            Self::ClearStars => *stars = Stars::default(),
            Self::TogglePiece(square, piece) if board.piece_at(square) != Some(piece) => {
                board.put(square, piece)
            }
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
            Self::SetTurn(color) => board.set_turn(color),
            Self::SetSafety(safety) => problem.safety = safety,
            Self::PlayMoves => {
                play_moves(board, ends, route.ok_or(EditError::NoRouteToChoose)?);
                *stars = Stars::default();
            }
            Self::ClearWalls => board.clear_walls(),
            Self::ClearPieces => board.clear_pieces(),
            Self::EmptyStandardBoard => *board = Board::default(),
            Self::Reset => *problem = Problem::default(),
        }
        losses.extend(drop_invalid_stars(problem));
        Ok(drop_invalid_ends(problem).chain(losses).collect())
    }
}

fn add_wall(board: &mut Board, ends: Ends, square: Square) -> Result<(), EditError> {
    if ends.from == Some(square) {
        return Err(EditError::WallOnEnd(End::Start, square));
    }
    if ends.to == Some(square) {
        return Err(EditError::WallOnEnd(End::Target, square));
    }
    Ok(board.add_wall(square)?)
}

/// Keeps the walls that `next` has room for.
fn replace_board(board: &mut Board, mut next: Board) -> Option<Loss> {
    let lost_walls = next.take_walls(board);
    *board = next;
    (lost_walls > 0).then_some(Loss::Walls(lost_walls))
}

fn resize(board: &mut Board, size: Size) -> Vec<Loss> {
    let mut resized = Board::new(size);
    resized.set_turn(board.turn());
    for placed in board.pieces() {
        resized.put(placed.square, placed.piece);
    }
    let lost_pieces = board.pieces().len() - resized.pieces().len();
    let mut losses = Vec::from_iter(replace_board(board, resized));
    if lost_pieces > 0 {
        losses.push(Loss::Pieces(lost_pieces));
    }
    losses
}

fn play_moves(board: &mut Board, ends: &mut Ends, route: &Route) {
    let (from, to) = (route.squares[0], route.squares[route.moves()]);
    let knight = board.piece_at(from);
    for &square in &route.squares {
        board.clear(square);
    }
    if let Some(knight) = knight {
        board.put(to, knight);
    }
    *ends = Ends { from: Some(to), to: None };
}

fn drop_invalid_ends(
    Problem { board, ends, .. }: &mut Problem,
) -> impl Iterator<Item = Loss> + use<> {
    let start = ends.from.take_if(|from| Traveller::new(board, *from).is_err());
    let target = ends.to.take_if(|to| board.require_open(*to).is_err());
    [start.map(|from| Loss::End(End::Start, from)), target.map(|to| Loss::End(End::Target, to))]
        .into_iter()
        .flatten()
}

fn drop_invalid_stars(problem: &mut Problem) -> Option<Loss> {
    let before = std::mem::take(&mut problem.stars);
    let lost =
        before.iter().filter(|&&star| problem.stars.add(star, &problem.board).is_err()).count();
    (lost > 0).then_some(Loss::Stars(lost))
}

impl Loss {
    pub fn describe(self, spelling: Spelling) -> String {
        match self {
            Self::End(end, square) => format!("the {end} {}", spelling.write(square)),
            Self::Walls(count) => counted(count, "wall"),
            Self::Stars(count) => counted(count, "star"),
            Self::Pieces(count) => counted(count, "piece"),
        }
    }
}
