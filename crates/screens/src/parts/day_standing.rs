//! How the current player stands with one day's challenge, for a result and the calendar.

use super::Memo;
use crate::Words;
use crate::art::marks;
use crate::place::Place;
use afterglow_app::App;
use afterglow_history::daily::{self, DailyGame};
use afterglow_history::{CountedDays, Day};
use afterglow_page::theme::Colour;
use afterglow_page::{Button, Outline, Picture, Point, Tone};

#[derive(Default)]
pub struct DayStanding {
    pub day: Day,
    pub today: Day,
    pub games: Vec<DailyGame>,
    pub counted: CountedDays,
}

/// A standing that is kept current.
pub type FollowedDay = Memo<DayStanding, Option<Day>>;

impl FollowedDay {
    /// Catches up with the app, for this day or else for today. Says whether anything was renewed.
    pub fn follow_day(&mut self, app: &App, day: Option<Day>) -> bool {
        self.follow(app, day, || {
            let (ledger, player, today) =
                (&app.history, app.player().id, app.platform.stamp().day());
            let day = day.unwrap_or(today);
            let games = daily::games_of(ledger, player, day);
            DayStanding { day, today, games, counted: CountedDays::of(ledger, player) }
        })
    }
}

impl DayStanding {
    /// Today's streak in words; `None` without one.
    pub fn streak(&self, words: &Words) -> Option<String> {
        words.streak(self.counted.streak(self.today))
    }

    /// The bright button to the first game that is not done, such as "Next: Shapes".
    pub fn next_button<M: 'static>(&self, words: &Words, go: fn(Place) -> M) -> Option<Button<M>> {
        let next = self.games.iter().find(|game| !game.is_done)?.challenge;
        let text = t!(words, "next-game", game = words.game(next.setup.kind()));
        Some(Button::new("next-game", text, go(Place::challenge(next))).bright())
    }
}

/// How a day's game went at its first try, such as "3 levels · Untimed".
pub fn first_try_words(words: &Words, game: &DailyGame) -> Option<String> {
    let first_try = game.first_try.as_ref()?;
    let mut phrases = Vec::from_iter(words.counted_score(first_try));
    if first_try.played.setup != game.challenge.setup {
        phrases.push(words.pace(first_try.played.setup));
    }
    phrases.extend(words.qualifiers(first_try));
    Some(phrases.join(" · "))
}

/// A tick on a disc, or an empty ring.
pub fn done_mark(picture: &mut Picture, centre: Point, radius: f32, is_done: bool) {
    if is_done {
        picture.dot(centre, radius, Colour::Tone(Tone::Right));
        marks::tick(picture, centre, radius * 0.48, Colour::Panel);
    } else {
        picture.ring(centre, radius - 1.0, Outline::new(2.0, Colour::QUIET));
    }
}
