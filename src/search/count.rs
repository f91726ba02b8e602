use std::fmt;

use num_bigint::BigUint;

/// A number of routes, or a route's number, of any size: counts outgrow `u64` at 86x86.
///
/// It prints and parses as decimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    pub(crate) fn next(&self) -> Self {
        Self(&self.0 + 1u32)
    }

    /// One less, stopping at zero.
    pub(crate) fn previous(&self) -> Self {
        if self.0 == BigUint::ZERO { self.clone() } else { Self(&self.0 - 1u32) }
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
