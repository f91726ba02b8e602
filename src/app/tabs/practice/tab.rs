//! What the app asks of the tab.

use std::rc::Rc;

use super::attempts::Attempts;
use super::maker::Maker;
use super::scores::Scores;
use super::settings::Settings;
use super::staging::{attempt_status, stage_attempt, stage_with_answer};
use super::tour::{self, stage_tour, tour_status};
use super::{Message, Model, Screen, records};
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::Problem;
use crate::app::scene::{BoardInput, Mark, Scene};
use crate::app::stored::Slot;
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::diagram::{Answer, Subject};
use crate::practice::{Drill, Exercise, Hint, Progress, Records};

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        self.today = context.outside.today;
        if self.screen == Screen::Maker {
            self.no_tour = None;
            return self.hide(context);
        }
        let problem = context.problem();
        let is_new = self.attempt().is_none_or(|attempt| Problem::from(&*attempt.exercise) != *problem);
        if is_new {
            self.screen = Screen::Exercise;
        }
        self.attempts.turn_to(problem);
        let tourist = problem.knight().filter(|_| problem.drill == Some(Drill::Tour) && self.attempt().is_none());
        self.no_tour = tourist.and_then(|knight| Exercise::tour(problem.board.clone(), &knight).err());
        self.refusal = None;
        self.keep(None, context);
    }

    /// Any other tab can show the answer, and so can the maker.
    fn hide(&mut self, context: &mut UpdateContext) {
        if self.attempts.note_help() {
            self.keep(None, context);
        }
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        match self.attempt() {
            Some(attempt) if attempt.exercise.is_tour() => stage_tour(attempt, scene),
            Some(attempt) => stage_attempt(attempt, scene, workspace),
            None if self.screen == Screen::Maker => stage_with_answer(scene, workspace),
            None => {
                scene.show_movable_ends(workspace.document.problem());
                scene.show_stars(&workspace.document.problem().stars, &[]);
            }
        }
        let Some(attempt) = self.attempt() else { return };
        scene.celebrates = attempt.progress() == Progress::Solved;
        if self.settings.shows_hops && attempt.is_open() {
            attempt
                .square()
                .hops()
                .filter(|&to| attempt.refusal(to).is_none())
                .for_each(|to| scene.mark(to, Mark::Reachable));
        }
        if let Some(Hint::Hop(square)) = attempt.hint {
            scene.mark(square, Mark::Hint);
        }
    }

    fn status(&self, workspace: &Workspace) -> String {
        if let Some(no_tour) = self.no_tour {
            return format!("{no_tour} Pick another start, or edit the board.");
        }
        if let (Screen::Score, Some(set)) = (self.screen, &self.set) {
            return self.scores.card(set).summary();
        }
        match self.attempt() {
            Some(attempt) if attempt.exercise.is_tour() => tour_status(attempt),
            Some(attempt) => attempt_status(attempt),
            None if workspace.document.problem().ends.from.is_none() && self.screen != Screen::Maker => {
                "Choose an exercise, or pick two squares to set your own.".into()
            }
            None => workspace.document.summary(),
        }
    }

    fn complaint(&self, workspace: &Workspace) -> Option<String> {
        self.refusal.map(|refusal| workspace.respell(&refusal.to_string()))
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        let attempt = match (self.attempt(), input) {
            (Some(attempt), _) => attempt,
            (None, BoardInput::Pick(start)) if self.no_tour.is_some() => {
                return Some(Message::StartTour(Some(start)).into());
            }
            (None, _) => return input.usual_action(),
        };
        match input {
            // Players click a piece before they move it.
            BoardInput::Pick(square) | BoardInput::Drop(_, square) => {
                (attempt.is_open() && square != attempt.square()).then(|| Message::Hop(square).into())
            }
            // A stray key must not change an exercise away, any more than a stray tap.
            _ => input.usual_action().filter(|action| !matches!(action, Action::Select(_) | Action::Edit(_))),
        }
    }

    fn undo(&self, _: &Workspace) -> Option<Action> {
        let begun = self.attempt().filter(|attempt| attempt.is_open() && (attempt.moves() > 0 || attempt.used_undo));
        let is_just_cleared = self.cleared_records.is_some() && *self.records == Records::default();
        match begun {
            Some(_) => Some(Message::TakeBack.into()),
            None => is_just_cleared.then(|| Message::UndoClear.into()),
        }
    }

    fn subject(&self, workspace: &Workspace) -> Subject {
        let Some(attempt) = self.attempt() else { return workspace.document.subject() };
        if attempt.exercise.is_tour() {
            return Subject::Sketch(tour::sketch(attempt).into());
        }
        let answer = if attempt.is_open() { Answer::Withheld } else { Answer::Route(attempt.best_leg().to_vec()) };
        match *attempt.exercise {
            Exercise::Drill { .. } => Subject::Pair { from: attempt.leg()[0], to: attempt.leg_goal(), answer },
            _ => attempt.exercise.subject(answer),
        }
    }

    fn load(&mut self, slot: Slot, text: &str) {
        match slot {
            Slot::Records => self.records = Rc::new(records::read(text)),
            Slot::Attempts => self.attempts = Attempts::read(text),
            Slot::PracticeSettings => self.settings = Settings::read(text),
            Slot::Set => self.maker = Maker::read(text),
            Slot::Scores => self.scores = Rc::new(Scores::read(text)),
            _ => {}
        }
    }

    fn takes_random_pairs(&self) -> bool {
        self.attempt().is_none()
    }
}
