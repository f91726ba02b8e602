use crate::board::{Size, Square, Traveller};

/// A tour in the making: the squares visited so far, and those still free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub size: Size,
    /// The tour has to end a move away from its start.
    pub must_close: bool,
    /// How many squares the whole tour has.
    pub squares: usize,
    /// Never empty.
    pub(super) path: Vec<Square>,
    free: Vec<bool>,
}

impl Walk {
    /// A tour visits each square on which the knight may land without capturing.
    pub fn new(knight: &Traveller, must_close: bool) -> Self {
        let size = knight.board.size();
        let landings = knight.landings();
        let is_free = |square| square != knight.start && landings.obstacle(square, false).is_none();
        Self::over(size, size.squares().map(is_free).collect(), knight.start, must_close)
    }

    fn over(size: Size, free: Vec<bool>, start: Square, must_close: bool) -> Self {
        let squares = 1 + free.iter().filter(|&&is_free| is_free).count();
        Self { size, must_close, squares, path: vec![start], free }
    }

    pub fn start(&self) -> Square {
        self.path[0]
    }

    pub fn end(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.size.index(square).is_some_and(|index| self.free[index])
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_free(square))
    }

    pub fn squares_left(&self) -> usize {
        self.squares - self.path.len()
    }

    pub fn is_tour(&self) -> bool {
        self.squares_left() == 0 && (!self.must_close || super::is_closed(&self.path))
    }

    /// The free squares that are a move from `square`.
    pub fn onward(&self, square: Square) -> impl Iterator<Item = Square> {
        square.hops().filter(|&next| self.is_free(next))
    }

    /// The next hops in the order of Warnsdorff's rule: fewest onward moves first. Ties go to the
    /// square furthest from the centre or, if the tour has to close, from its start.
    pub fn candidates(&self) -> Vec<Square> {
        let start = self.start();
        let corner = self.size.last();
        // Doubled, since the centre may lie between squares.
        let (x, y) =
            if self.must_close { (2 * start.x, 2 * start.y) } else { (corner.x, corner.y) };
        let remoteness = |square: Square| (2 * square.x - x).pow(2) + (2 * square.y - y).pow(2);
        let rank = |&square: &Square| (self.onward(square).count(), -remoteness(square));
        let mut candidates: Vec<Square> = self.onward(self.end()).collect();
        candidates.sort_by_cached_key(rank);
        candidates
    }

    /// Whether a tour that has to close has used up the squares from which it could.
    pub fn has_no_way_home(&self) -> bool {
        self.must_close && self.onward(self.start()).next().is_none()
    }

    /// `square` must be one of the candidates.
    pub fn hop(&mut self, square: Square) {
        self.path.push(square);
        self.set_free(square, false);
    }

    /// Takes back the last hop, if there is one.
    pub fn back_up(&mut self) {
        if self.path.len() > 1 {
            self.set_free(self.end(), true);
            self.path.pop();
        }
    }

    fn set_free(&mut self, square: Square, is_free: bool) {
        if let Some(index) = self.size.index(square) {
            self.free[index] = is_free;
        }
    }
}

impl Walk {
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// What is left of an open tour, as a tour of its own.
    pub fn rest(&self) -> Self {
        Self::over(self.size, self.free.clone(), self.end(), false)
    }
}
