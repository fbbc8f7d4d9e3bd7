//! A game's result, which stays until the player leaves it.

mod next_step;
mod summary;

use crate::parts::sharing::{self, Sharing};
use crate::parts::{self, DayStanding, NameOffer, NameOfferMessage};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Cue, Mode, Play, Sound};
use afterglow_history::{self as history, Day, daily};
use afterglow_page::{Body, Button, Event, Header, Key, KeyPress, Millis, Page, Part, Row, Text};
use afterglow_rules::Setup;

/// More buttons than this would not fit on one line under a result.
const MOST_ACTIONS: usize = 4;

pub struct ResultScreen {
    opened_at: Millis,
    /// Known as soon as the app has the game, which for a past one takes a moment.
    game: Option<KnownGame>,
    /// Kept current only for a daily game.
    standing: DayStanding,
    /// How often the challenge was copied.
    copies: u32,
    sharing: Sharing,
    name_offer: NameOffer,
}

/// What would be costly to work out for every view.
struct KnownGame {
    summary: history::Summary,
    /// The day whose challenge it is, if it is a daily one.
    day: Option<Day>,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Menu,
    /// Leaves the result for this place.
    Open(Place),
    /// Goes on to a harder or an easier game.
    NextSetup(Setup),
    Replay,
    Share(String),
    CopyChallenge,
    SaveResult,
    Ranking,
    Name(NameOfferMessage),
}

impl ResultScreen {
    pub fn new(app: &App) -> Self {
        if app.play().is_some_and(|play| play.mode() == Mode::Live && play.is_new_best()) {
            app.sound(Sound::Cue(Cue::Best));
        }
        Self {
            opened_at: app.now(),
            game: None,
            standing: DayStanding::default(),
            copies: 0,
            sharing: Sharing::default(),
            name_offer: NameOffer::default(),
        }
    }

    /// All that can be done, with the bright button first.
    fn buttons(&self, scene: Scene, play: &Play, game: &KnownGame) -> Vec<Button<Message>> {
        let Scene { app, words, .. } = scene;
        let button = |key: &str, message: Message| Button::new(key, t!(words, key), message);
        let play_again =
            button("play-again", Message::Open(Place::Game(play.record().played.setup)));
        let day = game.day.map(|_| &self.standing);
        let mut buttons = match next_step::button(scene, play, day) {
            Some(next_step) => vec![next_step, play_again],
            None => vec![play_again.bright()],
        };
        let shared_text = match day {
            Some(standing) if play.mode() != Mode::Past => sharing::day_text(app, words, standing),
            _ => sharing::game_text(app, words, &game.summary, play.challenge()),
        };
        let mut others = vec![
            Sharing::button(words, shared_text, Message::Share),
            button("watch-replay", Message::Replay),
            button("copy-challenge", Message::CopyChallenge),
        ];
        if play.record().challenge.is_some() || self.copies > 0 {
            others.extend([
                button("save-result", Message::SaveResult),
                button("ranking", Message::Ranking),
            ]);
        }
        others.retain(|other| other.id != buttons[0].id);
        buttons.extend(others);
        buttons
    }

    /// What has come of the buttons.
    fn reports(&self, scene: Scene, play: &Play) -> Vec<Part<Message>> {
        let mut reports = Vec::from_iter(self.sharing.confirmation(scene));
        if self.copies > 0 {
            let copied = t!(scene.words, "copied-code", code = play.challenge().code());
            reports.push(Text::new("copied", copied).centred().announced_for(self.copies).into());
        }
        reports.extend(parts::transfer(scene));
        reports
    }
}

impl Screen for ResultScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => Some(Effect::Back),
            Message::Menu => Some(Effect::Menu),
            Message::Open(place) => Some(Effect::Replace(place)),
            Message::NextSetup(setup) => {
                app.prefer(setup);
                Some(Effect::Replace(Place::Game(setup)))
            }
            Message::Replay => {
                app.watch_replay();
                Some(Effect::Replace(Place::Board))
            }
            Message::Share(text) => Some(self.sharing.share(text)),
            Message::CopyChallenge => {
                self.copies += 1;
                Some(Effect::Copy(app.platform().shareable(app.play()?.challenge().code())))
            }
            Message::SaveResult => {
                if self.name_offer.take_typed_name(app) {
                    app.save_result();
                }
                None
            }
            Message::Ranking => Some(Effect::Go(Place::Ranking(app.play()?.challenge()))),
            Message::Name(message) => {
                self.name_offer.update(app, message);
                None
            }
        }
    }

    /// Escape does what the header's button says.
    fn message_for(&self, event: &Event, scene: Scene) -> Option<Message> {
        let is_escape =
            matches!(event, Event::KeyDown(KeyPress { key: Key::Escape, is_repeat: false, .. }));
        (is_escape && scene.app.play()?.mode() != Mode::Past).then_some(Message::Menu)
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let record = app.play()?.record();
        let game = self.game.get_or_insert_with(|| KnownGame {
            summary: record.entry().summary,
            day: record.challenge.and_then(|challenge| daily::day_of(challenge, app.stamp().day())),
        });
        self.standing.follow(app, Some(game.day?));
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, room, .. } = scene;
        let (Some(play), Some(game)) = (app.play(), &self.game) else {
            // A past game is on its way from the store, or a notice says why it isn't.
            return parts::titled_page(scene, t!(words, "result"), Message::Back, Vec::new());
        };
        let summary = summary::view(scene, play, self.opened_at);
        let mut column = Part::map_all(summary.parts, |never| match never {});
        // Under the score, where they are seen wherever the button was.
        column.splice(1..1, self.reports(scene, play));

        let mut actions = Vec::new();
        if !app.quits_after_this_game() {
            actions = self.buttons(scene, play, game);
            // Only as many stay in view as leave room for the result.
            let is_tight = room.is_narrow() || room.is_low() || room.text_scale > 1.0;
            let others = actions.split_off(if is_tight { 2 } else { MOST_ACTIONS });
            column.extend(Part::map_all(self.name_offer.view(scene), Message::Name));
            if !others.is_empty() {
                column.push(Row::new("others", others).centred().into());
            }
        }

        let setup = words.setup(play.record().played.setup);
        let back = match play.mode() {
            Mode::Past => parts::back_button(words, Message::Back),
            Mode::Live | Mode::Replay => parts::menu_button(words, Message::Menu),
        };
        let mut page =
            Page::new(format!("{} · {setup}", t!(words, "result")), Body::CentredColumn(column));
        page.header = Some(Header { back, heading: parts::quiet_heading(setup), action: None });
        page.focus = Some(actions.first().map_or(parts::BACK.into(), |action| action.id.clone()));
        page.actions = actions;
        page.unseen = summary.unseen;
        page
    }
}
