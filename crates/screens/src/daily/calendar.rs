//! One month, with the days that were played.

use crate::art::marks;
use crate::parts::DayStanding;
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_history::daily::{self, DAYS_BACK};
use afterglow_history::{Day, days_between};
use afterglow_page::theme::{self, Colour};
use afterglow_page::{
    Arrangement, Button, Entry, GroupKind, Label, Outline, Part, Picture, Row, Size, Text,
    TextStyle, Tone,
};
use std::collections::HashSet;

const WEEK: i8 = 7;
const MOST_WEEKS: usize = 6;
const RIGHT: Colour = Colour::Tone(Tone::Right);

#[derive(Default)]
pub struct Calendar {
    /// The days of the month in view.
    days: Vec<Day>,
    /// The days of that month whose challenge was played, on the day or later.
    played: HashSet<Day>,
}

#[derive(Clone)]
pub enum Message {
    /// Shows the month that this day is in.
    Month(Day),
    Day(Day),
}

impl Calendar {
    /// Turns to the month that this day is in.
    pub fn show(&mut self, app: &App, day: Day) {
        let days = std::iter::successors(Some(day.first_of_month()), |day| day.tomorrow().ok());
        self.days = days.take(day.days_in_month() as usize).collect();
        self.played = daily::played_among(&app.history, app.player().id, &self.days);
    }

    pub fn view(&self, scene: Scene, standing: &DayStanding) -> Part<Message> {
        let words = scene.words;
        let (first, last) = (self.days[0], self.days[self.days.len() - 1]);
        // Both arrows always stand there, so that neither moves from under a second tap.
        let turn = |key: &str, sign: &str, day: Option<Day>| {
            let day = day.filter(|&day| can_be_played(day, standing.today));
            let button = Button::new(key, sign.into(), Message::Month(day.unwrap_or(first)));
            Button { is_unavailable: day.is_none(), ..button.named(t!(words, key)) }
        };
        let turns = vec![
            turn("month-before", "‹", first.yesterday().ok()),
            turn("month-after", "›", last.tomorrow().ok()),
        ];
        let month = Text::new("month", words.month_and_year(first)).style(TextStyle::Strong);

        let size = cell_size(scene);
        let font = theme::font_size(TextStyle::Small, scene.room.text_scale).min(size.width / 2.0);
        let mut cells = Vec::new();
        for weekday in words.week() {
            let mut picture = Picture::new(Size::new(size.width, 1.5 * font));
            let (letter, centre) = (words.weekday_letter(weekday), picture.area().centre());
            picture.label(Label::new(letter, centre, font, Colour::QUIET));
            cells.push(Part::Picture(format!("weekday-{weekday}"), picture));
        }
        for blank in 0..words.column_of(first) {
            cells.push(Part::Picture(format!("blank-{blank}"), Picture::new(size)));
        }
        for &day in &self.days {
            cells.push(self.cell(scene, standing, day, font));
        }
        // Blanks fill six weeks, so that a month of fewer does not make the page shorter.
        for blank in cells.len()..(1 + MOST_WEEKS) * WEEK as usize {
            cells.push(Part::Picture(format!("blank-{blank}"), Picture::new(size)));
        }
        let head = vec![month.into(), Row::new("months", turns).filling().into()];
        let grid = Part::group("days", GroupKind::Grid(WEEK as usize), cells);
        Part::card("calendar", vec![Part::group("head", GroupKind::Columns(2), head), grid])
    }

    /// A day's cell. It is filled if the day counts for the streak, and has a tick if its challenge
    /// was played.
    fn cell(&self, scene: Scene, standing: &DayStanding, day: Day, font: f32) -> Part<Message> {
        let words = scene.words;
        let mut picture = Picture::new(cell_size(scene));
        let (area, id) = (picture.area().shrunk(1.0), format!("day-{}", day.day()));
        let number = |colour| Label::new(day.day().to_string(), area.centre(), font, colour);
        if !can_be_played(day, standing.today) {
            picture.label(number(Colour::QUIET));
            return Part::Picture(id, picture);
        }

        let (counts, has_daily) = (standing.counted.contains(day), self.played.contains(&day));
        if counts {
            picture.fill(if day == standing.day { area.shrunk(4.0) } else { area }, 7.0, RIGHT);
        }
        let colour = if counts { Colour::Panel } else { Colour::TEXT };
        if has_daily {
            // The number moves up to make room for the tick.
            let (number, tick) = (area.centre().moved(0.0, -5.0), area.centre().moved(0.0, 9.0));
            picture.label(Label::new(day.day().to_string(), number, font, colour).bold());
            marks::tick(&mut picture, tick, 4.5, if counts { Colour::Panel } else { RIGHT });
        } else {
            picture.label(number(colour).bold());
        }
        let name = match (counts, has_daily) {
            (true, true) => t!(words, "day-played", date = words.date(day)),
            (true, false) => t!(words, "day-played-other", date = words.date(day)),
            (false, true) => t!(words, "day-played-later", date = words.date(day)),
            (false, false) => words.date(day),
        };
        if day == standing.day {
            picture.frame(area, 10.0, Outline::new(2.0, Colour::ACCENT));
        }
        Entry::new(id, name, Message::Day(day)).pictured(picture, Arrangement::Alone).into()
    }
}

/// Whether the calendar offers this day.
pub fn can_be_played(day: Day, today: Day) -> bool {
    (0..=DAYS_BACK as i64).contains(&days_between(day, today))
}

fn cell_size(Scene { room, .. }: Scene) -> Size {
    let mut width = room.card_width();
    if !room.is_narrow() {
        width = (width - theme::GAP) / 2.0 - theme::padding(room.size);
    }
    let side = (width / f32::from(WEEK) - theme::CLOSE_GAP).floor().min(56.0);
    // Lower than a usual target where the month would otherwise not fit under the games.
    let height = if room.is_narrow() && room.size.height < 760.0 { 36.0 } else { theme::TARGET };
    Size::new(side, side.min(height))
}
