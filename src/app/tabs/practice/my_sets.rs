//! All the sets that the visitor has made, and which of them is open in the maker.

use std::rc::Rc;

use fastrand::Rng;

use super::maker::SetMaker;
use crate::app::document::link;
use crate::app::effect::Effect;
use crate::app::stored::Slot;
use crate::app::stored::saved_set::SavedSet;
use crate::app::workspace::{AlertLocation, AlertMessage, DiscardedKind, FieldName, Workspace};
use crate::notation::percent_decoded;
use crate::practice::{ExerciseSet, MAX_TITLE, SetError};

const MOST_LINES_IN_A_LINK: usize = 50;
const COPY_SUFFIX: &str = " (copy)";

impl SetMaker {
    /// The newest is first.
    pub fn my_sets(&self) -> Vec<&SavedSet> {
        let mut sets: Vec<&SavedSet> = self.saved.items().filter(|set| !set.is_blank()).collect();
        sets.reverse();
        sets
    }

    pub fn last_removed_set(&self) -> Option<&SavedSet> {
        self.saved.last_removed(|set| !set.is_blank())
    }

    /// Opens `set` as a new one of the visitor's own. The one that was open stays in the list.
    pub(super) fn begin(
        &mut self,
        set: Rc<ExerciseSet>,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let id = if self.to_saved().is_blank() { self.id.clone() } else { self.new_id(rng) };
        self.turn_to(id, set, workspace);
        vec![self.save()]
    }

    pub(super) fn open_link(
        &mut self,
        text: &str,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        workspace.refused.forget(FieldName::SetLink);
        if text.trim().is_empty() {
            return Vec::new();
        }
        let set = match read_set_link(text) {
            Ok(set) => set,
            Err(message) => {
                workspace.refused.keep(FieldName::SetLink, text);
                workspace.warn_at(AlertLocation::SetLinkField, message);
                return Vec::new();
            }
        };
        workspace.confirm("Set opened");
        let exercises = link::write_exercises(&set);
        let same = self.saved.last_kept(|own| own.title == set.title && own.exercises == exercises);
        match same.map(|own| own.id.clone()) {
            Some(id) => self.open_set(&id, workspace),
            None => self.begin(set, rng, workspace),
        }
    }

    pub(super) fn open_set(&mut self, id: &str, workspace: &mut Workspace) -> Vec<Effect> {
        let Some(saved) = self.saved.get(id).cloned() else { return Vec::new() };
        self.turn_to_saved(&saved, workspace);
        // That makes it the set which the next visit opens.
        self.saved.keep(saved);
        vec![self.store()]
    }

    pub(super) fn copy_set(
        &mut self,
        id: &str,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let Some(saved) = self.saved.get(id) else { return Vec::new() };
        let mut copy = read_saved(saved);
        let start: String = copy.heading().chars().take(MAX_TITLE - COPY_SUFFIX.len()).collect();
        copy.title = start.trim_end().to_string() + COPY_SUFFIX;
        self.begin(Rc::new(copy), rng, workspace)
    }

    pub(super) fn remove_set(
        &mut self,
        id: &str,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let Some(saved) = self.saved.get(id).cloned() else { return Vec::new() };
        self.saved.remove(saved);
        self.catch_up(rng, workspace);
        vec![self.store()]
    }

    pub(super) fn restore_set(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        let Some(saved) = self.last_removed_set().cloned() else { return Vec::new() };
        self.turn_to_saved(&saved, workspace);
        self.saved.keep(saved);
        vec![self.store()]
    }

    /// If another browser tab has written over the list, what that lost is stored again.
    pub fn load(&mut self, text: &str, rng: &mut Rng, workspace: &mut Workspace) -> Option<Effect> {
        let lacks_our_work = self.saved.load(text);
        self.catch_up(rng, workspace);
        lacks_our_work.then(|| self.store())
    }

    /// Follows a change to the list. If the open set is not in it, the one used last is opened.
    fn catch_up(&mut self, rng: &mut Rng, workspace: &mut Workspace) {
        match self.saved.get(&self.id).or(self.saved.last_kept(|_| true)).cloned() {
            Some(saved) if saved == self.to_saved() => {}
            Some(saved) => self.turn_to_saved(&saved, workspace),
            None => self.turn_to(self.new_id(rng), Rc::default(), workspace),
        }
    }

    fn turn_to_saved(&mut self, saved: &SavedSet, workspace: &mut Workspace) {
        self.turn_to(saved.id.clone(), Rc::new(read_saved(saved)), workspace);
    }

    fn turn_to(&mut self, id: String, set: Rc<ExerciseSet>, workspace: &mut Workspace) {
        if id != self.id || set != self.set {
            workspace.trash.empty(DiscardedKind::Task);
        }
        workspace.refused.forget(FieldName::SetTitle);
        self.id = id;
        self.set = set;
        self.shown = None;
    }

    /// Ids sort by age. The random part keeps apart two that browser tabs make at once.
    fn new_id(&self, rng: &mut Rng) -> String {
        format!("{:05}-{:08x}", self.saved.count() + 1, rng.u32(..))
    }

    fn to_saved(&self) -> SavedSet {
        SavedSet {
            id: self.id.clone(),
            title: self.set.title.clone(),
            exercises: link::write_exercises(&self.set),
        }
    }

    /// Puts the open set in the list, and stores that.
    pub(super) fn save(&mut self) -> Effect {
        self.saved.keep(self.to_saved());
        self.store()
    }

    fn store(&self) -> Effect {
        Effect::Store(Slot::Set, self.saved.write())
    }
}

fn read_saved(saved: &SavedSet) -> ExerciseSet {
    let mut set = ExerciseSet { title: saved.title.clone(), tasks: Vec::new() };
    link::read_exercises(&saved.exercises, &mut set);
    set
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
