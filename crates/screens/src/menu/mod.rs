//! The menu.

mod week_strip;

use crate::game_screens::GameScreens;
use crate::games;
use crate::parts::{self, FollowedDay, claim};
use crate::place::{MatchPlan, Place};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Standings};
use afterglow_history::Id;
use afterglow_history::learning::Counts;
use afterglow_page::{
    Arrangement, Body, Button, Entry, Event, GroupKind, Page, Part, Row, Size, Text, TextStyle,
};
use afterglow_rules::{Kind, Setup};

const TITLE: &str = "Afterglow";
/// How many characters of a player's name its button shows.
const LONGEST_NAME: usize = 14;
/// The size of a featured game's picture, which the shell scales to fill its card.
const LARGE_PICTURE: Size = Size::new(320.0, 130.0);
const SMALL_PICTURE: Size = Size::square(44.0);

#[derive(Default)]
pub struct Menu {
    today: FollowedDay,
    has_worked_out: bool,
    standings: Standings,
    /// For each game, the settings with which the player last scored. Its card shows their best.
    last_scored: Vec<Setup>,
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
        if self.today.follow_day(app, None) {
            self.has_worked_out = app.setups().workouts().is_done(self.today.today);
            self.standings = app.learning().standings();
            self.last_scored.clear();
            for game in app.history.latest_games_of(app.player().id, app.platform.stamp()) {
                let has_scored =
                    !game.practice && game.final_score().is_some_and(|score| score > 0);
                if has_scored && !self.last_scored.iter().any(|setup| setup.kind() == game.kind()) {
                    self.last_scored.push(game.played.setup);
                }
            }
        }
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let (words, is_narrow) = (scene.words, scene.room.is_narrow());
        let button = |key: &str, place: Place| words.button(key, Message::Go(place));
        let top = vec![player_button(scene), button("settings", Place::Settings)];
        let bottom = vec![
            button("play-together", Place::Together(MatchPlan::default())),
            button("challenges", Place::Challenges(String::new())),
            button("progress", Place::Progress),
        ];

        let (mut featured, mut others) = (Vec::new(), Vec::new());
        for &game in games::ALL.iter().filter(|it| it.kind().number < 11) {
            let entry = self.game_entry(scene, game).into();
            if game.is_featured() { featured.push(entry) } else { others.push(entry) }
        }
        let featured_columns = if is_narrow { 1 } else { featured.len() };
        let other_columns =
            if is_narrow && scene.room.text_scale > 1.0 { 1 } else { others.len().min(3) };
        let title = Text::new("title", TITLE).style(TextStyle::Title);
        let mut column = vec![
            Row::new("top", top).led_by(vec![title]).into(),
            week_strip::view(scene, &self.today, self.has_worked_out).map(Message::Go),
            Part::filling("featured", featured_columns, featured),
            Part::group("others", GroupKind::Columns(other_columns), others),
            your_cards(scene, &self.standings).into(),
        ];
        column.splice(1..1, claim::question(scene, Message::Claim));
        column.push(Row::new("bottom", bottom).filling().into());
        let mut page = Page::new(t!(words, "menu"), Body::CentredColumn(column));
        page.next_change = Some(parts::next_full_hour(scene.app));
        page.focused_on(entry_id(games::ALL[0].kind()))
    }
}

impl Menu {
    fn game_entry(&self, scene: Scene, game: &dyn GameScreens) -> Entry<Message> {
        let Scene { app, words, room, .. } = scene;
        let kind = game.kind();
        let about = t!(words, &format!("{}-about", kind.name));
        let last_scored = self.last_scored.iter().find(|setup| setup.kind() == kind);
        let best = last_scored
            .filter(|_| !app.is_gentle())
            .and_then(|&setup| words.best(kind, app.history.best(app.player().id, setup)?))
            .unwrap_or_default();

        let mut entry =
            Entry::new(entry_id(kind), words.game(kind), Message::Go(Place::new_game(app, kind)));
        entry.description = format!("{about} {best}").trim().to_owned();
        if !room.is_narrow() {
            entry.detail = about;
        }
        if game.is_featured() {
            let is_tall = room.size.height >= 2.0 * room.size.width * room.text_scale;
            let arrangement =
                if room.is_narrow() && !is_tall { Arrangement::After } else { Arrangement::Above };
            let entry = entry.pictured(game.menu_picture(LARGE_PICTURE), arrangement);
            Entry { note: best, is_large: true, ..entry }
        } else if room.is_narrow() == (room.text_scale <= 1.0) {
            // Three in a row leave too little width beside a picture.
            entry.title = words.game_on_small_card(kind);
            entry.pictured(game.menu_picture(SMALL_PICTURE), Arrangement::Above)
        } else {
            entry.pictured(game.menu_picture(SMALL_PICTURE), Arrangement::Before)
        }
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
        (None, None) if room.is_narrow() => String::new(),
        (None, None) => t!(words, "your-cards-about"),
    };
    let entry = Entry::new("your-cards", t!(words, "your-cards"), Message::Go(Place::YourCards));
    let counts =
        Counts { due: standings.due(), ..learnt.map(|(_, counts)| counts).unwrap_or_default() };
    let entry = Entry { description: detail.clone(), detail, ..entry };
    parts::with_standing(words, entry, counts, room.card_width())
}

fn entry_id(kind: &Kind) -> String {
    format!("game-{}", kind.name)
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
