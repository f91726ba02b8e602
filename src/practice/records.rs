//! Personal bests and the streak.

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
            Score::Drill(result) => match self.drills.iter_mut().find(|best| best.queen == result.queen) {
                Some(best) => (best.moves, best.time) = (best.moves.min(result.moves), best.time.min(result.time)),
                None => self.drills.push(result),
            },
        }
    }

    /// Takes back records that were cleared, and keeps what has been earned since.
    pub fn restore(&mut self, cleared: &Self) {
        if self.solved == 0 {
            self.streak = cleared.streak;
        }
        self.solved = self.solved.saturating_add(cleared.solved);
        self.longest_streak = self.longest_streak.max(cleared.longest_streak);
        for &best in &cleared.drills {
            self.add(Score::Drill(best));
        }
    }
}
