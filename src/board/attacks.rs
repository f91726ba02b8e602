//! Which squares the pieces attack.
//!
//! Callers ask about positions a hop away from the board's own, so they say which squares are
//! `occupied` instead of copying the board.

use super::{Board, Color, HOPS, Piece, Placed, Role, Size, Square, SquareMap};

const LINES: [(i32, i32); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

fn directions(piece: Piece) -> &'static [(i32, i32)] {
    match (piece.role, piece.color) {
        (Role::Pawn, Color::White) => &[(-1, 1), (1, 1)],
        (Role::Pawn, Color::Black) => &[(-1, -1), (1, -1)],
        (Role::Knight, _) => &HOPS,
        (Role::Rook, _) => &LINES[..4],
        (Role::Bishop, _) => &LINES[4..],
        (Role::Queen | Role::King, _) => &LINES,
    }
}

fn slides(piece: Piece) -> bool {
    matches!(piece.role, Role::Bishop | Role::Rook | Role::Queen)
}

impl Board {
    /// The squares that `attacker` attacks or defends.
    fn attacks(&self, attacker: Placed, occupied: impl Fn(Square) -> bool + Copy) -> impl Iterator<Item = Square> {
        let slides = slides(attacker.piece);
        let size = self.size();
        directions(attacker.piece).iter().flat_map(move |&direction| {
            let onward = move |&square: &Square| (slides && !occupied(square)).then(|| square.offset(direction));
            std::iter::successors(Some(attacker.square.offset(direction)), onward)
                .take_while(move |&square| size.contains(square))
        })
    }

    /// The pieces of either side that attack `square`, found by looking outwards from it.
    pub(crate) fn attackers_of(
        &self,
        square: Square,
        piece_at: impl Fn(Square) -> Option<Piece>,
    ) -> impl Iterator<Item = Placed> {
        let size = self.size();
        let reach = if self.pieces().is_empty() { 0 } else { Size::MAX_SIDE };
        let looks = LINES.into_iter().map(move |line| (line, reach)).chain(HOPS.map(|hop| (hop, 1)));
        looks.filter_map(move |((dx, dy), reach)| {
            let mut ray =
                (1..=reach).map(|steps| square.offset((dx * steps, dy * steps))).take_while(|&at| size.contains(at));
            let nearest = ray.find_map(|at| Some(Placed { piece: piece_at(at)?, square: at }))?;
            let is_in_reach = slides(nearest.piece) || nearest.square == square.offset((dx, dy));
            (is_in_reach && directions(nearest.piece).contains(&(-dx, -dy))).then_some(nearest)
        })
    }

    /// The pieces that attack a king of `color`.
    pub(crate) fn checkers(
        &self,
        color: Color,
        occupied: impl Fn(Square) -> bool + Copy,
    ) -> impl Iterator<Item = Placed> {
        let is_king = move |square| self.piece_at(square) == Some(Piece::new(color, Role::King));
        let enemies = self.pieces().iter().filter(move |placed| placed.piece.color != color && occupied(placed.square));
        enemies.copied().filter(move |&enemy| self.attacks(enemy, occupied).any(is_king))
    }

    /// The piece that would newly attack a king of `color` if `square` were vacated.
    pub(crate) fn pinner(&self, square: Square, color: Color, occupied: impl Fn(Square) -> bool) -> Option<Placed> {
        let before: Vec<Placed> = self.checkers(color, &occupied).collect();
        self.checkers(color, |other| other != square && occupied(other)).find(|checker| !before.contains(checker))
    }
}

/// For each square that one side attacks or defends, its cheapest attacker: the one that players name.
pub(crate) struct Attackers<'a> {
    pieces: &'a [Placed],
    /// Indices into `pieces`.
    cheapest: SquareMap,
    attacked: Vec<Square>,
}

impl<'a> Attackers<'a> {
    /// The attacks of `color`, with whatever is on `lifted` taken off the board.
    pub fn new(board: &'a Board, color: Color, lifted: Option<Square>) -> Self {
        let occupied = |square| Some(square) != lifted && board.piece_at(square).is_some();
        let mut attackers = Self { pieces: board.pieces(), cheapest: SquareMap::new(board.size()), attacked: vec![] };
        for (index, &attacker) in board.pieces().iter().enumerate().filter(|(_, placed)| placed.piece.color == color) {
            for square in board.attacks(attacker, occupied) {
                let rival = attackers.of(square);
                if rival.is_none() {
                    attackers.attacked.push(square);
                }
                if rival.is_none_or(|rival| attacker.piece.role < rival.piece.role) {
                    attackers.cheapest.set(square, index);
                }
            }
        }
        attackers
    }

    pub fn of(&self, square: Square) -> Option<Placed> {
        self.cheapest.get(square).map(|index| self.pieces[index])
    }

    pub fn attacked(&self) -> &[Square] {
        &self.attacked
    }
}
