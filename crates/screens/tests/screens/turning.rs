//! A phone is turned, or the browser's bar takes some height, in the middle of a game.

use crate::decks::with_deck;
use crate::pairs::find_all;
use crate::rig::Rig;
use crate::workout::{flashes, shapes};
use afterglow_app::Platform;
use afterglow_page::{Area, GroupKind, Id, Mark, Part, Size};

const UPRIGHT: Size = Size::new(390.0, 664.0);
const ON_ITS_SIDE: Size = Size::new(750.0, 342.0);
const ROOMS: [Size; 5] = [
    UPRIGHT,
    Size::new(390.0, 608.0),
    ON_ITS_SIDE,
    Size::new(320.0, 568.0),
    Size::new(640.0, 280.0),
];

/// The keys of the board's cards, cells or squares, row by row.
fn rows(rig: &Rig) -> Vec<Vec<Id>> {
    let page = &rig.view.page;
    for part in page.parts() {
        if let Part::Group(group) = part
            && let ("cards", GroupKind::Columns(columns)) = (group.id.as_str(), &group.kind)
        {
            let keys = |row: &[Part]| row.iter().map(|card| card.id().clone()).collect();
            return group.parts.chunks(*columns).map(keys).collect();
        }
    }
    let is_place = |name: &str| name.starts_with("Row ") || name.starts_with("Square ");
    let mut tiles = Vec::from_iter(page.tiles().filter(|tile| is_place(&tile.name)));
    tiles.sort_by_key(|tile| (tile.area.top as i32, tile.area.left as i32));
    let rows = tiles.chunk_by(|one, next| one.area.top == next.area.top);
    rows.map(|row| row.iter().map(|tile| tile.id.clone()).collect()).collect()
}

/// In every room and at each size of text, the board has the rows that it has now, and is whole.
#[track_caller]
fn expect_rows_to_stay(rig: &mut Rig) {
    let before = rows(rig);
    assert!(!before.is_empty(), "{:?}", rig.names());
    for text_size in [150, 100] {
        rig.session.app().settings.change(|settings| settings.text_size = text_size);
        for room in ROOMS {
            rig.resize(room);
            assert_eq!(rows(rig), before, "{room:?} at {text_size}%");
            for tile in rig.view.page.tiles() {
                let (area, room) = (tile.area, Area::of(room));
                assert_eq!(Area::enclosing(&[room, area]), room, "{} at {text_size}%", tile.name);
                assert!(area.width.min(area.height) >= 24.0, "{area:?} in {room:?}");
            }
        }
    }
}

fn start_in(rig: &mut Rig, room: Size) {
    rig.resize(room);
    rig.click("Start");
}

#[test]
fn no_board_changes_its_rows_in_play_or_in_a_pause() {
    let ways: [&[&str]; 10] = [
        &["Pairs"],
        &["Pairs", "Animals", "Options", "6 pairs", "Back"],
        &["Pairs", "Animals", "Options", "12 pairs", "Back"],
        &["Pairs", "Animals", "Options", "18 pairs", "Back"],
        &["Play together", "Change the settings of Pairs", "Animals", "6 pairs", "Pairs"],
        &["Shapes"],
        &["Simon", "6 squares"],
        &["Workout"],
        &["Memory check"],
        &["N-back"],
    ];
    for way in ways {
        for room in [UPRIGHT, ON_ITS_SIDE] {
            let mut rig = Rig::after(way);
            start_in(&mut rig, room);
            let at_start = rows(&rig);
            expect_rows_to_stay(&mut rig);
            rig.click("Pause");
            expect_rows_to_stay(&mut rig);
            rig.click("Resume");
            assert_eq!(rows(&rig), at_start, "{way:?}");
        }
    }
}

#[test]
fn a_turned_game_of_pairs_is_played_without_a_slip_and_its_replay_holds_still_too() {
    let mut rig = Rig::after(&["Pairs", "Animals", "Options", "6 pairs", "Back"]);
    start_in(&mut rig, UPRIGHT);
    rig.resize(ON_ITS_SIDE);
    assert_eq!(rows(&rig)[0].len(), 3);
    find_all(&mut rig);
    rig.wait_for("No slips");
    rig.more("Watch replay");
    expect_rows_to_stay(&mut rig);
    rig.click_all(&["Back", "Play again", "Start"]);
    assert!(rows(&rig)[0].len() > 3, "a new game suits the room that it begins in");
}

#[test]
fn the_workouts_pairs_keep_their_rows() {
    let mut rig = Rig::after(&["Workout", "Start"]);
    flashes(&mut rig, 3);
    rig.click("Next: Shapes");
    shapes(&mut rig);
    rig.click("Next: Pairs");
    // The demonstration is a game under way, and must settle nothing.
    rig.resize(ON_ITS_SIDE);
    rig.wait(2000);
    start_in(&mut rig, UPRIGHT);
    assert!(rows(&rig)[0].len() < 4);
    expect_rows_to_stay(&mut rig);
}

#[test]
fn own_cards_keep_their_rows_and_their_words_whether_or_not_they_scroll() {
    let line = |n| format!("the refrigerator {n} = der Kühlschrank {n}\n");
    let list = String::from_iter((1..=12).map(line));
    for room in [UPRIGHT, ON_ITS_SIDE, Size::new(1000.0, 700.0)] {
        let mut rig = with_deck("Kitchen", &list);
        rig.click_all(&["Pairs", "Options", "Face up", "Back"]);
        start_in(&mut rig, room);
        expect_rows_to_stay(&mut rig);
        rig.resize(UPRIGHT);
        let scrolling = rig.view.page.parts().into_iter().filter_map(|part| match part {
            Part::Entry(entry) => entry.picture.as_ref(),
            _ => None,
        });
        for picture in scrolling.chain(rig.view.page.tiles().map(|tile| &tile.picture)) {
            for mark in &picture.marks {
                let Mark::Lettering(it) = mark else { continue };
                let lines = rig.fake.wrap_text(&it.words, None, it.area.width / it.size).lines;
                assert!(lines as f32 * 1.2 * it.size <= it.area.height, "{it:?}");
            }
        }
    }
}
