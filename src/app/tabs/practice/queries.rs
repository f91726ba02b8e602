//! What the rest of the page asks of the tab.

use super::model::{PracticeError, PracticeTab, Screen};
use super::tour::{self, draw_tour, tour_status};
use crate::app::actions::{Action, ExerciseAction, MenuAction, PracticeAction};
use crate::app::document::View;
use crate::app::scene::{ArrowKind, Scene};
use crate::app::solving::{
    attempt_status, describe_refused_hop, draw_aids, draw_attempt, draw_ghost_on_target,
};
use crate::app::workspace::{Status, Workspace};
use crate::board::{Obstacle, Spell, Spelling};
use crate::diagram::{Answer, Backdrop, Challenge, Subject};
use crate::exercises::{Attempt, Exercise, Progress, Records};

impl PracticeTab {
    /// The attempt on the board. The maker has the board for its own problem.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.current.as_ref().filter(|_| !self.is_making_a_set())
    }

    pub fn is_making_a_set(&self) -> bool {
        self.screen == Screen::Maker
    }

    /// A pick then chooses another start for it.
    pub fn is_refusing_a_tour(&self) -> bool {
        matches!(self.screen, Screen::NoTour(_))
    }

    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        let problem = workspace.problem();
        match (self.attempt(), &self.screen) {
            (Some(attempt), _) => self.draw_exercise(attempt, scene, workspace),
            (None, Screen::Maker) => {
                let route = workspace.document.route().map_or(&[][..], |route| &route.squares);
                scene.show_problem(problem);
                scene.show_stars(&problem.stars, &[]);
                scene.draw_route(route, |_| Some(ArrowKind::Hop));
            }
            (None, Screen::NoTour(refusal)) => {
                scene.show_movable_ends(problem);
                scene.show_sketch(&refusal.sketch);
            }
            (None, _) => {
                scene.show_movable_ends(problem);
                scene.show_stars(&problem.stars, &[]);
            }
        }
    }

    fn draw_exercise(&self, attempt: &Attempt, scene: &mut Scene, workspace: &Workspace) {
        if attempt.exercise.is_tour() {
            draw_tour(attempt, scene);
        } else {
            draw_attempt(attempt, scene);
        }
        scene.is_exercise_solved = attempt.progress() == Progress::Solved;
        if attempt.course().best_moves() == 1 {
            draw_ghost_on_target(attempt, scene);
        }
        if attempt.is_open() {
            draw_aids(attempt, self.chooser.settings.shows_hops, scene);
        }
        if let Some(map) = self.distance_map(workspace) {
            scene.show_backdrop(map);
        }
    }

    pub fn distance_map<'a>(&self, workspace: &'a Workspace) -> Option<Backdrop<'a>> {
        distance_map(self.attempt()?, workspace)
    }

    pub fn status(&self, workspace: &Workspace) -> Status {
        let spelling = workspace.spelling();
        let status = match (&self.screen, self.attempt()) {
            (Screen::NoTour(refusal), _) => Status::Sentence(refusal.describe(spelling)),
            (_, Some(attempt)) if attempt.exercise.is_tour() => {
                Status::Sentence(tour_status(attempt, spelling))
            }
            (_, Some(attempt)) => Status::Sentence(attempt_status(attempt, spelling)),
            (Screen::Menu, None) if workspace.problem().ends.from.is_none() => {
                Status::Sentence("Choose an exercise, or pick two squares to set your own.".into())
            }
            (_, None) => Status::of_document(&workspace.document, spelling),
        };
        status.with_error(self.describe_error(spelling))
    }

    fn describe_error(&self, spelling: Spelling) -> Option<String> {
        match self.error {
            Some(PracticeError::NoMove) => {
                Some("This board leaves the knight no move. Enlarge it or clear some walls.".into())
            }
            Some(PracticeError::TourFromWall(wall)) => {
                Some(format!("{} {}.", spelling.write(wall), Obstacle::Wall.describe(spelling)))
            }
            None if self.screen == Screen::Menu => None,
            None => describe_refused_hop(self.attempt()?, spelling),
        }
    }

    pub fn undo_action(&self, workspace: &Workspace) -> Option<Action> {
        if let Some(attempt) = self.attempt().filter(|attempt| attempt.is_open()) {
            if attempt.moves() == 0
                && let Some(before) = &self.before_restart
                && before.exercise == attempt.exercise
            {
                return Some(PracticeAction::UndoRestart.into());
            }
            if attempt.moves() > 0 || attempt.used_undo {
                return Some(ExerciseAction::TakeBack.into());
            }
        }
        let is_just_cleared =
            self.cleared_records.is_some() && *workspace.records == Records::default();
        is_just_cleared.then(|| MenuAction::UndoClear.into())
    }

    /// What a worksheet sets, where that is more than a pair or stars.
    pub fn challenge(&self) -> Option<Subject> {
        let attempt = self.attempt()?;
        let challenge = match *attempt.exercise {
            Exercise::Tour(_) => Challenge::Tour { is_closed: false },
            Exercise::Drill { .. } => Challenge::QueenDrill,
            Exercise::Pair(_) | Exercise::Stars { .. } => return None,
        };
        Some(Subject::Challenge { start: attempt.course().start, challenge })
    }

    pub fn subject(&self) -> Option<Subject> {
        let attempt = self.attempt()?;
        let answer = if attempt.is_open() {
            Answer::Withheld
        } else {
            Answer::Route(attempt.best_leg().to_vec())
        };
        Some(match *attempt.exercise {
            Exercise::Tour(_) => Subject::Sketch(tour::sketch(attempt).into()),
            Exercise::Drill { .. } => {
                Subject::Pair { from: attempt.leg()[0], to: attempt.leg_goal(), answer }
            }
            Exercise::Pair(_) | Exercise::Stars { .. } => attempt.exercise.subject(answer),
        })
    }
}

/// The map would give the answer away, so only a pair or stars that are over have one.
pub(super) fn distance_map<'a>(
    attempt: &Attempt,
    workspace: &'a Workspace,
) -> Option<Backdrop<'a>> {
    let has_map = !attempt.is_open() && !attempt.exercise.is_drill() && !attempt.exercise.is_tour();
    workspace.document.backdrop(workspace.view.filter(|&view| has_map && view == View::Distances))
}
