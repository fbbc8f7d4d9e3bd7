//! Changing who is playing, on the way to a game or after one. Nobody can be renamed here.

use crate::parts::{NameField, titled_page, who};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::{Id, Player, name};
use afterglow_page::{Button, Field, Page, Part, Row, Text};

/// Two classes fit. Among more, typing finds a name.
const MOST_SHOWN: usize = 60;

#[derive(Default)]
pub struct SomeoneElse {
    name: NameField,
    /// Each with their name in its plain form, by which they are found.
    players: Vec<(String, Player)>,
    /// The revision of the history that the players are from.
    revision: Option<u64>,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Type(String),
    Add,
    Choose(Id),
}

impl Screen for SomeoneElse {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => {}
            Message::Type(text) => {
                self.name.typed = text;
                return None;
            }
            Message::Add => app.add_player(self.name.submit()?),
            Message::Choose(id) => app.switch_player(id),
        }
        Some(Effect::Back)
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if self.revision != Some(app.library().revision()) {
            self.revision = Some(app.library().revision());
            let players = app.own_players().into_iter();
            self.players = players.map(|player| (name::plain(&player.name), player)).collect();
        }
        None
    }

    fn view(&self, scene: Scene) -> Page {
        let words = scene.words;
        let add = Button::new("add", t!(words, "add"), Message::Add);
        let field =
            Field::new("name", t!(words, "new-player"), &self.name.typed, Message::Type, add);
        let mut column = vec![Part::card("add-player", self.name.view(words, field))];

        let typed = name::plain(&self.name.typed);
        let mut players = self
            .players
            .iter()
            .filter(|(plain, _)| self.players.len() <= MOST_SHOWN || plain.contains(&typed));
        let mut buttons = Vec::new();
        for (_, player) in players.by_ref().take(MOST_SHOWN) {
            buttons.push(who::player_button(scene, player, Message::Choose(player.id)));
        }
        let mut card = vec![Text::new("here", t!(words, "already-here")).heading().into()];
        if players.next().is_some() {
            card.push(Text::new("more", t!(words, "type-to-find")).quiet().into());
        }
        if !buttons.is_empty() {
            card.push(Row::new("players", buttons).into());
            column.push(Part::card("choose", card));
        }
        titled_page(scene, t!(words, "who-is-playing"), Message::Back, column)
    }
}
