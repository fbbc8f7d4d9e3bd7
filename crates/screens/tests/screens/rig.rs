//! Plays the part of a shell and of a player.

use afterglow_app::fake::Fake;
use afterglow_app::{App, Change, Launch, NameAnswer};
use afterglow_history::sample;
use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{
    Area, Device, Effect, Event, Id, Key, KeyPress, Means, Part, Piece, Point, Pointer,
    PointerButton, Size, Surroundings, Target, View, isolation,
};
use afterglow_rules::Seed;
use afterglow_screens::{Session, Start};

/// Its deals are pinned in the rules' tests.
const SEED: &str = "class 4b";
/// On no board's tiles.
pub const BACKGROUND: Point = Point::new(3.0, 100.0);

/// On the menu, a click on one of these names opens its list first.
const BEHIND_THE_MENU: [(&str, &[&str]); 2] = [
    ("More games", &["What’s new", "Lights", "N-back", "Memory check"]),
    ("With others", &["Play together", "Daily challenge", "Challenges"]),
];

pub struct Rig {
    pub session: Session,
    pub fake: Fake,
    pub view: View,
    pub focus: Option<Id>,
    /// All that a screen reader was given since this was last emptied.
    pub heard: Vec<String>,
    pub clipboard: String,
    pub refuses_copies: bool,
    pub is_closed: bool,
    /// The addresses of the furthest entry of a browser's history.
    furthest: Vec<String>,
    clicks: u32,
}

/// A device on which four players have played so many games.
pub fn with_games(count: u64) -> Fake {
    let fake = Fake::default();
    for game in sample::games(1, count) {
        fake.world().store(Change::Game(Box::new(game.entry())));
    }
    fake
}

impl Rig {
    /// On the menu of a new device, after clicking these.
    pub fn after(names: &[&str]) -> Self {
        let mut rig = Self::on(Fake::default(), Start::Menu);
        rig.click_all(names);
        rig
    }

    pub fn on(fake: Fake, start: Start) -> Self {
        let launch = Launch { seed: Some(Seed::from_text(SEED)), ..Launch::default() };
        Self::launched(fake, start, launch)
    }

    pub fn launched(fake: Fake, start: Start, launch: Launch) -> Self {
        let surroundings = Surroundings {
            room: USUAL_ROOM,
            device: Device::Mouse,
            has_reader: false,
            prefers_light: false,
            can_share: false,
            can_install: false,
            is_browser: false,
            is_printing: false,
        };
        let mut session = Session::new(App::new(fake.clone(), launch), start, surroundings);
        let view = session.view();
        let mut rig = Self {
            session,
            fake,
            view,
            focus: None,
            heard: Vec::new(),
            clipboard: String::new(),
            refuses_copies: false,
            is_closed: false,
            furthest: Vec::new(),
            clicks: 0,
        };
        rig.look();
        rig
    }

    /// Takes the next view, as a shell does after an event.
    pub fn look(&mut self) {
        let before = std::mem::replace(&mut self.view, self.session.view()).addresses;
        let now = &self.view.addresses;
        if now.len() > before.len() && !self.furthest.starts_with(now) {
            self.furthest.clear();
        }
        self.furthest.splice(..now.len().min(self.furthest.len()), now.clone());
        for effect in self.session.take_effects() {
            match effect {
                Effect::Focus(id) => self.focus = Some(id),
                Effect::Type(id, text) => {
                    let parts = self.view.page.parts();
                    let Some(Part::Field(field)) = parts.iter().find(|part| *part.id() == id)
                    else {
                        panic!("no field {id}")
                    };
                    let typed = field.text.clone() + &text;
                    self.send(Event::Edit(id, typed));
                }
                Effect::Announce(text) => self.heard.push(text),
                Effect::Copy(_) if self.refuses_copies => {}
                Effect::Copy(text) => {
                    self.clipboard = text;
                    self.send(Event::Copied);
                }
                Effect::Share(text) => self.clipboard = text,
                Effect::Install | Effect::Print => {}
                Effect::Close => self.is_closed = true,
            }
        }
    }

    pub fn send(&mut self, event: Event) -> bool {
        let now = self.fake.world().now;
        let was_used = self.session.handle(event, now);
        self.look();
        was_used
    }

    /// How many steps back lead to the menu.
    pub fn depth(&self) -> usize {
        self.view.addresses.len()
    }

    /// What the browser shows after its `#`.
    pub fn address(&self) -> &str {
        self.view.addresses.last().map_or("", String::as_str)
    }

    /// As the browser's button.
    pub fn forward(&mut self) {
        let entry = self.furthest.iter().take(self.depth() + 1).cloned().collect();
        self.send(Event::Forward(entry));
    }

    /// Starts anew on the same device, at the same entry of the browser's history.
    pub fn reload(&mut self) {
        let (addresses, furthest) = (self.view.addresses.clone(), self.furthest.clone());
        *self = Self::on(self.fake.clone(), Start::Menu);
        self.send(Event::Forward(addresses));
        self.wait(1);
        self.furthest = furthest;
    }

    pub fn resize(&mut self, room: Size) {
        self.session.surroundings_mut().room = room;
        self.look();
    }

    /// Lets time pass, with a view whenever the last one asked for it.
    pub fn wait(&mut self, length: u64) {
        let end = self.fake.world().now + length;
        while self.fake.world().now < end {
            self.next_change(end);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, name: &str) {
        let end = self.fake.world().now + 120_000;
        while !self.shows(name) {
            assert!(self.fake.world().now < end, "no {name:?} among {:?}", self.names());
            self.next_change(end);
        }
    }

    /// Goes on to the next moment at which the page may change, but not past `end`.
    pub fn next_change(&mut self, end: u64) {
        let now = self.fake.world().now;
        self.fake.world().now = self.view.next_change.map_or(end, |at| at.clamp(now + 1, end));
        self.look();
    }

    /// Whether the page asks for no view for a long while.
    pub fn is_idle(&self) -> bool {
        self.view.next_change.is_none_or(|at| at > self.view.now + 60_000)
    }

    /// All that a screen reader finds on the page.
    pub fn names(&self) -> Vec<String> {
        let page = &self.view.page;
        let mut names = Vec::from_iter(self.controls().into_iter().map(|(name, _)| name));
        names.extend(page.texts().into_iter().chain(&page.unseen).map(|text| text.words.clone()));
        names.extend(self.view.confirmation.iter().map(|shown| shown.words.clone()));
        for part in page.parts() {
            match part {
                Part::Entry(entry) => names.extend([entry.note.clone(), entry.detail.clone()]),
                Part::Field(field) => names.push(field.label.clone()),
                Part::Meter(meter) => names.push(meter.name()),
                Part::Picture(_, picture) => names.push(picture.description.clone()),
                Part::Score(score) => names.push(score.words.clone()),
                Part::Table(table) => {
                    names.extend(table.lines.iter().map(|line| line.name.clone()))
                }
                _ => {}
            }
        }
        for piece in page.pieces() {
            if let Piece::Picture(_, _, picture) = piece {
                names.push(picture.description.clone());
            }
        }
        names.retain(|name| !name.is_empty());
        names.iter().map(|name| isolation::plain(name)).collect()
    }

    /// The name and the key of all that can be activated.
    pub fn controls(&self) -> Vec<(String, Id)> {
        let page = &self.view.page;
        let mut controls = Vec::new();
        controls
            .extend(page.buttons().iter().map(|button| (button.name.clone(), button.id.clone())));
        controls.extend(page.tiles().map(|tile| (tile.name.clone(), tile.id.clone())));
        for part in page.parts() {
            match part {
                Part::Entry(entry) => controls.push((entry.name.clone(), entry.id.clone())),
                Part::Table(table) => {
                    let lines = table.lines.iter().filter(|line| line.message.is_some());
                    controls.extend(lines.map(|line| (line.name.clone(), line.id.clone())));
                }
                _ => {}
            }
        }
        controls.into_iter().map(|(name, id)| (isolation::plain(&name), id)).collect()
    }

    pub fn shows(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    /// Some name starts so.
    #[track_caller]
    pub fn expect(&self, start: &str) {
        let names = self.names();
        assert!(names.iter().any(|name| name.starts_with(start)), "no {start:?} among {names:?}");
    }

    /// The control with this name, or else the first whose name starts so.
    #[track_caller]
    pub fn id(&self, name: &str) -> Id {
        let controls = self.controls();
        let exact = controls.iter().find(|(own, _)| own == name);
        match exact.or(controls.iter().find(|(own, _)| own.starts_with(name))) {
            Some((_, id)) => id.clone(),
            None => panic!("no control {name:?} among {:?}", self.names()),
        }
    }

    /// The names of the options that show as chosen.
    pub fn chosen(&self) -> Vec<String> {
        let buttons = self.view.page.buttons();
        buttons
            .iter()
            .filter(|button| button.is_chosen == Some(true))
            .map(|button| isolation::plain(&button.name))
            .collect()
    }

    /// The names of the bright buttons.
    pub fn bright(&self) -> Vec<String> {
        let buttons = self.view.page.buttons();
        buttons.iter().filter(|button| button.is_bright).map(|button| button.name.clone()).collect()
    }

    #[track_caller]
    pub fn area(&self, tile: &str) -> Area {
        let id = self.id(tile);
        self.view.page.tiles().find(|tile| tile.id == id).expect("that is no tile").area
    }

    /// Clicks a tile where it is, and any other control far from the click before.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        if self.depth() == 0
            && let Some((list, _)) = BEHIND_THE_MENU.iter().find(|(_, names)| names.contains(&name))
        {
            self.click(list);
        }
        let id = self.id(name);
        let tile = self.view.page.tiles().find(|tile| tile.id == id).map(|tile| tile.area);
        match tile {
            Some(area) => self.tap(Pointer::Mouse, area.centre()),
            None => {
                self.clicks += 1;
                self.click_at(name, Point::new(-100.0 * self.clicks as f32, 0.0));
            }
        }
    }

    #[track_caller]
    pub fn click_all(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// On a result, presses one of the buttons under More.
    #[track_caller]
    pub fn more(&mut self, name: &str) {
        if !self.shows(name) {
            self.click("More");
        }
        self.click(name);
    }

    /// Someone new types their name, and has played nothing before.
    pub fn add_player(&mut self, name: &str) {
        let app = self.session.app();
        app.players
            .take_name(
                &mut app.history,
                &mut app.settings,
                name,
                NameAnswer::EarlierGames(false),
                None,
            )
            .unwrap();
        self.look();
    }

    /// This device after a reload.
    pub fn reloaded(&self) -> Self {
        Self::on(self.fake.clone(), Start::Menu)
    }

    /// From Ready, chooses these under Options and goes back.
    #[track_caller]
    pub fn choose(&mut self, options: &[&str]) {
        self.click("Options");
        self.click_all(options);
        self.click("Back");
    }

    /// Whether a button of this name is there, and not just keeping its place.
    pub fn offers(&self, name: &str) -> bool {
        self.view.page.buttons().iter().any(|button| button.name == name && !button.is_unavailable)
    }

    /// Clicks a control as if a shell had laid it out at this point.
    #[track_caller]
    pub fn click_at(&mut self, name: &str, at: Point) {
        let (id, pointer) = (self.id(name), Pointer::Mouse);
        self.send(Event::Press {
            pointer,
            button: PointerButton::Primary,
            at,
            target: Target::Control,
        });
        self.send(Event::Release(pointer, at));
        self.send(Event::Activate(id, Means::Pointer));
    }

    /// Presses and releases on a board.
    pub fn tap(&mut self, pointer: Pointer, at: Point) {
        self.press(pointer, PointerButton::Primary, at);
        self.send(Event::Release(pointer, at));
    }

    pub fn press(&mut self, pointer: Pointer, button: PointerButton, at: Point) {
        let tile = self.view.page.tiles().find(|tile| tile.area.contains(at));
        let target = tile.map_or(Target::Nothing, |tile| Target::Tile(tile.id.clone()));
        self.send(Event::Press { pointer, button, at, target });
    }

    /// As a screen reader does.
    #[track_caller]
    pub fn activate(&mut self, name: &str) {
        self.send(Event::Activate(self.id(name), Means::Reader));
    }

    /// Enter and Space activate a control that has the focus, as in a shell.
    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            let focused =
                self.controls().into_iter().find(|(_, id)| Some(id) == self.focus.as_ref());
            match (key, focused) {
                (Key::Enter | Key::Space, Some((_, id))) => {
                    self.send(Event::Activate(id, Means::Key))
                }
                _ => self.send(key_down(key, false)),
            };
            self.send(Event::KeyUp(key));
        }
    }

    /// Types digits and letters outside any field.
    pub fn type_keys(&mut self, text: &str) {
        for typed in text.chars() {
            let key = match typed.to_digit(10) {
                Some(digit) => Key::Digit(digit as u8),
                None if typed.is_ascii_lowercase() => Key::Letter(typed),
                None => Key::Other,
            };
            self.send(Event::KeyDown(KeyPress {
                key,
                text: typed.into(),
                with_shift: false,
                is_repeat: false,
            }));
            self.send(Event::KeyUp(key));
        }
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        let field = self.view.page.parts().into_iter().find_map(|part| match part {
            Part::Field(field) if field.label == label => Some(field.id.clone()),
            _ => None,
        });
        let Some(id) = field else { panic!("no field {label:?} among {:?}", self.names()) };
        self.send(Event::Edit(id, text.to_owned()));
    }
}

pub fn key_down(key: Key, is_repeat: bool) -> Event {
    Event::KeyDown(KeyPress { key, text: String::new(), with_shift: false, is_repeat })
}
