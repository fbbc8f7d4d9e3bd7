//! Times the screens that list players, with few and with many: from the press that opens one to
//! its page, and each further view. The store is in memory, and its reading is counted.

use afterglow_app::fake::Fake;
use afterglow_app::{App, Change, Launch};
use afterglow_history::{Record, sample};
use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{Device, Event, Means, Surroundings};
use afterglow_screens::{Session, Start};
use std::time::Instant;

const GAMES: u64 = 4000;
const PUPILS: u64 = 200;
const CHALLENGES: u64 = 100;
const VIEWS: u32 = 200;

fn main() {
    for (players, ranks) in [(20, 20), (2000, 500)] {
        let fake = Fake::default();
        let first = sample::games(1, 1).next().expect("one was asked for");
        for (number, game) in (0..).zip(sample::games(1, GAMES)) {
            let game = if number < ranks { Record { id: game.id, ..first.clone() } } else { game };
            let game = Record { player: sample::pupil(number % players), ..game };
            fake.world().store(Change::Game(Box::new(game.entry())));
        }
        println!("{GAMES} games of {players} players, {ranks} of them in one ranking");
        time(&fake, Vec::new(), "player");
        time(&fake, Vec::new(), "progress");
        let typed_code = Event::Edit("code".into(), first.played.code());
        time(&fake, vec![press("with-others"), press("challenges"), typed_code], "ranking");
    }
    let fake = Fake::default();
    let mut ids = sample::games(2, PUPILS * CHALLENGES).map(|game| game.id);
    for game in sample::games(1, CHALLENGES) {
        for (pupil, id) in (0..PUPILS).zip(&mut ids) {
            let game = Record { id, player: sample::pupil(pupil), ..game.clone() };
            fake.world().store(Change::Game(Box::new(game.entry())));
        }
    }
    println!("{PUPILS} players, who each played {CHALLENGES} challenges");
    time(&fake, vec![press("with-others"), press("challenges")], "all-results");
}

fn press(button: &str) -> Event {
    Event::Activate(button.into(), Means::Key)
}

/// `way_there` leads from the menu to the screen that has `button`.
fn time(fake: &Fake, way_there: Vec<Event>, button: &str) {
    let surroundings = Surroundings {
        room: USUAL_ROOM,
        device: Device::Mouse,
        has_reader: false,
        prefers_light: false,
        can_share: false,
        can_install: false,
        is_printing: false,
        is_browser: false,
    };
    let app = App::new(fake.clone(), Launch::default());
    let mut session = Session::new(app, Start::Menu, surroundings);
    // The history is read after the first view.
    session.view();
    for event in way_there {
        session.handle(event, 0);
    }
    let before = session.view().visit;

    let pressed = Instant::now();
    session.handle(press(button), 0);
    assert_ne!(session.view().visit, before, "{button} opened nothing");
    let opening = pressed.elapsed();
    let opened = Instant::now();
    for _ in 0..VIEWS {
        session.view();
    }
    println!("  {button}: opens in {opening:.1?}, each view {:.1?}", opened.elapsed() / VIEWS);
}
