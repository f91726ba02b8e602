//! Where a knight may land. The search, the judge and the exercises all ask here.

use std::fmt;

use super::{Attackers, Placed, Role, Safety, Spell, Spelling, Square, Traveller};

/// Why the knight may not land on a square. It prints as the end of a sentence about the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Obstacle {
    /// It is no knight's move from this square, where the knight stands.
    NotAHop(Square),
    /// The board has no such square.
    OffBoard,
    /// It is a wall.
    Wall,
    /// It holds a piece of the knight's own side.
    OwnPiece(Role),
    /// It holds the enemy king.
    EnemyKing,
    /// It holds an enemy piece, and is neither the target nor a star.
    EnemyPiece(Role),
    /// This piece attacks it, under [`Safety::NeverAttacked`].
    Attacked(Placed),
    /// This piece would begin an exchange that loses material, under [`Safety::EvenTrades`].
    Loses(Placed),
}

/// The rules for one knight. They hold all along its route, since the other pieces stand still.
pub(crate) struct Landings<'a> {
    pub knight: Traveller<'a>,
    /// `None` unless the knight avoids attacked squares.
    attackers: Option<Attackers<'a>>,
}

impl<'a> Traveller<'a> {
    pub(crate) fn landings(&self) -> Landings<'a> {
        let attackers = (self.safety != Safety::Off)
            .then(|| Attackers::new(self.board, self.color.enemy(), Some(self.start)));
        Landings { knight: *self, attackers }
    }

    /// What there is on `square` that keeps the knight off it, whatever its safety.
    pub(crate) fn occupant(&self, square: Square, may_capture: bool) -> Option<Obstacle> {
        match self.other_piece_at(square) {
            _ if !self.board.size().contains(square) => Some(Obstacle::OffBoard),
            _ if self.board.is_wall(square) => Some(Obstacle::Wall),
            Some(piece) if piece.color == self.color => Some(Obstacle::OwnPiece(piece.role)),
            Some(piece) if piece.role == Role::King => Some(Obstacle::EnemyKing),
            Some(piece) if !may_capture => Some(Obstacle::EnemyPiece(piece.role)),
            _ => None,
        }
    }
}

impl Landings<'_> {
    /// What keeps the knight off `square`. Only the last hop of a route may capture.
    pub fn obstacle(&self, square: Square, is_last_hop: bool) -> Option<Obstacle> {
        self.knight.occupant(square, is_last_hop).or_else(|| {
            let attacker = self.attackers.as_ref()?.of(square)?;
            match self.knight.safety {
                Safety::EvenTrades => self.knight.danger(square, &[]),
                Safety::Off | Safety::NeverAttacked => Some(Obstacle::Attacked(attacker)),
            }
        })
    }

    /// What is wrong with hopping from `from` to `to`.
    pub fn refusal(&self, from: Square, to: Square, is_last_hop: bool) -> Option<Obstacle> {
        if to.is_hop_from(from) {
            self.obstacle(to, is_last_hop)
        } else {
            Some(Obstacle::NotAHop(from))
        }
    }

    /// Every square but the walls that a route to `target` must keep off, without trying the whole
    /// board.
    pub fn barred_by_pieces(&self, target: Option<Square>) -> impl Iterator<Item = Square> {
        let attacked = self.attackers.as_ref().map_or(&[][..], Attackers::attacked);
        let suspects = self.other_pieces().chain(attacked.iter().copied());
        suspects.filter(move |&square| self.obstacle(square, Some(square) == target).is_some())
    }

    /// The squares on which a route could end by capturing.
    pub fn captures(&self) -> impl Iterator<Item = Square> {
        self.other_pieces().filter(|&square| self.obstacle(square, true).is_none())
    }

    fn other_pieces(&self) -> impl Iterator<Item = Square> {
        self.knight
            .board
            .pieces()
            .iter()
            .map(|placed| placed.square)
            .filter(|&square| square != self.knight.start)
    }
}

impl Obstacle {
    pub(crate) fn describe(self, spelling: impl Spell) -> String {
        match self {
            Self::NotAHop(from) => format!("is not a knight's move from {}", spelling.write(from)),
            Self::OffBoard => "is off the board".into(),
            Self::Wall => "is a wall".into(),
            Self::OwnPiece(role) => format!("holds a {role} of the knight's own side"),
            Self::EnemyKing => "holds the king, which cannot be captured".into(),
            Self::EnemyPiece(role) => {
                format!("holds a {role}, and the knight may capture only on its target")
            }
            Self::Attacked(attacker) => format!("is guarded by {}", attacker.describe(spelling)),
            Self::Loses(taker) => format!("loses material to {}", taker.describe(spelling)),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.describe(Spelling::Name))
    }
}
