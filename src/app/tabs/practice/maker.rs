//! The set that the visitor is making. No link changes it.

use std::rc::Rc;

use fastrand::Rng;

use crate::app::actions::MakerAction;
use crate::app::document::link;
use crate::app::effect::{Clipping, Effect};
use crate::app::persistence::saved_set::SavedSets;
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, FieldName};
use crate::exercises::{ExerciseSet, Recipe, SetError, Task};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SetMaker {
    pub set: Rc<ExerciseSet>,
    /// Its id among the saved sets.
    pub(super) id: String,
    pub(super) saved: SavedSets,
    /// The exercise that was last put on the board, where it may since have been changed.
    pub(super) shown: Option<Rc<Task>>,
    pub(super) removals: Vec<Removal>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Removal {
    task: Rc<Task>,
    index: usize,
    replacement: Option<Rc<Task>>,
}

/// The id of the button that moves the exercise at `index` up or down.
pub(super) fn move_button_id(index: usize, is_up: bool) -> String {
    format!("move-{index}-{}", if is_up { "up" } else { "down" })
}

impl SetMaker {
    pub fn update(&mut self, action: MakerAction, recipe: Recipe, context: &mut UpdateContext) {
        match action {
            MakerAction::AddProblem => {
                let task = context.problem().exercise().and_then(Task::of);
                if self.edit(context, |set, _| set.add(task)) {
                    context.workspace.confirm("Added to your set");
                }
            }
            MakerAction::Generate(count) => {
                self.edit(context, |set, rng| {
                    if set.is_full() {
                        return Err(SetError::Full);
                    }
                    set.generate(count, recipe, rng);
                    Ok(())
                });
            }
            MakerAction::Retitle(text) => self.retitle(&text, context),
            MakerAction::CopyLink => self.copy_link(context),

            // The tab has the board.
            MakerAction::Show(_) => {}
            MakerAction::MoveUp(index) => {
                self.move_exercise(index, index.saturating_sub(1), context)
            }
            MakerAction::MoveDown(index) => self.move_exercise(index, index + 1, context),
            MakerAction::Regenerate(index) => self.discard(index, context, |set, rng| {
                set.regenerate(index, rng);
                Ok(())
            }),
            MakerAction::ReplaceWithProblem(index) => {
                let task = context.problem().exercise().and_then(Task::of);
                self.discard(index, context, |set, _| set.replace(index, task))
            }
            MakerAction::Remove(index) => self.discard(index, context, |set, _| {
                set.tasks.remove(index);
                Ok(())
            }),
            MakerAction::UndoRemoval => self.undo_removal(context),

            MakerAction::NewSet => self.begin(Rc::default(), context),
            MakerAction::OpenLink(text) => self.open_link(&text, context),
            MakerAction::OpenSet(id) => self.open_set(&id, context),
            MakerAction::CopySet(id) => self.copy_set(&id, context),
            MakerAction::RemoveSet(id) => self.remove_set(&id, context),
            MakerAction::RestoreSet => self.restore_set(context),
        }
    }

    /// The view says what is wrong with a title that is refused, for as long as it is there.
    fn retitle(&mut self, text: &str, context: &mut UpdateContext) {
        if ExerciseSet::default().retitle(text).is_err() {
            context.workspace.refused.keep(FieldName::SetTitle, text);
            return;
        }
        context.workspace.refused.forget(FieldName::SetTitle);
        self.edit(context, |set, _| set.retitle(text));
    }

    fn copy_link(&self, context: &mut UpdateContext) {
        if context.workspace.refused.get(FieldName::SetTitle).is_some() {
            return;
        }
        let fragment = link::write_set(self.set.clone(), None);
        context.copy(Clipping::Link(fragment), "Link to the set copied");
    }

    /// The focus goes with it, so that the same key moves it again.
    fn move_exercise(&mut self, from: usize, to: usize, context: &mut UpdateContext) {
        if from == to || from.max(to) >= self.set.tasks.len() {
            return;
        }
        Rc::make_mut(&mut self.set).tasks.swap(from, to);
        self.save(context);
        context.ask(Effect::Focus(move_button_id(to, to < from)));
    }

    /// Makes a `change` that removes or replaces the exercise at `index`, so that it can be undone.
    fn discard(
        &mut self,
        index: usize,
        context: &mut UpdateContext,
        change: impl FnOnce(&mut ExerciseSet, &mut Rng) -> Result<(), SetError>,
    ) {
        let Some(task) = self.set.tasks.get(index).cloned() else { return };
        let count_before = self.set.tasks.len();
        if self.edit(context, change) {
            let is_replaced = self.set.tasks.len() == count_before;
            let replacement = is_replaced.then(|| self.set.tasks[index].clone());
            self.removals.push(Removal { task, index, replacement });
        }
    }

    fn undo_removal(&mut self, context: &mut UpdateContext) {
        let Some(Removal { task, index, replacement }) = self.removals.last().cloned() else {
            return;
        };
        let mut set = ExerciseSet::clone(&self.set);
        set.tasks.retain(|other| *other != task && Some(other) != replacement.as_ref());
        if set.is_full() {
            context.warn(AlertMessage::SetError(SetError::NoRoomToRestore));
            return;
        }
        set.tasks.insert(index.min(set.tasks.len()), task);
        self.removals.pop();
        self.set = Rc::new(set);
        self.save(context);
    }

    /// Says whether the set has changed.
    fn edit(
        &mut self,
        context: &mut UpdateContext,
        change: impl FnOnce(&mut ExerciseSet, &mut Rng) -> Result<(), SetError>,
    ) -> bool {
        let mut set = ExerciseSet::clone(&self.set);
        if let Err(error) = change(&mut set, &mut context.rng) {
            context.warn(AlertMessage::SetError(error));
        }
        if set == *self.set {
            return false;
        }
        self.set = Rc::new(set);
        self.save(context);
        true
    }
}
