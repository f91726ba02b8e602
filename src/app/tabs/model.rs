use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::scene::{BoardInput, Scene};
use crate::app::stored::Slot;
use crate::app::workspace::Workspace;
use crate::diagram::Subject;

/// Whether the knight travels a new route, or is shown at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Travel,
    Arrived,
}

/// What the app asks of every tab. A model also has an `update` method, for its own messages.
pub(crate) trait TabModel {
    /// The tab is in view, and has just been opened or the problem has just been set.
    fn show(&mut self, showing: Showing, context: &mut UpdateContext);

    /// Called at the same moments on the tabs that are not in view.
    fn hide(&mut self, _context: &mut UpdateContext) {}

    /// Adds to the walls and pieces whatever the tab wants on the board.
    fn stage(&self, scene: &mut Scene, workspace: &Workspace);

    /// What the status region says. A tick does not change it, so that a screen reader hears it once.
    fn status(&self, workspace: &Workspace) -> String;

    /// What is shown in place of the status while it changes too fast to be read out.
    fn commentary(&self, _workspace: &Workspace) -> Option<String> {
        None
    }

    /// What is wrong with the visitor's latest input here.
    fn complaint(&self, _workspace: &Workspace) -> Option<String> {
        None
    }

    /// What something done on the board means here.
    fn interpret(&self, input: BoardInput) -> Option<Action> {
        input.usual_action()
    }

    /// What Undo means just now, if not the last change to the problem.
    fn undo(&self, _workspace: &Workspace) -> Option<Action> {
        None
    }

    /// What a diagram would show.
    fn subject(&self, workspace: &Workspace) -> Subject {
        workspace.document.subject()
    }

    /// Takes what is stored in `slot`, if that slot is the tab's.
    fn load(&mut self, _slot: Slot, _text: &str) {}

    /// Whether a random pair may take the place of the problem.
    fn takes_random_pairs(&self) -> bool {
        true
    }
}
