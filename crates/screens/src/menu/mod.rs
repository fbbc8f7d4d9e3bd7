//! The menu.

mod game_entries;
mod strip;
mod submenus;

use crate::games;
use crate::parts::{self, Memo, claim};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Standings};
use afterglow_history::Id;
use afterglow_history::learning::Counts;
use afterglow_page::{
    Arrangement, Body, Button, Entry, Event, GroupKind, Page, Part, Row, Size, Text, TextStyle,
};
use afterglow_rules::games::lights::LIGHTS;
use game_entries::GameEntries;
use strip::Strip;
pub use submenus::{MoreGames, WithOthers};

const TITLE: &str = "Afterglow";
/// How many characters of a player's name its button shows.
const LONGEST_NAME: usize = 14;
/// The size of a featured game's picture, which the shell scales to fill its card.
const LARGE_PICTURE: Size = Size::new(320.0, 130.0);
const SMALL_PICTURE: Size = Size::square(36.0);

#[derive(Default)]
pub struct Menu {
    strip: Memo<Strip>,
    standings: Memo<Standings>,
    games: GameEntries,
}

#[derive(Clone)]
pub enum Message {
    Go(Place),
    Claim(Option<Id>),
}

impl Screen for Menu {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Go(place) => return Some(Effect::Go(place)),
            Message::Claim(player) => app.players.claim(&mut app.history, player),
        }
        None
    }

    fn message_for(&self, event: &Event, _: Scene) -> Option<Message> {
        let Event::Paste(text) = event else { return None };
        Some(Message::Go(Place::of_code(text)))
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.strip.follow(app, (), || Strip::of(app));
        self.standings.follow(app, (), || app.learning().standings());
        self.games.follow(app);
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let button = |key: &str, place: Place| words.button(key, Message::Go(place));
        let top = vec![player_button(scene), button("settings", Place::Settings)];
        let bottom =
            vec![button("with-others", Place::WithOthers), button("progress", Place::Progress)];
        let title = Text::new("title", TITLE).style(TextStyle::Title);
        let mut column = vec![Row::new("top", top).led_by(vec![title]).into()];
        column.extend(claim::question(scene, Message::Claim));
        column.push(self.strip.view(scene).map(Message::Go));
        column.extend(self.games(scene).map(|row| row.map(Message::Go)));
        column.push(your_cards(scene, &self.standings).into());
        column.push(Row::new("bottom", bottom).filling().into());
        let mut page = Page::new(t!(words, "menu"), Body::CentredColumn(column));
        page.next_change = Some(parts::next_full_hour(scene.app));
        page.focused_on(game_entries::id_of(games::ALL[0].kind()))
    }
}

impl Menu {
    /// The row of large cards, and the row of small ones that ends with More games.
    fn games(&self, scene: Scene) -> [Part<Place>; 2] {
        let (words, is_narrow) = (scene.words, scene.room.is_narrow());
        let (mut featured, mut others) = (Vec::new(), Vec::new());
        for &game in games::on_the_menu() {
            let mut entry = self.games.entry(scene, game);
            if is_narrow || !game.is_featured() {
                entry.detail.clear();
            }
            if game.is_featured() {
                let entry = entry.pictured(game.menu_picture(LARGE_PICTURE), Arrangement::Above);
                featured.push(Entry { is_large: true, ..entry }.into());
            } else {
                entry.note.clear();
                others.push(
                    entry.pictured(game.menu_picture(SMALL_PICTURE), Arrangement::Before).into(),
                );
            }
        }
        let more = Entry::new("more-games", t!(words, "more-games"), Place::MoreGames);
        let picture = games::screens_of(&LIGHTS).menu_picture(SMALL_PICTURE);
        others.push(more.pictured(picture, Arrangement::Before).into());
        // Beside a picture, large text has no room in half of a phone's width.
        let columns = if is_narrow && scene.room.text_scale > 1.0 { 1 } else { others.len() };
        [
            Part::filling("featured", featured.len(), featured),
            Part::group("others", GroupKind::Columns(columns), others),
        ]
    }
}

/// The way to the player's own decks, with all that is due and how the foremost deck stands.
fn your_cards(Scene { app, words, room, .. }: Scene, standings: &Standings) -> Entry<Message> {
    let learnt = standings
        .foremost()
        .filter(|_| !app.is_gentle())
        .and_then(|id| Some((app.history.decks().get(id)?, standings.of(id)?)));
    let detail = match (learnt, app.history.recent_decks().first()) {
        (Some((deck, counts)), _) => {
            format!("{} · {}", words.isolated(&words.title_of(deck)), words.known(counts))
        }
        (None, Some(deck)) => words.title_of(deck),
        (None, None) => t!(words, "your-cards-about"),
    };
    let entry = Entry::new("your-cards", t!(words, "your-cards"), Message::Go(Place::YourCards));
    let counts =
        Counts { due: standings.due(), ..learnt.map(|(_, counts)| counts).unwrap_or_default() };
    let entry = Entry { description: detail.clone(), detail, ..entry };
    parts::with_standing(words, entry, counts, room.card_width())
}

fn player_button(Scene { app, words, .. }: Scene) -> Button<Message> {
    let (name, message) = (app.player().name, Message::Go(Place::Players));
    if name.is_empty() {
        return words.button("player", message);
    }
    let text = match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.clone(),
    };
    Button::new("player", text, message).named(t!(words, "player-named", name = name))
}
