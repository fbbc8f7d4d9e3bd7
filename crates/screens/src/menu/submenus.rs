//! The two lists behind the menu: More games, and With others.

use super::game_entries::GameEntries;
use crate::games;
use crate::parts;
use crate::place::{MatchPlan, Place};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_page::{Arrangement, Entry, Event, GroupKind, Page, Part, Size};

const PICTURE: Size = Size::square(64.0);

/// The games that have no card on the menu.
#[derive(Default)]
pub struct MoreGames(GameEntries);

/// The ways to play with other people.
pub struct WithOthers;

impl Screen for MoreGames {
    type Message = Effect;

    fn update(&mut self, _: &mut App, effect: Effect) -> Option<Effect> {
        Some(effect)
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.0.follow(app);
        None
    }

    fn view(&self, scene: Scene) -> Page<Effect> {
        let entries = games::off_the_menu().iter().map(|&game| {
            self.0.entry(scene, game).pictured(game.menu_picture(PICTURE), Arrangement::Before)
        });
        list(scene, "more-games", entries.collect())
    }
}

impl Screen for WithOthers {
    type Message = Effect;

    fn update(&mut self, _: &mut App, effect: Effect) -> Option<Effect> {
        Some(effect)
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Effect> {
        let Event::Paste(text) = event else { return None };
        Some(Effect::Go(Place::of_code(text)))
    }

    fn view(&self, scene: Scene) -> Page<Effect> {
        let entry = |key: &str, place| {
            let detail = t!(scene.words, &format!("{key}-about"));
            let entry = Entry::new(key, t!(scene.words, key), place);
            Entry { description: detail.clone(), detail, is_large: true, ..entry }
        };
        let entries = vec![
            entry("play-together", Place::Together(MatchPlan::default())),
            entry("daily", Place::Daily(None)),
            entry("challenges", Place::Challenges(String::new())),
        ];
        list(scene, "with-others", entries)
    }
}

/// A page of entries under the title with this key. The first of them has the focus.
fn list(scene: Scene, title: &str, entries: Vec<Entry<Place>>) -> Page<Effect> {
    let first = entries[0].id.clone();
    let entries = entries.into_iter().map(|entry| entry.map(Effect::Go).into()).collect();
    let columns = GroupKind::Columns(if scene.room.is_low() { 2 } else { 1 });
    let column = vec![Part::group("entries", columns, entries)];
    parts::titled_page(scene, t!(scene.words, title), Effect::Back, column).focused_on(first)
}
