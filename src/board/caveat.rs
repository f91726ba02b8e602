//! What a player should be told about a route, though it does not change the route.

use super::{Color, Placed, Spelling, Square, Traveller};

/// What would bind the knight in a real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    InCheck { king: Color, checker: Placed },
    PinnedBy(Placed),
}

impl Traveller<'_> {
    pub(crate) fn caveat(&self) -> Option<Caveat> {
        let piece_at = |square| self.piece_with_knight_on(self.start, square);
        match self.board.checks(self.color, piece_at).next() {
            Some(check) => Some(Caveat::InCheck { king: self.color, checker: check.attacker }),
            None => self.board.pinner(self.start, self.color, piece_at).map(Caveat::PinnedBy),
        }
    }

    /// The hops of `route`, from 1, after which the knight could be won, each with the piece that
    /// would take it.
    pub(crate) fn losses(&self, route: &[Square]) -> Vec<(usize, Placed)> {
        let mut captured = Vec::new();
        let hops = route.iter().enumerate().skip(1).filter_map(|(hop, &square)| {
            let loss = self.loss(square, &captured);
            captured.extend(self.other_piece_at(square).map(|_| square));
            Some((hop, loss?))
        });
        hops.collect()
    }
}

impl Caveat {
    pub fn describe(self, spelling: Spelling) -> String {
        let fact = match self {
            Self::InCheck { king, checker } => {
                format!("The {king} king is in check from {}", checker.describe(spelling))
            }
            Self::PinnedBy(pinner) => {
                format!("The knight is pinned to its king by {}", pinner.describe(spelling))
            }
        };
        format!("{fact}. The route ignores that.")
    }
}
