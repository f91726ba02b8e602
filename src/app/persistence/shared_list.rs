//! A list that several browser tabs may change at once, with nothing lost.
//!
//! Browsers have no lock on storage, so one tab's write can replace another's. Each tab therefore
//! merges what it finds with what it knows, and stores the result if that adds anything.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Fields, join_fields};

/// The first version that is a list of this kind.
const VERSION: u64 = 2;

pub(crate) trait ListItem: Clone + Ord {
    fn id(&self) -> String;

    fn read(fields: Fields) -> Option<Self>;

    fn write(&self) -> Vec<(&'static str, String)>;

    /// The items that version 1 stored, with the one in use last.
    fn read_version_1(text: &str) -> Vec<Self>;

    /// Takes in what another tab's older copy has, and must not be lost.
    fn absorb(&mut self, _older: &Self) {}
}

/// Of two copies, the greater is the newer. Comparing all the fields settles a tie in the same way
/// in every tab.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Listed<T> {
    /// Each change to the list gets the next number.
    revision: u64,
    /// A removed item stays, so that it can be restored, and so that a merge does not restore it.
    is_removed: bool,
    item: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedList<T>(Rc<BTreeMap<String, Listed<T>>>);

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: ListItem> SharedList<T> {
    /// Those that are not removed, in the order of their ids.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.0.values().filter(|listed| !listed.is_removed).map(|listed| &listed.item)
    }

    /// Removed items count too.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.0.get(id).filter(|listed| !listed.is_removed).map(|listed| &listed.item)
    }

    pub fn is_removed(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|listed| listed.is_removed)
    }

    pub fn last_kept(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.newest(|listed| !listed.is_removed && is_wanted(&listed.item))
    }

    pub fn last_removed(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.newest(|listed| listed.is_removed && is_wanted(&listed.item))
    }

    fn newest(&self, is_wanted: impl Fn(&Listed<T>) -> bool) -> Option<&T> {
        self.0.values().filter(|listed| is_wanted(listed)).max().map(|listed| &listed.item)
    }

    /// Adds, changes or restores `item`.
    pub fn keep(&mut self, item: T) {
        self.revise(item, false);
    }

    pub fn remove(&mut self, item: T) {
        self.revise(item, true);
    }

    fn revise(&mut self, item: T, is_removed: bool) {
        let latest = self.0.values().map(|listed| listed.revision).max().unwrap_or(0);
        let listed = Listed { revision: latest.saturating_add(1), is_removed, item };
        Rc::make_mut(&mut self.0).insert(listed.item.id(), listed);
    }

    /// Takes in the stored `text`, and says whether that lacks something which this list has.
    pub fn load(&mut self, text: &str) -> bool {
        let stored = Self::read(text);
        // Storage that the visitor has cleared stays cleared.
        if !is_a_list(text) {
            *self = stored;
            return false;
        }
        self.merge(&stored);
        *self != stored
    }

    /// `ours` with all that `stored` adds to it. `None` if it adds nothing.
    pub fn merge_texts(ours: &str, stored: &str) -> Option<String> {
        let mut list = Self::read(ours);
        let before = list.clone();
        list.merge(&Self::read(stored));
        (list != before).then(|| list.write())
    }

    fn merge(&mut self, other: &Self) {
        let all = Rc::make_mut(&mut self.0);
        for (id, theirs) in other.0.iter() {
            let ours = all.entry(id.clone()).or_insert_with(|| theirs.clone());
            if *ours < *theirs {
                let older = std::mem::replace(ours, theirs.clone());
                ours.item.absorb(&older.item);
            } else {
                ours.item.absorb(&theirs.item);
            }
        }
    }

    fn read(text: &str) -> Self {
        if !is_a_list(text) {
            let mut list = Self::default();
            for item in T::read_version_1(text) {
                list.keep(item);
            }
            return list;
        }
        let mut all = BTreeMap::new();
        for item_text in Fields(text).all("item") {
            let fields = Fields(&item_text);
            let Some(item) = T::read(fields) else { continue };
            let revision = fields.get("revision").unwrap_or_default();
            let is_removed = fields.get("removed").unwrap_or_default();
            all.insert(item.id(), Listed { revision, is_removed, item });
        }
        Self(Rc::new(all))
    }

    pub fn write(&self) -> String {
        let mut fields = vec![("v", VERSION.to_string())];
        for Listed { revision, is_removed, item } in self.0.values() {
            let mut item_fields = item.write();
            item_fields.push(("revision", revision.to_string()));
            item_fields.push(("removed", is_removed.to_string()));
            fields.push(("item", join_fields(&item_fields)));
        }
        join_fields(&fields)
    }
}

fn is_a_list(text: &str) -> bool {
    Fields(text).get("v").is_some_and(|version: u64| version >= VERSION)
}
