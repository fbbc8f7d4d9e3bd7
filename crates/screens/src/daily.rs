//! The challenges of the day.

use crate::parts::titled_page;
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_page::{Button, Page, Part, Row, Text, Tone};

pub struct Daily;

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
}

impl Screen for Daily {
    type Message = Message;

    fn update(&mut self, _: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => Some(Effect::Back),
            Message::Go(place) => Some(Effect::Go(place)),
        }
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let today = app.stamp();
        let intro = t!(words, "daily-intro", date = today.date());
        let mut column = vec![Text::new("intro", intro).quiet().centred().into()];
        let mut next = None;
        for challenge in today.daily() {
            let kind = challenge.setup.kind();
            let (key, game) = (kind.name, words.game(kind));
            let first_try = app.ledger().first_try(app.player().id, challenge);
            let score = match first_try {
                Some(game) => {
                    Text::new(format!("{key}-score"), words.score(game)).tone(Tone::Accent)
                }
                None => Text::new(format!("{key}-score"), t!(words, "not-played")).quiet(),
            };
            let text = t!(words, "play-game", game = game.as_str());
            let mut play =
                Button::new(format!("{key}-play"), text, Message::Go(Place::Challenge(challenge)));
            if first_try.is_none() && next.is_none() {
                next = Some(play.id.clone());
                play = play.bright();
            }
            let ranking = Button::new(
                format!("{key}-ranking"),
                t!(words, "ranking"),
                Message::Go(Place::Ranking(challenge)),
            )
            .named(format!("{}: {game}", t!(words, "ranking")));
            let lead = vec![
                Text::new(format!("{key}-name"), words.setup(challenge.setup)).heading(),
                score,
            ];
            let row = Row::new(format!("{key}-row"), vec![ranking, play]).led_by(lead);
            column.push(Part::card(key, vec![row.into()]));
        }
        let page = titled_page(scene, t!(words, "daily"), Message::Back, column);
        Page { focus: next.or(page.focus.clone()), ..page }
    }
}
