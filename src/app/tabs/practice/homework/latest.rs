use std::rc::Rc;

use super::{Homework, Scores};
use crate::app::document::{Problem, link};
use crate::app::effect::Effect;
use crate::app::stored::{Fields, Slot, write_fields};
use crate::practice::ExerciseSet;

/// The set that was last open in this browser tab. The full site leads back to it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct LatestSet {
    set: Rc<ExerciseSet>,
    /// The link to where the pupil was in it.
    fragment: String,
    is_daily: bool,
}

impl LatestSet {
    pub fn of(homework: &Homework) -> Self {
        let is_daily = homework.day.is_some();
        Self { set: homework.set.clone(), fragment: homework.fragment(), is_daily }
    }

    /// The link that leads back to it. Today's five need none, since they are on the menu.
    pub fn way_back(&self) -> Option<&str> {
        (!self.is_daily).then_some(&self.fragment)
    }

    /// The full site shows the answer to `shown`. If that is an unfinished exercise, it is help.
    pub fn note_help(&self, shown: &Problem, scores: &mut Scores) -> Option<Effect> {
        let mut card = scores.card(&self.set);
        let mut has_changed = false;
        for (task, entry) in self.set.tasks.iter().zip(&mut card.entries) {
            let asked = Problem::from(&**task);
            if asked.ends == shown.ends && asked.stars == shown.stars && entry.grade.is_none() {
                has_changed |= !entry.had_help;
                entry.had_help = true;
            }
        }
        has_changed.then(|| {
            scores.keep_card(&self.set, card);
            scores.store()
        })
    }

    pub fn read(text: &str) -> Option<Self> {
        let fields = Fields(text);
        let fragment: String = fields.get("link")?;
        let set = link::read(&fragment).page_state.set?;
        Some(Self { set, fragment, is_daily: fields.get("daily")? })
    }

    pub fn store(&self) -> Effect {
        let fields = [("link", self.fragment.clone()), ("daily", self.is_daily.to_string())];
        Effect::Store(Slot::Homework, write_fields(&fields))
    }
}
