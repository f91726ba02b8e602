use super::{Size, Square};

/// A rectangle of a board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// The square that is nearest to a1.
    pub corner: Square,
    pub size: Size,
}

impl Region {
    /// The part of a board that holds every route of up to `moves` moves between two of its
    /// squares.
    pub fn of_routes(board: Size, from: Square, to: Square, moves: usize) -> Self {
        // A move covers at most two files. So a route that strays `moves` files from midway has no
        // move to spare.
        let reach = moves.min(Size::MAX_SIDE as usize) as i32 + 1;
        let midway = Square::new((from.x + to.x) / 2, (from.y + to.y) / 2);
        Self::around(board, &[midway], reach)
    }

    /// The part of a board that holds `squares`, with a margin on each side. There must be some.
    pub fn around(board: Size, squares: &[Square], margin: i32) -> Self {
        let (mut corner, mut last) = (board.last(), Square::new(0, 0));
        for square in squares {
            corner = Square::new(corner.x.min(square.x - margin), corner.y.min(square.y - margin));
            last = Square::new(last.x.max(square.x + margin), last.y.max(square.y + margin));
        }
        let corner = Square::new(corner.x.max(0), corner.y.max(0));
        let last = Square::new(last.x.min(board.last().x), last.y.min(board.last().y));
        let size =
            Size::new(last.x - corner.x + 1, last.y - corner.y + 1).expect("it is part of a board");
        Self { corner, size }
    }

    pub fn contains(self, square: Square) -> bool {
        self.index(square).is_some()
    }

    /// The square's place in [`Self::squares`].
    pub fn index(self, square: Square) -> Option<usize> {
        self.size.index(square.offset((-self.corner.x, -self.corner.y)))
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size.squares().map(move |square| square.offset((self.corner.x, self.corner.y)))
    }
}

impl From<Size> for Region {
    fn from(size: Size) -> Self {
        Self { corner: Square::new(0, 0), size }
    }
}
