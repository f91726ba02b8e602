//! What one square shows, and what it is called.

use crate::app::document::End;
use crate::board::{Piece, Placed, Square};
use crate::notation::counted;
use crate::search::{Candidate, Visit};

/// The number of colours on the distance map's scale.
const BANDS: usize = 8;

/// Where a distance falls on a scale that runs to `farthest`.
pub(crate) fn band(distance: usize, farthest: usize) -> usize {
    if farthest < BANDS { distance * (BANDS - 1) / farthest.max(1) } else { distance * BANDS / (farthest + 1) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    None,
    Reachable,
    Distance {
        moves: usize,
        band: usize,
    },
    Searched {
        visit: Visit,
        depth: usize,
        parent: Option<Square>,
    },
    Visited,
    Hint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Face {
    pub is_wall: bool,
    /// Any piece but the traveller.
    pub piece: Option<Piece>,
    /// The traveller, as a screen reader is told of it. It does not follow the animation.
    pub knight: Option<Piece>,
    pub is_start: bool,
    pub is_target: bool,
    /// What a drag from here carries.
    pub handle: Option<End>,
    /// The number of the hop that lands here.
    pub hop: Option<usize>,
    pub attacker: Option<Placed>,
    pub mark: Mark,
    pub candidate: Option<Candidate>,
}

impl Face {
    /// The square's name for a screen reader: "e4, black pawn, target".
    pub fn describe(&self, square: Square) -> String {
        let parts = [
            Some(square.to_string()),
            self.is_wall.then(|| "wall".into()),
            self.piece.map(|piece| piece.to_string()),
            self.knight.map(|knight| knight.to_string()),
            self.is_start.then(|| "start".into()),
            self.is_target.then(|| "target".into()),
            self.hop.map(|hop| format!("hop {hop}")),
            self.attacker.map(|attacker| format!("attacked by {attacker}")),
            self.mark.describe(),
            self.candidate.map(|candidate| candidate.to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Mark {
    fn describe(self) -> Option<String> {
        Some(match self {
            Self::None => return None,
            Self::Reachable => "reachable".into(),
            Self::Distance { moves, .. } => format!("{} away", counted(moves, "move")),
            Self::Searched { visit, depth, parent: None } => format!("{visit}, depth {depth}"),
            Self::Searched { visit, depth, parent: Some(parent) } => format!("{visit}, depth {depth}, parent {parent}"),
            Self::Visited => "visited".into(),
            Self::Hint => "hint".into(),
        })
    }
}
