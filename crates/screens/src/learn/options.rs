//! How the current player learns one deck.

use crate::parts;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::Id;
use afterglow_history::learning::LearnOptions;
use afterglow_page::{Choice, Page, Part, Row};

/// Holds the deck's id.
pub struct OptionsOfLearn(pub Id);

#[derive(Clone)]
pub enum Message {
    Done,
    Choose(LearnOptions),
    Gentle(bool),
    Stop,
}

impl Screen for OptionsOfLearn {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Done => {}
            Message::Choose(options) => {
                app.learn_with(self.0, options);
                return None;
            }
            Message::Gentle(is_on) => {
                app.switch_gentle(is_on);
                return None;
            }
            Message::Stop => app.learn_with(
                self.0,
                LearnOptions { is_stopped: true, ..app.learning().options(self.0) },
            ),
        }
        Some(Effect::Back)
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        app.history.decks().get(self.0).is_none().then_some(Effect::Back)
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let mut column = Vec::new();
        if let Some(deck) = app.history.decks().get(self.0) {
            let standing = app.learning().standing(deck);
            let options = standing.options;
            let turn = |asked_side| Message::Choose(LearnOptions { asked_side, ..options });
            let direction = parts::direction_choice(words, deck, options.asked_side, turn);
            column.extend(direction.map(|choice| {
                Part::card(
                    "direction-card",
                    vec![choice, words.text("about-direction").small().into()],
                )
            }));

            let mut typing = Choice::new("typing", t!(words, "typing"));
            for (key, is_typing_off) in [("on", false), ("off", true)] {
                let choose = Message::Choose(LearnOptions { is_typing_off, ..options });
                typing.add(key, t!(words, key), options.is_typing_off == is_typing_off, choose);
            }
            let typing = Part::card(
                "typing-card",
                vec![typing.into(), words.text("about-typing").small().into()],
            );
            column.extend((!app.setups().plays_gently()).then_some(typing));
            column.push(parts::gentle::switch(scene, Message::Gentle));

            if standing.counts.next_due_in.is_some() {
                let stop = Row::single(words.button("stop-learning", Message::Stop));
                column.push(Part::card(
                    "stop-card",
                    vec![stop.led_by(vec![words.text("about-stopping").small()]).into()],
                ));
            }
        }
        let mut page = parts::titled_page(scene, t!(words, "learn-options"), Message::Done, column);
        page.actions = vec![words.button("done", Message::Done).bright()];
        page.focused_on("done")
    }
}
