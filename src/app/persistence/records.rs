//! The records as they are stored.

use super::Fields;
use crate::exercises::{Day, DayStreak, DrillBest, Records, Score, read_queen};

/// What is to be done to the records. It is done to the stored ones as they are at that moment,
/// since another browser tab may have changed them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordsChange {
    /// What an attempt at the exercise with this fingerprint has earned.
    Earn(Score, u32),
    FinishDay(Day),
    Clear,
    Restore(Records),
}

impl RecordsChange {
    pub fn apply(&self, records: &mut Records) {
        match self {
            Self::Earn(score, exercise) => records.add_once(*score, *exercise),
            Self::FinishDay(day) => records.add(Score::Daily(*day)),
            Self::Clear => *records = Records::default(),
            Self::Restore(cleared) => records.restore(cleared),
        }
    }

    pub fn apply_to_stored(&self, text: &str) -> String {
        let mut records = read(text);
        self.apply(&mut records);
        write(&records)
    }
}

/// Reads what it can. A damaged field is left at its default, and so are those that version 1
/// lacks.
pub(crate) fn read(text: &str) -> Records {
    let fields = Fields(text);
    let number = |key| fields.get(key).unwrap_or(0);
    let streak =
        |days, day| DayStreak { days: number(days), last: Day(fields.get(day).unwrap_or(0)) };
    let counted: String = fields.get("counted").unwrap_or_default();
    let mut records = Records {
        solved: number("solved"),
        streak: number("streak"),
        longest_streak: number("longest"),
        drills: vec![],
        days: streak("days", "day"),
        earlier_days: streak("earlier-days", "earlier-day"),
        counted: counted.split('.').filter_map(|exercise| exercise.parse().ok()).collect(),
    };
    for best in fields.iter().filter_map(|(key, value)| read_drill(&key, &value)) {
        records.add(Score::Drill(best));
    }
    records
}

fn read_drill(key: &str, value: &str) -> Option<DrillBest> {
    let (moves, time) = value.split_once(',')?;
    let queen = read_queen(key.strip_prefix("drill.")?).ok()?;
    Some(DrillBest { queen, moves: moves.parse().ok()?, time: time.parse().ok()? })
}

/// Not by `write_fields`, which would encode the commas.
fn write(records: &Records) -> String {
    let mut text = format!(
        "v=2&solved={}&streak={}&longest={}",
        records.solved, records.streak, records.longest_streak
    );
    for (prefix, streak) in [("", records.days), ("earlier-", records.earlier_days)] {
        if streak.days > 0 {
            text += &format!("&{prefix}days={}&{prefix}day={}", streak.days, streak.last.0);
        }
    }
    for DrillBest { queen, moves, time } in &records.drills {
        text += &format!("&drill.{queen}={moves},{time}");
    }
    if !records.counted.is_empty() {
        let counted: Vec<String> = records.counted.iter().map(u32::to_string).collect();
        text += &format!("&counted={}", counted.join("."));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Square;

    const STORED: &str = "v=2&solved=4&streak=1&longest=2&drill.d5=158,93400";

    #[test]
    fn version_2_is_written_and_read() {
        let drill = |moves, time| Score::Drill(DrillBest { queen: Square::new(3, 4), moves, time });
        let pairs =
            [Score::Perfect, Score::Perfect, Score::Imperfect, Score::StreakLost, Score::Perfect];
        let mut records = Records::default();
        for score in pairs.into_iter().chain([drill(170, 93_400), drill(158, 120_000)]) {
            records.add(score);
        }
        assert_eq!(write(&records), STORED);
        assert_eq!(read(STORED), records);
    }

    #[test]
    fn version_1_migrates_with_nothing_lost() {
        let migrated =
            RecordsChange::FinishDay(Day(9)).apply_to_stored(&STORED.replace("v=2", "v=1"));
        assert_eq!(migrated, "v=2&solved=4&streak=1&longest=2&days=1&day=9&drill.d5=158,93400");
    }

    #[test]
    fn the_day_streak_counts_each_day_once_and_ends_at_a_gap() {
        let mut records = Records::default();
        let streaks = [10, 11, 11, 10, 12, 14].map(|day| {
            records.add(Score::Daily(Day(day)));
            records.days.days
        });
        assert_eq!(streaks, [1, 2, 2, 2, 3, 1]);
        assert_eq!([14, 15, 16].map(|today| records.days.current(Day(today))), [1, 1, 0]);
    }

    #[test]
    fn days_finished_out_of_order_make_one_streak() {
        let mut stored = String::new();
        let streaks = [10, 11, 13, 12, 16, 15, 17].map(|day| {
            stored = RecordsChange::FinishDay(Day(day)).apply_to_stored(&stored);
            read(&stored).days.days
        });
        assert_eq!(streaks, [1, 2, 1, 4, 1, 2, 3]);
    }

    #[test]
    fn damage_costs_only_the_damaged_field() {
        let records = read("v=1&solved=-3&streak=2&drill.z9=1,1&drill.d5=x&%%%");
        assert_eq!(records, Records { streak: 2, ..Records::default() });
    }

    #[test]
    fn restoring_keeps_what_was_earned_after_the_clearing() {
        let restore = RecordsChange::Restore(read(STORED));
        assert_eq!(restore.apply_to_stored(""), STORED);
        assert_eq!(
            restore.apply_to_stored("v=1&solved=3&streak=3&longest=3&drill.d5=160,80000"),
            "v=2&solved=7&streak=3&longest=3&drill.d5=158,80000"
        );
    }
}
