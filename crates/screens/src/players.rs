//! Adding, switching, renaming and deleting players.

use crate::parts::{NameField, Pager, titled_page};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::Id;
use afterglow_page::{Button, Entry, Field, GroupKind, Page, Part, Row, Text, Tone};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Players {
    rename: NameField,
    add: NameField,
    /// Whose deletion awaits a yes.
    deleting: Option<Id>,
    pager: Pager,
    /// Everyone's count of games, and the revision of the history that it is from.
    counts: BTreeMap<Id, usize>,
    revision: Option<u64>,
}

#[derive(Clone)]
pub enum Message {
    Back,
    TypeNewName(String),
    Rename,
    TypeNewPlayer(String),
    Add,
    AskToDelete,
    Keep,
    Delete,
    Switch(Id),
    Turn(Pager),
}

impl Screen for Players {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::TypeNewName(text) => self.rename.typed = text,
            Message::Rename => app.rename_player(app.player().id, self.rename.submit()?),
            Message::TypeNewPlayer(text) => self.add.typed = text,
            Message::Add => app.add_player(self.add.submit()?),
            Message::AskToDelete => {
                self.deleting = Some(app.player().id);
                return Some(Effect::Focus("keep".into()));
            }
            Message::Keep => {
                self.deleting = None;
                return Some(Effect::Focus("delete-player".into()));
            }
            Message::Delete => app.remove_player(self.deleting.take()?),
            Message::Switch(id) => {
                self.deleting = None;
                app.switch_player(id);
            }
            Message::Turn(pager) => {
                self.pager = pager;
                let players = app.ledger().players();
                return Some(Effect::Focus(
                    players.get(pager.lines(players.len()).start)?.id.to_string(),
                ));
            }
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if self.revision != Some(app.library().revision()) {
            self.revision = Some(app.library().revision());
            self.counts.clear();
            for game in app.ledger().games() {
                *self.counts.entry(game.player).or_default() += 1;
            }
        }
        None
    }

    fn back(&mut self, app: &mut App) -> Option<Effect> {
        self.update(app, if self.deleting.is_some() { Message::Keep } else { Message::Back })
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let mut column = Vec::new();
        if scene.app.library().is_loaded() {
            column = vec![self.current_card(scene), self.add_card(scene)];
            column.extend(self.everyone(scene));
        }
        titled_page(scene, t!(scene.words, "players"), Message::Back, column)
    }
}

impl Players {
    fn games_of(&self, player: Id) -> usize {
        self.counts.get(&player).copied().unwrap_or(0)
    }

    fn current_card(&self, Scene { app, words, .. }: Scene) -> Part<Message> {
        let (player, name) = (app.player(), words.player(&app.player()));
        let button = |key: &str, message: Message| Button::new(key, t!(words, key), message);
        let mut card = vec![
            Text::new("current", t!(words, "playing-as", name = name.as_str()))
                .heading()
                .announced()
                .into(),
        ];
        if self.deleting == Some(player.id) {
            let question = t!(words, "delete-question", name = name, n = self.games_of(player.id));
            let answers = vec![
                button("keep", Message::Keep).bright(),
                button("delete-for-good", Message::Delete),
            ];
            card.push(Text::new("question", question).tone(Tone::Wrong).announced().into());
            card.push(Row::new("answers", answers).into());
            return Part::group("current-player", GroupKind::Notice, card);
        }
        let (label, submit) = if player.name.is_empty() {
            ("your-name", "save-name")
        } else {
            ("new-name", "rename")
        };
        let submit = Button::new("rename", t!(words, submit), Message::Rename);
        let field = Field::new(
            "new-name",
            t!(words, label),
            &self.rename.typed,
            Message::TypeNewName,
            submit,
        );
        card.extend(self.rename.view(words, field));
        if app.ledger().players().contains(&player) {
            card.push(Row::single(button("delete-player", Message::AskToDelete)).into());
        }
        Part::card("current-player", card)
    }

    fn add_card(&self, Scene { words, .. }: Scene) -> Part<Message> {
        let add = Button::new("add", t!(words, "add"), Message::Add);
        let field = Field::new(
            "new-player",
            t!(words, "new-player"),
            &self.add.typed,
            Message::TypeNewPlayer,
            add,
        );
        Part::card("add-player", self.add.view(words, field))
    }

    fn everyone(&self, Scene { app, words, .. }: Scene) -> Vec<Part<Message>> {
        let (players, current) = (app.ledger().players(), app.player().id);
        if players.is_empty() {
            return Vec::new();
        }
        let mut entries = Vec::new();
        for player in &players[self.pager.lines(players.len())] {
            let games = t!(words, "games", n = self.games_of(player.id));
            let entry = Entry::line(
                player.id.to_string(),
                words.player(player),
                games,
                Some(Message::Switch(player.id)),
            );
            entries.push(entry.chosen(player.id == current).into());
        }
        let mut parts =
            vec![Part::group("everyone", GroupKind::Choice(t!(words, "players")), entries)];
        parts.extend(self.pager.buttons(
            players.len(),
            [t!(words, "previous"), t!(words, "next")],
            Message::Turn,
        ));
        parts
    }
}
