//! Finds the game's screens by trying every control, so that a new screen is tested unasked.

use crate::screens::SURROUNDINGS;
use afterglow_app::fake::Fake;
use afterglow_app::{App, Change, Launch};
use afterglow_history::{Entry, Player, Record, new_id, sample};
use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{Event, Id, Means, Millis, Page, Part, Size, View};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::{lights::LIGHTS, whats_new::WHATS_NEW, workout};
use afterglow_rules::{Challenge, Kind, Seed, Setup};
use afterglow_screens::{Session, Start};
use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// No game takes more tries to finish by pressing one tile over and over.
const MOST_TRIES: usize = 200;
/// No status is shown for less than this time.
const LEAST_WAIT: Millis = 400;

/// A device with some games on it.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub room: Size,
    pub language: &'static str,
    pub text_size: u8,
}

const USUAL_DEVICE: Device = Device { room: USUAL_ROOM, language: "en", text_size: 100 };

/// Something to try on a page.
#[derive(Clone)]
enum Attempt {
    Activate(Id),
    /// Wait until the page is of another kind.
    Wait,
    /// Press the last tile until the page is of another kind.
    Blunder,
}

/// One step of the way to a screen.
#[derive(Clone, Debug)]
pub enum Step {
    Activate(Id),
    /// Let time pass until this moment.
    Wait(Millis),
    /// Follow a link that has this after its `#`.
    Link(&'static str),
    Paste(&'static str),
    /// Put a game of this kind into the history, as if it had just been played without a slip.
    Finish(&'static Kind),
}

/// The program, with no shell.
pub struct Program {
    pub session: Session,
    pub fake: Fake,
    pub view: View,
    /// The steps that led here from the menu.
    way: Vec<Step>,
}

/// The shortest way to each kind of page. A screen offers the same on any device, so they are
/// found once.
pub static WAYS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(|| USUAL_DEVICE.ways());

impl Device {
    /// The program after these steps from the menu.
    pub fn after(self, steps: &[Step]) -> Program {
        static GAMES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
            let games = sample::games(1, 12).map(|mut game| {
                // Otherwise they would be the players of the linked results, which would be refused.
                game.player.id = new_id(game.player.id.as_u128() + 1);
                game.entry()
            });
            games.collect()
        });
        let Self { room, language, text_size } = self;
        let fake = Fake::default();
        for game in GAMES.iter() {
            fake.world().store(Change::Game(Box::new(game.clone())));
        }
        fake.world().pictures =
            (0..2).map(|it| (format!("{it}.jpg"), sample::photo(it).jpeg().to_vec())).collect();
        fake.world().settings = Some(format!(
            r#"{{"version": 1, "language": "{language}", "text_size": {text_size}}}"#
        ));
        let app = App::new(fake.clone(), Launch::default());
        let mut session = Session::new(app, Start::Menu, SURROUNDINGS);
        let mut program = Program { view: session.view(), session, fake, way: Vec::new() };
        program.view = program.session.view();
        for step in steps {
            program.take(step.clone());
        }
        if room != SURROUNDINGS.room {
            program.session.surroundings_mut().room = room;
            program.view = program.session.view();
        }
        program
    }

    fn ways(self) -> Vec<Vec<Step>> {
        let (mut seen, mut ways, mut untried) = (BTreeSet::new(), Vec::new(), VecDeque::new());
        for start in starts() {
            let view = self.after(&start).view;
            seen.insert(kind(&view));
            ways.push(start.clone());
            untried.push_back((start, attempts_on(&view.page)));
        }
        while let Some((way, attempts)) = untried.pop_front() {
            for attempt in attempts {
                let mut program = self.after(&way);
                program.attempt(attempt);
                if seen.insert(kind(&program.view)) {
                    ways.push(program.way.clone());
                    untried.push_back((program.way, attempts_on(&program.view.page)));
                }
            }
        }
        ways
    }
}

impl Program {
    fn attempt(&mut self, attempt: Attempt) {
        if let Attempt::Activate(id) = attempt {
            return self.take(Step::Activate(id));
        }
        let before = kind(&self.view);
        for _ in 0..MOST_TRIES {
            if let (Attempt::Blunder, Some(tile)) = (&attempt, self.view.page.tiles().last()) {
                let unpressed = self.view.page.clone();
                self.take(Step::Activate(tile.id.clone()));
                if self.view.page == unpressed {
                    return;
                }
            } else if let Some(due) = self.view.next_change {
                self.take(Step::Wait(due.max(self.view.now + LEAST_WAIT)));
                // A wait is quicker to repeat in one piece.
                if let [.., Step::Wait(_), Step::Wait(_)] = self.way[..] {
                    self.way.remove(self.way.len() - 2);
                }
            } else {
                return;
            }
            if kind(&self.view) != before {
                return;
            }
        }
    }

    fn take(&mut self, step: Step) {
        match &step {
            Step::Activate(id) => {
                self.session.handle(Event::Activate(id.clone(), Means::Reader), self.view.now);
            }
            &Step::Link(text) => _ = self.session.handle(Event::Link(text.into()), self.view.now),
            &Step::Paste(text) => _ = self.session.handle(Event::Paste(text.into()), self.view.now),
            &Step::Finish(kind) => {
                let played = Challenge { setup: Setup::new(kind), seed: Seed::from_bits(1) };
                let app = self.session.app();
                let game = Record {
                    player: Player::unnamed(app.history.people().home()),
                    started: app.platform.stamp(),
                    ..sample::record(played, Bot::play(played, |_| true))
                };
                self.fake.world().store(Change::Game(Box::new(game.entry())));
                app.refresh();
            }
            &Step::Wait(until) => {
                // Making pages is slow, and only the app needs waking.
                let app = self.session.app();
                while app.now() < until {
                    self.fake.world().now =
                        app.next_wake().unwrap_or(until).clamp(app.now() + 1, until);
                    app.tick();
                }
            }
        }
        // The store answers.
        self.session.app().tick();
        self.view = self.session.view();
        self.way.push(step);
    }
}

/// Where the search begins: at the menu, and at the screens that no blundering player comes to.
fn starts() -> Vec<Vec<Step>> {
    let results = Step::Link(include_str!("../../../../history/tests/fixtures/results-v1.txt"));
    let finished = Step::Link("/past/00000000-0000-4000-8000-000000000000");
    let missed_round =
        ["add", "game-learn", "next"].into_iter().chain(["check-answer", "next"].repeat(3));
    let missed_round = missed_round.map(|id| Step::Activate(id.into()));
    vec![
        vec![],
        vec![results.clone()],
        vec![results, Step::Activate("add".into()), Step::Link("/results")],
        vec![Step::Link("/match/simon?name=&name=&wins=1&wins=0&score=2&score=0&first=0")],
        vec![Step::Link("/qr/85772-WV7DQ-NV5JD")],
        vec![Step::Finish(workout::PARTS[workout::LAST_PLACE].kind), Step::Link("/workout/done")],
        vec![Step::Link("/play/whats-new")],
        vec![Step::Link("/play/lights")],
        vec![Step::Finish(&WHATS_NEW), finished.clone()],
        vec![Step::Finish(&LIGHTS), finished],
        vec![Step::Link("/cards?title=Pets&cards=CMFGI33HBFRWQ2LFNYFGGYLUBFRWQYLUNVNDRDAA")],
        vec![Step::Link("/decks"), Step::Paste("Verbs\ngo - went - gone\nsee - saw - seen")],
        vec![Step::Link("/decks"), Step::Paste("0,5;a half")],
        [Step::Link("/decks"), Step::Paste("the roof = le toit")]
            .into_iter()
            .chain(missed_round)
            .collect(),
    ]
}

fn attempts_on(page: &Page) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    if page.tiles().next().is_some() {
        attempts.extend([Attempt::Wait, Attempt::Blunder]);
    }
    // A setting leads to no other screen, and might change the device under test.
    let mut skipped = BTreeSet::new();
    for part in page.parts() {
        if let Part::Choice(choice) = part
            && !choice.is_tabs
        {
            skipped.extend(choice.options.iter().map(|option| &option.id));
        }
    }
    let mut ids = Vec::from_iter(page.messages().into_iter().map(|(id, _)| id));
    ids.retain(|id| !skipped.contains(id));
    for (place, &id) in ids.iter().enumerate() {
        // Of a run such as a month's days, the first and the last will do.
        let is_like =
            |other: Option<&&Id>| other.is_some_and(|other| unnumbered(other) == unnumbered(id));
        if !(is_like(ids[..place].last()) && is_like(ids.get(place + 1))) {
            attempts.push(Attempt::Activate(id.clone()));
        }
    }
    attempts
}

fn unnumbered(id: &str) -> &str {
    id.trim_end_matches(|character: char| character.is_ascii_digit())
}

/// Pages are of one kind if they have the same screen and status, and their keys differ only in
/// numbers.
fn kind(View { page, screen, .. }: &View) -> BTreeSet<String> {
    let parts = page.parts().into_iter().map(Part::id);
    let ids = parts.chain(page.pieces().iter().map(|piece| piece.id()));
    let ids = ids.chain(page.buttons().into_iter().map(|button| &button.id));
    let stem =
        |id: &Id| id.split(|character: char| character.is_ascii_digit()).next().map(Id::from);
    let mut kind = BTreeSet::from_iter(ids.filter_map(stem));
    let status = page.texts().into_iter().find(|text| text.id == "status");
    kind.insert((*screen).to_owned());
    kind.extend(status.map(|status| status.words.clone()));
    kind
}

/// The name of every type that implements `Screen` in this file or folder of source code.
fn screens_in(path: &Path) -> BTreeSet<String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| screens_in(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let after_impls = source.split(" Screen for ").skip(1);
    after_impls.map(|rest| rest.chars().take_while(|c| c.is_alphanumeric()).collect()).collect()
}

#[test]
fn the_tour_reaches_every_screen() {
    let reached = WAYS.iter().map(|way| USUAL_DEVICE.after(way).view.screen.to_owned());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../screens/src");
    assert_eq!(BTreeSet::from_iter(reached), screens_in(&source));
}
