//! The set that the visitor is making. No link changes it, unless it is pasted here.

use std::rc::Rc;

use fastrand::Rng;

use crate::app::document::link;
use crate::app::effect::{Clipping, Effect};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::workspace::{
    AlertLocation, AlertMessage, Discarded, DiscardedKind, FieldName, Workspace,
};
use crate::notation::percent_decoded;
use crate::practice::{ExerciseSet, MAX_EXERCISES, Recipe, SetError, Task};

const MOST_LINES_IN_A_LINK: usize = 50;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct SetMaker {
    pub set: Rc<ExerciseSet>,
}

impl SetMaker {
    pub fn add_problem(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        let task = workspace.problem().exercise().and_then(Task::of);
        let effects = self.edit(workspace, |set| set.add(task));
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
            if set.tasks.len() == MAX_EXERCISES {
                return Err(SetError::Full);
            }
            set.generate(count, recipe, rng);
            Ok(())
        })
    }

    /// The view says what is wrong with a title that is refused, for as long as it is there.
    pub fn retitle(&mut self, text: &str, workspace: &mut Workspace) -> Vec<Effect> {
        if ExerciseSet::default().retitle(text).is_err() {
            workspace.refused.keep(FieldName::SetTitle, text);
            return Vec::new();
        }
        workspace.refused.forget(FieldName::SetTitle);
        self.edit(workspace, |set| set.retitle(text))
    }

    /// The set that it replaces can be brought back.
    pub fn open_link(&mut self, text: &str, workspace: &mut Workspace) -> Vec<Effect> {
        workspace.refused.forget(FieldName::SetLink);
        if text.trim().is_empty() {
            return Vec::new();
        }
        match read_set_link(text) {
            Ok(set) => {
                workspace.trash.add(Discarded::Set(std::mem::replace(&mut self.set, set)));
                workspace.refused.forget(FieldName::SetTitle);
                workspace.confirm("Set opened");
                vec![self.store()]
            }
            Err(message) => {
                workspace.refused.keep(FieldName::SetLink, text);
                workspace.warn_at(AlertLocation::SetLinkField, message);
                Vec::new()
            }
        }
    }

    /// The exercise at `index` changes places with the next.
    pub fn swap(&mut self, index: usize, workspace: &mut Workspace) -> Vec<Effect> {
        self.edit(workspace, |set| {
            if index + 1 < set.tasks.len() {
                set.tasks.swap(index, index + 1);
            }
            Ok(())
        })
    }

    pub fn remove(&mut self, index: usize, workspace: &mut Workspace) -> Vec<Effect> {
        if index >= self.set.tasks.len() {
            return Vec::new();
        }
        workspace.trash.add(Discarded::Set(self.set.clone()));
        Rc::make_mut(&mut self.set).tasks.remove(index);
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
        if workspace.refused.get(FieldName::SetTitle).is_some() {
            return Vec::new();
        }
        let fragment = link::write_set(self.set.clone(), None);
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
            ExerciseSet { title: fields.get("title").unwrap_or_default(), tasks: Vec::new() };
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

/// Mail programs break a long link over lines, and may wrap it in a link of their own.
fn read_set_link(text: &str) -> Result<Rc<ExerciseSet>, AlertMessage> {
    let decoded = percent_decoded(text);
    let after_hash = decoded.split('#').rfind(|part| part.contains("from:")).unwrap_or_default();
    let mut fragment = String::new();
    let mut refusal = AlertMessage::SetError(SetError::NotALink);
    for piece in after_hash.split_whitespace().take(MOST_LINES_IN_A_LINK) {
        fragment += piece;
        let mut link = link::read(&fragment);
        match (link.page_state.set, link.errors.pop()) {
            (Some(set), None) => return require_solvable(set),
            // The coach could take what is left for the whole set, so it is not opened.
            (Some(_), Some(error)) => refusal = AlertMessage::DamagedSetLink(error),
            (None, _) => {}
        }
    }
    Err(refusal)
}

fn require_solvable(set: Rc<ExerciseSet>) -> Result<Rc<ExerciseSet>, AlertMessage> {
    match set.tasks.iter().position(|task| task.exercise().is_none()) {
        Some(index) => Err(AlertMessage::SetError(SetError::Unsolvable(index + 1))),
        None => Ok(set),
    }
}
