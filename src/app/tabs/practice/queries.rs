//! What the rest of the page asks of the tab.

use std::rc::Rc;

use super::drawing::{
    attempt_status, draw_aids, draw_attempt, draw_wanted_knight, draw_with_answer,
};
use super::homework::Homework;
use super::model::{PracticeError, PracticeTab, Screen};
use super::tour::{self, draw_tour, tour_status};
use crate::app::actions::{ExerciseAction, HomeworkAction, MenuAction, PracticeAction};
use crate::app::document::link::SetPage;
use crate::app::scene::Scene;
use crate::app::workspace::{DiscardedKind, Status, Workspace};
use crate::board::{Board, Obstacle, Spell, Spelling};
use crate::diagram::{Answer, Challenge, Subject};
use crate::notation::counted;
use crate::practice::{Attempt, Exercise, ExerciseSet, HopError, Progress, Records};

impl PracticeTab {
    /// The attempt on the board. The maker has the board for its own problem.
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.screen {
            Screen::Homework(homework) => homework.attempt.as_ref(),
            Screen::Maker => None,
            Screen::Menu | Screen::NoTour(_) | Screen::Exercise => self.attempts.current.as_ref(),
        }
    }

    pub fn homework(&self) -> Option<&Homework> {
        if let Screen::Homework(homework) = &self.screen { Some(homework) } else { None }
    }

    /// The board of the exercise that is open in a set. Any other screen has the document's.
    pub fn homework_board(&self) -> Option<&Board> {
        let homework = self.homework()?;
        let SetPage::Exercise(index) = homework.page else { return None };
        Some(&homework.set.tasks[index].board)
    }

    /// The fragment that leads from the full site to the set that the pupil left.
    pub fn way_back_to_homework(&self) -> Option<&str> {
        self.latest_set.as_ref()?.way_back()
    }

    pub fn is_making_a_set(&self) -> bool {
        self.screen == Screen::Maker
    }

    pub fn set_to_print(&self) -> Option<Rc<ExerciseSet>> {
        let set = &self.maker.set;
        (self.is_making_a_set() && !set.tasks.is_empty()).then(|| set.clone())
    }

    pub fn takes_picks(&self) -> bool {
        self.attempt().is_some() || matches!(self.screen, Screen::NoTour(_) | Screen::Homework(_))
    }

    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        match (self.attempt(), &self.screen) {
            (Some(attempt), _) if attempt.exercise.is_tour() => draw_tour(attempt, scene),
            (Some(attempt), _) => draw_attempt(attempt, scene),
            (None, Screen::Homework(_)) => {}
            (None, Screen::Maker) => draw_with_answer(scene, workspace),
            (None, Screen::NoTour(refusal)) => {
                scene.show_movable_ends(workspace.problem());
                scene.show_sketch(&refusal.sketch);
            }
            (None, _) => {
                scene.show_movable_ends(workspace.problem());
                scene.show_stars(&workspace.problem().stars, &[]);
            }
        }
        let Some(attempt) = self.attempt() else { return };
        let is_homework = self.homework().is_some();
        scene.celebrates = attempt.progress() == Progress::Solved;
        if is_homework || attempt.course().best_moves() == 1 {
            draw_wanted_knight(attempt, scene);
        }
        if attempt.is_open() {
            draw_aids(attempt, self.chooser.settings.shows_hops, scene);
        } else if workspace.shows_distances
            && !is_homework
            && !attempt.exercise.is_drill()
            && !attempt.exercise.is_tour()
            && let Some(distances) = workspace.document.solution().distances()
        {
            scene.map_distances(distances);
        }
    }

    pub fn status(&self, workspace: &Workspace) -> Status {
        let spelling = workspace.spelling();
        let status = match (&self.screen, self.attempt()) {
            (Screen::NoTour(refusal), _) => Status::Sentence(refusal.describe(spelling)),
            (Screen::Homework(homework), None) => Status::Sentence(self.set_status(homework)),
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

    /// What a set says where there is no attempt.
    fn set_status(&self, homework: &Homework) -> String {
        if homework.page != SetPage::Score {
            return "This exercise cannot be solved. Skip it.".into();
        }
        let summary = homework.card.summary();
        match self.records.days.current(self.today) {
            days @ 1.. if homework.day.is_some() => {
                format!("{summary} {} in a row.", counted(days as usize, "day"))
            }
            _ => summary,
        }
    }

    fn describe_error(&self, spelling: Spelling) -> Option<String> {
        let (square, error) = match self.error {
            Some(PracticeError::NoMove) => {
                let advice =
                    "This board leaves the knight no move. Enlarge it or clear some walls.";
                return Some(advice.into());
            }
            Some(PracticeError::TourFromWall(wall)) => (wall, HopError::Barred(Obstacle::Wall)),
            None => {
                let refused = self.attempt()?.refused.filter(|_| self.screen != Screen::Menu)?;
                (refused.square, refused.error)
            }
        };
        Some(format!("{} {}.", spelling.write(square), error.describe(spelling)))
    }

    pub fn undo_action(&self, workspace: &Workspace) -> Option<PracticeAction> {
        if let Some(homework) = self.homework() {
            return Some(match homework.page {
                SetPage::Exercise(_) => PracticeAction::Exercise(ExerciseAction::TakeBack),
                SetPage::Score => PracticeAction::Homework(HomeworkAction::UndoStartAgain),
            });
        }
        let is_begun =
            |attempt: &Attempt| attempt.is_open() && (attempt.moves() > 0 || attempt.used_undo);
        if self.attempt().is_some_and(is_begun) {
            return Some(PracticeAction::Exercise(ExerciseAction::TakeBack));
        }
        let is_just_cleared =
            workspace.trash.has(DiscardedKind::Records) && *self.records == Records::default();
        is_just_cleared.then_some(PracticeAction::Menu(MenuAction::UndoClear))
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
