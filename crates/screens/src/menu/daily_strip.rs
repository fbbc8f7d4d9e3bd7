//! The menu's strip: today's games, which are done, the streak, and the next one.

use super::Message;
use crate::art::text_width;
use crate::parts::{DayStanding, done_mark};
use crate::place::Place;
use crate::screen::Scene;
use afterglow_page::theme::{self, Colour};
use afterglow_page::{Anchor, Arrangement, Entry, Label, Picture, Point, Size, TextStyle};

const MARK: f32 = 24.0;
const GAP: f32 = 8.0;
/// With less width, the games' names are left to a screen reader.
const WIDTH_FOR_NAMES: f32 = 760.0;

pub fn view(scene: Scene, standing: &DayStanding) -> Entry {
    let Scene { words, room, .. } = scene;
    let mut entry = Entry::new("daily", t!(words, "daily"), Message::Go(Place::Daily(None)));
    match standing.streak(words) {
        Some(streak) => entry.note = streak,
        None => entry.detail = t!(words, "daily-about"),
    }
    let mut spoken = vec![format!("{}{}", entry.note, entry.detail)];

    let shows_names = room.size.width >= WIDTH_FOR_NAMES * room.text_scale;
    let font = theme::font_size(TextStyle::Small, room.text_scale);
    let mut picture = Picture::default();
    let mut left = 0.0;
    for game in &standing.games {
        let mut name = words.game(game.challenge.setup.kind());
        if let Some(first_try) = game.first_try.filter(|_| game.is_done) {
            name = format!("{name} {}", words.bare_score(&first_try));
        }
        done_mark(
            &mut picture,
            Point::new(left + MARK / 2.0, MARK / 2.0),
            MARK / 2.0,
            game.is_done,
        );
        left += MARK + GAP;
        if shows_names {
            let label = Label::new(name.clone(), Point::new(left, MARK / 2.0), font, Colour::TEXT);
            picture.label(label.anchored(Anchor::Start));
            left += text_width(&name, font) + GAP;
        }
        spoken.push(if game.is_done {
            name
        } else {
            format!("{name}: {}", t!(words, "not-played"))
        });
    }
    picture.size = Size::new(left - GAP, MARK);

    entry.description = spoken.join(". ");
    entry.action = standing.next_button(words, Message::Go);
    entry.glows = true;
    entry.pictured(picture, Arrangement::After)
}
