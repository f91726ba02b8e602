use std::fmt;

use super::{Board, Color, Error, Piece, Placed, Role, Square};

/// A knight on its start square, ready to be asked for routes.
///
/// It never lands on a wall or a piece, except that its last hop may capture an enemy piece other
/// than the king. All other pieces stand still.
///
/// ```
/// use knights_travails::{Board, Size, Traveller};
///
/// let board = Board::from_fen("8/8/8/3q4/8/8/8/N7", Size::STANDARD)?;
/// let knight = Traveller::new(&board, "a1".parse()?)?.safe(true);
/// let route = knight.route_to("d5".parse()?)?.expect("the queen is undefended");
/// assert_eq!(knight.san(&route), ["Nc2", "Ne3", "Nxd5"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Traveller<'a> {
    pub(crate) board: &'a Board,
    pub(crate) start: Square,
    pub(crate) color: Color,
    safe: bool,
}

/// Why the knight may not land on a square. It prints as the end of a sentence about the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NotAHop(Square),
    OffBoard,
    Wall,
    OwnPiece(Role),
    EnemyKing,
    EnemyPiece(Role),
    Attacked(Placed),
}

impl<'a> Traveller<'a> {
    /// The knight on `start`. On an empty square, a knight of the side to move is put down.
    ///
    /// # Errors
    /// [`Error::OffBoard`], [`Error::Wall`] or [`Error::NotAKnight`].
    pub fn new(board: &'a Board, start: Square) -> Result<Self, Error> {
        board.require_endpoint(start)?;
        let color = match board.piece_at(start) {
            None => board.turn,
            Some(Piece { color, role: Role::Knight }) => color,
            Some(_) => return Err(Error::NotAKnight(start)),
        };
        Ok(Self { board, start, color, safe: false })
    }

    /// With `true`, the knight also never lands where an enemy piece attacks, the target included.
    ///
    /// Attacks are worked out with the knight lifted off the board. Pins and checks on its own king
    /// do not restrict it.
    #[must_use]
    pub fn safe(self, safe: bool) -> Self {
        Self { safe, ..self }
    }

    pub(crate) fn piece(&self) -> Piece {
        Piece::new(self.color, Role::Knight)
    }

    /// The piece on `square`, with the traveller lifted off the board.
    pub(crate) fn other_piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square).filter(|_| square != self.start)
    }

    pub(crate) fn can_capture(&self, piece: Piece) -> bool {
        piece.color != self.color && piece.role != Role::King
    }

    /// Reports the attacks that the knight avoids: none unless it is in safe mode.
    pub(crate) fn each_threat(&self, report: &mut dyn FnMut(Placed, Square)) {
        if self.safe {
            self.board.each_attack(self.color.enemy(), &|square| self.other_piece_at(square).is_some(), report);
        }
    }

    /// What keeps the knight off `square`. Only the `last` hop of a route may capture.
    pub(crate) fn obstacle(&self, square: Square, last: bool) -> Option<Obstacle> {
        if !self.board.size().contains(square) {
            return Some(Obstacle::OffBoard);
        }
        if self.board.is_wall(square) {
            return Some(Obstacle::Wall);
        }
        match self.other_piece_at(square) {
            Some(piece) if piece.color == self.color => return Some(Obstacle::OwnPiece(piece.role)),
            Some(piece) if !self.can_capture(piece) => return Some(Obstacle::EnemyKing),
            Some(piece) if !last => return Some(Obstacle::EnemyPiece(piece.role)),
            _ => {}
        }
        let mut cheapest: Option<Placed> = None;
        self.each_threat(&mut |attacker, attacked| {
            if attacked == square {
                attacker.keep_if_cheapest(&mut cheapest);
            }
        });
        cheapest.map(Obstacle::Attacked)
    }

    /// What is wrong with hopping from `from` to `to`.
    pub(crate) fn refusal(&self, from: Square, to: Square, last: bool) -> Option<Obstacle> {
        if to.is_hop_from(from) { self.obstacle(to, last) } else { Some(Obstacle::NotAHop(from)) }
    }

    /// A sentence on the pin or check that would bind this knight in a real game.
    pub(crate) fn caveat(&self) -> Option<String> {
        let occupied = |square| square == self.start || self.board.piece_at(square).is_some();
        if let Some(checker) = self.board.checkers(self.color, &occupied).first() {
            return Some(format!("The {} king is in check from {checker}. The route ignores that.", self.color.name()));
        }
        let pinner = self.board.pinner(self.start, self.color, &occupied)?;
        Some(format!("The knight is pinned to its king by {pinner}. The route ignores that."))
    }
}

impl Board {
    pub(crate) fn require_endpoint(&self, square: Square) -> Result<(), Error> {
        self.size().require(square)?;
        if self.is_wall(square) { Err(Error::Wall(square)) } else { Ok(()) }
    }
}

impl Placed {
    /// Of several attackers, players name the cheapest.
    pub fn keep_if_cheapest(self, cheapest: &mut Option<Self>) {
        if cheapest.is_none_or(|other| self.piece.role < other.piece.role) {
            *cheapest = Some(self);
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAHop(from) => write!(f, "is not a knight's move from {from}"),
            Self::OffBoard => f.write_str("is off the board"),
            Self::Wall => f.write_str("is a wall"),
            Self::OwnPiece(role) => write!(f, "holds a {} of the knight's own side", role.name()),
            Self::EnemyKing => f.write_str("holds the king, which cannot be captured"),
            Self::EnemyPiece(role) => {
                write!(f, "holds a {}, and the knight may capture only on its target", role.name())
            }
            Self::Attacked(attacker) => write!(f, "is guarded by {attacker}"),
        }
    }
}
