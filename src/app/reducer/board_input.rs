//! Pointing, dragging and keys on the board.

use super::App;
use crate::app::actions::{Action, LearnAction, RouteAction};
use crate::app::browser::Environment;
use crate::app::document::{Edit, End, Selection, Tab};
use crate::app::effect::Effect;
use crate::app::scene::{BoardInput, Shortcut};
use crate::app::workspace::{Tool, WorkspaceAction};
use crate::board::Square;

impl App {
    pub(super) fn take_board_input(
        &mut self,
        input: BoardInput,
        environment: Environment,
    ) -> Vec<Effect> {
        match input {
            BoardInput::Point(pointing) => {
                self.pointing = pointing;
                Vec::new()
            }
            BoardInput::Zoom(zoom) => self.update(WorkspaceAction::Zoom(zoom).into(), environment),
            BoardInput::Lift(square) => self.select(Selection::Lift(square), environment),
            BoardInput::StepGame(plies) => self.step_game(plies, environment),
            BoardInput::Drop(end, square) => self.drop_end(end, square, environment),
            BoardInput::Paint(square) => self.paint(square, environment),
            BoardInput::EndStroke => {
                vec![Effect::ShowAddress(self.workspace_mut().document.end_stroke())]
            }
            BoardInput::CancelStroke => match self.workspace_mut().document.cancel_stroke() {
                Some(change) => self.follow(change, environment),
                None => Vec::new(),
            },
            BoardInput::Shortcut(shortcut, square) => match self.action_for(shortcut, square) {
                // A stray key must not change an exercise away, any more than a stray tap.
                Some(Action::Select(_) | Action::Edit(_)) if self.is_showing_an_exercise() => {
                    Vec::new()
                }
                Some(action) => self.update(action, environment),
                None => Vec::new(),
            },
        }
    }

    /// In an exercise, the knight may be dragged to make a hop.
    fn drop_end(&mut self, end: End, square: Square, environment: Environment) -> Vec<Effect> {
        if self.is_showing_an_exercise() {
            return self.hop(square, environment);
        }
        let own_example =
            self.route.example_after_drop(end, square).filter(|_| self.tab == Tab::Route);
        self.select(own_example.unwrap_or(Selection::Drop(end, square)), environment)
    }

    fn paint(&mut self, square: Square, environment: Environment) -> Vec<Effect> {
        let with_eraser = self.workspace.tool == Tool::Erase;
        match self.workspace_mut().document.paint(square, with_eraser) {
            Some(change) => self.follow(change, environment),
            None => Vec::new(),
        }
    }

    fn action_for(&self, shortcut: Shortcut, square: Square) -> Option<Action> {
        let action = match (shortcut, self.tab) {
            (Shortcut::Wall, _) => Action::Edit(Edit::ToggleWall(square)),
            (Shortcut::Erase, _) => Action::Edit(Edit::Erase(square)),
            (Shortcut::Swap, _) => Action::Select(Selection::Swap),
            (Shortcut::RandomPair, _) => Action::Select(Selection::RandomPair),
            (Shortcut::PutToolDown, _) => WorkspaceAction::UseTool(Tool::Pick).into(),
            (Shortcut::Distances, _) => WorkspaceAction::ToggleDistances.into(),
            (Shortcut::Flip, _) => WorkspaceAction::Flip.into(),
            (Shortcut::Playback(control), Tab::Route) => RouteAction::Playback(control).into(),
            (Shortcut::Playback(control), Tab::Learn) => LearnAction::Playback(control).into(),
            (Shortcut::PreviousRoute, Tab::Route) => RouteAction::PreviousRoute.into(),
            (Shortcut::NextRoute, Tab::Route) => RouteAction::NextRoute.into(),
            (Shortcut::Playback(_) | Shortcut::PreviousRoute | Shortcut::NextRoute, _) => {
                return None;
            }
        };
        Some(action)
    }
}
