//! What one square shows, and what it is called.

use crate::app::document::End;
use crate::board::{Piece, Placed, Spell, Spelling, Square};
use crate::diagram::SearchMark;
use crate::notation::counted;
use crate::search::Candidate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    None,
    Reachable,
    /// So many moves from the start.
    Distance(usize),
    Token(SearchMark),
    Visited,
    /// Visited, where that is the point.
    Ticked,
    Hint,
    /// The knight was told to hop here, and cannot.
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Star {
    #[strum(to_string = "star")]
    Waiting,
    #[strum(to_string = "star collected")]
    Collected,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareContents {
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
    pub star: Option<Star>,
    pub mark: Mark,
    pub candidate: Option<Candidate>,
    pub is_tinted: bool,
    /// A screen reader is told its `[x,y]` too, and that of any square that it speaks of.
    pub tells_pair: bool,
}

impl SquareContents {
    /// Whether a piece or a star stands here, or will at the end of the route.
    pub fn is_covered(&self) -> bool {
        self.piece.is_some()
            || self.knight.is_some()
            || self.is_start
            || self.is_target
            || self.star.is_some()
    }

    pub fn is_marked(&self) -> bool {
        self.mark != Mark::None || self.candidate.is_some() || self.star.is_some()
    }

    /// The square's name for a screen reader: "e4, black pawn, target".
    pub fn describe(&self, square: Square, spelling: Spelling) -> String {
        let parts = [
            Some(spelling.write(square)),
            self.is_wall.then(|| "wall".into()),
            self.piece.map(|piece| piece.to_string()),
            self.knight.map(|knight| knight.to_string()),
            self.is_start.then(|| "start".into()),
            self.is_target.then(|| "target".into()),
            self.star.map(|star| star.to_string()),
            self.hop.map(|hop| format!("hop {hop}")),
            self.attacker.map(|attacker| format!("attacked by {}", attacker.describe(spelling))),
            self.mark.describe(spelling),
            self.candidate.map(|candidate| candidate.to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Mark {
    fn describe(self, spelling: Spelling) -> Option<String> {
        Some(match self {
            Self::None => return None,
            Self::Reachable => "reachable".into(),
            Self::Distance(moves) => format!("{} away", counted(moves, "move")),
            Self::Token(token) => token.describe(spelling),
            Self::Visited | Self::Ticked => "visited".into(),
            Self::Hint => "hint".into(),
            Self::Refused => "refused".into(),
        })
    }
}
