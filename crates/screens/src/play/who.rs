//! Who is about to play: on Ready, a name, the offer of one, or the question to the next player.

use crate::parts::{NameField, NameOffer, NameOfferMessage, who};
use crate::place::Place;
use crate::screen::{Effect, Scene};
use afterglow_app::{App, Play};
use afterglow_history::{Id, Player, name, sort_by_key};
use afterglow_page::{Button, Field, Part, Row, Text, Tone};

/// So many of the players here are offered under the field. Someone else leads to all of them.
const MOST_OFFERED: usize = 4;

#[derive(Default)]
pub struct WhoPlays {
    offer: NameOffer,
    /// Set until the next player has said who they are.
    question: Option<Question>,
}

struct Question {
    name: NameField,
    /// Of the players whose names hold what is typed.
    offered: Vec<Player>,
    /// [`App::player_choices`] when it was asked. Any choice since has answered it.
    choices_before: u32,
}

#[derive(Clone)]
pub enum Message {
    Offer(NameOfferMessage),
    Type(String),
    Submit,
    Choose(Id),
    SomeoneElse,
}

impl WhoPlays {
    /// Asks who is next, so that nobody plays under the name of the one before.
    pub fn asking(app: &App, play: &Play) -> Self {
        let offered = players_to_offer(app, play, "");
        let question =
            Question { name: NameField::default(), offered, choices_before: app.player_choices() };
        Self { offer: NameOffer::default(), question: Some(question) }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn follow_app(&mut self, app: &App) {
        self.question.take_if(|question| question.choices_before != app.player_choices());
    }

    pub fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Offer(message) => self.offer.update(app, message),
            Message::Type(text) => {
                let question = self.question.as_mut()?;
                question.offered = players_to_offer(app, app.play()?, &text);
                question.name.typed = text;
            }
            Message::Submit => {
                self.settle(app).then_some(())?;
                self.offer.decline();
            }
            Message::Choose(id) => app.switch_player(id),
            Message::SomeoneElse => {
                // A name that was half typed is not for whoever is chosen there.
                self.offer = NameOffer::default();
                return Some(Effect::Go(Place::SomeoneElse));
            }
        }
        None
    }

    /// Takes a name that was typed, as Start does. False if it was refused.
    pub fn settle(&mut self, app: &mut App) -> bool {
        let (Some(question), Some(play)) = (&mut self.question, app.play()) else {
            return self.offer.take_typed_name(app);
        };
        let challenge = play.challenge();
        let is_nameless = question.name.typed.trim().is_empty();
        let Some(name) = (if is_nameless { Some(String::new()) } else { question.name.submit() })
        else {
            return false;
        };
        app.take_turn_as(name, challenge);
        self.question = None;
        true
    }

    /// Whether the header says who is playing. Where it has the room, that leaves more under the
    /// board; but a challenge has a line there for the name.
    pub fn is_in_header(&self, scene: Scene, play: &Play) -> bool {
        let has_room = !scene.room.is_narrow() && !scene.room.is_low();
        let has_own_line = play.record().challenge.is_some() && !self.offer.is_shown(scene.app);
        has_room && !has_own_line && !self.is_asking() && says_who(scene.app, play)
    }

    /// What stands in Start's row.
    pub fn beside_start(&self, scene: Scene) -> Option<Button> {
        self.is_asking().then(|| who::someone_else(scene.words, Message::SomeoneElse))
    }

    /// What stands under Start.
    pub fn view(&self, scene: Scene, play: &Play) -> Vec<Part> {
        if let Some(question) = &self.question {
            return question.view(scene, play);
        }
        let mut parts = Part::map_all(self.offer.view(scene), Message::Offer);
        if says_who(scene.app, play) && !self.is_in_header(scene, play) {
            let button = who::someone_else(scene.words, Message::SomeoneElse);
            parts.push(Row::single(button).led_by(vec![who::playing_as(scene).announced()]).into());
        }
        parts
    }
}

/// First comes the whole typed name, and then names that begin with it. Among equals, those who have
/// yet to play come first.
fn players_to_offer(app: &App, play: &Play, typed: &str) -> Vec<Player> {
    let typed = name::plain(typed);
    let mut players = app.own_players();
    players.retain(|player| !player.name.is_empty() && name::plain(&player.name).contains(&typed));
    sort_by_key(&mut players, |player| {
        let plain = name::plain(&player.name);
        let has_played = app.has_been_seen_by(player.id, play.challenge());
        (plain != typed, !plain.starts_with(&typed), has_played)
    });
    players.truncate(MOST_OFFERED);
    players
}

/// A match has its own players.
fn says_who(app: &App, play: &Play) -> bool {
    play.together().is_none() && app.has_players_to_tell_apart()
}

impl Question {
    fn view(&self, scene: Scene, play: &Play) -> Vec<Part> {
        let (words, typed) = (scene.words, &self.name.typed);
        let submit = t!(words, if typed.is_empty() { "no-name" } else { "save-name" });
        let submit = Button::new("save-name", submit, Message::Submit);
        let field =
            Field::new(NameOffer::FIELD, t!(words, "name-offer"), typed, Message::Type, submit);
        let mut parts = self.name.view(words, field);
        if scene.app.would_add_namesake(typed, play.challenge()) {
            let warning = Text::new("namesake", t!(words, "name-has-played"));
            parts.push(warning.tone(Tone::Accent).announced().into());
        }
        let mut buttons = Vec::new();
        for player in &self.offered {
            buttons.push(who::player_button(scene, player, Message::Choose(player.id)));
        }
        if !buttons.is_empty() {
            let lead = vec![Text::new("here", t!(words, "already-here")).quiet()];
            parts.push(Row::new("players", buttons).led_by(lead).into());
        }
        parts
    }
}
