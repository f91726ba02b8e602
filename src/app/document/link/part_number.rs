use std::fmt;

/// A part of the lesson, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PartNumber(usize);

impl PartNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(8);

    pub fn new(number: usize) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub const fn index(self) -> usize {
        self.0 - 1
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}

impl Default for PartNumber {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for PartNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
