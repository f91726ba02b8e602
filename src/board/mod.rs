//! Squares, walls, pieces, and the rules for where a knight may land.

mod attacks;
mod error;
mod landing;
mod piece;
mod safety;
mod size;
mod square;
mod square_map;
mod traveller;

pub(crate) use attacks::Attackers;
pub use error::Error;
pub(crate) use landing::{Landings, Obstacle};
pub(crate) use piece::{Color, Piece, Placed, Role};
pub(crate) use safety::Safety;
pub use size::Size;
pub use square::Square;
pub(crate) use square::{File, HOPS};
pub(crate) use square_map::SquareMap;
pub use traveller::Traveller;

/// A board of any [`Size`], with walls and, from [`Board::from_fen`], pieces.
///
/// ```
/// use knights_travails::{Board, Size, Square};
///
/// let mut board = Board::new(Size::new(10, 12)?);
/// board.add_wall(Square::new(1, 2))?;
/// assert!(board.is_wall(Square::new(1, 2)));
/// # Ok::<(), knights_travails::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    walls: Vec<bool>,
    /// Sorted as a FEN lists them, so that reading one only ever appends.
    pieces: Vec<Placed>,
    pub(crate) turn: Color,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, walls: vec![false; size.area()], pieces: Vec::new(), turn: Color::White }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Blocks `square`. The knight jumps over walls, and they do not stop attacks.
    ///
    /// # Errors
    /// [`Error::OffBoard`], or [`Error::Occupied`] if a piece stands there.
    pub fn add_wall(&mut self, square: Square) -> Result<(), Error> {
        let index = self.size.require(square)?;
        if self.piece_at(square).is_some() {
            return Err(Error::Occupied(square));
        }
        self.walls[index] = true;
        Ok(())
    }

    /// Whether `square` is a wall. A square off the board is not.
    pub fn is_wall(&self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| self.walls[index])
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_wall(square))
    }

    /// For each rank from the first, which of its squares are walls.
    pub(crate) fn wall_ranks(&self) -> impl Iterator<Item = &[bool]> {
        self.walls.chunks_exact(self.size.width() as usize)
    }

    pub(crate) fn pieces(&self) -> &[Placed] {
        &self.pieces
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.find(square).ok().map(|at| self.pieces[at].piece)
    }

    /// The squares of the position's own knights, of both colours.
    pub(crate) fn knights(&self) -> impl Iterator<Item = Square> {
        self.pieces.iter().filter(|placed| placed.piece.role == Role::Knight).map(|placed| placed.square)
    }

    pub(crate) fn has_knight_on(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| piece.role == Role::Knight)
    }

    /// Whether both boards have the same FEN, whatever their walls.
    pub(crate) fn has_position_of(&self, other: &Self) -> bool {
        self.size == other.size && self.turn == other.turn && self.pieces == other.pieces
    }

    pub(crate) fn is_empty_at(&self, square: Square) -> bool {
        !self.is_wall(square) && self.piece_at(square).is_none()
    }

    /// Puts `piece` in place of whatever is on `square`, if the board has that square.
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.clear(square);
        if let (true, Err(at)) = (self.size.contains(square), self.find(square)) {
            self.pieces.insert(at, Placed { piece, square });
        }
    }

    /// The position with the knight that a [`Traveller`] would put down on an empty `start`.
    pub(crate) fn with_knight_put_down(&self, start: Option<Square>) -> Self {
        let mut board = self.clone();
        if let Some(start) = start.filter(|&start| self.is_empty_at(start)) {
            board.put(start, Piece::new(self.turn, Role::Knight));
        }
        board
    }

    pub(crate) fn clear(&mut self, square: Square) {
        if let Some(index) = self.size.index(square) {
            self.walls[index] = false;
        }
        if let Ok(at) = self.find(square) {
            self.pieces.remove(at);
        }
    }

    pub(crate) fn clear_walls(&mut self) {
        self.walls.fill(false);
    }

    pub(crate) fn clear_pieces(&mut self) {
        self.pieces.clear();
        self.turn = Color::White;
    }

    /// Copies those of `other`'s walls that fit here, and counts those that do not.
    pub(crate) fn take_walls(&mut self, other: &Self) -> usize {
        other.walls().filter(|&wall| self.add_wall(wall).is_err()).count()
    }

    /// Checks that a route may start or end on `square`.
    pub(crate) fn require_endpoint(&self, square: Square) -> Result<(), Error> {
        self.size.require(square)?;
        if self.is_wall(square) { Err(Error::Wall(square)) } else { Ok(()) }
    }

    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces.binary_search_by(|placed| square.y.cmp(&placed.square.y).then(placed.square.x.cmp(&square.x)))
    }
}

impl Default for Board {
    /// The empty 8x8 board.
    fn default() -> Self {
        Self::new(Size::STANDARD)
    }
}
