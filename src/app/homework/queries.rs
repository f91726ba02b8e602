//! What the page shows of the homework.

use super::Homework;
use super::report::summary;
use crate::app::actions::{Action, ExerciseAction, HomeworkAction};
use crate::app::document::link::{self, SetPage};
use crate::app::persistence::scorecard::Scorecard;
use crate::app::persistence::scores::Scores;
use crate::app::scene::Scene;
use crate::app::solving::{
    attempt_status, describe_refused_hop, draw_aids, draw_attempt, draw_ghost_on_target,
};
use crate::app::workspace::{Status, Workspace};
use crate::board::Board;
use crate::exercises::Progress;
use crate::notation::counted;

impl Homework {
    pub fn fragment(&self) -> String {
        link::write_set(self.set.clone(), Some(self.page))
    }

    /// `None` on the score's page.
    pub fn board(&self) -> Option<&Board> {
        let SetPage::Exercise(index) = self.page else { return None };
        Some(&self.set.tasks[index].board)
    }

    /// The begun cards of this set. A trial sees none of them.
    pub fn cards(&self, scores: &Scores) -> Vec<Scorecard> {
        if self.is_a_trial { Vec::new() } else { scores.cards(&self.key) }
    }

    /// Typing over a name would give its marks to someone else, so that takes Rename first.
    pub fn is_name_locked(&self) -> bool {
        self.card.has_marks() && !self.card.name.is_empty() && !self.is_naming
    }

    pub fn draw(&self, scene: &mut Scene, shows_hops: bool) {
        let Some(attempt) = &self.attempt else { return };
        draw_attempt(attempt, scene);
        draw_ghost_on_target(attempt, scene);
        scene.is_exercise_solved = attempt.progress() == Progress::Solved;
        if attempt.is_open() {
            draw_aids(attempt, shows_hops, scene);
        }
    }

    pub fn status(&self, workspace: &Workspace) -> Status {
        let spelling = workspace.spelling();
        match (&self.attempt, self.page) {
            _ if self.is_choosing_card => {
                Status::Sentence("Who is playing? Pick your card, or take a new one.".into())
            }
            (Some(attempt), _) => Status::Sentence(attempt_status(attempt, spelling))
                .with_error(describe_refused_hop(attempt, spelling)),
            (None, SetPage::Exercise(_)) => {
                Status::Sentence("This exercise cannot be solved. Skip it.".into())
            }
            (None, SetPage::Score) => Status::Sentence(self.score_status(workspace)),
        }
    }

    fn score_status(&self, workspace: &Workspace) -> String {
        let summary = summary(&self.card);
        match workspace.records.days.current(workspace.today) {
            days @ 1.. if self.day.is_some() => {
                format!("{summary} {} in a row.", counted(days as usize, "day"))
            }
            _ => summary,
        }
    }

    pub fn undo_action(&self) -> Action {
        match self.page {
            SetPage::Exercise(_) => ExerciseAction::TakeBack.into(),
            SetPage::Score => HomeworkAction::RestoreCard.into(),
        }
    }
}
