//! As much of chess as it takes to play a written move.

use super::MOST_PLIES;
use super::written_move::{PieceMove, Unreadable, WrittenMove};
use crate::board::{Board, Color, Piece, Placed, Role, Square};
use crate::notation::{Fen, grouped};

const KINGS_FILE: i32 = 4;

/// It prints as the end of a sentence about the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum MoveError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("is not legal there")]
    Illegal,
    #[error("could be made by more than one piece")]
    Ambiguous,
    #[error("is past the limit of {} half-moves", grouped(MOST_PLIES))]
    GameTooLong,
}

impl Fen {
    pub(super) fn after(&self, written: &str) -> Result<Self, MoveError> {
        let written = WrittenMove::read(written)?;
        let mut outcomes = match written {
            WrittenMove::Pass => vec![self.after_turn(self.board.clone())],
            WrittenMove::Castle { is_short } => Vec::from_iter(self.after_castling(is_short)),
            WrittenMove::Step(step) if self.is_castling(step) => {
                Vec::from_iter(self.after_castling(step.to.x > KINGS_FILE))
            }
            WrittenMove::Step(step) => {
                let pieces = self.board.pieces().iter().copied();
                let own = pieces.filter(|it| it.piece.color == self.board.turn());
                let movers = own.filter(|&it| step.may_mean(it));
                movers.filter_map(|mover| self.after_step(mover, step.to, step.promotion)).collect()
            }
        };
        outcomes.retain(|outcome| !outcome.board.is_in_check(self.board.turn()));
        match outcomes.pop() {
            Some(only) if outcomes.is_empty() => Ok(only),
            Some(_) => Err(MoveError::Ambiguous),
            None => Err(MoveError::Illegal),
        }
    }

    /// Engines write castling as the king's move of two squares, such as `e1g1`.
    fn is_castling(&self, step: PieceMove) -> bool {
        let color = self.board.turn();
        let square = Square::new(KINGS_FILE, step.to.y);
        let king = Placed { piece: Piece::new(color, Role::King), square };
        step.written_start() == Some(square)
            && step.may_mean(king)
            && step.promotion.is_none()
            && step.to.x.abs_diff(KINGS_FILE) == 2
            && self.castlers().any(|it| it.king == square && it.color == color)
    }

    /// `None` if the piece does not move that way. Its own king is not looked at.
    fn after_step(&self, mover: Placed, to: Square, promotion: Option<Role>) -> Option<Self> {
        let Placed { piece, square: from } = mover;
        let is_pawn = piece.role == Role::Pawn;
        let is_en_passant = is_pawn && self.game_fields.en_passant == Some(to) && from.x != to.x;
        let victim_square = if is_en_passant { Square::new(to.x, from.y) } else { to };
        let victim = self.board.piece_at(victim_square);
        let gets_there = match victim {
            Some(victim) if victim.color == piece.color || victim.role == Role::King => false,
            None if is_pawn => self.can_push(mover, to),
            _ => self.board.attackers_of(to, |at| self.board.piece_at(at)).any(|it| it == mover),
        };
        let must_promote = is_pawn && matches!(to.y, 0 | 7);
        let role = match promotion {
            None if !must_promote => piece.role,
            Some(role) if must_promote && !matches!(role, Role::Pawn | Role::King) => role,
            _ => return None,
        };
        if !gets_there {
            return None;
        }

        let mut board = self.board.clone();
        board.clear(from);
        board.clear(victim_square);
        board.put(to, Piece::new(piece.color, role));
        let mut next = self.after_turn(board);
        if is_pawn || victim.is_some() {
            next.game_fields.quiet_plies = 0;
        }
        if is_pawn && from.y.abs_diff(to.y) == 2 {
            next.game_fields.en_passant = Some(Square::new(to.x, (from.y + to.y) / 2));
        }
        Some(next)
    }

    /// `to` is empty.
    fn can_push(&self, pawn: Placed, to: Square) -> bool {
        let (forward, home) = if pawn.piece.color == Color::White { (1, 1) } else { (-1, 6) };
        let ahead = pawn.square.offset((0, forward));
        let may_go_two = pawn.square.y == home && self.board.is_empty_at(ahead);
        to == ahead || may_go_two && to == ahead.offset((0, forward))
    }

    fn after_castling(&self, is_short: bool) -> Option<Self> {
        let color = self.board.turn();
        let mut castlers = self.castlers().filter(|it| it.color == color);
        let castler = castlers.find(|it| (it.rook.x > it.king.x) == is_short)?;
        let (king_file, rook_file) = if is_short { (6, 5) } else { (2, 3) };
        let on_rank = |x| Square::new(x, castler.king.y);
        let way = |from: Square, to: i32| (from.x.min(to)..=from.x.max(to)).map(on_rank);

        let mut board = self.board.clone();
        board.clear(castler.king);
        let is_attacked = |square| {
            board.attackers_of(square, |at| board.piece_at(at)).any(|it| it.piece.color != color)
        };
        let is_clear = |square| square == castler.rook || board.is_empty_at(square);
        if !way(castler.king, king_file).all(|square| is_clear(square) && !is_attacked(square))
            || !way(castler.rook, rook_file).all(is_clear)
        {
            return None;
        }
        board.clear(castler.rook);
        // In Chess960 the king may end where it began, so its rights go while it is lifted.
        let mut next = self.after_turn(board);
        next.board.put(on_rank(king_file), Piece::new(color, Role::King));
        next.board.put(on_rank(rook_file), Piece::new(color, Role::Rook));
        Some(next)
    }

    /// The other side is to move on `board`, after a quiet move.
    fn after_turn(&self, board: Board) -> Self {
        let mover = self.board.turn();
        let mut next = self.after_moves(board);
        next.board.set_turn(mover.enemy());
        let fields = &mut next.game_fields;
        fields.quiet_plies = fields.quiet_plies.saturating_add(1);
        fields.move_number = fields.move_number.saturating_add(u16::from(mover == Color::Black));
        next
    }
}
