//! Personal bests and the streak.

use super::Day;
use crate::board::Square;

/// So many of the latest solved exercises are known again.
const REMEMBERED_EXERCISES: usize = 20;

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

impl Score {
    fn is_a_solution(self) -> bool {
        matches!(self, Self::Perfect | Self::Imperfect | Self::Friendly)
    }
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

    fn first_day(self) -> u64 {
        self.day_after().saturating_sub(self.days)
    }

    fn day_after(self) -> u64 {
        u64::from(self.last.0) + 1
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
    /// The streak before that one. Finishing yesterday's five after today's joins the two.
    pub earlier_days: DayStreak,
    /// A fingerprint of each of the latest solved exercises, oldest first.
    pub counted: Vec<u32>,
}

impl Records {
    /// An exercise that is open in two browser tabs is solved only once.
    pub fn add_once(&mut self, score: Score, exercise: u32) {
        if score.is_a_solution() {
            if self.counted.contains(&exercise) {
                return;
            }
            self.counted.push(exercise);
            self.counted.drain(..self.counted.len().saturating_sub(REMEMBERED_EXERCISES));
        }
        self.add(score);
    }

    pub fn add(&mut self, score: Score) {
        if score.is_a_solution() {
            self.solved = self.solved.saturating_add(1);
        }
        match score {
            Score::Perfect => {
                self.streak = self.streak.saturating_add(1);
                self.longest_streak = self.longest_streak.max(self.streak);
            }
            Score::Imperfect | Score::StreakLost => self.streak = 0,
            Score::Friendly => {}
            Score::Daily(last) => self.add_days(DayStreak { days: 1, last }),
            Score::Drill(result) => {
                match self.drills.iter_mut().find(|best| best.queen == result.queen) {
                    Some(best) => {
                        best.moves = best.moves.min(result.moves);
                        best.time = best.time.min(result.time);
                    }
                    None => self.drills.push(result),
                }
            }
        }
    }

    /// Days may come in any order. Streaks that touch are joined, and the latest two are kept.
    fn add_days(&mut self, added: DayStreak) {
        let mut streaks = vec![self.earlier_days, self.days, added];
        streaks.retain(|streak| streak.days > 0);
        streaks.sort_by_cached_key(|streak| streak.first_day() as usize);
        let mut joined: Vec<DayStreak> = Vec::new();
        for streak in streaks {
            match joined.last_mut() {
                Some(before) if streak.first_day() <= before.day_after() => {
                    let first_day = before.first_day();
                    before.last = before.last.max(streak.last);
                    before.days = before.day_after() - first_day;
                }
                _ => joined.push(streak),
            }
        }
        self.days = joined.pop().unwrap_or_default();
        self.earlier_days = joined.pop().unwrap_or_default();
    }

    /// Takes back records that were cleared, and keeps what has been earned since.
    pub fn restore(&mut self, cleared: &Self) {
        if self.solved == 0 {
            self.streak = cleared.streak;
        }
        self.solved = self.solved.saturating_add(cleared.solved);
        self.longest_streak = self.longest_streak.max(cleared.longest_streak);
        self.add_days(cleared.earlier_days);
        self.add_days(cleared.days);
        self.counted.splice(..0, cleared.counted.iter().copied());
        for &best in &cleared.drills {
            self.add(Score::Drill(best));
        }
    }
}
