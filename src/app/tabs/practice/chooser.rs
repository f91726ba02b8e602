//! What the next exercise will be, outside a set.

use std::rc::Rc;

use fastrand::Rng;

use super::attempts::Attempts;
use crate::app::document::Problem;
use crate::app::stored::practice_settings::PracticeSettings;
use crate::app::workspace::{FieldName, RefusedTexts};
use crate::board::{Board, Square};
use crate::practice::{Drill, Exercise, Kind, read_queen};

const USUAL_QUEEN: Square = Square::new(3, 4);
const TRIES_FOR_A_NEW_EXERCISE: usize = 10;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Chooser {
    pub settings: PracticeSettings,
    /// The queen's square for the drill, if the visitor has typed one.
    queen: Option<Square>,
    /// The last board whose walls were an exercise's, and not the visitor's.
    borrowed_board: Option<Rc<Board>>,
}

impl Chooser {
    pub fn load_settings(&mut self, text: &str) {
        self.settings = PracticeSettings::read(text);
    }

    /// `None` if the board leaves the knight no move.
    pub fn random_exercise(
        &mut self,
        problem: &Problem,
        attempts: &Attempts,
        rng: &mut Rng,
    ) -> Option<Exercise> {
        let terrain = self.terrain(problem);
        let recipe = self.settings.recipe;
        let mut exercise = recipe.make(&terrain, rng)?;
        // A small board may have only exercises that have been tried already.
        for _ in 1..TRIES_FOR_A_NEW_EXERCISE {
            if !attempts.include(&exercise) {
                break;
            }
            exercise = recipe.make(&terrain, rng).unwrap_or(exercise);
        }
        if recipe.kind == Kind::Maze {
            self.note_walls_of(&exercise);
        }
        Some(exercise)
    }

    /// Its walls will not be taken for the visitor's.
    pub fn note_walls_of(&mut self, exercise: &Exercise) {
        self.borrowed_board = Some(exercise.course().board.clone());
    }

    /// The board's size, and the walls that the visitor has built.
    pub fn terrain(&self, problem: &Problem) -> Board {
        if self.borrowed_board.as_ref() == Some(&problem.board) {
            return Board::new(problem.size());
        }
        let mut terrain = Board::clone(&problem.board);
        terrain.clear_pieces();
        terrain
    }

    pub fn type_queen(&mut self, text: &str, refused: &mut RefusedTexts) {
        self.queen = read_queen(text).ok();
        match self.queen {
            Some(_) => refused.forget(FieldName::Queen),
            None => refused.keep(FieldName::Queen, text),
        }
    }

    /// Where the next drill's queen will stand.
    pub fn queen(&self, problem: &Problem) -> Square {
        match (self.queen, problem.drill) {
            (Some(queen), _) | (None, Some(Drill::Queen(queen))) => queen,
            (None, _) => USUAL_QUEEN,
        }
    }
}
