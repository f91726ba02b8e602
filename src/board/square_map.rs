use super::{Size, Square};

/// A number for some of a board's squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareMap {
    size: Size,
    /// Each value plus one, so that a new map is untouched zeroed memory.
    values: Vec<u32>,
}

impl SquareMap {
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![0; size.area()] }
    }

    pub fn get(&self, square: Square) -> Option<usize> {
        (self.values[self.size.index(square)?] as usize).checked_sub(1)
    }

    pub fn set(&mut self, square: Square, value: usize) {
        if let Some(index) = self.size.index(square) {
            self.values[index] = value as u32 + 1;
        }
    }

    pub fn greatest(&self) -> Option<usize> {
        (*self.values.iter().max()? as usize).checked_sub(1)
    }
}
