//! How a square is written. Whatever writes a sentence about squares is given one of these.

use strum::{Display, EnumString, VariantArray};

use super::Square;

/// A way to write squares: the visitor's [`Spelling`], or that of a program that is being judged.
pub(crate) trait Spell: Copy {
    fn write(self, square: Square) -> String;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Spelling {
    /// `e4`.
    #[default]
    #[strum(serialize = "san")]
    Name,
    /// `[4,3]`.
    #[strum(serialize = "xy")]
    Pair,
}

impl Spell for Spelling {
    fn write(self, square: Square) -> String {
        match self {
            Self::Name => square.to_string(),
            Self::Pair => square.pair(),
        }
    }
}
