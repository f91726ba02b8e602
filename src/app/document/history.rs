use std::collections::VecDeque;

use super::{Bookmark, Problem};

const DEPTH: usize = 500;

/// What Undo and Redo lead to.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct History {
    past: VecDeque<Bookmark>,
    future: Vec<Bookmark>,
}

impl History {
    /// Remembers what an edit is about to replace.
    pub fn record(&mut self, replaced: Bookmark) {
        if self.past.len() == DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(replaced);
        self.future.clear();
    }

    pub fn undo_leads_to(&self, problem: &Problem) -> bool {
        self.past.back().is_some_and(|earlier| earlier.problem == *problem)
    }

    pub fn redo_leads_to(&self, problem: &Problem) -> bool {
        self.future.last().is_some_and(|later| later.problem == *problem)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: Bookmark) -> Option<Bookmark> {
        let earlier = self.past.pop_back()?;
        self.future.push(present);
        Some(earlier)
    }

    pub fn redo(&mut self, present: Bookmark) -> Option<Bookmark> {
        let later = self.future.pop()?;
        self.past.push_back(present);
        Some(later)
    }
}
