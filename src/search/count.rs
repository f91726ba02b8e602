use std::fmt;

use num_bigint::BigUint;

/// A number of routes, or a route's number, of any size: counts outgrow `u64` at 86x86.
///
/// It prints and parses as decimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

// num-bigint's own decimal conversions bring its fast multiplication and division, which the page
// would download for nothing else. These two need only short arithmetic.
impl Count {
    pub(crate) fn from_digits(digits: impl Iterator<Item = u32>) -> Self {
        Self(digits.fold(BigUint::ZERO, |number, digit| number * 10u32 + digit))
    }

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
        let mut words = self.0.to_u32_digits();
        let mut digits = Vec::new();
        while digits.is_empty() || words.iter().any(|&word| word != 0) {
            let mut remainder = 0;
            for word in words.iter_mut().rev() {
                let part = remainder << 32 | u64::from(*word);
                (*word, remainder) = ((part / 10) as u32, part % 10);
            }
            digits.push(char::from(b'0' + remainder as u8));
        }
        f.pad_integral(true, "", &digits.iter().rev().collect::<String>())
    }
}
