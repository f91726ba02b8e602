//! The kinds of exercise, and how each is made.

use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;

use super::Course;
use crate::board::{Board, Color, Piece, Role, Size, Square, Traveller};
use crate::notation::ParseError;
use crate::tour::{NoTour, Walk};

const ENEMY_ROLES: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    fn moves(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 2..=2,
            Self::Medium => 3..=4,
            Self::Hard => 5..=8,
        }
    }

    fn enemies(self) -> usize {
        match self {
            Self::Easy => 3,
            Self::Medium => 4,
            Self::Hard => 5,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// Reach one square in the fewest moves.
    Pair(Course),
    /// Visit each square that a black queen does not attack, against the clock.
    Drill { queen: Square, course: Course },
    /// Land on every square once. It may end anywhere, and its course is one tour that works.
    Tour(Course),
}

/// The exercises that ask for more than a route between two squares. Prints as its value in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Drill {
    #[strum(to_string = "{0}")]
    Queen(Square),
    #[strum(to_string = "tour")]
    Tour,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum QueenError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("The drill is played on the 8x8 board, which has no {0}.")]
    OffBoard(Square),
}

/// Reads the square of the drill's queen.
pub(crate) fn read_queen(text: &str) -> Result<Square, QueenError> {
    let queen = text.parse()?;
    if Size::STANDARD.contains(queen) { Ok(queen) } else { Err(QueenError::OffBoard(queen)) }
}

impl Exercise {
    /// `None` if there is no route.
    pub fn pair(board: Rc<Board>, safe: bool, from: Square, to: Square) -> Option<Self> {
        Course::new(board, safe, from, vec![to]).map(Self::Pair)
    }

    /// The squares go right to left and top to bottom. With the queen off d5 some safe squares are cut
    /// off, and the drill keeps to the largest group. `None` if the 8x8 board has no such square.
    pub fn queen_drill(queen: Square) -> Option<Self> {
        Size::STANDARD.index(queen)?;
        let mut board = Board::default();
        board.put(queen, Piece::new(Color::Black, Role::Queen));
        let others = || Size::STANDARD.squares().filter(|&square| square != queen);
        let mut largest: Vec<Square> = Vec::new();
        for start in others() {
            let knight = Traveller::new(&board, start).ok()?.safe(true);
            let distances = knight.distances();
            let group: Vec<Square> = others().rev().filter(|&square| distances.get(square).is_some()).collect();
            if knight.landings().obstacle(start, false).is_none() && group.len() > largest.len() {
                largest = group;
            }
        }
        let (&start, goals) = largest.split_first()?;
        Some(Self::Drill { queen, course: Course::new(Rc::new(board), true, start, goals.to_vec())? })
    }

    /// `knight` must be on `board`.
    pub fn tour(board: Rc<Board>, knight: &Traveller) -> Result<Self, NoTour> {
        let tour = Walk::new(knight, false).solve()?;
        let goals = vec![tour[tour.len() - 1]];
        Ok(Self::Tour(Course { board, safe: knight.safe, start: knight.start, goals, best_legs: vec![tour] }))
    }

    /// A solvable pair among the walls of `terrain`, as near to `difficulty` as the board allows.
    pub fn random(terrain: &Board, difficulty: Difficulty, with_enemies: bool, rng: &mut Rng) -> Option<Self> {
        let free: Vec<Square> = terrain.size().squares().filter(|&square| !terrain.is_wall(square)).collect();
        let mut nearest: Option<Self> = None;
        for _ in 0..200 {
            let start = *rng.choice(&free)?;
            let mut board = terrain.clone();
            board.clear_pieces();
            if with_enemies {
                scatter_enemies(&mut board, &free, start, difficulty.enemies(), rng);
            }
            let distances = Traveller::new(&board, start).ok()?.safe(with_enemies).distances();
            let moves = rng.usize(difficulty.moves()).min(distances.farthest());
            let is_nearer = moves > nearest.as_ref().map_or(0, |exercise| exercise.course().best_moves());
            if is_nearer && board.pieces().is_empty() != with_enemies {
                let targets: Vec<&Square> = free.iter().filter(|&&to| distances.get(to) == Some(moves)).collect();
                nearest = Self::pair(Rc::new(board), with_enemies, start, *rng.choice(targets)?);
                if difficulty.moves().contains(&moves) {
                    break;
                }
            }
        }
        nearest
    }

    pub fn course(&self) -> &Course {
        let (Self::Pair(course) | Self::Drill { course, .. } | Self::Tour(course)) = self;
        course
    }

    pub fn is_drill(&self) -> bool {
        matches!(self, Self::Drill { .. })
    }

    pub fn is_tour(&self) -> bool {
        matches!(self, Self::Tour(_))
    }
}

/// Puts down up to `count` black pieces: one that falls on the start, or a pawn on a back rank, is left out.
fn scatter_enemies(board: &mut Board, free: &[Square], start: Square, count: usize, rng: &mut Rng) {
    for _ in 0..count {
        let Some((&square, role)) = rng.choice(free).zip(rng.choice(ENEMY_ROLES)) else { return };
        let is_back_rank = square.y == 0 || square.y == board.size().last().y;
        if square != start && !(role == Role::Pawn && is_back_rank) {
            board.put(square, Piece::new(Color::Black, role));
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::notation::{Spelling, listed};

    /// The total is published in the repository ChristerNilsson/2023-008-KnightMoves.
    #[test]
    fn the_queen_drill_takes_158_moves() {
        let drill = Exercise::queen_drill(Square::new(3, 4)).unwrap().course().clone();
        assert_eq!((drill.start, drill.best_moves()), (Square::new(7, 7), 158));
        assert_eq!(
            listed(&drill.goals, Spelling::Name, " "),
            "f8 e8 c8 b8 h7 g7 e7 c7 a7 h6 g6 f6 b6 a6 h4 g4 f4 b4 a4 h3 g3 e3 c3 a3 h2 f2 e2 c2 b2 g1 f1 e1 c1 b1 a1"
        );
    }

    #[test]
    fn the_queen_may_stand_anywhere() {
        for queen in Size::STANDARD.squares() {
            let drill = Exercise::queen_drill(queen).unwrap().course().clone();
            let is_safe = |square: &Square| {
                let (dx, dy) = (square.x.abs_diff(queen.x), square.y.abs_diff(queen.y));
                dx != 0 && dy != 0 && dx != dy
            };
            assert!(drill.goals.len() > 25 && drill.best_route().iter().all(is_safe), "{queen}");
        }
        assert_eq!(Exercise::queen_drill(Square::new(8, 0)), None);
    }

    #[test]
    fn random_exercises_are_solvable_and_as_hard_as_asked() {
        let mut rng = Rng::with_seed(2);
        for &difficulty in Difficulty::VARIANTS {
            for with_enemies in [false, true].repeat(50) {
                let exercise = Exercise::random(&Board::default(), difficulty, with_enemies, &mut rng).unwrap();
                assert!(difficulty.moves().contains(&exercise.course().best_moves()));
                assert_eq!(exercise.course().board.pieces().is_empty(), !with_enemies);
            }
        }
        let mut on = |width, height| {
            Exercise::random(&Board::new(Size::new(width, height).unwrap()), Difficulty::Hard, false, &mut rng)
        };
        assert_eq!(on(3, 2).unwrap().course().best_moves(), 1);
        assert_eq!(on(2, 2), None);
    }
}
