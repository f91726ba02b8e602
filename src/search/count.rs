use std::fmt;

use num_bigint::BigUint;

/// A number of routes, or a route's number, of any size: counts outgrow `u64` at 86x86.
///
/// It prints and parses as decimal digits.
///
/// ```
/// use knights_travails::{Board, Square, Traveller};
///
/// let count = Traveller::new(&Board::default(), Square::new(0, 0))?.routes_to(Square::new(7, 7))?.count();
/// assert_eq!(count.to_u64(), Some(108));
/// # Ok::<(), knights_travails::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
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

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Count({self})")
    }
}
