//! The scorecards of the sets that have been begun in this browser, and how they are stored.

use std::rc::Rc;

use super::scorecard::{Entry, Scorecard};
use crate::app::document::link::write_exercises;
use crate::app::effect::Effect;
use crate::app::stored::{Fields, Slot, fingerprint, write_fields};
use crate::board::Spelling;
use crate::notation::listed;
use crate::practice::ExerciseSet;

const KEPT: usize = 100;

/// Each card with its key. The latest is last.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Scores(Rc<Vec<(String, Scorecard)>>);

impl Scores {
    pub fn card(&self, set: &ExerciseSet) -> Scorecard {
        self.find(&key(set), set)
    }

    /// The card that "Start again" put away. It is blank if there is none.
    pub fn cleared_card(&self, set: &ExerciseSet) -> Scorecard {
        self.find(&cleared_key(set), set)
    }

    pub fn keep_card(&mut self, set: &ExerciseSet, card: Scorecard) {
        self.keep(key(set), card);
    }

    pub fn keep_cleared_card(&mut self, set: &ExerciseSet, card: Scorecard) {
        self.keep(cleared_key(set), card);
    }

    pub fn is_under_way(&self, set: &ExerciseSet) -> bool {
        let card = self.card(set);
        !card.is_blank() && !card.is_finished()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, key: &str, set: &ExerciseSet) -> Scorecard {
        let found = self.0.iter().find(|(known, _)| known == key);
        let mut card = found.map(|(_, card)| card.clone()).unwrap_or_default();
        card.entries.resize(set.tasks.len(), Entry::default());
        card
    }

    fn keep(&mut self, key: String, card: Scorecard) {
        let cards = Rc::make_mut(&mut self.0);
        cards.retain(|(known, _)| *known != key);
        if !card.is_blank() {
            cards.push((key, card));
        }
        if cards.len() > KEPT {
            cards.remove(0);
        }
    }

    /// A `set` field begins a card, and those after it add to that card.
    pub fn read(text: &str) -> Self {
        let mut cards: Vec<(String, Scorecard)> = Vec::new();
        for (field, value) in Fields(text).iter() {
            match (&*field, cards.last_mut()) {
                ("set", _) => cards.push(read_marks(&value)),
                ("name", Some((_, card))) => card.name = value.into(),
                ("help", Some((_, card))) => {
                    for (entry, digit) in card.entries.iter_mut().zip(value.chars()) {
                        entry.had_help = digit == '1';
                    }
                }
                ("hops", Some((_, card))) => {
                    for (entry, hops) in card.entries.iter_mut().zip(value.split(',')) {
                        entry.hops = hops.split(' ').filter_map(|hop| hop.parse().ok()).collect();
                    }
                }
                _ => {}
            }
        }
        Self(Rc::new(cards))
    }

    pub fn store(&self) -> Effect {
        let mut fields = Vec::new();
        for (key, card) in self.0.iter() {
            let mut help = String::new();
            let mut hops = Vec::new();
            for entry in &card.entries {
                help.push(if entry.had_help { '1' } else { '0' });
                hops.push(listed(&entry.hops, Spelling::Name, " "));
            }
            fields.push(("set", format!("{key} {}", card.marks())));
            fields.push(("name", card.name.clone()));
            fields.push(("help", help));
            fields.push(("hops", hops.join(",")));
        }
        Effect::Store(Slot::Scores, write_fields(&fields))
    }
}

fn read_marks(text: &str) -> (String, Scorecard) {
    let (key, marks) = text.split_once(' ').unwrap_or_default();
    let mut card = Scorecard::default();
    for mark in marks.chars() {
        card.entries.push(Entry { grade: mark.to_string().parse().ok(), ..Entry::default() });
    }
    (key.into(), card)
}

fn key(set: &ExerciseSet) -> String {
    format!("{:x}", fingerprint(&(write_exercises(set) + &set.title)))
}

fn cleared_key(set: &ExerciseSet) -> String {
    key(set) + "-cleared"
}
