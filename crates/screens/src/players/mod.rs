//! Adding, switching, renaming and deleting players.

mod editor;

use crate::parts::{NameField, Pager, titled_page, who};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::{Id, Player};
use afterglow_page::{Button, Entry, Field, GroupKind, Page, Part, Row, Text};
use editor::Editor;

#[derive(Default)]
pub struct Players {
    add: NameField,
    editor: Editor,
    own: List,
    /// Those who came only by handing in results.
    guests: List,
    /// The revision of the history, and the current player, that the lists are from.
    source: Option<(u64, Id)>,
}

#[derive(Default)]
struct List {
    players: Vec<Player>,
    pager: Pager,
}

#[derive(Clone)]
pub enum Message {
    Back,
    TypeNewPlayer(String),
    Add,
    Switch(Id),
    TurnOwn(Pager),
    TurnGuests(Pager),
    Editor(editor::Message),
}

impl Screen for Players {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::TypeNewPlayer(text) => self.add.typed = text,
            Message::Add => app.add_player(self.add.submit()?),
            Message::Switch(id) => app.switch_player(id),
            Message::TurnOwn(pager) => return self.own.turn(pager),
            Message::TurnGuests(pager) => return self.guests.turn(pager),
            Message::Editor(message) => return self.editor.update(app, message),
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let current = app.player().id;
        let source = Some((app.library().revision(), current));
        if self.source == source {
            return None;
        }
        self.own.players = app.own_players();
        self.guests.players = app.ledger().players().to_vec();
        self.guests.players.retain(|player| app.is_guest(player.id));
        app.ledger().sort_players(&mut self.guests.players);
        if self.source.is_none_or(|(_, before)| before != current) {
            self.editor = Editor::default();
            let place = self.own.players.iter().position(|player| player.id == current);
            self.own.pager = Pager::showing(place.unwrap_or(0));
        }
        self.source = source;
        None
    }

    fn back(&mut self, app: &mut App) -> Option<Effect> {
        self.editor.update(app, editor::Message::Close).or(Some(Effect::Back))
    }

    fn view(&self, scene: Scene) -> Page {
        let words = scene.words;
        let mut column = Vec::new();
        if scene.app.library().is_loaded() {
            column.push(self.add_card(scene));
            column.extend(self.current(scene));
            column.extend(self.list(scene, &self.own, "players", Message::TurnOwn));
        }
        if !self.guests.players.is_empty() {
            column.push(Text::new("guests-heading", t!(words, "guests")).heading().into());
            column.extend(self.list(scene, &self.guests, "guests", Message::TurnGuests));
        }
        titled_page(scene, t!(words, "players"), Message::Back, column)
    }
}

impl Players {
    fn add_card(&self, Scene { words, .. }: Scene) -> Part {
        let add = Button::new("add", t!(words, "add"), Message::Add);
        let (label, typed) = (t!(words, "new-player"), &self.add.typed);
        let field = Field::new("new-player", label, typed, Message::TypeNewPlayer, add);
        Part::card("add-player", self.add.view(words, field))
    }

    /// Who is playing, with the button that deletes them.
    fn current(&self, scene: Scene) -> Vec<Part> {
        let player = scene.app.player();
        let heading = who::playing_as(scene).heading().announced();
        if !scene.app.ledger().has_player(player.id) || self.editor.is_open() {
            return vec![heading.into()];
        }
        let delete = Editor::delete_button(scene.words, player.id).map(Message::Editor);
        vec![Row::single(delete).led_by(vec![heading]).into()]
    }

    /// `key` is that of the list's name in the catalogue.
    fn list(&self, scene: Scene, list: &List, key: &str, turn: fn(Pager) -> Message) -> Vec<Part> {
        let (words, count) = (scene.words, list.players.len());
        let mut rows = Vec::new();
        for player in &list.players[list.pager.lines(count)] {
            let editor = self.editor.view(scene, player);
            rows.push(row(scene, player, editor.is_none() && !self.editor.is_open()));
            rows.extend(editor.map(|editor| editor.map(Message::Editor)));
        }
        let mut parts = vec![Part::group(key, GroupKind::Choice(t!(words, key)), rows)];
        let turns = [t!(words, "previous"), t!(words, "next")];
        if let Some(Part::Row(mut row)) = list.pager.buttons(count, turns, turn) {
            // The page has two lists.
            row.id = format!("{key}-{}", row.id);
            for button in &mut row.buttons {
                button.id = format!("{key}-{}", button.id);
            }
            parts.push(row.into());
        }
        parts
    }
}

impl List {
    fn turn(&mut self, pager: Pager) -> Option<Effect> {
        self.pager = pager;
        let first = self.players.get(pager.lines(self.players.len()).start)?;
        Some(Effect::Focus(first.id.to_string()))
    }
}

fn row(scene: Scene, player: &Player, offers_renaming: bool) -> Part {
    let Scene { app, words, .. } = scene;
    let name = words.player_among(app.ledger(), player);
    let count = t!(words, "games", n = app.ledger().games_of(player.id).len());
    let mut entry = Entry::line(player.id.to_string(), name, count, Message::Switch(player.id));
    if let Some(latest) = app.ledger().games_of(player.id).next_back() {
        entry.description = t!(words, "last-played", date = words.date_and_time(latest.started));
        entry.detail = format!("{} · {}", entry.detail, entry.description);
    }
    if offers_renaming {
        entry.action = Some(Editor::open_button(scene, player).map(Message::Editor));
    }
    entry.chosen(player.id == app.player().id).into()
}
