//! No input and no room breaks a screen.

use crate::rig::{Rig, key_down, with_games};
use afterglow_page::theme::{self, SMALLEST_FONT};
use afterglow_page::{
    Area, Board, Event, Key, Mark, Means, Page, Part, Piece, Point, Pointer, PointerButton, Size,
};
use afterglow_rules::{Challenge, Kind, Seed, Setup, games};
use afterglow_screens::Start;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet};

pub const ROOMS: [Size; 10] = [
    Size::new(320.0, 480.0),
    Size::new(320.0, 568.0),
    Size::new(360.0, 640.0),
    Size::new(568.0, 260.0),
    Size::new(640.0, 280.0),
    Size::new(568.0, 320.0),
    Size::new(640.0, 360.0),
    Size::new(880.0, 600.0),
    Size::new(1280.0, 585.0),
    Size::new(3840.0, 2160.0),
];

#[derive(Clone, Debug)]
enum Act {
    Send(Event),
    Press(f32, f32),
    Activate(Index),
    Type(Index, &'static str),
    Resize(Size),
    Wait(u64),
}

fn act() -> impl Strategy<Value = Act> {
    use Key::*;
    let keys = select(&[
        Enter,
        Space,
        Escape,
        Down,
        Right,
        Digit(1),
        Digit(2),
        Digit(0),
        Letter('c'),
        Letter('h'),
        Letter('p'),
        Letter('u'),
        Delete,
    ]);
    let others = select(vec![
        Event::Back,
        Event::Forward(vec!["/progress/games".into(), "/match/pairs?name=A&name=B&score=1".into()]),
        Event::FocusLost,
        Event::Hidden,
        Event::Cancel(Pointer::Mouse),
        Event::KeyUp(Digit(1)),
        Event::Link(crate::challenges::CODE.into()),
        Event::Paste("no code".into()),
    ]);
    let point = || (-10.0..900.0_f32, -10.0..700.0_f32);
    prop_oneof![
        4 => keys.prop_map(|key| Act::Send(key_down(key, false))),
        2 => others.prop_map(Act::Send),
        2 => point().prop_map(|(x, y)| Act::Press(x, y)),
        2 => point().prop_map(|(x, y)| Act::Send(Event::Release(Pointer::Mouse, Point::new(x, y)))),
        10 => any::<Index>().prop_map(Act::Activate),
        1 => (any::<Index>(), select(&["", "7", "Ana", "<b>{ $n }</b>"])).prop_map(|(field, text)| Act::Type(field, text)),
        1 => select(&ROOMS).prop_map(Act::Resize),
        3 => (0..4000_u64).prop_map(Act::Wait),
    ]
}

fn perform(rig: &mut Rig, act: Act) {
    match act {
        Act::Send(event) => _ = rig.send(event),
        Act::Press(x, y) => rig.press(Pointer::Mouse, PointerButton::Primary, Point::new(x, y)),
        Act::Activate(index) => {
            _ = rig.send(Event::Activate(index.get(&rig.controls()).1.clone(), Means::Key))
        }
        Act::Type(index, text) => {
            let mut fields = rig.view.page.parts();
            fields.retain(|part| matches!(part, Part::Field(_)));
            if !fields.is_empty() {
                let id = index.get(&fields).id().clone();
                rig.send(Event::Edit(id, text.into()));
            }
        }
        Act::Resize(room) => rig.resize(room),
        Act::Wait(length) => rig.wait(length),
    }
}

/// What a shell takes for granted of every page.
pub fn check_page(page: &Page) {
    let mut ids = Vec::from_iter(page.pieces().iter().map(Piece::id));
    ids.extend(
        page.parts().into_iter().filter(|part| !matches!(part, Part::Text(_))).map(Part::id),
    );
    ids.extend(page.buttons().into_iter().map(|button| &button.id));
    ids.extend(page.texts().into_iter().chain(&page.unseen).map(|text| &text.id));
    assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "a key stands twice: {ids:?}");
    let focus = page.focus.as_ref().expect("the focus has a place");
    assert!(focus == Board::ID || ids.contains(&focus), "{focus} is not among {ids:?}");
    assert!(page.buttons().iter().filter(|button| button.is_bright).count() <= 1);
    assert!(!page.title.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_is_safe_and_every_stored_game_replays(acts in prop::collection::vec(act(), 150)) {
        let mut rig = Rig::on(with_games(8), Start::Menu);
        for act in acts {
            perform(&mut rig, act);
            check_page(&rig.view.page);
        }
        for entry in rig.fake.world().games.values() {
            let read = afterglow_history::import::Reader::new(entry.body.as_bytes()).next().unwrap();
            prop_assert_eq!(read.unwrap().game().unwrap().summary, entry.summary);
        }
    }
}

fn overlap(a: Area, b: Area) -> bool {
    a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom()
}

pub fn check_board(rig: &Rig, room: Size) {
    let (page, window) = (&rig.view.page, Area::of(room));
    let mut areas = vec![theme::header_area(room, rig.view.text_scale)];
    for piece in page.pieces() {
        match piece {
            Piece::Tile(tile) => {
                // Under the browser's bars on a phone on its side, large text takes a higher header.
                let is_cramped = room.height < 280.0 && rig.view.text_scale > 1.0;
                let least_if_cramped = if ROOMS.contains(&room) { 40.0 } else { 36.0 };
                let least = if is_cramped { least_if_cramped } else { theme::TARGET };
                // The smallest windows on their side have no room for six rows and columns.
                let is_small = room.height < 360.0 || room.height < 480.0 && room.width < 520.0;
                let least = if page.tiles().count() == 36 && is_small { 28.0 } else { least };
                assert!(
                    tile.area.width.min(tile.area.height) >= least,
                    "{} in {room:?}: {:?}",
                    tile.id,
                    tile.area
                );
                for mark in &tile.picture.marks {
                    assert!(!matches!(mark, Mark::Label(label) if label.size < SMALLEST_FONT));
                    assert!(!matches!(mark, Mark::Lettering(it) if it.size < SMALLEST_FONT));
                }
                areas.push(tile.area);
            }
            Piece::Panel(panel) => areas.push(panel.area),
            Piece::Picture(..) => {}
        }
    }
    for (place, &area) in areas.iter().enumerate() {
        assert_eq!(
            Area::enclosing(&[window, area]),
            window,
            "{}: {area:?} leaves {room:?}",
            page.title
        );
        let covered = areas[..place].iter().find(|&&other| overlap(area, other));
        assert_eq!(covered, None, "{}: {area:?} in {room:?}", page.title);
    }
}

/// On Ready.
fn largest_board(kind: &'static Kind, text_size: u8) -> Rig {
    // The first setting says how large a board is.
    let largest = kind
        .settings
        .first()
        .map(|size| Setup::new(kind).with(size.key, size.values[size.values.len() - 1]));
    let challenge = Challenge {
        setup: largest.map_or(Setup::new(kind), Result::unwrap),
        seed: Seed::from_bits(1),
    };
    let mut rig = Rig::on(Default::default(), Start::Code(challenge.code()));
    rig.session.app().settings.change(|settings| settings.text_size = text_size);
    rig
}

/// Zooming a browser in gives windows of any shape.
#[test]
fn every_board_and_its_start_button_fit_in_any_small_window() {
    for (kind, text_size) in games::offered().flat_map(|kind| [(kind, 100), (kind, 150)]) {
        check_in_small_windows(largest_board(kind, text_size));
    }
}

#[test]
fn so_does_every_match() {
    for (game, text_size) in
        ["Simon", "Shapes", "Pairs"].into_iter().flat_map(|game| [(game, 100), (game, 150)])
    {
        let mut rig = Rig::after(&["Play together", "4 players", game]);
        rig.session.app().settings.change(|settings| settings.text_size = text_size);
        check_in_small_windows(rig);
    }
}

/// On Ready, and after Start.
fn check_in_small_windows(mut rig: Rig) {
    for room in small_rooms() {
        rig.resize(room);
        check_board(&rig, room);
        let page = &rig.view.page;
        let Some(Piece::Panel(controls)) = page.pieces().last() else { panic!("no controls") };
        let Area { width, height, .. } = controls.area;
        let has_room = width >= 4.0 * theme::TARGET && height >= theme::TARGET;
        assert!(has_room, "{} in {room:?}: {width}×{height}", page.title);
    }
    rig.click("Start");
    for room in small_rooms() {
        rig.resize(room);
        check_board(&rig, room);
    }
}

fn small_rooms() -> Vec<Size> {
    let mut rooms = Vec::new();
    for width in (300..=700).step_by(20) {
        for height in (260..=560).step_by(20) {
            let room = theme::room_in(Size::new(width as f32, height as f32));
            if !rooms.contains(&room) {
                rooms.push(room);
            }
        }
    }
    rooms
}

#[test]
fn every_board_fits_every_room_and_never_moves() {
    for kind in games::offered() {
        for (room, text_size) in ROOMS.into_iter().flat_map(|room| [(room, 100), (room, 150)]) {
            let mut rig = largest_board(kind, text_size);
            rig.resize(room);
            // A tile may come and go, but it always has the same place.
            let mut places = BTreeMap::new();
            for button in ["Start", "Pause", "Menu", "Keep playing", "Resume"] {
                check_board(&rig, room);
                for tile in rig.view.page.tiles() {
                    assert_eq!(*places.entry(tile.id.clone()).or_insert(tile.area), tile.area);
                }
                rig.click(button);
            }
        }
    }
}

#[test]
fn no_screen_asks_for_a_view_while_it_waits() {
    for path in [
        &["Settings", "Back", "Player", "Zoë", "Back", "Progress", "Games", "Files"][..],
        &["Challenges", "Make a code", "More", "Play"],
        &["Daily challenge", "Play Shapes", "Options", "Untimed", "Start", "Hide now", "Pause"],
        &["Simon", "2 squares"],
    ] {
        let mut rig = Rig::on(with_games(8), Start::Menu);
        for name in path {
            rig.click(name);
            assert!(rig.is_idle(), "after {name}");
        }
    }
    assert_eq!(crate::simon::at_first_turn().view.next_change, None);
}
