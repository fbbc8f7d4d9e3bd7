//! A cell's value as a person would type it.

use calamine::{Data, ExcelDateTime};

/// A spreadsheet shows 15 digits, which hides that 0.1 + 0.2 is not quite 0.3.
const DECIMALS_AFTER_FIRST_DIGIT: usize = 14;
const SECONDS_A_DAY: f64 = 86_400.0;

/// `format` is the cell's number format, such as `0.00%`, or empty if that is unknown.
pub fn text_of(value: &Data, format: &str) -> String {
    match value {
        Data::Float(value) => number(*value, format),
        Data::Int(value) => number(*value as f64, format),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(moment) => date_or_time(moment),
        Data::DateTimeIso(iso) => {
            without_zero_seconds(iso.trim_end_matches("T00:00:00")).replace('T', " ")
        }
        // As in `PT09H30M00S`.
        Data::DurationIso(iso) => {
            without_zero_seconds(&iso.replace(['P', 'T', 'S'], "").replace(['H', 'M'], ":"))
        }
        other => other.to_string(),
    }
}

fn number(value: f64, format: &str) -> String {
    // A sign in quotes or after a backslash is only written, and does not scale the number.
    if format.ends_with('%') && !format.ends_with("\\%") {
        return number(value * 100.0, "") + "%";
    }
    let rounded = format!("{value:.DECIMALS_AFTER_FIRST_DIGIT$e}");
    rounded.parse().unwrap_or(value).to_string()
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let seconds = (days.abs() * SECONDS_A_DAY).round() as u64;
        let sign = if days < 0.0 { "-" } else { "" };
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        return without_zero_seconds(&format!("{sign}{hours:02}:{minutes:02}:{:02}", seconds % 60));
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let iso = format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}");
    text_of(&Data::DateTimeIso(iso), "")
}

fn without_zero_seconds(time: &str) -> String {
    time.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(time).to_owned()
}
