//! One of the sets that the visitor has made, as it is stored.

use super::Fields;
use super::shared_list::{ListItem, SharedList};

pub(crate) type SavedSets = SharedList<SavedSet>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SavedSet {
    pub id: String,
    pub title: String,
    /// As in a link. They are read only when the set is opened.
    pub exercises: String,
}

impl SavedSet {
    pub fn exercise_count(&self) -> usize {
        self.exercises.matches('!').count()
    }

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.exercise_count() == 0
    }

    fn read_with_id(id: String, fields: Fields) -> Self {
        Self {
            id,
            title: fields.get("title").unwrap_or_default(),
            exercises: fields.get("set").unwrap_or_default(),
        }
    }
}

impl ListItem for SavedSet {
    fn id(&self) -> String {
        self.id.clone()
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self::read_with_id(fields.get("id")?, fields))
    }

    fn write(&self) -> Vec<(&'static str, String)> {
        vec![
            ("id", self.id.clone()),
            ("title", self.title.clone()),
            ("set", self.exercises.clone()),
        ]
    }

    /// There was only one.
    fn read_version_1(text: &str) -> Vec<Self> {
        let set = Self::read_with_id("0".into(), Fields(text));
        if set.is_blank() { Vec::new() } else { vec![set] }
    }
}
