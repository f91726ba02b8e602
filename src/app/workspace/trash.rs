//! What the visitor has cleared or left in a tab, kept so that it can be brought back.
//!
//! Changes to the problem are not here, since the document has a history of its own.

use std::rc::Rc;

use crate::app::document::{Experiment, Problem};
use crate::app::stored::draft::Draft;
use crate::practice::{Attempt, Records, Task};

#[derive(Clone, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(DiscardedKind), vis(pub(crate)))]
pub(crate) enum Discarded {
    /// Learn's step, when another experiment began.
    Step {
        experiment: Experiment,
        step: usize,
    },
    /// Test's text. Undo first takes back any change since the problem was this one.
    Draft {
        draft: Draft,
        problem: Problem,
    },
    Records(Rc<Records>),
    /// An attempt as it was before Reset.
    Attempt(Attempt),
    /// An exercise of the open set, with where it stood and what has taken its place.
    Task {
        task: Rc<Task>,
        index: usize,
        replacement: Option<Rc<Task>>,
    },
}

/// Oldest first.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Trash(Vec<Discarded>);

impl Trash {
    pub fn add(&mut self, item: Discarded) {
        self.0.push(item);
    }

    /// Keeps `item` in place of any others of its kind.
    pub fn replace(&mut self, item: Discarded) {
        self.empty(DiscardedKind::from(&item));
        self.add(item);
    }

    pub fn latest(&self, kind: DiscardedKind) -> Option<&Discarded> {
        self.0.iter().rfind(|&item| DiscardedKind::from(item) == kind)
    }

    pub fn has(&self, kind: DiscardedKind) -> bool {
        self.latest(kind).is_some()
    }

    pub fn take(&mut self, kind: DiscardedKind) -> Option<Discarded> {
        let index = self.0.iter().rposition(|item| DiscardedKind::from(item) == kind)?;
        Some(self.0.remove(index))
    }

    pub fn empty(&mut self, kind: DiscardedKind) {
        self.0.retain(|item| DiscardedKind::from(item) != kind);
    }
}
