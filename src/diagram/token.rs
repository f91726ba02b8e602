//! What a search or a tour puts on a square.

use super::Geometry;
use super::badges::{Badge, HIGHLIGHT, INK, Look};
use crate::board::{Spell, Spelling, Square};
use crate::notation::counted;
use crate::search::{Candidate, Node, SearchStatus, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchMark {
    Searched(Node, SearchStatus),
    /// The tour's hop of this number landed here.
    Toured(usize),
    /// The proof that there is no tour speaks of this square.
    InProof,
    /// The tour could hop here, and would then have so many moves.
    Onward {
        moves: usize,
        is_next: bool,
    },
}

impl SearchStatus {
    pub fn look(self, side: Side) -> Look {
        match (self, side) {
            (Self::Queued | Self::Stacked, Side::Start) => Look::round("#fff", INK, INK),
            (Self::Queued | Self::Stacked, Side::Target) => {
                Look::round("#cfe4ff", "#173f7a", "#173f7a")
            }
            (Self::Finished, Side::Start) => Look::round("#3a3632", "#fff9", "#fff"),
            (Self::Finished, Side::Target) => Look::round("#1f4a96", "#fff9", "#fff"),
            (Self::Current, _) => Look { is_square: true, ..Look::round(HIGHLIGHT, INK, INK) },
            (Self::OnRoute, _) => {
                Look { is_square: true, ..Look::round("currentColor", "#fff", "#fff") }
            }
        }
    }
}

impl Node {
    /// Its depth, with a prime if that is counted from the target, or its g + h.
    pub fn label(self) -> String {
        match (self.estimate, self.side) {
            (Some(estimate), _) => format!("{}+{estimate}", self.depth),
            (None, Side::Start) => self.depth.to_string(),
            (None, Side::Target) => format!("{}′", self.depth),
        }
    }
}

impl Candidate {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Added => "+",
            Self::Improved => "↓",
            Self::Seen => "=",
            Self::Untried => "?",
            Self::Blocked => "×",
            Self::OffBoard => "–",
        }
    }

    pub fn badge(self, geometry: Geometry, square: Square) -> Badge {
        let (x, y) = geometry.centre(square);
        let look = Look::round("currentColor", "#fff", "#fff");
        Badge { centre: (x + 31, y - 31), radius: 16, look, label: self.sign().into() }
    }
}

impl SearchMark {
    /// On a square that `is_covered` by a piece, it keeps to a corner.
    pub fn badge(self, geometry: Geometry, square: Square, is_covered: bool) -> Badge {
        let (look, label) = match self {
            Self::Searched(node, visit) => (visit.look(node.side), node.label()),
            Self::Toured(hop) => (Look::round("currentColor", "#fff", "#fff"), hop.to_string()),
            Self::InProof => (Look::round(HIGHLIGHT, INK, INK), "!".into()),
            Self::Onward { moves, is_next: true } => {
                (SearchStatus::Current.look(Side::Start), moves.to_string())
            }
            Self::Onward { moves, is_next: false } => {
                (SearchStatus::Queued.look(Side::Start), moves.to_string())
            }
        };
        let radius = match self {
            Self::Searched(Node { estimate: Some(_), .. }, _) => geometry.badge_radius().max(32),
            Self::Toured(_) if geometry.fits_numbers() => geometry.badge_radius() - 3,
            Self::Toured(_) => 8,
            _ => geometry.badge_radius(),
        };
        let (x, y) = geometry.centre(square);
        let (centre, radius) =
            if is_covered { ((x - 27, y + 27), radius * 2 / 3) } else { ((x, y), radius) };
        Badge { centre, radius, look, label }
    }

    /// As a screen reader is told of it.
    pub fn describe(self, spelling: Spelling) -> String {
        match self {
            Self::Searched(node, visit) => {
                let mut text = format!("{visit}, depth {}", node.depth);
                if node.side == Side::Target {
                    text += " from the target";
                }
                if let Some(estimate) = node.estimate {
                    text += &format!(", an estimated {estimate} to go");
                }
                if let Some(parent) = node.parent {
                    text += &format!(", parent {}", spelling.write(parent));
                }
                text
            }
            Self::Toured(hop) => format!("hop {hop}"),
            Self::InProof => "named in the proof".into(),
            Self::Onward { moves, is_next } => {
                let role = if is_next { "next" } else { "candidate" };
                format!("{role}, {}", counted(moves, "onward move"))
            }
        }
    }
}
