//! How far the knight keeps out of harm's way, and the exchanges that decide it.

use std::cell::Cell;

use super::attacks::approaches;
use super::{Board, Obstacle, Piece, Placed, Role, Square, Traveller};

/// Where the enemy's pieces keep the knight from landing, the target included.
///
/// ```
/// use knights_travails::{Board, Safety, Size, Traveller};
///
/// let board = Board::from_fen("8/8/5n2/8/4P3/2N5/8/8", Size::STANDARD)?;
/// let (knight, d5) = (Traveller::new(&board, "c3".parse()?)?, "d5".parse()?);
/// assert!(knight.with_safety(Safety::EvenTrades).route_to(d5)?.is_some());
/// assert!(knight.with_safety(Safety::NeverAttacked).route_to(d5)?.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(strum::VariantArray))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Safety {
    /// It lands anywhere.
    #[default]
    Off,
    /// It lands only where the exchange that could follow loses it no material.
    EvenTrades,
    /// It never lands where an enemy piece attacks.
    NeverAttacked,
}

impl Safety {
    /// On a board with no pieces there is nothing to avoid.
    pub(crate) fn on(self, board: &Board) -> Self {
        if board.pieces().is_empty() { Self::Off } else { self }
    }
}

impl Role {
    /// A king is never taken, so its value never counts.
    fn value(self) -> i32 {
        match self {
            Self::Pawn => 1,
            Self::Knight | Self::Bishop => 3,
            Self::Rook => 5,
            Self::Queen => 9,
            Self::King => 0,
        }
    }
}

impl Traveller<'_> {
    /// What the knight's safety has against landing on `square`, once the pieces on `captured` are
    /// gone.
    pub(crate) fn danger(&self, square: Square, captured: &[Square]) -> Option<Obstacle> {
        match self.safety {
            Safety::Off => None,
            Safety::EvenTrades => self.loss(square, captured).map(Obstacle::Loses),
            Safety::NeverAttacked => {
                self.cheapest_enemy_attacker(square, captured).map(Obstacle::Attacked)
            }
        }
    }

    /// The first piece to take, if the exchange after landing on `square` loses material.
    pub(crate) fn loss(&self, square: Square, captured: &[Square]) -> Option<Placed> {
        let piece_at = |at| self.other_piece_at(at).filter(|_| !captured.contains(&at));
        let takers = self.exchange(square, piece_at);
        // What each capture wins: the knight, then the piece that took it, and so on.
        let victims =
            std::iter::once(Role::Knight).chain(takers.iter().map(|taker| taker.piece.role));
        let prizes: Vec<i32> = victims.take(takers.len()).map(Role::value).collect();
        // From the last capture backwards, each side takes only if it gains by it.
        let enemy_gain = prizes.iter().rev().fold(0, |reply, prize| (prize - reply).max(0));
        let taken_on_landing = piece_at(square);
        takers
            .first()
            .copied()
            .filter(|_| enemy_gain > taken_on_landing.map_or(0, |piece| piece.role.value()))
    }

    /// Whether [`Self::loss`] may change once the pieces on some of `squares` are captured. It
    /// cannot if the exchange never looks at them.
    pub(crate) fn loss_depends_on(&self, square: Square, squares: &[Square]) -> bool {
        let has_looked = Cell::new(false);
        let piece_at = |at| {
            let piece = self.other_piece_at(at);
            has_looked.set(has_looked.get() || piece.is_some() && squares.contains(&at));
            piece
        };
        self.exchange(square, piece_at);
        has_looked.get() || squares.contains(&square)
    }

    /// The pieces that could take on `square`, in turn: each side's cheapest, and those behind as
    /// they come free.
    fn exchange(
        &self,
        square: Square,
        piece_at: impl Fn(Square) -> Option<Piece> + Copy,
    ) -> Vec<Placed> {
        let next_beyond = |cleared, direction| {
            Some((self.board.attacker_beyond(square, cleared, direction, piece_at)?, direction))
        };
        // The foremost attacker from each direction, so that no line is walked twice.
        let mut ready: Vec<_> =
            approaches().filter_map(|direction| next_beyond(square, direction)).collect();
        let mut takers = Vec::new();
        let mut side = self.color.enemy();
        loop {
            let own = (0..ready.len()).filter(|&place| ready[place].0.piece.color == side);
            let Some(cheapest) = own.min_by_key(|&place| ready[place].0.piece.role) else { break };
            let (taker, direction) = ready[cheapest];
            match next_beyond(taker.square, direction) {
                Some(behind) => ready[cheapest] = behind,
                None => _ = ready.remove(cheapest),
            }
            side = side.enemy();
            let could_be_taken = || ready.iter().any(|(other, _)| other.piece.color == side);
            if taker.piece.role == Role::King && could_be_taken() {
                break;
            }
            takers.push(taker);
        }
        takers
    }

    fn cheapest_enemy_attacker(&self, square: Square, captured: &[Square]) -> Option<Placed> {
        let piece_at = |at| self.other_piece_at(at).filter(|_| !captured.contains(&at));
        self.board
            .attackers_of(square, piece_at)
            .filter(|it| it.piece.color != self.color)
            .min_by_key(|it| it.piece.role)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    /// Each was worked on paper. The knight starts on h1 and lands on d5.
    #[test]
    fn exchanges_on_worked_positions() {
        for (position, loses, why) in [
            ("8/8/8/8/8/8/8/7N", false, "nothing attacks"),
            ("8/8/5n2/8/8/8/8/7N", true, "nothing takes back"),
            ("8/8/5n2/8/4P3/8/8/7N", false, "knight for knight"),
            ("8/8/4p3/8/4P3/8/8/7N", true, "a knight for a pawn"),
            ("3r4/8/8/8/4P3/8/8/7N", false, "the rook would lose by taking"),
            ("3q4/3r4/8/8/8/8/8/3R3N", true, "the queen behind the rook wins the last piece"),
            ("3r4/3q4/8/8/8/8/8/3R3N", false, "the queen has to go first"),
            ("3q4/3r4/8/8/8/8/3R4/3R3N", false, "doubled rooks hold"),
            (
                "b7/1b6/8/8/8/8/8/3R3N",
                true,
                "knight and rook for a bishop, or the knight for nothing",
            ),
            ("3r4/8/5n2/8/2P5/1B6/8/7N", false, "the bishop behind the pawn joins in"),
            ("3r4/8/5n2/8/2P5/8/8/7N", true, "without it, the pawn goes too"),
            ("8/8/3k4/8/8/8/8/7N", true, "the king takes what is not defended"),
            ("8/8/3k4/8/4P3/8/8/7N", false, "but not what is"),
            ("3R4/8/3k4/8/8/8/8/7N", false, "nor with a rook behind it"),
            ("8/8/4p3/3r4/8/8/8/7N", false, "it takes a rook first"),
            ("8/8/4p3/3b4/8/8/8/7N", false, "or a bishop"),
            ("8/8/4p3/3p4/8/8/8/7N", true, "but a pawn is too little"),
        ] {
            let board = Board::from_fen(position, Size::STANDARD).unwrap();
            let knight = Traveller::new(&board, Square::new(7, 0)).unwrap();
            assert_eq!(knight.loss(Square::new(3, 4), &[]).is_some(), loses, "{position}: {why}");
        }
    }

    #[test]
    fn d5_in_a_najdorf_is_open_to_even_trades() {
        let board =
            Board::from_fen("rnbqkb1r/1p3ppp/p2p1n2/4p3/4P3/1NN5/PPP2PPP/R1BQKB1R", Size::STANDARD)
                .unwrap();
        let knight = Traveller::new(&board, Square::new(2, 2)).unwrap();
        let has_route =
            |safety| knight.with_safety(safety).route_to(Square::new(3, 4)).unwrap().is_some();
        assert!(has_route(Safety::EvenTrades) && !has_route(Safety::NeverAttacked));
    }
}
