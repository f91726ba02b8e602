//! The set that the visitor is making. No link ever changes it.

use std::rc::Rc;

use fastrand::Rng;

use crate::app::document::link;
use crate::app::effect::{Clipping, Effect};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::workspace::{AlertMessage, Discarded, DiscardedKind, FieldName, Workspace};
use crate::practice::{ExerciseSet, MAX_EXERCISES, Recipe, SetError};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SetMaker {
    pub set: Rc<ExerciseSet>,
}

impl SetMaker {
    pub fn add_problem(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        let exercise = workspace.problem().exercise();
        let effects = self.edit(workspace, |set| set.add(exercise));
        if !effects.is_empty() {
            workspace.confirm("Added to your set");
        }
        effects
    }

    pub fn generate(
        &mut self,
        count: usize,
        recipe: Recipe,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        self.edit(workspace, |set| {
            if set.exercises.len() == MAX_EXERCISES {
                return Err(SetError::Full);
            }
            set.generate(count, recipe, rng);
            Ok(())
        })
    }

    pub fn retitle(&mut self, text: &str, workspace: &mut Workspace) -> Vec<Effect> {
        let mut is_refused = false;
        let effects =
            self.edit(workspace, |set| set.retitle(text).inspect_err(|_| is_refused = true));
        if is_refused {
            workspace.refused.keep(FieldName::SetTitle, text);
        } else {
            workspace.refused.forget(FieldName::SetTitle);
        }
        effects
    }

    /// The exercise at `index` changes places with the next.
    pub fn swap(&mut self, index: usize, workspace: &mut Workspace) -> Vec<Effect> {
        self.edit(workspace, |set| {
            if index + 1 < set.exercises.len() {
                set.exercises.swap(index, index + 1);
            }
            Ok(())
        })
    }

    pub fn remove(&mut self, index: usize, workspace: &mut Workspace) -> Vec<Effect> {
        if index >= self.set.exercises.len() {
            return Vec::new();
        }
        workspace.trash.add(Discarded::Set(self.set.clone()));
        Rc::make_mut(&mut self.set).exercises.remove(index);
        vec![self.store()]
    }

    pub fn clear(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        workspace.trash.add(Discarded::Set(std::mem::take(&mut self.set)));
        vec![self.store()]
    }

    pub fn undo_removal(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        if let Some(Discarded::Set(set)) = workspace.trash.take(DiscardedKind::Set) {
            self.set = set;
        }
        vec![self.store()]
    }

    pub fn copy_link(&self, workspace: &mut Workspace) -> Vec<Effect> {
        let fragment = link::write_set(self.set.clone());
        vec![workspace.copy(Clipping::Link(fragment), "Link to the set copied")]
    }

    /// After any change but a removal, earlier removals can no longer be undone.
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
        workspace.trash.empty(DiscardedKind::Set);
        vec![self.store()]
    }

    pub fn load(&mut self, text: &str, workspace: &mut Workspace) {
        let fields = Fields(text);
        let mut set =
            ExerciseSet { title: fields.get("title").unwrap_or_default(), exercises: Vec::new() };
        link::read_exercises(&fields.get::<String>("set").unwrap_or_default(), &mut set);
        self.set = Rc::new(set);
        workspace.trash.empty(DiscardedKind::Set);
        workspace.refused.forget(FieldName::SetTitle);
    }

    fn store(&self) -> Effect {
        let fields = [("title", self.set.title.clone()), ("set", link::write_exercises(&self.set))];
        Effect::Store(Slot::Set, write_fields(&fields))
    }
}
