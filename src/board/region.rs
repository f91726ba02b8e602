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
        let corner = Square::new((midway.x - reach).max(0), (midway.y - reach).max(0));
        let last = Square::new(
            (midway.x + reach).min(board.last().x),
            (midway.y + reach).min(board.last().y),
        );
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
