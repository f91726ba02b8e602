//! Exercises: squares to reach in turn, and a best way of doing so.

use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;

use crate::board::{Board, Color, Piece, Role, Size, Square, Traveller};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const CHOICES: [(Self, &str, &str); 3] = [
        (Self::Easy, "easy", "Easy: 2 moves"),
        (Self::Medium, "medium", "Medium: 3 or 4"),
        (Self::Hard, "hard", "Hard: 5 or more"),
    ];

    fn moves(self) -> RangeInclusive<usize> {
        [2..=2, 3..=4, 5..=8][self as usize].clone()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub board: Rc<Board>,
    pub safe: bool,
    pub goals: Vec<Square>,
    /// A shortest route from the start through all the goals.
    pub best: Vec<Square>,
    /// The queen's square, if this is the queen drill.
    pub queen: Option<Square>,
}

impl Exercise {
    /// `None` if a goal cannot be reached.
    pub fn new(board: Rc<Board>, safe: bool, start: Square, goals: Vec<Square>) -> Option<Self> {
        let mut exercise = Self { board, safe, goals: Vec::new(), best: vec![start], queen: None };
        for &goal in &goals {
            let leg = exercise.route(exercise.best[exercise.best.len() - 1], goal)?;
            exercise.best.extend(&leg[1..]);
        }
        Some(Self { goals, ..exercise })
    }

    /// Visit each square that a black queen does not attack, right to left and top to bottom.
    /// With the queen off d5 some safe squares are cut off, and the drill keeps to the largest group.
    pub fn queen_drill(queen: Square) -> Option<Self> {
        let mut board = Board::default();
        Size::STANDARD.index(queen)?;
        board.put(queen, Piece::new(Color::Black, Role::Queen));
        let mut tour: Vec<Square> = Vec::new();
        for start in Size::STANDARD.squares().filter(|&square| square != queen) {
            let knight = Traveller::new(&board, start).ok()?.safe(true);
            let distances = knight.distances();
            let group: Vec<Square> = Size::STANDARD
                .squares()
                .rev()
                .filter(|&square| square != queen && distances.get(square).is_some())
                .collect();
            if knight.obstacle(start, false).is_none() && group.len() > tour.len() {
                tour = group;
            }
        }
        let (&start, goals) = tour.split_first()?;
        Some(Self { queen: Some(queen), ..Self::new(Rc::new(board), true, start, goals.to_vec())? })
    }

    /// A solvable pair among the walls of `terrain`, as near to `difficulty` as the board allows.
    pub fn random(terrain: &Board, difficulty: Difficulty, with_enemies: bool, rng: &mut Rng) -> Option<Self> {
        let size = terrain.size();
        let free: Vec<Square> = size.squares().filter(|&square| !terrain.is_wall(square)).collect();
        let (fewest, most) = difficulty.moves().into_inner();
        let mut nearest: Option<Self> = None;
        for _ in 0..200 {
            let mut board = terrain.clone();
            board.clear_pieces();
            let start = *rng.choice(&free)?;
            for _ in 0..if with_enemies { 3 + difficulty as usize } else { 0 } {
                let (square, role) = (*rng.choice(&free)?, Role::ALL[rng.usize(..5)]);
                let is_back_rank = square.y == 0 || square.y == size.height() - 1;
                if square != start && !(role == Role::Pawn && is_back_rank) {
                    board.put(square, Piece::new(Color::Black, role));
                }
            }
            let distances = Traveller::new(&board, start).ok()?.safe(with_enemies).distances();
            let moves = rng.usize(fewest..=most).min(distances.farthest());
            let targets: Vec<Square> =
                free.iter().copied().filter(|&square| distances.get(square) == Some(moves)).collect();
            let has_enemies = !board.pieces().is_empty();
            if has_enemies == with_enemies && moves > nearest.as_ref().map_or(0, Self::best_moves) {
                nearest = Self::new(Rc::new(board), with_enemies, start, vec![*rng.choice(&targets)?]);
                if moves >= fewest {
                    break;
                }
            }
        }
        nearest
    }

    pub fn start(&self) -> Square {
        self.best[0]
    }

    pub fn best_moves(&self) -> usize {
        self.best.len() - 1
    }

    /// Asks about the knight once it has moved to `square`.
    pub fn with_knight_on<T>(&self, square: Square, ask: impl FnOnce(Traveller) -> Option<T>) -> Option<T> {
        let mut board = Board::clone(&self.board);
        board.turn = Traveller::new(&self.board, self.start()).ok()?.color;
        board.clear(self.start());
        ask(Traveller::new(&board, square).ok()?.safe(self.safe))
    }

    pub fn route(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        self.with_knight_on(from, |knight| knight.route_to(to).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Spelling, listed};

    /// The total is published in the repository ChristerNilsson/2023-008-KnightMoves.
    #[test]
    fn the_queen_drill_takes_158_moves() {
        let drill = Exercise::queen_drill(Square::new(3, 4)).unwrap();
        assert_eq!((drill.start(), drill.best_moves()), (Square::new(7, 7), 158));
        assert_eq!(
            listed(&drill.goals, Spelling::Name, " "),
            "f8 e8 c8 b8 h7 g7 e7 c7 a7 h6 g6 f6 b6 a6 h4 g4 f4 b4 a4 h3 g3 e3 c3 a3 h2 f2 e2 c2 b2 g1 f1 e1 c1 b1 a1"
        );
    }

    #[test]
    fn the_queen_may_stand_anywhere() {
        for queen in Size::STANDARD.squares() {
            let drill = Exercise::queen_drill(queen).unwrap();
            let is_safe = |square: &Square| {
                let (dx, dy) = (square.x.abs_diff(queen.x), square.y.abs_diff(queen.y));
                dx != 0 && dy != 0 && dx != dy
            };
            assert!(drill.goals.len() > 25 && drill.best.iter().all(is_safe), "{queen}");
        }
        assert_eq!(Exercise::queen_drill(Square::new(8, 0)), None);
    }

    #[test]
    fn random_exercises_are_solvable_and_as_hard_as_asked() {
        let mut rng = Rng::with_seed(2);
        for (difficulty, ..) in Difficulty::CHOICES {
            for with_enemies in [false, true].repeat(50) {
                let exercise = Exercise::random(&Board::default(), difficulty, with_enemies, &mut rng).unwrap();
                assert!(difficulty.moves().contains(&exercise.best_moves()));
                assert_eq!(exercise.board.pieces().is_empty(), !with_enemies);
            }
        }
        let mut on = |width, height| {
            Exercise::random(&Board::new(Size::new(width, height).unwrap()), Difficulty::Hard, false, &mut rng)
        };
        assert_eq!(on(3, 2).unwrap().best_moves(), 1);
        assert_eq!(on(2, 2), None);
    }
}
