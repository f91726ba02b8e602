use strum::{Display, EnumString, VariantArray};

use crate::board::Square;

/// How A* estimates the moves that are still to come. Prints and parses as its name in links and
/// flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Heuristic {
    /// Always 0
    Zero,
    /// Half the longer side's distance, rounded up
    Rough,
    /// The distance on an endless empty board
    #[default]
    Exact,
    /// dx + dy, which is often too high
    Manhattan,
}

impl Heuristic {
    pub fn estimate(self, from: Square, to: Square) -> usize {
        let dx = from.x.abs_diff(to.x) as usize;
        let dy = from.y.abs_diff(to.y) as usize;
        match self {
            Self::Zero => 0,
            Self::Rough => dx.max(dy).div_ceil(2),
            Self::Exact => from.moves_on_endless_board(to),
            Self::Manhattan => dx + dy,
        }
    }

    /// If it does, A* may miss the shortest route.
    pub fn overestimates(self) -> bool {
        self == Self::Manhattan
    }
}
