//! The menu's strip: the streak, a mark for each of the last seven days, and the workout.

use crate::art::signs;
use crate::parts::done_mark;
use crate::place::Place;
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_history::{CountedDays, Day, Streak};
use afterglow_page::theme::Colour;
use afterglow_page::{GroupKind, Part, Picture, Point, Row, Size, Text, TextStyle, Tone};

const DAYS: usize = 7;
/// The distance from one day's mark to the next.
const PITCH: f32 = 28.0;
const RADIUS: f32 = 12.5;

#[derive(Default)]
pub struct Strip {
    streak: Streak,
    /// The last seven days, ending with today.
    days: [DayMark; DAYS],
    has_worked_out: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum DayMark {
    Played,
    Rest,
    #[default]
    Empty,
}

impl Strip {
    pub fn of(app: &App) -> Self {
        let (counted, today) =
            (CountedDays::of(&app.history, app.player().id), app.platform.stamp().day());
        let (streak, mut days) = (counted.streak(today), [DayMark::Empty; DAYS]);
        let back = std::iter::successors(Some(today), |day: &Day| day.yesterday().ok());
        for (mark, day) in days.iter_mut().rev().zip(back) {
            if counted.contains(day) {
                *mark = DayMark::Played;
            } else if streak.latest_rest == Some(day) {
                *mark = DayMark::Rest;
            }
        }
        Self { streak, days, has_worked_out: app.setups().workouts().is_done(today) }
    }

    pub fn view(&self, scene: Scene) -> Part<Place> {
        let words = scene.words;
        let mut lines =
            vec![words.streak(self.streak).unwrap_or_else(|| t!(words, "workout-about"))];
        lines.extend(words.cheer(self.streak).filter(|_| self.days[DAYS - 1] == DayMark::Played));
        let streak =
            Text::new("streak", lines.join("\n")).style(TextStyle::Strong).tone(Tone::Accent);
        let days = vec![streak.centred().into(), Part::Picture("days".into(), self.marks(scene))];

        let mut workout = words.button("workout", Place::Workout).bright();
        workout.sign =
            Some(if self.has_worked_out { signs::tick_on_bright() } else { signs::arrow() });
        let has_large_text = scene.room.text_scale > 1.0;
        let halves = vec![
            Part::filling("streak-and-days", if has_large_text { 1 } else { 2 }, days),
            Row::single(workout).filling().into(),
        ];
        let columns = GroupKind::Columns(if scene.room.is_narrow() { 1 } else { 2 });
        Part::group("strip", GroupKind::GlowingCard, vec![Part::group("halves", columns, halves)])
    }

    fn marks(&self, Scene { words, .. }: Scene) -> Picture {
        let mut picture = Picture::new(Size::new(DAYS as f32 * PITCH, PITCH));
        for (place, &mark) in self.days.iter().enumerate() {
            let centre = Point::new((place as f32 + 0.5) * PITCH, PITCH / 2.0);
            match mark {
                DayMark::Rest => moon(&mut picture, centre),
                _ => done_mark(&mut picture, centre, RADIUS, mark == DayMark::Played),
            }
        }
        let played = self.days.iter().filter(|&&mark| mark == DayMark::Played).count();
        let mut sentences = vec![t!(words, "last-days", n = played)];
        sentences.extend(self.days.contains(&DayMark::Rest).then(|| t!(words, "one-was-a-rest")));
        picture.described(sentences.join(" "))
    }
}

/// The mark of a day of rest: a crescent on a disc.
fn moon(picture: &mut Picture, centre: Point) {
    picture.dot(centre, RADIUS, Colour::Raised);
    picture.dot(centre, 0.56 * RADIUS, Colour::ACCENT);
    picture.dot(centre.moved(0.3 * RADIUS, -0.2 * RADIUS), 0.48 * RADIUS, Colour::Raised);
}
