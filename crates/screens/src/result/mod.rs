//! A game's result, which stays until the player leaves it.

mod summary;

use crate::parts::{self, NameOffer, NameOfferMessage};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Mode, Play};
use afterglow_page::{Body, Button, Event, Header, Key, KeyPress, Millis, Page, Part, Row, Text};

pub struct ResultScreen {
    opened_at: Millis,
    /// How often the challenge was copied.
    copies: u32,
    name_offer: NameOffer,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Menu,
    PlayAgain,
    Replay,
    CopyChallenge,
    SaveResult,
    Ranking,
    Name(NameOfferMessage),
}

impl ResultScreen {
    pub fn new(app: &App) -> Self {
        Self { opened_at: app.now(), copies: 0, name_offer: NameOffer::default() }
    }

    /// All that can be done besides playing again.
    fn other_buttons(&self, scene: Scene, play: &Play) -> Vec<Button<Message>> {
        let button = |key: &str, message: Message| Button::new(key, t!(scene.words, key), message);
        let mut buttons = vec![
            button("watch-replay", Message::Replay),
            button("copy-challenge", Message::CopyChallenge),
        ];
        if play.record().challenge.is_some() || self.copies > 0 {
            buttons.extend([
                button("save-result", Message::SaveResult),
                button("ranking", Message::Ranking),
            ]);
        }
        buttons
    }
}

impl Screen for ResultScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => Some(Effect::Back),
            Message::Menu => Some(Effect::Menu),
            Message::PlayAgain => {
                Some(Effect::Replace(Place::Game(app.play()?.record().played.setup)))
            }
            Message::Replay => {
                app.watch_replay();
                Some(Effect::Replace(Place::Board))
            }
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

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let Some(play) = app.play() else {
            // A past game is on its way from the store, or a notice says why it isn't.
            return parts::titled_page(scene, t!(words, "result"), Message::Back, Vec::new());
        };
        let setup = words.setup(play.record().played.setup);
        let back = match play.mode() {
            Mode::Past => parts::back_button(words, Message::Back),
            Mode::Live | Mode::Replay => parts::menu_button(words, Message::Menu),
        };
        let summary = summary::view(scene, play, self.opened_at);
        let mut column = Part::map_all(summary.parts, |never| match never {});

        let mut actions = Vec::new();
        if !app.quits_after_this_game() {
            actions.push(
                Button::new("play-again", t!(words, "play-again"), Message::PlayAgain).bright(),
            );
            let others = self.other_buttons(scene, play);
            // Only as many stay in view as leave room for the result.
            if scene.room.is_narrow() || scene.room.is_low() || scene.room.text_scale > 1.0 {
                column.push(Row::new("others", others).centred().into());
            } else {
                actions.extend(others);
            }
            if self.copies > 0 {
                let copied = t!(words, "copied-code", code = play.challenge().code());
                column
                    .push(Text::new("copied", copied).centred().announced_for(self.copies).into());
            }
            column.extend(parts::transfer(scene));
            column.extend(Part::map_all(self.name_offer.view(scene), Message::Name));
        }

        let mut page =
            Page::new(format!("{} · {setup}", t!(words, "result")), Body::CentredColumn(column));
        page.header = Some(Header { back, heading: parts::quiet_heading(setup), action: None });
        page.focus = Some(actions.first().map_or(parts::BACK.into(), |action| action.id.clone()));
        page.actions = actions;
        page.unseen = summary.unseen;
        page
    }
}
