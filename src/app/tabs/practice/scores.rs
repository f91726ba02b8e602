//! How far the visitor has come in each set that they have begun.

use crate::app::document::link::write_exercises;
use crate::app::stored::{Fields, write_fields};
use crate::practice::{ExerciseSet, Grade};

const KEPT: usize = 100;
const OPEN: char = '·';

/// For each set's fingerprint, a mark for each of its exercises. The latest is last.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Scores(Vec<(String, String)>);

/// The grade of each exercise of one set, so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scorecard(pub Vec<Option<Grade>>);

impl Scores {
    pub fn card(&self, set: &ExerciseSet) -> Scorecard {
        let key = fingerprint(set);
        let marks = self.0.iter().find(|(known, _)| *known == key).map_or("", |(_, marks)| marks);
        let grades = marks.chars().map(|mark| mark.to_string().parse().ok());
        Scorecard(grades.chain(std::iter::repeat(None)).take(set.exercises.len()).collect())
    }

    pub fn keep(&mut self, set: &ExerciseSet, card: &Scorecard) {
        let key = fingerprint(set);
        self.0.retain(|(known, _)| *known != key);
        self.0.drain(..self.0.len().saturating_sub(KEPT - 1));
        self.0.push((key, card.marks()));
    }

    pub fn read(text: &str) -> Self {
        let entry =
            |entry: &str| entry.split_once(' ').map(|(key, marks)| (key.into(), marks.into()));
        Self(Fields(text).all("set").filter_map(|text| entry(&text)).collect())
    }

    pub fn write(&self) -> String {
        write_fields(
            &self
                .0
                .iter()
                .map(|(key, marks)| ("set", format!("{key} {marks}")))
                .collect::<Vec<_>>(),
        )
    }
}

impl Scorecard {
    /// The first exercise that is not finished, from `index` on and then from the beginning.
    pub fn next_open(&self, index: usize) -> Option<usize> {
        (index..self.0.len()).chain(0..index).find(|&at| self.0[at].is_none())
    }

    pub fn marks(&self) -> String {
        self.0
            .iter()
            .map(|grade| grade.map_or(OPEN.to_string(), |grade| grade.to_string()))
            .collect()
    }

    pub fn summary(&self) -> String {
        let count = |grade| self.0.iter().filter(|&&it| it == Some(grade)).count();
        let best = count(Grade::Best);
        let all = self.0.len();
        format!(
            "{} of {all} solved, {best} in the fewest moves with no help.",
            best + count(Grade::Solved)
        )
    }
}

/// The 64-bit FNV-1a hash, which, unlike the standard library's, is the same in every release.
fn fingerprint(set: &ExerciseSet) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:x}",
        write_exercises(set).bytes().chain(set.title.bytes()).fold(0xcbf2_9ce4_8422_2325, mix)
    )
}
