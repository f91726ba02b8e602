//! The scorecards of everyone who has begun a set in this browser.

use super::scorecard::{Entry, Scorecard};
use super::shared_list::{ListItem, SharedList};

pub(crate) type Scores = SharedList<Scorecard>;

/// What a set's cards are found by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetKey {
    pub hash: String,
    pub exercises: usize,
}

impl SetKey {
    pub fn blank_card(&self, number: usize) -> Scorecard {
        Scorecard {
            set_hash: self.hash.clone(),
            number,
            name: String::new(),
            entries: vec![Entry::default(); self.exercises],
        }
    }

    fn is_begun_on(&self, card: &Scorecard) -> bool {
        card.set_hash == self.hash && !card.is_blank()
    }

    /// A card that was damaged in storage may lack some exercises.
    fn complete(&self, card: &Scorecard) -> Scorecard {
        let mut card = card.clone();
        card.entries.resize(self.exercises, Entry::default());
        card
    }
}

impl Scores {
    /// The begun cards of `set`, by number.
    pub fn cards(&self, set: &SetKey) -> Vec<Scorecard> {
        let begun = self.items().filter(|card| set.is_begun_on(card));
        let mut cards: Vec<Scorecard> = begun.map(|card| set.complete(card)).collect();
        cards.sort_by_cached_key(|card| card.number);
        cards
    }

    /// It is blank if nobody has begun it, and `None` if it was removed.
    pub fn card(&self, set: &SetKey, number: usize) -> Option<Scorecard> {
        let blank = set.blank_card(number);
        if self.is_removed(&blank.id()) {
            return None;
        }
        Some(self.get(&blank.id()).map_or(blank, |card| set.complete(card)))
    }

    /// Two tabs that open a fresh set get the same one, as one pupil would expect.
    pub fn new_card(&self, set: &SetKey) -> Scorecard {
        let mut cards = (0..).filter_map(|number| self.card(set, number));
        cards.find(Scorecard::is_blank).expect("only so many numbers are taken")
    }

    pub fn last_used_card(&self, set: &SetKey) -> Option<Scorecard> {
        self.last_kept(|card| set.is_begun_on(card)).map(|card| set.complete(card))
    }

    pub fn last_removed_card(&self, set: &SetKey) -> Option<Scorecard> {
        self.last_removed(|card| set.is_begun_on(card)).map(|card| set.complete(card))
    }
}
