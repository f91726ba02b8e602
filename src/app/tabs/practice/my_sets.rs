//! All the sets that the visitor has made, and which of them is open in the maker.

use std::rc::Rc;

use fastrand::Rng;

use super::maker::SetMaker;
use crate::app::document::link;
use crate::app::persistence::Slot;
use crate::app::persistence::saved_set::SavedSet;
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertLocation, AlertMessage, FieldName};
use crate::exercises::{ExerciseSet, MAX_TITLE, SetError};
use crate::notation::percent_decoded;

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
    pub(super) fn begin(&mut self, set: Rc<ExerciseSet>, context: &mut UpdateContext) {
        let id = if self.to_saved().is_blank() {
            self.id.clone()
        } else {
            self.new_id(&mut context.rng)
        };
        self.turn_to(id, set, context);
        self.save(context);
    }

    pub(super) fn open_link(&mut self, text: &str, context: &mut UpdateContext) {
        context.workspace.refused.forget(FieldName::SetLink);
        if text.trim().is_empty() {
            return;
        }
        let set = match read_set_link(text) {
            Ok(set) => set,
            Err(message) => {
                context.workspace.refused.keep(FieldName::SetLink, text);
                context.workspace.warn_at(AlertLocation::SetLinkField, message);
                return;
            }
        };
        context.workspace.confirm("Set opened");
        let exercises = link::write_exercises(&set);
        let same = self.saved.last_kept(|own| own.title == set.title && own.exercises == exercises);
        match same.map(|own| own.id.clone()) {
            Some(id) => self.open_set(&id, context),
            None => self.begin(set, context),
        }
    }

    pub(super) fn open_set(&mut self, id: &str, context: &mut UpdateContext) {
        let Some(saved) = self.saved.get(id).cloned() else { return };
        self.turn_to_saved(&saved, context);
        // That makes it the set which the next visit opens.
        self.saved.keep(saved);
        self.save_list(context);
    }

    pub(super) fn copy_set(&mut self, id: &str, context: &mut UpdateContext) {
        let Some(saved) = self.saved.get(id) else { return };
        let mut copy = read_saved(saved);
        let start: String = copy.heading().chars().take(MAX_TITLE - COPY_SUFFIX.len()).collect();
        copy.title = start.trim_end().to_string() + COPY_SUFFIX;
        self.begin(Rc::new(copy), context)
    }

    pub(super) fn remove_set(&mut self, id: &str, context: &mut UpdateContext) {
        let Some(saved) = self.saved.get(id).cloned() else { return };
        self.saved.remove(saved);
        self.catch_up(context);
        self.save_list(context);
    }

    pub(super) fn restore_set(&mut self, context: &mut UpdateContext) {
        let Some(saved) = self.last_removed_set().cloned() else { return };
        self.turn_to_saved(&saved, context);
        self.saved.keep(saved);
        self.save_list(context);
    }

    /// If another browser tab has written over the list, what that lost is stored again.
    pub fn load(&mut self, text: &str, context: &mut UpdateContext) {
        let lacks_our_work = self.saved.load(text);
        self.catch_up(context);
        if lacks_our_work {
            self.save_list(context);
        }
    }

    /// Follows a change to the list. If the open set is not in it, the one used last is opened.
    fn catch_up(&mut self, context: &mut UpdateContext) {
        match self.saved.get(&self.id).or(self.saved.last_kept(|_| true)).cloned() {
            Some(saved) if saved == self.to_saved() => {}
            Some(saved) => self.turn_to_saved(&saved, context),
            None => self.turn_to(self.new_id(&mut context.rng), Rc::default(), context),
        }
    }

    fn turn_to_saved(&mut self, saved: &SavedSet, context: &mut UpdateContext) {
        self.turn_to(saved.id.clone(), Rc::new(read_saved(saved)), context);
    }

    fn turn_to(&mut self, id: String, set: Rc<ExerciseSet>, context: &mut UpdateContext) {
        if id != self.id || set != self.set {
            self.removals.clear();
        }
        context.workspace.refused.forget(FieldName::SetTitle);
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
    pub(super) fn save(&mut self, context: &mut UpdateContext) {
        self.saved.keep(self.to_saved());
        self.save_list(context)
    }

    fn save_list(&self, context: &mut UpdateContext) {
        context.save(Slot::Set, self.saved.write())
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
