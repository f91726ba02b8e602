//! How one pupil has done on one set.

use crate::board::Square;
use crate::practice::Grade;

const UNFINISHED: char = '·';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scorecard {
    pub name: String,
    /// One for each exercise.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    /// That of the first finished attempt. Later ones change neither this nor `had_help`.
    pub grade: Option<Grade>,
    pub had_help: bool,
    /// Those of the latest attempt.
    pub hops: Vec<Square>,
}

impl Scorecard {
    pub fn blank(exercises: usize) -> Self {
        Self { name: String::new(), entries: vec![Entry::default(); exercises] }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::blank(self.entries.len())
    }

    /// The first exercise that is not finished, from `index` on.
    pub fn next_unfinished(&self, index: usize) -> Option<usize> {
        (index..self.entries.len()).find(|&at| self.entries[at].grade.is_none())
    }

    pub fn is_finished(&self) -> bool {
        self.next_unfinished(0).is_none()
    }

    pub fn marks(&self) -> String {
        let mut marks = String::new();
        for entry in &self.entries {
            match entry.grade {
                Some(grade) => marks += &grade.to_string(),
                None => marks.push(UNFINISHED),
            }
        }
        marks
    }

    pub fn summary(&self) -> String {
        let count = |grade| self.entries.iter().filter(|it| it.grade == Some(grade)).count();
        let best = count(Grade::Best);
        let solved = best + count(Grade::Solved);
        let all = self.entries.len();
        format!("{solved} of {all} solved, {best} in the fewest moves with no help.")
    }

    /// The score as a pupil hands it in. It gives no answer away.
    pub fn report(&self, title: &str) -> String {
        let mut lines = vec![
            self.name.clone(),
            title.into(),
            self.marks(),
            self.summary(),
            self.list("Had help on", |entry| entry.had_help),
            self.list("Gave up on", |entry| entry.grade == Some(Grade::GaveUp)),
            self.list("Has not finished", |entry| entry.grade.is_none()),
        ];
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    /// "Gave up on 2, 5.", or nothing if no exercise is of that kind.
    fn list(&self, opening: &str, is_listed: fn(&Entry) -> bool) -> String {
        let mut numbers = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if is_listed(entry) {
                numbers.push((index + 1).to_string());
            }
        }
        if numbers.is_empty() {
            String::new()
        } else {
            format!("{opening} {}.", numbers.join(", "))
        }
    }
}
