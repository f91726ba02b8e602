//! A list that several browser tabs may change at once, with nothing lost.
//!
//! Browsers have no lock on storage, so one tab's write can replace another's. Each tab therefore
//! merges what it finds with what it knows, and stores the result if that adds anything.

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
    id: String,
}

/// It is kept in the order of the ids, so that equal lists are written alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedList<T>(Rc<Vec<Listed<T>>>);

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: ListItem> SharedList<T> {
    /// Those that are not removed, in the order of their ids.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter(|listed| !listed.is_removed).map(|listed| &listed.item)
    }

    /// Removed items count too.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.listed(id).filter(|listed| !listed.is_removed).map(|listed| &listed.item)
    }

    pub fn is_removed(&self, id: &str) -> bool {
        self.listed(id).is_some_and(|listed| listed.is_removed)
    }

    fn listed(&self, id: &str) -> Option<&Listed<T>> {
        self.place(id).ok().map(|place| &self.0[place])
    }

    /// Where `id` is, or else where it would go.
    fn place(&self, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|listed| listed.id.as_str().cmp(id))
    }

    fn put(&mut self, listed: Listed<T>) {
        match self.place(&listed.id) {
            Ok(place) => Rc::make_mut(&mut self.0)[place] = listed,
            Err(place) => Rc::make_mut(&mut self.0).insert(place, listed),
        }
    }

    pub fn last_kept(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.newest(|listed| !listed.is_removed && is_wanted(&listed.item))
    }

    pub fn last_removed(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.newest(|listed| listed.is_removed && is_wanted(&listed.item))
    }

    fn newest(&self, is_wanted: impl Fn(&Listed<T>) -> bool) -> Option<&T> {
        self.0.iter().filter(|listed| is_wanted(listed)).max().map(|listed| &listed.item)
    }

    /// Adds, changes or restores `item`.
    pub fn keep(&mut self, item: T) {
        self.revise(item, false);
    }

    pub fn remove(&mut self, item: T) {
        self.revise(item, true);
    }

    fn revise(&mut self, item: T, is_removed: bool) {
        let latest = self.0.iter().map(|listed| listed.revision).max().unwrap_or(0);
        self.put(Listed { revision: latest.saturating_add(1), is_removed, id: item.id(), item });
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
        for theirs in other.0.iter() {
            let ours = self.listed(&theirs.id).unwrap_or(theirs);
            let mut newer = ours.max(theirs).clone();
            newer.item.absorb(&ours.min(theirs).item);
            self.put(newer);
        }
    }

    fn read(text: &str) -> Self {
        let mut list = Self::default();
        if !is_a_list(text) {
            for item in T::read_version_1(text) {
                list.keep(item);
            }
            return list;
        }
        for item_text in Fields(text).all("item") {
            let fields = Fields(&item_text);
            let Some(item) = T::read(fields) else { continue };
            let revision = fields.get("revision").unwrap_or_default();
            let is_removed = fields.get("removed").unwrap_or_default();
            list.put(Listed { revision, is_removed, id: item.id(), item });
        }
        list
    }

    pub fn write(&self) -> String {
        let mut fields = vec![("v", VERSION.to_string())];
        for Listed { revision, is_removed, item, .. } in self.0.iter() {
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
