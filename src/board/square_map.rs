use super::{Region, Square};

/// A number for some of a board's squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareMap {
    region: Region,
    /// Each value plus one, so that a new map is untouched zeroed memory.
    values: Vec<u32>,
}

impl SquareMap {
    pub fn new(region: impl Into<Region>) -> Self {
        let region = region.into();
        Self { region, values: vec![0; region.size.area()] }
    }

    pub fn get(&self, square: Square) -> Option<usize> {
        (self.values[self.region.index(square)?] as usize).checked_sub(1)
    }

    pub fn set(&mut self, square: Square, value: usize) {
        if let Some(index) = self.region.index(square) {
            self.values[index] = value as u32 + 1;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, usize)> {
        self.region.squares().filter_map(|square| Some((square, self.get(square)?)))
    }

    pub fn greatest(&self) -> Option<usize> {
        (*self.values.iter().max()? as usize).checked_sub(1)
    }
}
