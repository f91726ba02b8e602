//! Making exercises at random. Each is solvable.

use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;
use strum::{Display, EnumString, VariantArray};

use super::Exercise;
use crate::board::{Board, Color, Piece, Role, Safety, Square, Traveller};
use crate::search::Stars;

const ENEMY_ROLES: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ExerciseKind {
    #[default]
    Pair,
    Maze,
    Enemies,
    Stars,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    /// One hop.
    Beginner,
    Easy,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub kind: ExerciseKind,
    pub difficulty: Difficulty,
}

impl Recipe {
    /// The one whose exercises are most like `exercise`.
    pub fn like(exercise: &Exercise) -> Self {
        let course = exercise.course();
        let kind = if exercise.hunt().is_some() {
            ExerciseKind::Stars
        } else if !course.board.pieces().is_empty() {
            ExerciseKind::Enemies
        } else if course.board.walls().next().is_some() {
            ExerciseKind::Maze
        } else {
            ExerciseKind::Pair
        };
        let mut recipes = Difficulty::VARIANTS.iter().map(|&difficulty| Self { kind, difficulty });
        recipes
            .find(|recipe| course.best_moves() <= *recipe.moves().end())
            .unwrap_or(Self { kind, difficulty: Difficulty::Hard })
    }

    fn moves(self) -> RangeInclusive<usize> {
        let [easy, medium, hard] = match self.kind {
            ExerciseKind::Pair | ExerciseKind::Enemies => [2..=2, 3..=4, 5..=8],
            ExerciseKind::Maze => [3..=3, 4..=6, 7..=12],
            ExerciseKind::Stars => [3..=4, 5..=7, 8..=12],
        };
        match self.difficulty {
            Difficulty::Beginner => 1..=1,
            Difficulty::Easy => easy,
            Difficulty::Medium => medium,
            Difficulty::Hard => hard,
        }
    }

    /// How many enemies, or stars.
    fn things(self) -> usize {
        match self.difficulty {
            Difficulty::Beginner => 1,
            Difficulty::Easy => 3,
            Difficulty::Medium => 4,
            Difficulty::Hard => 5,
        }
    }

    /// An exercise among the walls of `terrain`, as near to the difficulty as the board allows.
    pub fn make(self, terrain: &Board, rng: &mut Rng) -> Option<Exercise> {
        let moves = |exercise: &Exercise| exercise.course().best_moves();
        let mut nearest: Option<Exercise> = None;
        for _ in 0..200 {
            match self.attempt(terrain, rng) {
                Some(exercise) if self.moves().contains(&moves(&exercise)) => {
                    return Some(exercise);
                }
                Some(exercise) if moves(&exercise) > nearest.as_ref().map_or(0, moves) => {
                    nearest = Some(exercise)
                }
                _ => {}
            }
        }
        nearest
    }

    /// One for the empty 8x8 board that has a single best answer, if a few tries find such a one.
    pub fn make_for_a_set(self, rng: &mut Rng) -> Option<Exercise> {
        let mut made =
            std::iter::repeat_with(|| self.make(&Board::default(), rng)).take(40).flatten();
        let first = made.next()?;
        Some(if first.has_one_answer() {
            first
        } else {
            made.find(Exercise::has_one_answer).unwrap_or(first)
        })
    }

    fn attempt(self, terrain: &Board, rng: &mut Rng) -> Option<Exercise> {
        let mut board = terrain.clone();
        board.clear_pieces();
        if self.kind == ExerciseKind::Maze {
            board.clear_walls();
            terrain
                .size()
                .squares()
                .filter(|_| rng.u32(..100) < 38)
                .try_for_each(|wall| board.add_wall(wall))
                .ok()?;
        }
        let free: Vec<Square> =
            board.size().squares().filter(|&square| !board.is_wall(square)).collect();
        let start = pick(&free, rng)?;
        let safety =
            if self.kind == ExerciseKind::Enemies { Safety::NeverAttacked } else { Safety::Off };
        if self.kind == ExerciseKind::Enemies {
            scatter_enemies(&mut board, &free, start, self.things(), rng)?;
        }
        let moves = pick(&self.moves().collect::<Vec<_>>(), rng)?;
        if self.kind == ExerciseKind::Stars {
            let stars = stars_along_a_walk(&board, start, moves, self.things(), rng)?;
            return Exercise::stars(Rc::new(board), safety, start, stars, None);
        }
        let distances = Traveller::new(&board, start).ok()?.with_safety(safety).distances();
        let moves = Some(moves.min(distances.farthest()));
        let targets: Vec<Square> =
            free.into_iter().filter(|&to| distances.get(to) == moves).collect();
        Exercise::pair(Rc::new(board), safety, start, pick(&targets, rng)?)
    }
}

/// `Rng::choice` differs between 32 and 64 bits, and a day's exercises must be the same everywhere.
fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> Option<T> {
    (!choices.is_empty()).then(|| choices[rng.u32(..choices.len() as u32) as usize])
}

/// Puts down up to `count` black pieces: one that falls on the start, or a pawn on a back rank, is
/// left out.
fn scatter_enemies(
    board: &mut Board,
    free: &[Square],
    start: Square,
    count: usize,
    rng: &mut Rng,
) -> Option<()> {
    for _ in 0..count {
        let square = pick(free, rng)?;
        let role = pick(&ENEMY_ROLES, rng)?;
        let is_back_rank = square.y == 0 || square.y == board.size().last().y;
        if square != start && !(role == Role::Pawn && is_back_rank) {
            board.put(square, Piece::new(Color::Black, role));
        }
    }
    board.pieces().first().map(|_| ())
}

/// Stars spread along a random walk of up to so many moves, which is then one way to collect them.
fn stars_along_a_walk(
    board: &Board,
    start: Square,
    moves: usize,
    count: usize,
    rng: &mut Rng,
) -> Option<Stars> {
    let mut walk = vec![start];
    for _ in 0..moves {
        let is_fresh = |next: &Square| board.require_open(*next).is_ok() && !walk.contains(next);
        let onward: Vec<Square> = walk[walk.len() - 1].hops().filter(is_fresh).collect();
        walk.extend(pick(&onward, rng));
    }
    let mut stars = Stars::default();
    for star in 1..=count {
        stars.add(walk[((walk.len() - 1) * star).div_ceil(count)], board).ok()?;
    }
    Some(stars)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn exercises_are_of_the_kind_and_as_hard_as_asked() {
        let mut rng = Rng::with_seed(2);
        for (&kind, &difficulty) in ExerciseKind::VARIANTS
            .iter()
            .flat_map(|kind| Difficulty::VARIANTS.iter().map(move |it| (kind, it)))
        {
            let recipe = Recipe { kind, difficulty };
            let mut with_one_answer = 0;
            for _ in 0..20 {
                let exercise = recipe.make_for_a_set(&mut rng).unwrap();
                let board = &exercise.course().board;
                assert!(recipe.moves().contains(&exercise.course().best_moves()), "{recipe:?}");
                assert_eq!(board.pieces().is_empty(), kind != ExerciseKind::Enemies);
                assert_eq!(board.walls().next().is_some(), kind == ExerciseKind::Maze);
                assert_eq!(exercise.hunt().is_some(), kind == ExerciseKind::Stars);
                with_one_answer += usize::from(exercise.has_one_answer());
            }
            // On the empty board every long pair has several answers, and so have most long hunts.
            let is_long = difficulty == Difficulty::Hard
                && matches!(kind, ExerciseKind::Pair | ExerciseKind::Stars);
            assert!(with_one_answer >= 6 || is_long, "{recipe:?} {with_one_answer}");
        }
    }

    #[test]
    fn a_small_board_gives_the_longest_that_it_can() {
        let recipe = Recipe { kind: ExerciseKind::Pair, difficulty: Difficulty::Hard };
        let on = |width, height| {
            recipe.make(&Board::new(Size::new(width, height).unwrap()), &mut Rng::with_seed(1))
        };
        assert_eq!(on(3, 2).unwrap().course().best_moves(), 1);
        assert_eq!(on(2, 2), None);
    }
}
