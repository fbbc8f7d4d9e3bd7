//! Moments and dates.

use jiff::{Timestamp, civil::DateTime, tz::Offset};

/// A date in the calendar.
pub type Day = jiff::civil::Date;

/// How many days lie from one date to another: 1 to the next day, and less than 0 to an earlier one.
pub fn days_between(from: Day, to: Day) -> i64 {
    to.duration_since(from).as_hours() / 24
}

/// A moment with the UTC offset of the place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Milliseconds since 1970 began in UTC.
    pub unix_ms: i64,
    /// Seconds east of UTC.
    pub utc_offset: i32,
}

impl Stamp {
    /// What the calendar and the clock on the wall said; `None` for a moment that no calendar has.
    pub fn local(self) -> Option<DateTime> {
        let offset = Offset::from_seconds(self.utc_offset).ok()?;
        Some(offset.to_datetime(Timestamp::from_millisecond(self.unix_ms).ok()?))
    }

    /// The date in the place where this was.
    pub fn day(self) -> Day {
        self.local().unwrap_or_default().date()
    }

    /// How many days the date in the place where this was is after 1 January 1970.
    pub fn day_number(self) -> i64 {
        (self.unix_ms.div_euclid(1000) + i64::from(self.utc_offset)).div_euclid(24 * 3600)
    }

    /// The local date, as `2027-01-31`.
    pub fn date(self) -> String {
        self.day().to_string()
    }

    /// The local date and time, as `2027-01-31 09:05`.
    pub fn date_and_time(self) -> String {
        let local = self.local().unwrap_or_default();
        format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
    }
}
