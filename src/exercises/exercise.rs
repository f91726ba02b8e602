//! The kinds of exercise.

use std::rc::Rc;

use super::Course;
use crate::board::{Board, Color, Piece, Role, Safety, Size, Square, Traveller};
use crate::diagram::{Answer, Subject};
use crate::notation::{ParseError, read_square};
use crate::search::{Hunt, Stars};
use crate::tour::NoTour;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// Reach one square in the fewest moves.
    Pair(Course),
    /// Collect the stars in any order, then reach the target if there is one. Its course is one
    /// best route.
    Stars { stars: Stars, target: Option<Square>, course: Course },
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
    let (queen, _) = read_square(text, Size::STANDARD)?;
    if Size::STANDARD.contains(queen) { Ok(queen) } else { Err(QueenError::OffBoard(queen)) }
}

impl Exercise {
    /// `None` if there is no route.
    pub fn pair(board: Rc<Board>, safety: Safety, from: Square, to: Square) -> Option<Self> {
        Course::new(board, safety, from, vec![to]).map(Self::Pair)
    }

    /// The squares go right to left and top to bottom. With the queen off d5 some safe squares are
    /// cut off, and the drill keeps to the largest group. `None` if the 8x8 board has no such
    /// square.
    pub fn queen_drill(queen: Square) -> Option<Self> {
        Size::STANDARD.index(queen)?;
        let mut board = Board::default();
        board.put(queen, Piece::new(Color::Black, Role::Queen));
        let others = || Size::STANDARD.squares().filter(|&square| square != queen);
        let mut largest: Vec<Square> = Vec::new();
        for start in others() {
            let knight = Traveller::new(&board, start).ok()?.safe(true);
            let distances = knight.distances();
            let group: Vec<Square> =
                others().rev().filter(|&square| distances.get(square).is_some()).collect();
            if knight.landings().obstacle(start, false).is_none() && group.len() > largest.len() {
                largest = group;
            }
        }
        let (&start, goals) = largest.split_first()?;
        Some(Self::Drill {
            queen,
            course: Course::new(Rc::new(board), Safety::NeverAttacked, start, goals.to_vec())?,
        })
    }

    /// `knight` must be on `board`.
    pub fn tour(board: Rc<Board>, knight: &Traveller) -> Result<Self, NoTour> {
        Ok(Self::Tour(Course::along(board, knight.safety, knight.tour()?)))
    }

    /// `None` if the stars cannot all be collected.
    pub fn stars(
        board: Rc<Board>,
        safety: Safety,
        start: Square,
        stars: Stars,
        target: Option<Square>,
    ) -> Option<Self> {
        let knight = Traveller::new(&board, start).ok()?.with_safety(safety);
        let route = knight.collect_stars(&stars, target).ok()?;
        Some(Self::Stars { stars, target, course: Course::along(board, safety, route) })
    }

    pub fn hunt(&self) -> Option<Hunt<'_>> {
        let Self::Stars { stars, target, course } = self else { return None };
        Some(Hunt { knight: course.knight(), stars, target: *target })
    }

    /// Whether a pair or stars is known to have only one best route.
    pub fn has_one_answer(&self) -> bool {
        let course = self.course();
        match self.hunt() {
            Some(hunt) => hunt.has_only(&course.best_route()),
            None => course
                .knight()
                .routes_to(course.goals[0])
                .is_ok_and(|routes| routes.iter().nth(1).is_none()),
        }
    }

    /// A pair or stars, for a diagram.
    pub fn subject(&self, answer: Answer) -> Subject {
        let from = self.course().start;
        match self {
            Self::Stars { stars, target, .. } => {
                Subject::Stars { from, stars: stars.clone(), to: *target, answer }
            }
            _ => Subject::Pair { from, to: self.course().goals[0], answer },
        }
    }

    pub fn course(&self) -> &Course {
        let (Self::Pair(course)
        | Self::Stars { course, .. }
        | Self::Drill { course, .. }
        | Self::Tour(course)) = self;
        course
    }

    pub fn is_drill(&self) -> bool {
        matches!(self, Self::Drill { .. })
    }

    pub fn is_tour(&self) -> bool {
        matches!(self, Self::Tour(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Spelling;
    use crate::notation::listed;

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
}
