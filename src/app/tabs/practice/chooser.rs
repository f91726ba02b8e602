//! What the next exercise will be, outside a set.

use fastrand::Rng;

use crate::app::document::Problem;
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::persistence::{Fields, Slot, fingerprint, write_fields};
use crate::app::update_context::UpdateContext;
use crate::board::{Board, Spelling, Square};
use crate::exercises::{Drill, Exercise};
use crate::notation::listed;

const USUAL_QUEEN: Square = Square::new(3, 4);
const TRIES_FOR_A_NEW_EXERCISE: usize = 10;
const KEPT_MAZES: usize = 50;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Chooser {
    pub settings: PracticeSettings,
    /// The queen's square for the drill, if the visitor has typed one.
    queen: Option<Square>,
    /// A fingerprint of the walls of each of the latest mazes, which are not the visitor's own.
    mazes: Vec<String>,
}

impl Chooser {
    pub fn load_settings(&mut self, text: &str) {
        self.settings = PracticeSettings::read(text);
    }

    pub fn load_mazes(&mut self, text: &str) {
        self.mazes = Fields(text).all("maze").map(String::from).collect();
    }

    /// `None` if the board leaves the knight no move.
    pub fn random_exercise(
        &self,
        problem: &Problem,
        is_tried: impl Fn(&Exercise) -> bool,
        rng: &mut Rng,
    ) -> Option<Exercise> {
        let terrain = self.terrain(problem);
        let recipe = self.settings.recipe;
        let mut exercise = recipe.make(&terrain, rng)?;
        // A small board may have only exercises that have been tried already.
        for _ in 1..TRIES_FOR_A_NEW_EXERCISE {
            if !is_tried(&exercise) {
                break;
            }
            exercise = recipe.make(&terrain, rng).unwrap_or(exercise);
        }
        Some(exercise)
    }

    /// The walls on the board will not be taken for the visitor's, in any browser tab.
    pub fn borrow_walls(&mut self, context: &mut UpdateContext) {
        let board = &context.problem().board;
        if board.walls().next().is_none() {
            return;
        }
        self.mazes.push(walls_fingerprint(board));
        if self.mazes.len() > KEPT_MAZES {
            self.mazes.remove(0);
        }
        let fields: Vec<_> = self.mazes.iter().map(|maze| ("maze", maze.clone())).collect();
        context.save(Slot::Mazes, write_fields(&fields));
    }

    /// The board's size, and the walls that the visitor has built.
    pub fn terrain(&self, problem: &Problem) -> Board {
        if self.mazes.contains(&walls_fingerprint(&problem.board)) {
            return Board::new(problem.size());
        }
        let mut terrain = Board::clone(&problem.board);
        terrain.clear_pieces();
        terrain
    }

    pub fn choose_queen(&mut self, queen: Square) {
        self.queen = Some(queen);
    }

    /// Where the next drill's queen will stand.
    pub fn queen(&self, problem: &Problem) -> Square {
        match (self.queen, problem.drill) {
            (Some(queen), _) | (None, Some(Drill::Queen(queen))) => queen,
            (None, _) => USUAL_QUEEN,
        }
    }
}

fn walls_fingerprint(board: &Board) -> String {
    let walls: Vec<Square> = board.walls().collect();
    format!("{:x}", fingerprint(&listed(&walls, Spelling::Name, ",")))
}
