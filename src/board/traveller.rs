use std::fmt;

use super::{Board, Color, Error, Piece, Placed, Role, Safety, Square};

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
    pub(crate) safety: Safety,
}

/// What would bind the knight in a real game, but does not bind its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    InCheck { king: Color, checker: Placed },
    PinnedBy(Placed),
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
        Ok(Self { board, start, color, safety: Safety::Off })
    }

    /// With `true`, the knight also never lands where an enemy piece attacks, the target included.
    ///
    /// Attacks are worked out with the knight lifted off the board. Pins and checks on its own king
    /// do not restrict it.
    #[must_use]
    pub fn safe(self, safe: bool) -> Self {
        self.with_safety(if safe { Safety::NeverAttacked } else { Safety::Off })
    }

    pub(crate) fn with_safety(self, safety: Safety) -> Self {
        Self { safety: safety.on(self.board), ..self }
    }

    pub(crate) fn piece(&self) -> Piece {
        Piece::new(self.color, Role::Knight)
    }

    /// The piece on `square`, with the traveller lifted off the board.
    pub(crate) fn other_piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square).filter(|_| square != self.start)
    }

    pub(crate) fn caveat(&self) -> Option<Caveat> {
        let occupied = |square| square == self.start || self.board.piece_at(square).is_some();
        match self.board.checkers(self.color, occupied).next() {
            Some(checker) => Some(Caveat::InCheck { king: self.color, checker }),
            None => self.board.pinner(self.start, self.color, occupied).map(Caveat::PinnedBy),
        }
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InCheck { king, checker } => write!(f, "The {king} king is in check from {checker}."),
            Self::PinnedBy(pinner) => write!(f, "The knight is pinned to its king by {pinner}."),
        }?;
        f.write_str(" The route ignores that.")
    }
}
