//! Pointing, dragging and keys on the board.

use super::App;
use crate::app::actions::{Action, ExploreAction, RouteAction, WatchAction};
use crate::app::document::{Edit, End, Selection, View};
use crate::app::scene::{BoardInput, Shortcut};
use crate::app::tab::Tab;
use crate::app::workspace::{Tool, WorkspaceAction};
use crate::board::Square;

impl App {
    pub(super) fn take_board_input(&mut self, input: BoardInput) {
        match input {
            BoardInput::Point(pointing) => self.pointing = pointing,
            BoardInput::Zoom(zoom) => self.context.workspace.zoom = zoom,
            BoardInput::Lift(square) => self.select(Selection::Lift(square)),
            BoardInput::StepGame(plies) => self.step_game(plies),
            BoardInput::Drop(end, square) => self.drop_end(end, square),
            BoardInput::Paint(square) => self.paint(square),
            BoardInput::EndStroke => {
                let history_entry = self.context.workspace.document.end_stroke();
                self.context.show_address(history_entry);
            }
            BoardInput::CancelStroke => {
                if let Some(change) = self.context.workspace.document.cancel_stroke() {
                    self.follow(change);
                }
            }
            BoardInput::Shortcut(..) if self.is_in_lesson() => {}
            BoardInput::Shortcut(shortcut, square) => match self.action_for(shortcut, square) {
                // A stray key must not change an exercise away, any more than a stray tap.
                Some(Action::Select(_) | Action::Edit(_)) if self.is_showing_an_exercise() => {}
                Some(action) => self.handle(action),
                None => {}
            },
        }
    }

    /// In an exercise, the knight may be dragged to make a hop.
    fn drop_end(&mut self, end: End, square: Square) {
        if self.is_showing_an_exercise() {
            return self.hop(square);
        }
        let own_example =
            self.route.example_after_drop(end, square).filter(|_| self.tab == Tab::Route);
        self.select(own_example.unwrap_or(Selection::Drop(end, square)))
    }

    fn paint(&mut self, square: Square) {
        let with_eraser = self.context.workspace.tool == Tool::Erase;
        if let Some(change) = self.context.workspace.document.paint(square, with_eraser) {
            self.follow(change);
        }
    }

    fn action_for(&self, shortcut: Shortcut, square: Square) -> Option<Action> {
        let action = match (shortcut, self.tab) {
            (Shortcut::Wall, _) => Action::Edit(Edit::ToggleWall(square)),
            (Shortcut::Erase, _) => Action::Edit(Edit::Erase(square)),
            (Shortcut::Swap, _) => Action::Select(Selection::Swap),
            (Shortcut::RandomPair, _) => Action::Select(Selection::RandomPair),
            (Shortcut::PutToolDown, _) => WorkspaceAction::UseTool(Tool::Pick).into(),
            (Shortcut::Distances, _) => Action::ToggleView(View::Distances),
            (Shortcut::Flip, _) => WorkspaceAction::Flip.into(),
            (Shortcut::Playback(control), Tab::Route) => RouteAction::Playback(control).into(),
            (Shortcut::Playback(control), Tab::Learn) => ExploreAction::Playback(control).into(),
            (Shortcut::Playback(control), Tab::Test) => WatchAction::Playback(control).into(),
            (Shortcut::PreviousRoute, Tab::Route) => RouteAction::PreviousRoute.into(),
            (Shortcut::NextRoute, Tab::Route) => RouteAction::NextRoute.into(),
            (Shortcut::Playback(_) | Shortcut::PreviousRoute | Shortcut::NextRoute, _) => {
                return None;
            }
        };
        Some(action)
    }
}
