//! What a player should be told about a route, though it does not change the route.

use super::attacks::Pin;
use super::{Color, Placed, Role, Spelling, Square, Traveller};

/// What would bind the knight in a real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    InCheck {
        king: Color,
        checker: Placed,
    },
    /// To its king, its queen or a rook.
    Pinned(Pin),
}

impl Traveller<'_> {
    pub(crate) fn caveat(&self) -> Option<Caveat> {
        let piece_at = |square| self.piece_with_knight_on(self.start, square);
        match self.board.checks(self.color, piece_at).next() {
            Some(check) => Some(Caveat::InCheck { king: self.color, checker: check.attacker }),
            None => {
                let pins = self.board.pins(self.start, self.color, piece_at);
                let dearest = pins.max_by_key(|pin| pin.shielded.piece.role)?;
                (dearest.shielded.piece.role >= Role::Rook).then_some(Caveat::Pinned(dearest))
            }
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
            Self::Pinned(Pin { attacker, shielded }) if shielded.piece.role == Role::King => {
                format!("The knight is pinned to its king by {}", attacker.describe(spelling))
            }
            Self::Pinned(Pin { attacker, shielded }) => format!(
                "Moving the knight uncovers {} to {}",
                shielded.describe(spelling),
                attacker.describe(spelling)
            ),
        };
        format!("{fact}. The route ignores that.")
    }
}

#[test]
fn leaving_the_start_may_uncover_a_queen_or_a_rook() {
    use super::{Board, Size};

    for (position, start, expected) in [
        ("rnbqkb1r/ppp2ppp/4pn2/3p2B1/8/8/8/8", "f6", Some("the queen on d8 to the bishop on g5")),
        ("rnbqk2r/ppp1bppp/4pn2/3p2B1/8/8/8/8", "f6", None),
        ("8/8/8/4r3/8/2b5/1N6/R7", "b2", Some("the rook on a1 to the bishop on c3")),
        ("8/8/8/1r6/8/2b5/1N6/RK6", "b2", Some("pinned to its king by the rook on b5")),
        ("8/8/8/8/8/2b5/1N6/r7", "b2", None),
    ] {
        let board = Board::from_fen(position, Size::STANDARD).unwrap();
        let caveat = Traveller::new(&board, start.parse().unwrap()).unwrap().caveat();
        let said = caveat.map(|caveat| caveat.describe(Spelling::Name));
        assert_eq!(said.is_some(), expected.is_some(), "{position}");
        assert!(said.unwrap_or_default().contains(expected.unwrap_or_default()), "{position}");
    }
}
