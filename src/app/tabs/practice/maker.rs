//! The set that the visitor is making. No link changes it.

use std::rc::Rc;

use fastrand::Rng;

use crate::app::actions::MakerAction;
use crate::app::document::link;
use crate::app::effect::{Clipping, Effect};
use crate::app::stored::saved_set::SavedSets;
use crate::app::workspace::{AlertMessage, Discarded, DiscardedKind, FieldName, Workspace};
use crate::practice::{ExerciseSet, Recipe, SetError, Task};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SetMaker {
    pub set: Rc<ExerciseSet>,
    /// Its id among the saved sets.
    pub(super) id: String,
    pub(super) saved: SavedSets,
    /// The exercise that was last put on the board, where it may since have been changed.
    pub(super) shown: Option<Rc<Task>>,
}

/// The id of the button that moves the exercise at `index` up or down.
pub(super) fn move_button_id(index: usize, is_up: bool) -> String {
    format!("move-{index}-{}", if is_up { "up" } else { "down" })
}

impl SetMaker {
    pub fn update(
        &mut self,
        action: MakerAction,
        recipe: Recipe,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let task_on_board =
            |workspace: &Workspace| workspace.problem().exercise().and_then(Task::of);
        match action {
            MakerAction::AddProblem => {
                let task = task_on_board(workspace);
                let effects = self.edit(workspace, |set| set.add(task));
                if !effects.is_empty() {
                    workspace.confirm("Added to your set");
                }
                effects
            }
            MakerAction::Generate(count) => self.edit(workspace, |set| {
                if set.is_full() {
                    return Err(SetError::Full);
                }
                set.generate(count, recipe, rng);
                Ok(())
            }),
            MakerAction::Retitle(text) => self.retitle(&text, workspace),
            MakerAction::CopyLink => self.copy_link(workspace),

            // The tab has the board.
            MakerAction::Show(_) => Vec::new(),
            MakerAction::MoveUp(index) => self.move_exercise(index, index.saturating_sub(1)),
            MakerAction::MoveDown(index) => self.move_exercise(index, index + 1),
            MakerAction::Regenerate(index) => self.discard(index, workspace, |set| {
                set.regenerate(index, rng);
                Ok(())
            }),
            MakerAction::ReplaceWithProblem(index) => {
                let task = task_on_board(workspace);
                self.discard(index, workspace, |set| set.replace(index, task))
            }
            MakerAction::Remove(index) => self.discard(index, workspace, |set| {
                set.tasks.remove(index);
                Ok(())
            }),
            MakerAction::UndoRemoval => self.undo_removal(workspace),

            MakerAction::NewSet => self.begin(Rc::default(), rng, workspace),
            MakerAction::OpenLink(text) => self.open_link(&text, rng, workspace),
            MakerAction::OpenSet(id) => self.open_set(&id, workspace),
            MakerAction::CopySet(id) => self.copy_set(&id, rng, workspace),
            MakerAction::RemoveSet(id) => self.remove_set(&id, rng, workspace),
            MakerAction::RestoreSet => self.restore_set(workspace),
        }
    }

    /// The view says what is wrong with a title that is refused, for as long as it is there.
    fn retitle(&mut self, text: &str, workspace: &mut Workspace) -> Vec<Effect> {
        if ExerciseSet::default().retitle(text).is_err() {
            workspace.refused.keep(FieldName::SetTitle, text);
            return Vec::new();
        }
        workspace.refused.forget(FieldName::SetTitle);
        self.edit(workspace, |set| set.retitle(text))
    }

    fn copy_link(&self, workspace: &mut Workspace) -> Vec<Effect> {
        if workspace.refused.get(FieldName::SetTitle).is_some() {
            return Vec::new();
        }
        let fragment = link::write_set(self.set.clone(), None);
        vec![workspace.copy(Clipping::Link(fragment), "Link to the set copied")]
    }

    /// The focus goes with it, so that the same key moves it again.
    fn move_exercise(&mut self, from: usize, to: usize) -> Vec<Effect> {
        if from == to || from.max(to) >= self.set.tasks.len() {
            return Vec::new();
        }
        Rc::make_mut(&mut self.set).tasks.swap(from, to);
        vec![self.save(), Effect::Focus(move_button_id(to, to < from))]
    }

    /// Makes a `change` that removes or replaces the exercise at `index`, so that it can be undone.
    fn discard(
        &mut self,
        index: usize,
        workspace: &mut Workspace,
        change: impl FnOnce(&mut ExerciseSet) -> Result<(), SetError>,
    ) -> Vec<Effect> {
        let Some(task) = self.set.tasks.get(index).cloned() else { return Vec::new() };
        let count_before = self.set.tasks.len();
        let effects = self.edit(workspace, change);
        if !effects.is_empty() {
            let is_replaced = self.set.tasks.len() == count_before;
            let replacement = is_replaced.then(|| self.set.tasks[index].clone());
            workspace.trash.add(Discarded::Task { task, index, replacement });
        }
        effects
    }

    fn undo_removal(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        let Some(Discarded::Task { task, index, replacement }) =
            workspace.trash.latest(DiscardedKind::Task).cloned()
        else {
            return Vec::new();
        };
        let mut set = ExerciseSet::clone(&self.set);
        set.tasks.retain(|other| *other != task && Some(other) != replacement.as_ref());
        if set.is_full() {
            workspace.warn(AlertMessage::SetError(SetError::NoRoomToRestore));
            return Vec::new();
        }
        set.tasks.insert(index.min(set.tasks.len()), task);
        workspace.trash.take(DiscardedKind::Task);
        self.set = Rc::new(set);
        vec![self.save()]
    }

    fn edit(
        &mut self,
        workspace: &mut Workspace,
        change: impl FnOnce(&mut ExerciseSet) -> Result<(), SetError>,
    ) -> Vec<Effect> {
        let mut set = ExerciseSet::clone(&self.set);
        if let Err(error) = change(&mut set) {
            workspace.warn(AlertMessage::SetError(error));
        }
        if set == *self.set {
            return Vec::new();
        }
        self.set = Rc::new(set);
        vec![self.save()]
    }
}
