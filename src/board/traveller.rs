use super::{Board, Color, Error, Piece, Role, Safety, Square};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traveller<'a> {
    pub(crate) board: &'a Board,
    pub(crate) start: Square,
    pub(crate) color: Color,
    pub(crate) safety: Safety,
}

impl<'a> Traveller<'a> {
    /// The knight on `start`. On an empty square, a knight of the side to move is put down.
    ///
    /// # Errors
    /// [`Error::OffBoard`], [`Error::Wall`] or [`Error::NotAKnight`].
    pub fn new(board: &'a Board, start: Square) -> Result<Self, Error> {
        board.require_open(start)?;
        let color = match board.piece_at(start) {
            None => board.turn,
            Some(Piece { color, role: Role::Knight }) => color,
            Some(_) => return Err(Error::NotAKnight(start)),
        };
        Ok(Self { board, start, color, safety: Safety::Off })
    }

    /// Short for [`with_safety`](Self::with_safety): `true` is [`Safety::NeverAttacked`], and
    /// `false` [`Safety::Off`].
    #[must_use]
    pub fn safe(self, safe: bool) -> Self {
        self.with_safety(if safe { Safety::NeverAttacked } else { Safety::Off })
    }

    /// The same knight, keeping out of harm's way.
    ///
    /// Attacks are worked out with the knight lifted off the board. Pins and checks on its own king
    /// do not restrict it.
    #[must_use]
    pub fn with_safety(self, safety: Safety) -> Self {
        Self { safety: safety.on(self.board), ..self }
    }

    /// The square on which its routes start.
    pub fn start(&self) -> Square {
        self.start
    }

    pub(crate) fn piece(&self) -> Piece {
        Piece::new(self.color, Role::Knight)
    }

    /// The piece on `square`, with the traveller lifted off the board.
    pub(crate) fn other_piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square).filter(|_| square != self.start)
    }

    /// The piece on `square`, once the traveller has come to `knight`.
    pub(crate) fn piece_with_knight_on(&self, knight: Square, square: Square) -> Option<Piece> {
        if square == knight { Some(self.piece()) } else { self.other_piece_at(square) }
    }
}
