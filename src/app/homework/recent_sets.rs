//! What this browser tab remembers of the sets that it has had open.

use std::rc::Rc;

use super::Homework;
use crate::app::document::{Problem, link};
use crate::app::persistence::scorecard::Scorecard;
use crate::app::persistence::scores::{Scores, SetKey};
use crate::app::persistence::{Fields, Slot, write_fields};
use crate::app::solving::set_key;
use crate::app::update_context::UpdateContext;
use crate::exercises::ExerciseSet;

#[derive(Clone, Default)]
pub(crate) struct RecentSets {
    latest: Option<LatestSet>,
    /// The hashes of the sets that were last opened as trials. A trial is not marked in the
    /// address, which a coach might send to pupils.
    tried: Vec<String>,
}

/// The set that a pupil last had open. The full site leads back to it.
#[derive(Clone)]
struct LatestSet {
    set: Rc<ExerciseSet>,
    key: SetKey,
    card_number: usize,
    /// The link to where the pupil was in it.
    fragment: String,
    is_daily: bool,
}

impl LatestSet {
    fn card(&self, scores: &Scores) -> Option<Scorecard> {
        scores.card(&self.key, self.card_number)
    }

    fn read(fields: Fields) -> Option<Self> {
        let fragment: String = fields.get("link")?;
        let set = link::read(&fragment).page_state.set?;
        Some(Self {
            key: set_key(&set),
            set,
            card_number: fields.get("card").unwrap_or_default(),
            fragment,
            is_daily: fields.get("daily")?,
        })
    }
}

impl RecentSets {
    pub fn note(&mut self, homework: &Homework, context: &mut UpdateContext) {
        self.tried.retain(|hash| *hash != homework.key.hash);
        if homework.is_a_trial {
            self.tried.push(homework.key.hash.clone());
        } else {
            self.latest = Some(LatestSet {
                set: homework.set.clone(),
                key: homework.key.clone(),
                card_number: homework.card.number,
                fragment: homework.fragment(),
                is_daily: homework.day.is_some(),
            });
        }
        context.save(Slot::Homework, self.write())
    }

    pub fn is_being_tried(&self, set: &ExerciseSet) -> bool {
        self.tried.contains(&set_key(set).hash)
    }

    /// The card that this tab was using for `set`.
    pub fn card_number(&self, set: &ExerciseSet) -> Option<usize> {
        self.latest.as_ref().filter(|latest| *latest.set == *set).map(|latest| latest.card_number)
    }

    /// The link to unfinished homework. Today's five need none, since they are on the menu.
    pub fn way_back(&self, scores: &Scores) -> Option<&str> {
        let latest = self.latest.as_ref().filter(|latest| !latest.is_daily)?;
        let card = latest.card(scores)?;
        (!card.is_finished()).then_some(&latest.fragment)
    }

    /// The full site can show the answer to `shown`. If that is an unfinished exercise, it is help.
    pub fn note_help(&self, shown: &Problem, context: &mut UpdateContext) {
        let Some(latest) = &self.latest else { return };
        let Some(mut card) = latest.card(&context.workspace.scores) else { return };
        let mut has_changed = false;
        for (task, entry) in latest.set.tasks.iter().zip(&mut card.entries) {
            let asked = Problem::from(&**task);
            if asked.ends == shown.ends && asked.stars == shown.stars && entry.grade.is_none() {
                has_changed |= !entry.had_help;
                entry.had_help = true;
            }
        }
        if has_changed {
            context.workspace.scores.keep(card);
            context.save_scores();
        }
    }

    pub fn read(text: &str) -> Self {
        let fields = Fields(text);
        Self {
            latest: LatestSet::read(fields),
            tried: fields.all("tried").map(String::from).collect(),
        }
    }

    fn write(&self) -> String {
        let mut fields: Vec<_> = self.tried.iter().map(|hash| ("tried", hash.clone())).collect();
        if let Some(latest) = &self.latest {
            fields.push(("link", latest.fragment.clone()));
            fields.push(("card", latest.card_number.to_string()));
            fields.push(("daily", latest.is_daily.to_string()));
        }
        write_fields(&fields)
    }
}
