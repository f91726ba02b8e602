//! Squares that a player would want the knight on.

use super::Distances;
use crate::board::{Color, Piece, Role, Square, Traveller};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(crate) enum Idea {
    Outposts,
    Checks,
    Forks,
}

impl Traveller<'_> {
    /// The squares of this kind that the knight can reach, each with its moves, the nearest first.
    pub(crate) fn ideas(&self, idea: Idea, distances: &Distances) -> Vec<(Square, usize)> {
        let attacks = |square: Square, roles: &[Role]| {
            let pieces = square.hops().filter_map(|next| self.board.piece_at(next));
            pieces.filter(|piece| piece.color != self.color && roles.contains(&piece.role)).count()
        };
        let fits = |square| match idea {
            Idea::Outposts => self.is_outpost(square),
            Idea::Checks => attacks(square, &[Role::King]) > 0,
            Idea::Forks => attacks(square, &[Role::King, Role::Queen, Role::Rook]) > 1,
        };
        let mut found: Vec<(Square, usize)> =
            distances.iter().filter(|&(square, moves)| moves > 0 && fits(square)).collect();
        found.sort_by_cached_key(|&(_, moves)| moves);
        found
    }

    /// The nearest square from which the knight attacks `square`, if the enemy king is there.
    pub(crate) fn nearest_check(&self, square: Square) -> Option<Square> {
        self.board
            .piece_at(square)
            .filter(|&piece| piece == Piece::new(self.color.enemy(), Role::King))?;
        let checks = self.ideas(Idea::Checks, &self.distances());
        checks.into_iter().map(|(from, _)| from).find(|from| from.is_hop_from(square))
    }

    /// On its fourth to seventh rank, defended by its own pawn, where no enemy pawn can come to
    /// attack it.
    fn is_outpost(&self, square: Square) -> bool {
        let last = self.board.size().last().y;
        let (forward, rank) =
            if self.color == Color::White { (1, square.y + 1) } else { (-1, last - square.y + 1) };
        let has_pawn_beside = |color, ranks_up: i32| {
            let beside =
                [-1, 1].map(|file| self.board.piece_at(square.offset((file, forward * ranks_up))));
            beside.contains(&Some(Piece::new(color, Role::Pawn)))
        };
        (4..=7).contains(&rank)
            && has_pawn_beside(self.color, -1)
            && !(1..=last).any(|ranks_up| has_pawn_beside(self.color.enemy(), ranks_up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};

    #[test]
    fn ideas_in_worked_positions() {
        for (position, start, idea, expected) in [
            ("4k3/1p3ppp/p2p4/4p3/4P3/2N5/8/4K3", "c3", Idea::Outposts, "d5 1"),
            ("4k3/1p3ppp/p1pp4/4p3/4P3/2N5/8/4K3", "c3", Idea::Outposts, ""),
            ("4k3/8/2n5/4p3/4P3/3P4/6P1/4K3", "c6", Idea::Outposts, "d4 1"),
            ("r3k3/8/8/8/8/2N5/8/4K3", "c3", Idea::Forks, "c7 2"),
            ("r3k3/8/8/8/8/2N5/8/4K3", "c3", Idea::Checks, "d6 2, f6 2, c7 2, g7 4"),
            ("b3k3/8/8/8/8/2N5/8/4K3", "c3", Idea::Forks, ""),
        ] {
            let board = Board::from_fen(position, Size::STANDARD).unwrap();
            let knight = Traveller::new(&board, start.parse().unwrap()).unwrap();
            let ideas = knight.ideas(idea, &knight.distances());
            let found: Vec<String> =
                ideas.iter().map(|(square, moves)| format!("{square} {moves}")).collect();
            assert_eq!(found.join(", "), expected, "{position}");
        }
    }
}
