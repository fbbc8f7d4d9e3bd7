//! A whole history as the dots and the line of a chart, which never has many of either.

use super::results::{Dated, Level, Results};
use crate::{Day, days_between};
use jiff::SignedDuration;

/// With more games than this, a dot stands for a day or several instead of a game.
const MOST_DOTS: usize = 240;
/// With more weeks than this, a point of the line stands for several weeks.
const MOST_POINTS: usize = 60;
/// Of the games that are not compared, only so many of the latest are marked.
const MOST_SET_ASIDE: usize = 40;
/// A history of up to so many days has too few weeks for a line, so its days are joined.
const JOINED_BY_DAY: usize = 14;
const WEEK: usize = 7;

/// All the finished games with one setup, by date.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// The day of the first game.
    pub first_day: Day,
    /// How many days the chart spans, counting the first game's day and the last's.
    pub length: usize,
    /// The chart's dots: single games, or averages where there are many.
    pub dots: Vec<Spot>,
    /// How many days a dot is the average of; `None` if each is a single game.
    pub days_to_a_dot: Option<usize>,
    /// The averages that the line joins.
    pub line: Vec<Spot>,
    /// How many days a point of the line is the average of: 1, or whole weeks.
    pub days_to_a_point: usize,
    /// Games that enter no average, since they were paused too often, or left after setting a best.
    pub set_aside: Vec<Spot>,
    /// The days, from 0, on which the pace was changed.
    pub changes_of_pace: Vec<usize>,
}

/// A dot of the chart, or a point of its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Days since the first day began.
    pub time: f64,
    /// The result or the average.
    pub level: Level,
}

impl Timeline {
    /// The chart of these results; `None` if there are none.
    pub(super) fn new(results: &Results) -> Option<Self> {
        let Results { compared, days, set_aside, left_with_best } = results;
        let latest_set_aside = &set_aside[set_aside.len().saturating_sub(MOST_SET_ASIDE)..];
        let mut set_aside = [latest_set_aside, left_with_best].concat();
        set_aside.sort_by_key(|result| result.day);
        let ends = [days.first(), days.last(), set_aside.first(), set_aside.last()];
        let first_day = ends.iter().flatten().map(|result| result.day).min()?;
        let last_day = ends.iter().flatten().map(|result| result.day).max()?;
        let length = days_between(first_day, last_day) as usize + 1;

        let days_to_a_dot =
            if compared.len() <= MOST_DOTS { None } else { Some(length.div_ceil(MOST_DOTS)) };
        let dots = match days_to_a_dot {
            None => single_games(compared, first_day),
            Some(period) => averages(days, first_day, period),
        };
        let days_to_a_point =
            if length <= JOINED_BY_DAY { 1 } else { WEEK * length.div_ceil(WEEK * MOST_POINTS) };
        Some(Self {
            first_day,
            length,
            dots,
            days_to_a_dot,
            line: averages(days, first_day, days_to_a_point),
            days_to_a_point,
            set_aside: single_games(&set_aside, first_day),
            changes_of_pace: Vec::new(),
        })
    }

    /// This timeline with a change of pace marked on each of these days.
    pub(super) fn with_changes_of_pace(self, days: &[Day]) -> Self {
        Self {
            changes_of_pace: days
                .iter()
                .map(|&day| days_between(self.first_day, day) as usize)
                .collect(),
            ..self
        }
    }

    /// The day that comes so many days after the first.
    pub fn day(&self, number: usize) -> Day {
        self.first_day.saturating_add(SignedDuration::from_hours(24 * number as i64))
    }
}

/// A dot for each game. A day's games share its width evenly, in the order played, so that none
/// hides another.
fn single_games(results: &[Dated], first_day: Day) -> Vec<Spot> {
    let mut spots = Vec::new();
    for of_one_day in results.chunk_by(|one, next| one.day == next.day) {
        for (place, result) in of_one_day.iter().enumerate() {
            let within_day = (place as f64 + 0.5) / of_one_day.len() as f64;
            let time = days_between(first_day, result.day) as f64 + within_day;
            spots.push(Spot { time, level: result.level });
        }
    }
    spots
}

/// The average of each period of so many days, placed amid those on which there was play. Periods
/// count back from the last day, and the first takes what is left over, so that neither end of the
/// line rests on a single day.
fn averages(days: &[Dated], first_day: Day, period: usize) -> Vec<Spot> {
    let number = |result: &Dated| days_between(first_day, result.day) as usize;
    let (mut spots, last) = (Vec::new(), days.last().map_or(0, number));
    let earliest = ((last + 1) / period).saturating_sub(1);
    let period_of = |result: &Dated| ((last - number(result)) / period).min(earliest);
    for of_one_period in days.chunk_by(|one, next| period_of(one) == period_of(next)) {
        let sum: usize = of_one_period.iter().map(number).sum();
        let time = sum as f64 / of_one_period.len() as f64 + 0.5;
        spots.extend(Level::average(of_one_period).map(|level| Spot { time, level }));
    }
    spots
}
