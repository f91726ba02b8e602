//! What a search or a tour puts on a square.

use std::fmt;

use super::View;
use super::badges::{Badge, HIGHLIGHT, INK, Look};
use crate::board::Square;
use crate::notation::counted;
use crate::search::{Candidate, Node, Side, Visit};

/// It prints as a screen reader is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Searched(Node, Visit),
    /// The tour's hop of this number landed here.
    Toured(usize),
    /// The tour could hop here, and would then have so many moves.
    Onward {
        moves: usize,
        is_next: bool,
    },
}

impl Visit {
    pub fn look(self, side: Side) -> Look {
        match (self, side) {
            (Self::Queued | Self::Stacked, Side::Start) => Look::round("#fff", INK, INK),
            (Self::Queued | Self::Stacked, Side::Target) => Look::round("#cfe4ff", "#173f7a", "#173f7a"),
            (Self::Finished, Side::Start) => Look::round("#3a3632", "#fff9", "#fff"),
            (Self::Finished, Side::Target) => Look::round("#1f4a96", "#fff9", "#fff"),
            (Self::Current, _) => Look { is_square: true, ..Look::round(HIGHLIGHT, INK, INK) },
            (Self::OnRoute, _) => Look { is_square: true, ..Look::round("currentColor", "#fff", "#fff") },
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

    pub fn badge(self, view: View, square: Square) -> Badge {
        let (x, y) = view.centre(square);
        let look = Look::round("currentColor", "#fff", "#fff");
        Badge { centre: (x + 31, y - 31), radius: 16, look, label: self.sign().into() }
    }
}

impl Token {
    /// On a square that `is_covered` by a piece, it keeps to a corner.
    pub fn badge(self, view: View, square: Square, is_covered: bool) -> Badge {
        let (look, label) = match self {
            Self::Searched(node, visit) => (visit.look(node.side), node.label()),
            Self::Toured(hop) => (Look::round("currentColor", "#fff", "#fff"), hop.to_string()),
            Self::Onward { moves, is_next: true } => (Visit::Current.look(Side::Start), moves.to_string()),
            Self::Onward { moves, is_next: false } => (Visit::Queued.look(Side::Start), moves.to_string()),
        };
        let radius = match self {
            Self::Searched(Node { estimate: Some(_), .. }, _) => view.badge_radius().max(32),
            Self::Toured(_) if view.fits_numbers() => view.badge_radius() - 3,
            Self::Toured(_) => 8,
            _ => view.badge_radius(),
        };
        let (x, y) = view.centre(square);
        let (centre, radius) = if is_covered { ((x - 27, y + 27), radius * 2 / 3) } else { ((x, y), radius) };
        Badge { centre, radius, look, label }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Searched(Node { parent, depth, estimate, side, .. }, visit) => {
                write!(f, "{visit}, depth {depth}{}", if side == Side::Target { " from the target" } else { "" })?;
                estimate.map_or(Ok(()), |estimate| write!(f, ", at least {estimate} to go"))?;
                parent.map_or(Ok(()), |parent| write!(f, ", parent {parent}"))
            }
            Self::Toured(hop) => write!(f, "hop {hop}"),
            Self::Onward { moves, is_next } => {
                write!(f, "{}, {}", if is_next { "next" } else { "candidate" }, counted(moves, "onward move"))
            }
        }
    }
}
