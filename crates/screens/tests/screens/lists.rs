//! Add words: a list's preview, its questions, and that nothing typed is lost.

use crate::deck_page::titles;
use crate::decks::{LIST, PETS, typing};
use crate::rig::Rig;
use afterglow_history::Cause;
use afterglow_page::Event;

fn open(rig: &mut Rig, name: &str, bytes: impl Into<Vec<u8>>) {
    rig.fake.world().files_to_import.push((name.into(), bytes.into()));
    rig.click("Open a file");
    rig.wait(1);
}

#[test]
fn the_preview_names_what_is_left_out_and_one_press_switches_a_row() {
    let mut rig = typing("", "Unit 3\nTerm = Definition\ndog = chien\nhorse - cheval\ncat = chat");
    rig.expect(
        "Line 1, taken as the title: Unit 3\nLine 2, left out as a heading: Term | Definition\n\
        Line 4, left out, not split in two: horse - cheval",
    );
    rig.click_all(&["Term = Definition", "dog = chien"]);
    rig.reload();
    rig.expect("dog = chien, taken out");
    rig.click("Add 2 pairs");
    assert!(rig.shows("Term = Definition") && rig.shows("cat = chat"));
    assert_eq!(titles(&mut rig), ["Unit 3"]);
}

#[test]
fn of_three_columns_the_player_chooses_two() {
    let mut rig = typing("Kanji", "山, やま, mountain\n川, かわ, river");
    rig.expect("This list has 3 columns.");
    rig.click("mountain: Leave out");
    assert_eq!(rig.chosen(), ["山: Question", "mountain: Answer"]);
    rig.click_all(&["mountain: Answer", "やま: Leave out", "Add 2 pairs"]);
    rig.expect("mountain = やま");
}

#[test]
fn two_readings_are_both_shown_and_any_text_can_be_the_split() {
    let mut rig = typing("", "0,5;a half\n0,25;a quarter");
    rig.click("Add");
    rig.expect("First choose how the list is to be read.");
    rig.expect("Split at commas, 0  |  5;a half");
    rig.click("Split at semicolons");
    rig.expect("0,5 = a half");

    let mut rig = typing("", "dog/////chien\ncat/////chat");
    rig.expect("The lines are not split, so each entry is on both cards.");
    rig.click("Don’t split");
    rig.fill("Or at this text", "/////");
    rig.expect("dog = chien");
}

#[test]
fn a_file_gives_the_title_and_takes_the_place_of_what_was_typed_until_undo() {
    let mut rig = typing("", PETS);
    open(&mut rig, "Sums.csv", "10 - 4,6\r\n9 - 2,7\r\n");
    rig.reload();
    rig.expect("9 - 2 = 7");
    open(&mut rig, "Words.txt", "a = b");
    rig.click_all(&["Undo", "Add 2 pairs"]);
    assert_eq!(titles(&mut rig), ["Sums"]);

    rig.click_all(&["More", "Add words"]);
    open(&mut rig, "backup.jsonl", r#"{"format":2,"fact":{}}"#);
    rig.expect("This is a file from Afterglow, and no list.");
}

#[test]
fn a_pasted_anki_export_is_read_as_its_file_is() {
    let mut rig = Rig::after(&["Your cards"]);
    rig.send(Event::Paste(
        "#separator:tab\n#html:true\n#tags column:3\n<b>dog</b>\tchien\tpets\n".into(),
    ));
    rig.wait(1);
    assert!(rig.shows("dog = chien") && rig.shows("Add 1 pair"));
}

#[test]
fn a_list_stays_until_the_store_has_its_deck() {
    let list = String::from_iter((0..2000).map(|n| format!("{n:030} = {n:031}\n")));
    let mut rig = typing("Sums", &list);
    assert_eq!(rig.address(), "/decks/add");
    rig.reload();
    rig.fake.world().changes_fail = Some(Cause::DiskFull);
    rig.click("Add 2000 pairs");
    assert!(rig.view.has_unsaved_work);

    let mut rig = rig.reloaded();
    rig.fake.world().changes_fail = None;
    rig.click_all(&["Your cards", "Add words", "Back", "Add words", "Add 2000 pairs"]);
    rig.wait(1);
    let mut rig = rig.reloaded();
    assert_eq!(titles(&mut rig), ["Sums"]);
    assert!(rig.session.app().settings.drafts.is_empty());

    rig.click_all(&["Your cards", "Add words"]);
    rig.fill(LIST, &(list + "one = more"));
    rig.expect("A deck can have 2000 pairs, and this would make 2001.");
}
