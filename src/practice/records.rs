//! Personal bests and the streak.

use super::Day;
use crate::board::Square;

/// What an attempt has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// Solved in the fewest moves, with no help or undo, when the streak was at stake.
    Perfect,
    /// Solved in any other way when the streak was at stake.
    Imperfect,
    /// Solved when the streak was not at stake.
    Friendly,
    /// Given up, or a hint taken, when the streak was at stake.
    StreakLost,
    Drill(DrillBest),
    /// That day's five have all been finished.
    Daily(Day),
}

/// The days in a row on which that day's five were finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DayStreak {
    pub days: u64,
    pub last: Day,
}

impl DayStreak {
    /// It stands for as long as today could still extend it.
    pub fn current(self, today: Day) -> u64 {
        if self.last >= today.previous() { self.days } else { 0 }
    }

    /// This streak and one that began after it, which may continue it.
    fn followed_by(self, later: Self) -> Self {
        let days_between = u64::from(later.last.0.saturating_sub(self.last.0));
        match days_between {
            0 => self,
            _ if days_between <= later.days => {
                Self { days: self.days.saturating_add(days_between), ..later }
            }
            _ => later,
        }
    }
}

/// The fewest moves and the least time, which may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrillBest {
    pub queen: Square,
    pub moves: u64,
    /// In milliseconds.
    pub time: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub solved: u64,
    pub streak: u64,
    pub longest_streak: u64,
    pub drills: Vec<DrillBest>,
    pub days: DayStreak,
}

impl Records {
    pub fn add(&mut self, score: Score) {
        if matches!(score, Score::Perfect | Score::Imperfect | Score::Friendly) {
            self.solved = self.solved.saturating_add(1);
        }
        match score {
            Score::Perfect => {
                self.streak = self.streak.saturating_add(1);
                self.longest_streak = self.longest_streak.max(self.streak);
            }
            Score::Imperfect | Score::StreakLost => self.streak = 0,
            Score::Friendly => {}
            Score::Daily(last) => self.days = self.days.followed_by(DayStreak { days: 1, last }),
            Score::Drill(result) => {
                match self.drills.iter_mut().find(|best| best.queen == result.queen) {
                    Some(best) => {
                        (best.moves, best.time) =
                            (best.moves.min(result.moves), best.time.min(result.time))
                    }
                    None => self.drills.push(result),
                }
            }
        }
    }

    /// Takes back records that were cleared, and keeps what has been earned since.
    pub fn restore(&mut self, cleared: &Self) {
        if self.solved == 0 {
            self.streak = cleared.streak;
        }
        self.solved = self.solved.saturating_add(cleared.solved);
        self.longest_streak = self.longest_streak.max(cleared.longest_streak);
        self.days = cleared.days.followed_by(self.days);
        for &best in &cleared.drills {
            self.add(Score::Drill(best));
        }
    }
}
