//! Dates, as each language writes them.

use super::Words;
use afterglow_history::{Day, Stamp};

impl Words {
    /// Such as "25 December 2026".
    pub(crate) fn date(&self, day: Day) -> String {
        t!(self, "date", day = day.day(), month = self.month(day), year = day.year())
    }

    /// Such as "25 Dec".
    pub(crate) fn short_date(&self, day: Day) -> String {
        t!(self, "short-date", day = day.day(), month = self.one_of("short-months", day.month()))
    }

    /// Such as "Friday 25 December".
    pub(crate) fn date_with_weekday(&self, day: Day) -> String {
        let weekday = self.one_of("weekdays", day.weekday().to_monday_one_offset());
        t!(self, "date-with-weekday", weekday = weekday, day = day.day(), month = self.month(day))
    }

    /// Such as "December 2026".
    pub(crate) fn month_and_year(&self, day: Day) -> String {
        t!(self, "month-and-year", month = self.month(day), year = day.year())
    }

    /// Such as "25 December 2026, 09:05".
    pub(crate) fn date_and_time(&self, stamp: Stamp) -> String {
        let local = stamp.local().unwrap_or_default();
        format!("{}, {:02}:{:02}", self.date(stamp.day()), local.hour(), local.minute())
    }

    /// What stands over a calendar's column, from 1 for Monday.
    pub(crate) fn weekday_letter(&self, weekday: i8) -> String {
        self.one_of("weekday-letters", weekday)
    }

    fn month(&self, day: Day) -> String {
        self.one_of("months", day.month())
    }

    /// The word at this place, from 1, in a message that is a list.
    fn one_of(&self, key: &str, place: i8) -> String {
        t!(self, key).split(' ').nth(place as usize - 1).unwrap_or_default().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_way() {
        for (tag, date, with_weekday) in [
            ("en", "1 December 2024", "Sunday 1 December"),
            ("de", "1. Dezember 2024", "Sonntag, 1. Dezember"),
            ("es", "1 de diciembre de 2024", "domingo, 1 de diciembre"),
            ("fr", "1er décembre 2024", "dimanche 1er décembre"),
            ("pt", "1 de dezembro de 2024", "domingo, 1 de dezembro"),
        ] {
            let (words, day) = (Words::new(&[tag.to_owned()]), Day::constant(2024, 12, 1));
            assert_eq!(
                (words.date(day), words.date_with_weekday(day)),
                (date.into(), with_weekday.into())
            );
            assert!(words.short_date(day).len() > 4 && !words.weekday_letter(7).is_empty());
        }
    }
}
