//! Squares, walls, pieces, and the rules for where a knight may land.

mod attacks;
mod caveat;
mod editing;
mod error;
mod landing;
mod piece;
mod region;
mod safety;
mod size;
mod spelling;
mod square;
mod square_map;
mod traveller;

use std::fmt;

pub(crate) use attacks::{Attackers, Check};
pub use error::Error;
pub(crate) use landing::Landings;
pub use landing::Obstacle;
pub use piece::{Color, Piece, Placed, Role};
pub(crate) use region::Region;
pub use safety::Safety;
pub use size::Size;
pub(crate) use spelling::{Spell, Spelling};
pub use square::Square;
pub(crate) use square::{File, HOPS};
pub(crate) use square_map::SquareMap;
pub use traveller::Traveller;

/// A board of any [`Size`], with walls and pieces. [`Board::from_fen`] reads a position, and
/// [`Board::fen`] writes it.
///
/// ```
/// use knights_travails::{Board, Color, Piece, Role, Size, Square};
///
/// let mut board = Board::new(Size::new(4, 3)?);
/// board.add_wall(Square::new(1, 2))?;
/// board.put_piece(Square::new(0, 0), Piece::new(Color::Black, Role::Queen))?;
/// assert!(board.is_wall(Square::new(1, 2)));
/// assert_eq!(board.fen(), "4/4/q3 w - - 0 1");
/// # Ok::<(), knights_travails::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    walls: Vec<bool>,
    /// Sorted as a FEN lists them, so that reading one only ever appends.
    pieces: Vec<Placed>,
    turn: Color,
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

    /// Opens `square` again, and says whether it was a wall.
    pub fn remove_wall(&mut self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| std::mem::take(&mut self.walls[index]))
    }

    /// The walls, rank by rank from a1.
    pub fn walls(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_wall(square))
    }

    /// Puts `piece` on `square`, and returns the piece that it replaces.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Wall`].
    pub fn put_piece(&mut self, square: Square, piece: Piece) -> Result<Option<Piece>, Error> {
        self.require_open(square)?;
        let replaced = self.remove_piece(square);
        let (Ok(place) | Err(place)) = self.find(square);
        self.pieces.insert(place, Placed { piece, square });
        Ok(replaced)
    }

    /// Takes the piece off `square`, and returns it.
    pub fn remove_piece(&mut self, square: Square) -> Option<Piece> {
        self.find(square).ok().map(|place| self.pieces.remove(place).piece)
    }

    /// The piece on `square`, if there is one.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.find(square).ok().map(|place| self.pieces[place].piece)
    }

    /// The pieces, in the order that a FEN lists them.
    pub fn pieces(&self) -> &[Placed] {
        &self.pieces
    }

    /// The side to move. A knight that starts on an empty square is of this colour.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Gives the move to `color`.
    pub fn set_turn(&mut self, color: Color) {
        self.turn = color;
    }

    /// Which squares of rank `y` are walls.
    pub(crate) fn walls_of_rank(&self, y: i32) -> &[bool] {
        let width = self.size.width() as usize;
        &self.walls[y as usize * width..][..width]
    }

    /// Checks that the board has `square`, and that it is no wall.
    pub(crate) fn require_open(&self, square: Square) -> Result<(), Error> {
        self.size.require(square)?;
        if self.is_wall(square) { Err(Error::Wall(square)) } else { Ok(()) }
    }

    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces.binary_search_by(|placed| {
            square.y.cmp(&placed.square.y).then(placed.square.x.cmp(&square.x))
        })
    }
}

impl Default for Board {
    /// The empty 8x8 board.
    fn default() -> Self {
        Self::new(Size::STANDARD)
    }
}

/// Writes `text` with the width and alignment that `f` asks for, as a string would be.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
}
