//! What the rest of the page asks of the tab.

use std::rc::Rc;

use super::drawing::{attempt_status, draw_attempt, draw_with_answer};
use super::model::{PracticeError, PracticeTab, Screen};
use super::tour::{self, draw_tour, tour_status};
use crate::app::actions::{ExerciseAction, MenuAction, PracticeAction};
use crate::app::scene::{Mark, Scene};
use crate::app::workspace::{DiscardedKind, Status, Workspace};
use crate::board::Spell;
use crate::diagram::{Answer, Subject};
use crate::practice::{Attempt, Exercise, ExerciseSet, Hint, Progress, Records};

impl PracticeTab {
    /// The attempt on the board. The maker has the board for its own problem.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.current.as_ref().filter(|_| self.screen != Screen::Maker)
    }

    /// The set that the exercise on the board belongs to, and its index there.
    pub fn place_in_set(&self) -> Option<(&Rc<ExerciseSet>, usize)> {
        self.sets.place_of(self.attempt()?)
    }

    pub fn set_to_print(&self) -> Option<Rc<ExerciseSet>> {
        let set = &self.maker.set;
        (self.screen == Screen::Maker && !set.exercises.is_empty()).then(|| set.clone())
    }

    pub fn takes_picks(&self) -> bool {
        self.attempt().is_some() || matches!(self.screen, Screen::NoTour(_))
    }

    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        match self.attempt() {
            Some(attempt) if attempt.exercise.is_tour() => draw_tour(attempt, scene),
            Some(attempt) => draw_attempt(attempt, scene, workspace),
            None if self.screen == Screen::Maker => draw_with_answer(scene, workspace),
            None => {
                scene.show_movable_ends(workspace.problem());
                scene.show_stars(&workspace.problem().stars, &[]);
            }
        }
        let Some(attempt) = self.attempt() else { return };
        scene.celebrates = attempt.progress() == Progress::Solved;
        if self.chooser.settings.shows_hops && attempt.is_open() {
            for to in attempt.square().hops().filter(|&to| attempt.hop_error(to).is_none()) {
                scene.mark(to, Mark::Reachable);
            }
        }
        if let Some(Hint::Hop(square)) = attempt.hint {
            scene.mark(square, Mark::Hint);
        }
    }

    pub fn status(&self, workspace: &Workspace) -> Status {
        let spelling = workspace.spelling();
        let status = match (&self.screen, self.attempt()) {
            (Screen::NoTour(reason), _) => Status::Sentence(format!(
                "{} Pick another start, or edit the board.",
                reason.describe(spelling)
            )),
            (Screen::Score(set), _) => Status::Sentence(self.sets.card(set).summary()),
            (_, Some(attempt)) if attempt.exercise.is_tour() => {
                Status::Sentence(tour_status(attempt, spelling))
            }
            (_, Some(attempt)) => Status::Sentence(attempt_status(attempt, spelling)),
            (Screen::Menu, None) if workspace.problem().ends.from.is_none() => {
                Status::Sentence("Choose an exercise, or pick two squares to set your own.".into())
            }
            (_, None) => Status::of_document(&workspace.document, spelling),
        };
        status.with_error(self.error.map(|error| match error {
            PracticeError::Hop(square, error) => {
                format!("{} {}.", spelling.write(square), error.describe(spelling))
            }
            PracticeError::NoMove => {
                "This board leaves the knight no move. Enlarge it or clear some walls.".into()
            }
        }))
    }

    pub fn undo_action(&self, workspace: &Workspace) -> Option<PracticeAction> {
        let is_begun =
            |attempt: &Attempt| attempt.is_open() && (attempt.moves() > 0 || attempt.used_undo);
        if self.attempt().is_some_and(is_begun) {
            return Some(PracticeAction::Exercise(ExerciseAction::TakeBack));
        }
        let is_just_cleared =
            workspace.trash.has(DiscardedKind::Records) && *self.records == Records::default();
        is_just_cleared.then_some(PracticeAction::Menu(MenuAction::UndoClear))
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
