//! Which squares the pieces attack.
//!
//! Callers ask about positions a hop away from the board's own, so they say what is on each square
//! instead of copying the board.

use super::{Board, Color, HOPS, Piece, Placed, Role, Size, Square, SquareMap};

const LINES: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

/// The directions from which a square can be attacked.
pub(super) fn approaches() -> impl Iterator<Item = (i32, i32)> {
    LINES.into_iter().chain(HOPS)
}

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

/// An attack that only the piece between them holds off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pin {
    pub attacker: Placed,
    pub shielded: Placed,
}

/// An attack on a king.
#[derive(Clone, Copy)]
pub(crate) struct Check {
    pub attacker: Placed,
    king: Square,
}

impl Check {
    /// Whether a piece on `square` would stand between the two.
    pub fn is_blocked_by(self, square: Square) -> bool {
        let towards_king = direction(self.attacker.square, self.king);
        towards_king.is_some()
            && direction(self.attacker.square, square) == towards_king
            && direction(square, self.king) == towards_king
    }
}

/// Which of the `LINES` leads from one square to the other.
fn direction(from: Square, to: Square) -> Option<(i32, i32)> {
    let (dx, dy) = (to.x.saturating_sub(from.x), to.y.saturating_sub(from.y));
    let is_in_line = dx == 0 || dy == 0 || dx.unsigned_abs() == dy.unsigned_abs();
    (is_in_line && from != to).then_some((dx.signum(), dy.signum()))
}

impl Board {
    /// The squares that `attacker` attacks or defends.
    fn attacks(
        &self,
        attacker: Placed,
        occupied: impl Fn(Square) -> bool + Copy,
    ) -> impl Iterator<Item = Square> {
        let slides = slides(attacker.piece);
        let size = self.size();
        directions(attacker.piece).iter().flat_map(move |&direction| {
            let onward = move |&square: &Square| {
                (slides && !occupied(square)).then(|| square.offset(direction))
            };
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
        approaches()
            .filter_map(move |direction| self.attacker_beyond(square, square, direction, &piece_at))
    }

    /// The piece that attacks `square` from one direction, if all is clear as far as `cleared`.
    pub(super) fn attacker_beyond(
        &self,
        square: Square,
        cleared: Square,
        (dx, dy): (i32, i32),
        piece_at: impl Fn(Square) -> Option<Piece>,
    ) -> Option<Placed> {
        let is_line = dx.abs() < 2 && dy.abs() < 2;
        let reach = if is_line && !self.pieces().is_empty() { Size::MAX_SIDE } else { 1 };
        let nearest = self.nearest_piece(cleared, (dx, dy), reach, piece_at)?;
        let is_in_reach = slides(nearest.piece) || nearest.square == square.offset((dx, dy));
        (is_in_reach && directions(nearest.piece).contains(&(-dx, -dy))).then_some(nearest)
    }

    /// The first piece within `reach` steps of `square` in one direction.
    fn nearest_piece(
        &self,
        square: Square,
        (dx, dy): (i32, i32),
        reach: i32,
        piece_at: impl Fn(Square) -> Option<Piece>,
    ) -> Option<Placed> {
        let ray = (1..=reach).map(|steps| square.offset((dx * steps, dy * steps)));
        ray.take_while(|&at| self.size().contains(at))
            .find_map(|at| Some(Placed { piece: piece_at(at)?, square: at }))
    }

    pub(crate) fn is_in_check(&self, color: Color) -> bool {
        self.checks(color, |square| self.piece_at(square)).next().is_some()
    }

    /// The attacks on each king of `color`.
    pub(crate) fn checks(
        &self,
        color: Color,
        piece_at: impl Fn(Square) -> Option<Piece> + Copy,
    ) -> impl Iterator<Item = Check> {
        let kings = self
            .pieces()
            .iter()
            .filter(move |placed| placed.piece == Piece::new(color, Role::King));
        kings.flat_map(move |&Placed { square: king, .. }| {
            let enemies = self
                .attackers_of(king, piece_at)
                .filter(move |attacker| attacker.piece.color != color);
            enemies.map(move |attacker| Check { attacker, king })
        })
    }

    /// The piece that attacks `square`, and would attack a king of `color` if that square were
    /// vacated.
    pub(crate) fn pinner(
        &self,
        square: Square,
        color: Color,
        piece_at: impl Fn(Square) -> Option<Piece> + Copy,
    ) -> Option<Placed> {
        let mut pins = self.pins(square, color, piece_at);
        pins.find(|pin| pin.shielded.piece.role == Role::King).map(|pin| pin.attacker)
    }

    /// Each piece of `color` that would come under a new attack if `square` were vacated.
    pub(crate) fn pins(
        &self,
        square: Square,
        color: Color,
        piece_at: impl Fn(Square) -> Option<Piece> + Copy,
    ) -> impl Iterator<Item = Pin> {
        let attackers = self.attackers_of(square, piece_at);
        let sliders = attackers.filter(move |it| it.piece.color != color && slides(it.piece));
        sliders.filter_map(move |attacker| {
            let line = direction(attacker.square, square)?;
            let shielded = self.nearest_piece(square, line, Size::MAX_SIDE, piece_at)?;
            (shielded.piece.color == color).then_some(Pin { attacker, shielded })
        })
    }
}

/// For each square that one side attacks or defends, its cheapest attacker: the one that players
/// name.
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
        let mut attackers = Self {
            pieces: board.pieces(),
            cheapest: SquareMap::new(board.size()),
            attacked: vec![],
        };
        for (index, &attacker) in
            board.pieces().iter().enumerate().filter(|(_, placed)| placed.piece.color == color)
        {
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
