//! A player's own photos, from their files to a game and to another device.

use crate::decks::device;
use crate::pairs::unseeded;
use crate::rig::Rig;
use afterglow_history::{Cause, sample};
use afterglow_page::{Event, Mark, Means, Part, Size};

/// A device whose dialog gives so many pictures.
fn with_pictures(count: u16) -> Rig {
    let rig = device(1);
    let file = |number| (format!("{number}.jpg"), sample::photo(number).jpeg().to_vec());
    rig.fake.world().pictures = (0..count).map(file).collect();
    rig
}

/// On the page of a new deck with a photo for each of these names, which may be empty.
fn with_photos(names: &[&str]) -> Rig {
    let mut rig = with_pictures(names.len() as u16);
    rig.click_all(&["Your cards", "Add photos", "Add "]);
    for (number, name) in (1..).zip(names).filter(|(_, name)| !name.is_empty()) {
        rig.click(&format!("Photo {number}"));
        rig.fill("Name, if you like", name);
        rig.click("Save");
    }
    rig
}

/// The key of each photo that the page shows. It checks that no reference shows as text.
fn photos_shown(rig: &mut Rig) -> Vec<u128> {
    rig.look();
    assert!(!format!("{:?}", rig.view).escape_default().to_string().contains("{fffc}"));
    assert!(!rig.names().concat().contains('📷'));
    let page = &rig.view.page;
    let of_parts = page.parts().into_iter().filter_map(|part| match part {
        Part::Picture(_, picture) => Some(picture),
        Part::Entry(entry) => entry.picture.as_ref(),
        _ => None,
    });
    let lines = page.parts().into_iter().flat_map(|part| match part {
        Part::Table(table) => &table.lines[..],
        _ => &[],
    });
    let of_parts = of_parts.chain(lines.filter_map(|line| line.cells[0].thumbnail()));
    let marks = of_parts.chain(page.tiles().map(|tile| &tile.picture)).flat_map(|it| &it.marks);
    marks
        .filter_map(|mark| if let Mark::Photo(photo) = mark { Some(photo.key) } else { None })
        .collect()
}

/// Tries every way in which four cards can be pairs.
fn find_both_pairs(rig: &mut Rig) {
    for card in [0, 1, 2, 3, 0, 2, 1, 3, 0, 3, 1, 2] {
        rig.send(Event::Activate(format!("card-{card}"), Means::Reader));
        rig.wait(500);
    }
    rig.wait_for("Play again");
}

fn stored(rig: &Rig) -> usize {
    rig.fake.world().photos.len()
}

/// Sends the deck on the screen as a file, which `to` imports under Your cards.
fn send(from: &mut Rig, to: &mut Rig) {
    from.click_all(&["More", "Send", "Back"]);
    to.fake.world().files_to_import = std::mem::take(&mut from.fake.world().files);
    to.click("Import");
    to.look();
}

#[test]
fn five_presses_lead_to_a_game_whose_photos_are_stored_once() {
    let mut rig = with_pictures(6);
    rig.click_all(&["Your cards", "Add photos", "Add 6 photos", "Pairs", "Start"]);
    assert_eq!((rig.view.page.tiles().count(), photos_shown(&mut rig).len()), (12, 0));
    rig.click("Row 1, column 1");
    assert_eq!((photos_shown(&mut rig).len(), stored(&rig)), (1, 6));
    rig.expect("Row 1, column 1: Photo ");
}

#[test]
fn a_file_that_gives_no_photo_is_named_and_the_others_are_taken() {
    let mut rig = with_pictures(201);
    rig.fake.world().pictures[1] = ("phone.heic".into(), vec![0; 9]);
    rig.fake.world().pictures[2].1.truncate(14);
    rig.click_all(&["Your cards", "Add photos"]);
    for refusal in
        ["phone.heic: A HEIC photo", "2.jpg: This is no picture", "200.jpg: A deck can have 200"]
    {
        rig.expect(refusal);
    }
    rig.click("Add 198 photos");
    assert_eq!(photos_shown(&mut rig).len(), 198);
}

#[test]
fn stopping_keeps_the_photos_that_are_ready() {
    let mut rig = with_pictures(2);
    rig.click_all(&["Your cards", "Add photos"]);
    let app = rig.session.app();
    app.new_photos
        .choose_square(0, afterglow_history::photos::Square { size: 0.5, middle: [0.5; 2] });
    rig.fake.world().store_is_slow = true;
    rig.look();
    rig.click("Stop");
    rig.fake.world().store_is_slow = false;
    rig.click("Add 2 photos");
    assert!(rig.fake.world().photos.values().all(|it| it.jpeg().ends_with(b"[500, 0, 3000]")));
}

#[test]
fn only_the_chosen_square_is_stored() {
    let mut rig = with_pictures(2);
    rig.click_all(&[
        "Your cards",
        "Add photos",
        "Photo 2",
        "Remove",
        "Photo 1",
        "Smaller",
        "Left",
        "Up",
    ]);
    rig.fill("Name, if you like", "Ann");
    rig.click_all(&["Done", "Add 1 photo"]);
    rig.expect("Ann");
    assert_eq!((photos_shown(&mut rig).len(), stored(&rig)), (1, 1));
    assert!(rig.fake.world().photos.values().all(|it| it.jpeg().ends_with(b"[200, 0, 2400]")));
}

#[test]
fn learn_and_a_quiz_show_the_photo_and_give_no_name_away() {
    let mut rig = with_photos(&["Ann", "Ben", ""]);
    rig.fake.world().site = "https://example.org/#".into();
    rig.click_all(&["Learn", "Next", "Next"]);
    rig.expect("Question: Photo ");
    assert!(photos_shown(&mut rig).len() == 1 && rig.offers("Ann") && rig.offers("Ben"));

    let mut rig = with_photos(&["Ann", "Ben"]);
    rig.fake.world().site = "https://example.org/#".into();
    rig.click_all(&["More", "Make a challenge"]);
    assert_eq!(photos_shown(&mut rig).len(), 2);
    rig.click("Make a code");
    rig.expect("Nobody has played it yet. Photos stay on this device");
    assert!(!rig.offers("Copy challenge") && !rig.offers("Show QR code"));
    rig.click_all(&["Play", "Start"]);
    assert_eq!(photos_shown(&mut rig).len(), 1);
    while rig.view.screen != "ResultScreen" {
        rig.wait(3000);
        ["Ann", "Next"].into_iter().find(|it| rig.offers(it)).inspect(|it| rig.click(it));
    }
    assert_eq!(photos_shown(&mut rig).len(), 1, "Ben was missed");
    rig.click("More");
    assert!(!rig.offers("Share") && !rig.offers("Copy result"));
}

#[test]
fn a_photo_is_paired_with_itself_or_with_its_name() {
    let mut rig = with_photos(&["Ann", "Ben"]);
    let count =
        |rig: &Rig, end| rig.view.page.tiles().filter(|tile| tile.name.ends_with(end)).count();
    rig.click("Pairs");
    rig.choose(&["Face up"]);
    rig.click("Start");
    assert_eq!((photos_shown(&mut rig).len(), count(&rig, "Ann")), (4, 2));

    let mut rig = with_photos(&["Ann", "Ben"]);
    rig.click("Pairs");
    rig.choose(&["Face up", "Photo with name"]);
    rig.click("Start");
    assert_eq!(
        (photos_shown(&mut rig).len(), count(&rig, "Ann"), count(&rig, "Photo 1")),
        (2, 1, 1)
    );
}

#[test]
fn a_deleted_photo_is_gone_until_it_is_brought_back() {
    let mut rig = with_photos(&["Ann", "Ben"]);
    rig.click_all(&["Ann", "Remove"]);
    rig.expect("Removed: Ann");
    assert_eq!((photos_shown(&mut rig).len(), stored(&rig)), (1, 1));
    rig.click("Bring back");
    assert_eq!((photos_shown(&mut rig).len(), stored(&rig)), (2, 2));
    rig.click_all(&["More", "Delete", "Delete"]);
    assert_eq!(stored(&rig), 0);
}

#[test]
fn a_deck_travels_as_a_file_and_an_import_asks_before_it_removes_a_photo() {
    for (answer, left) in [("Keep", 2), ("Delete", 1)] {
        let (mut one, mut other) = (with_photos(&["Ann", "Ben"]), device(2));
        other.click("Your cards");
        send(&mut one, &mut other);
        assert_eq!((stored(&other), one.clipboard.as_str()), (2, ""));
        one.click_all(&["Ann", "Remove"]);
        send(&mut one, &mut other);
        other.expect("Of the photos in “My photos”, the other device has deleted 1.");
        assert_eq!(stored(&other), 2);
        other.click(answer);
        send(&mut one, &mut other);
        assert_eq!((stored(&other), other.offers("Keep")), (left, false));

        other.click_all(&["My photos", "More", "Delete", "Delete"]);
        send(&mut one, &mut other);
        assert_eq!(stored(&other), 0);
        other.click_all(&["Bring back", "My photos"]);
        assert_eq!(photos_shown(&mut other).len(), 1);
    }
}

#[test]
fn a_full_store_says_so_and_takes_the_photos_once_there_is_room() {
    let mut rig = with_photos(&["Ann"]);
    rig.fake.world().pictures[0].1.push(1);
    rig.fake.world().changes_fail = Some(Cause::DiskFull);
    rig.click_all(&["More", "Add photos", "Add 1 photo"]);
    assert_eq!((photos_shown(&mut rig).len(), stored(&rig), rig.offers("Dismiss")), (2, 1, true));
    rig.fake.world().changes_fail = None;
    rig.wait(31_000);
    assert_eq!(stored(&rig), 2);
}

#[test]
fn photos_of_one_person_share_a_board() {
    let mut rig = with_photos(&["Tom", "Tom", "Ann"]);
    rig.click_all(&["Pairs", "Options", "Photo with name", "Face up", "Start"]);
    assert_eq!((rig.view.page.tiles().count(), photos_shown(&mut rig).len()), (6, 5));
    rig.click_all(&["Menu", "Leave", "Progress", "Files", "Export a backup"]);
    rig.look();
    let backup = String::from_utf8(rig.fake.world().files.pop().unwrap().1).unwrap();
    assert!(backup.contains(r#""game":"pairs""#), "the game is sound");
}

#[test]
fn photos_that_were_left_by_back_wait_for_the_next_time() {
    let mut rig = with_pictures(2);
    rig.click_all(&["Your cards", "Add photos", "Back"]);
    rig.fake.world().pictures.clear();
    rig.click_all(&["Add photos", "Add 2 photos"]);
}

#[test]
fn an_unanswered_offer_of_gentle_switches_nothing_off() {
    let mut rig = with_photos(&["", ""]);
    rig.click_all(&["On", "Back", "Back", "Progress", "Files", "Export a backup"]);
    rig.look();
    let mut other = device(2);
    other.wait(60_000);
    other.fake.world().files_to_import = std::mem::take(&mut rig.fake.world().files);
    other.click_all(&["Your cards", "Import", "My photos"]);
    other.expect("Would a gentler pace suit?");
    other.look();
    let facts = other.fake.world().facts.clone();
    assert!(facts.values().filter(|fact| fact.key == "gentle").all(|fact| fact.value == "yes"));
}

#[test]
fn photo_with_name_is_in_the_record_and_the_code_and_has_its_own_bests() {
    let mut rig = with_photos(&["Ann", "Ben"]);
    rig.click_all(&["Pairs", "Options", "Photo with name", "Start"]);
    let played = rig.session.app().play().unwrap().record().played;
    assert_eq!(afterglow_rules::Challenge::from_code(&played.code()), Ok(played));
    find_both_pairs(&mut rig);
    rig.click_all(&["Play again", "Options", "Photo with photo", "Back"]);
    let app = rig.session.app();
    let best = |setup| app.history.best(app.player().id, setup).is_some();
    assert!(best(played.setup) && !best(app.play().unwrap().setup()));
    rig.click_all(&["Menu", "Progress", "Games", "Pairs"]);
    assert_eq!(photos_shown(&mut rig).len(), 2, "the other two cards have the names");
}

#[test]
fn pairs_on_the_menu_opens_with_the_photos_that_were_just_added() {
    let mut rig = unseeded(&with_photos(&[""; 6]).fake);
    rig.click_all(&["Start", "Row 1, column 1"]);
    assert_eq!(photos_shown(&mut rig).len(), 1);
}

#[test]
fn a_gentle_result_shows_each_named_photo_once() {
    let mut rig = with_photos(&["Ann", "Ben"]);
    rig.click_all(&["Pairs", "Options", "Photo with name", "On", "Start"]);
    find_both_pairs(&mut rig);
    assert!(rig.shows("Photo 1, Photo 2") || rig.shows("Photo 2, Photo 1"), "{:?}", rig.names());
}

#[test]
fn a_long_name_makes_no_face_smaller() {
    let side = |with| {
        let mut rig = with_photos(&["Aunt Margaret from next door", "B", "C", "D", "E", "F"]);
        rig.resize(Size::new(360.0, 640.0));
        rig.click_all(&["Pairs", "Options", with, "Start"]);
        rig.area("Row 1, column 1").size()
    };
    assert_eq!(side("Photo with name"), side("Photo with photo"));
}

#[test]
fn a_deck_opens_on_six_pairs_in_gentle_and_then_at_the_size_that_was_chosen() {
    let mut rig = with_photos(&[""; 12]);
    rig.click_all(&["On", "Pairs"]);
    let mut rig = unseeded(&rig.fake);
    assert_eq!(rig.view.page.tiles().count(), 12);
    rig.click("4 pairs");
    assert_eq!(unseeded(&rig.fake).view.page.tiles().count(), 8);
}

#[test]
fn on_a_turned_phone_the_square_is_chosen_beside_a_high_picture() {
    let mut rig = with_pictures(1);
    rig.resize(Size::new(640.0, 360.0));
    rig.click_all(&["Your cards", "Add photos", "Photo 1"]);
    let is_high = |part: &&Part| matches!(part, Part::Picture(_, it) if it.size.height > 200.0);
    assert!(rig.view.page.parts().iter().any(is_high));
}
