//! How one pupil has done on one set, and how that is stored.

use super::Fields;
use super::shared_list::ListItem;
use crate::board::{Spelling, Square};
use crate::exercises::Grade;
use crate::notation::listed;

const UNFINISHED: char = '·';

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scorecard {
    /// A hash of the set's exercises and title.
    pub set_hash: String,
    /// It tells the cards of one set apart, and gives each its picture.
    pub number: usize,
    pub name: String,
    /// One for each exercise.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    /// That of the first finished attempt. Later ones change neither this nor `had_help`.
    pub grade: Option<Grade>,
    pub had_help: bool,
    pub was_solved_after_giving_up: bool,
    /// Those of the latest attempt.
    pub hops: Vec<Square>,
}

impl Scorecard {
    pub fn is_blank(&self) -> bool {
        self.name.is_empty() && self.entries.iter().all(|entry| *entry == Entry::default())
    }

    pub fn has_marks(&self) -> bool {
        self.entries.iter().any(|entry| entry.grade.is_some())
    }

    /// The first exercise that is not finished, from `index` on.
    pub fn next_unfinished(&self, index: usize) -> Option<usize> {
        (index..self.entries.len()).find(|&at| self.entries[at].grade.is_none())
    }

    pub fn is_finished(&self) -> bool {
        self.next_unfinished(0).is_none()
    }

    pub fn marks(&self) -> String {
        let mark = |entry: &Entry| entry.grade.map_or(UNFINISHED.into(), |grade| grade.to_string());
        self.entries.iter().map(mark).collect()
    }

    /// A 1 for each exercise of which `is_so`, and a 0 for each of the others.
    fn flags(&self, is_so: fn(&Entry) -> bool) -> String {
        self.entries.iter().map(|entry| if is_so(entry) { '1' } else { '0' }).collect()
    }

    fn read_work(set_hash: &str, number: usize, marks: &str, fields: Fields) -> Self {
        let text = |key| fields.get::<String>(key).unwrap_or_default();
        let help = text("help");
        let solved_later = text("solved-later");
        let hops = text("hops");
        let mut hops_of_each = hops.split(',');
        let mut entries = Vec::new();
        for (index, mark) in marks.chars().enumerate() {
            let is_set = |flags: &str| flags.as_bytes().get(index) == Some(&b'1');
            let hops = hops_of_each.next().unwrap_or_default();
            entries.push(Entry {
                grade: mark.to_string().parse().ok(),
                had_help: is_set(&help),
                was_solved_after_giving_up: is_set(&solved_later),
                hops: hops.split(' ').filter_map(|hop| hop.parse().ok()).collect(),
            });
        }
        Self { set_hash: set_hash.into(), number, name: text("name"), entries }
    }
}

impl ListItem for Scorecard {
    fn id(&self) -> String {
        format!("{} {}", self.set_hash, self.number)
    }

    fn read(fields: Fields) -> Option<Self> {
        let set_hash: String = fields.get("set")?;
        let marks: String = fields.get("marks").unwrap_or_default();
        Some(Self::read_work(&set_hash, fields.get("card")?, &marks, fields))
    }

    fn write(&self) -> Vec<(&'static str, String)> {
        let hops: Vec<String> =
            self.entries.iter().map(|entry| listed(&entry.hops, Spelling::Name, " ")).collect();
        vec![
            ("set", self.set_hash.clone()),
            ("card", self.number.to_string()),
            ("name", self.name.clone()),
            ("marks", self.marks()),
            ("help", self.flags(|entry| entry.had_help)),
            ("solved-later", self.flags(|entry| entry.was_solved_after_giving_up)),
            ("hops", hops.join(",")),
        ]
    }

    /// A `set` field began each card. A set had one in use, and perhaps one that was put away.
    fn read_version_1(text: &str) -> Vec<Self> {
        let mut in_use = Vec::new();
        let mut put_away = Vec::new();
        for card_text in text.split("&set=").skip(1) {
            let card_text = format!("set={card_text}");
            let fields = Fields(&card_text);
            let heading: String = fields.get("set").unwrap_or_default();
            let (key, marks) = heading.split_once(' ').unwrap_or_default();
            match key.strip_suffix("-cleared") {
                Some(set_hash) => put_away.push(Self::read_work(set_hash, 1, marks, fields)),
                None => in_use.push(Self::read_work(key, 0, marks, fields)),
            }
        }
        [put_away, in_use].concat()
    }

    /// Where two tabs have finished the same exercise, the humbler mark stands.
    fn absorb(&mut self, older: &Self) {
        for (entry, older) in self.entries.iter_mut().zip(&older.entries) {
            if older.grade > entry.grade {
                *entry = older.clone();
            } else if older.grade == entry.grade {
                entry.had_help |= older.had_help;
                entry.was_solved_after_giving_up |= older.was_solved_after_giving_up;
            }
        }
    }
}
