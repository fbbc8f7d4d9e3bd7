//! Keeping, correcting, sending and deleting decks.

use crate::decks::{LIST, PETS, device, play_pets, with_deck};
use crate::rig::Rig;
use afterglow_app::Launch;
use afterglow_history::Cause;
use afterglow_page::Event;
use afterglow_screens::Start;

pub fn titles(rig: &mut Rig) -> Vec<String> {
    rig.session
        .app()
        .history
        .decks()
        .by_title()
        .iter()
        .map(|deck| deck.title().to_owned())
        .collect()
}

fn pairs(rig: &Rig) -> Vec<String> {
    rig.controls().into_iter().map(|(name, _)| name).filter(|name| name.contains(" = ")).collect()
}

/// From the deck's page and back to it.
fn correct(rig: &mut Rig, pair: &str, back: &str) {
    rig.click(pair);
    rig.fill("Back", back);
    rig.click("Save");
}

/// From anywhere on one device to Your cards on the other, which has imported the first one's backup.
fn send_backup(from: &mut Rig, to: &mut Rig) {
    from.wait(1000);
    *from = from.reloaded();
    from.click_all(&["Progress", "Files", "Export a backup"]);
    let backup = from.fake.world().files.pop().unwrap();
    to.fake.world().files_to_import.push(backup);
    *to = to.reloaded();
    to.click_all(&["Your cards", "Import"]);
    to.wait(1000);
}

#[test]
fn a_correction_a_new_pair_and_a_new_title_change_the_deck_in_place_and_keep_its_best() {
    let mut rig = with_deck("Pets", PETS);
    rig.click_all(&["Pairs", "Options", "Face up", "Back"]);
    play_pets(&mut rig, &[]);
    rig.click_all(&["Menu", "Your cards", "Pets"]);
    correct(&mut rig, "the cat", "la chatte");
    rig.click_all(&["More", "Add words"]);
    rig.fill(LIST, "the dog = le chien\nthe fox = le renard");
    rig.expect("Line 1, left out, there already");
    rig.click_all(&[
        "Add 1 pair",
        "More",
        "Title and languages",
        "Language of the backs",
        "Français",
    ]);
    rig.fill("Title", "Farm");
    rig.click("Done");
    rig.reload();
    assert_eq!(titles(&mut rig), ["Farm"]);
    assert_eq!([&pairs(&rig)[1], &pairs(&rig)[5]], ["the cat = la chatte", "the fox = le renard"]);
    let mut rig = Rig::launched(rig.fake, Start::Menu, Launch::default());
    rig.click_all(&["Your cards", "Farm", "Pairs", "Options", "5 pairs", "Back"]);
    rig.expect("Farm · Pairs · 5 pairs · Face up · Best 5 turns");
    assert_eq!(
        rig.session.app().play().unwrap().record().cards.as_ref().unwrap().language(1),
        Some("fr")
    );
}

#[test]
fn a_bad_correction_is_refused_and_a_removed_pair_can_be_brought_back() {
    let mut rig = with_deck("Pets", PETS);
    rig.click("the cat");
    for (front, back, refusal) in [
        ("the cat", " ", "Both sides need some text."),
        ("the cat", &"x".repeat(121), "A side can have 120 characters."),
        ("the dog", "le chien", "The deck has this pair already."),
    ] {
        rig.fill("Front", front);
        rig.fill("Back", back);
        rig.click("Save");
        rig.expect(refusal);
    }
    rig.click("Remove");
    rig.expect("Removed: the cat = le chat");
    assert_eq!(pairs(&rig).len(), 4);
    rig.click("Bring back");
    assert_eq!(pairs(&rig).join("\n"), PETS);
}

#[test]
fn a_correction_outlasts_a_reload_and_a_failing_store() {
    let mut rig = with_deck("Pets", PETS);
    rig.click("the cat");
    rig.fill("Back", "la chatte");
    rig.reload();
    rig.fake.world().changes_fail = Some(Cause::DiskFull);
    rig.click("Save");
    rig.send(Event::Leaving);
    rig.expect("Some of your work is not saved");

    let mut rig = rig.reloaded();
    rig.fake.world().changes_fail = None;
    rig.click_all(&["Your cards", "Pets", "the cat = le chat", "Save"]);
    rig.wait(1);
    assert!(rig.shows("the cat = la chatte") && rig.session.app().settings.drafts.is_empty());
}

#[test]
fn a_link_offers_keep_and_a_later_one_says_what_update_would_change() {
    let (mut teacher, mut pupil) = (with_deck("Pets", PETS), device(1));
    teacher.click_all(&["More", "Send", "More"]);
    let first = teacher.clipboard.clone();
    pupil.send(Event::Paste(format!("Here: {first}")));
    pupil.reload();
    pupil.expect("the dog = le chien");
    assert!(titles(&mut pupil).is_empty() && pupil.bright() == ["Keep"]);
    pupil.click_all(&["Keep", "More", "Add words"]);
    pupil.fill(LIST, "mine = le mien");
    pupil.click("Add 1 pair");

    teacher.wait(60_000);
    correct(&mut teacher, "the cat", "la chatte");
    teacher.click_all(&["the pig", "Remove", "More", "Send"]);
    pupil.send(Event::Link(teacher.clipboard.clone()));
    pupil.expect("1 corrected · 1 removed");
    pupil.expect("the cat = la chatte, was: the cat = le chat");
    pupil.click("Not now");
    assert!(pupil.shows("the cat = le chat"));
    pupil.send(Event::Link(teacher.clipboard.clone()));
    pupil.click("Update");
    let updated = pairs(&pupil);
    assert_eq!([&updated[1], &updated[4]], ["the cat = la chatte", "mine = le mien"]);

    pupil.send(Event::Link(first));
    assert!(!pupil.shows("Update") && pairs(&pupil) == updated, "an older link changes nothing");
}

#[test]
fn a_deletion_travels_only_when_asked_and_a_deleted_deck_is_offered_back() {
    let (mut phone, mut laptop) = (with_deck("Pets", PETS), device(1));
    send_backup(&mut phone, &mut laptop);
    assert!(laptop.names().iter().any(|name| name.ends_with(": New deck: “Pets”.")));
    laptop.click_all(&["Pets", "More", "Delete", "Keep", "Delete", "Delete"]);
    assert!(titles(&mut laptop).is_empty() && laptop.shows("Add words"));

    send_backup(&mut phone, &mut laptop);
    assert!(titles(&mut laptop).is_empty() && laptop.shows("Bring back"));
    send_backup(&mut laptop, &mut phone);
    phone.expect("“Pets” was deleted on the other device.");
    assert_eq!(titles(&mut phone), ["Pets"]);
    let old = phone.fake.world().facts.clone();
    phone.click("Delete");
    assert!(titles(&mut phone).is_empty() && !phone.shows("Delete"));

    let mut third = device(2);
    third.fake.world().facts = old;
    send_backup(&mut third, &mut phone);
    phone.click_all(&["Bring back", "Pets"]);
    assert_eq!(pairs(&phone).join("\n"), PETS);
}

#[test]
fn a_long_deck_is_paged_and_searched_and_is_sent_as_a_file() {
    let list = String::from_iter((0..2000).map(|n| format!("word {n} = {}\n", "long ".repeat(12))));
    let mut rig = with_deck("Unit 1/2", &list);
    rig.expect("Pairs leaves out 2000 of them");
    assert_eq!(pairs(&rig).len(), 40);
    rig.fill("Find", "WORD 1999");
    assert_eq!(pairs(&rig).len(), 1);
    rig.click_all(&["More", "Send"]);
    let file = rig.fake.world().files.pop().unwrap();
    assert_eq!(file.0, "Unit 1 2.jsonl");
    let mut friend = device(1);
    friend.fake.world().files_to_import.push(file);
    friend.click_all(&["Your cards", "Import"]);
    friend.wait(1);
    friend.expect("Unit 1/2, 2000 pairs");
}
