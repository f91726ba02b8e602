//! Personal bests and the streak, and how they are stored.

use crate::board::{Size, Square};
use crate::notation::fields;

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// In the fewest moves, at the first try, with no hint or undo.
    Perfect,
    Solved,
    GaveUp,
    /// `time` is in milliseconds.
    Drill {
        queen: Square,
        moves: u64,
        time: u64,
    },
}

/// The fewest moves and the least time, which may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrillBest {
    pub queen: Square,
    pub moves: u64,
    pub time: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub solved: u64,
    pub streak: u64,
    pub longest_streak: u64,
    pub drills: Vec<DrillBest>,
}

impl Records {
    pub fn add(&mut self, score: Score) {
        match score {
            Score::Perfect => {
                (self.solved, self.streak) = (self.solved.saturating_add(1), self.streak.saturating_add(1));
                self.longest_streak = self.longest_streak.max(self.streak);
            }
            Score::Solved => (self.solved, self.streak) = (self.solved.saturating_add(1), 0),
            Score::GaveUp => self.streak = 0,
            Score::Drill { queen, moves, time } => match self.drills.iter_mut().find(|best| best.queen == queen) {
                Some(best) => (best.moves, best.time) = (best.moves.min(moves), best.time.min(time)),
                None => self.drills.push(DrillBest { queen, moves, time }),
            },
        }
    }

    /// Reads what it can; a damaged field is left at its default.
    pub fn read(text: &str) -> Self {
        let mut records = Self::default();
        for (key, value) in fields(text) {
            let number = value.parse().unwrap_or(0);
            match key {
                "solved" => records.solved = number,
                "streak" => records.streak = number,
                "longest" => records.longest_streak = number,
                _ => read_drill(key, value).into_iter().for_each(|score| records.add(score)),
            }
        }
        records
    }

    pub fn write(&self) -> String {
        let mut text = format!("v=1&solved={}&streak={}&longest={}", self.solved, self.streak, self.longest_streak);
        for DrillBest { queen, moves, time } in &self.drills {
            text.push_str(&format!("&drill.{queen}={moves},{time}"));
        }
        text
    }
}

fn read_drill(key: &str, value: &str) -> Option<Score> {
    let queen = key.strip_prefix("drill.")?.parse().ok().filter(|&queen| Size::STANDARD.contains(queen))?;
    let (moves, time) = value.split_once(',')?;
    Some(Score::Drill { queen, moves: moves.parse().ok()?, time: time.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_written_and_read() {
        let queen = Square::new(3, 4);
        let mut records = Records::default();
        let drills =
            [Score::Drill { queen, moves: 170, time: 93_400 }, Score::Drill { queen, moves: 158, time: 120_000 }];
        for score in
            [Score::Perfect, Score::Perfect, Score::Solved, Score::GaveUp, Score::Perfect].into_iter().chain(drills)
        {
            records.add(score);
        }
        let stored = "v=1&solved=4&streak=1&longest=2&drill.d5=158,93400";
        assert_eq!(records.write(), stored);
        assert_eq!(Records::read(stored), records);
    }

    #[test]
    fn damage_costs_only_the_damaged_field() {
        let records = Records::read("v=1&solved=-3&streak=2&drill.z9=1,1&drill.d5=x&%%%");
        assert_eq!(records, Records { streak: 2, ..Records::default() });
    }
}
