use std::fmt;

/// A date, as days since 1 January 1970. It prints as `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

impl Day {
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut days = self.0;
        let mut year = 1970;
        let mut month = 1;
        loop {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = match month {
                2 => 28 + u32::from(is_leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if days < length {
                return write!(f, "{year}-{month:02}-{:02}", days + 1);
            }
            days -= length;
            year += month / 12;
            month = month % 12 + 1;
        }
    }
}

#[test]
fn days_have_the_dates_that_the_date_command_gives() {
    let dates = [0, 11_016, 20_812, 21_243, 47_541].map(|day| Day(day).to_string());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25", "2028-02-29", "2100-03-01"]);
}
