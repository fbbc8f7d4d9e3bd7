//! A class over several weeks, a friend's challenge, and a study's link.

use crate::lesson::{copied, pupil, ranking, set_code};
use crate::rig::Rig;
use afterglow_page::{Event, Size};

const WEEK: u64 = 7 * 24 * 3_600_000;

/// From the menu to the menu.
fn make(teacher: &mut Rig, title: &str) -> String {
    teacher.click("Challenges");
    teacher.fill("Title (if you like)", title);
    teacher.click_all(&["Make a code", "Copy challenge", "Back", "Back"]);
    teacher.clipboard.clone()
}

/// With the device's id of their name, and games that differ from week to week.
fn result(link: &str, name: &str, rounds: usize, week: u128) -> String {
    let mut record = {
        let rig = pupil(link, name, rounds);
        let world = rig.fake.world();
        let entry = world.games.values().next().unwrap();
        afterglow_history::Record::from_body(&entry.body).unwrap()
    };
    record.player.name = name.to_owned();
    record.id = afterglow_history::new_id(record.id.as_u128() + week);
    record.started.unix_ms += (week as u64 * WEEK) as i64;
    afterglow_history::hand_in::text_of(&record).unwrap()
}

#[test]
fn one_paste_fills_the_table_of_a_term() {
    let (mut teacher, mut chat) = (Rig::after(&[]), String::new());
    for (week, title) in (0..).zip(["5a one", "5b one", "=5a two"]) {
        let link = make(&mut teacher, title);
        for (name, rounds) in [("Ann", 2), ("Ben", 1), ("Cy", 3)] {
            if (name == "Cy") == title.contains("5b") && (name, week) != ("Ben", 2) {
                chat += &format!("{name}: {}\n", result(&link, name, rounds, week));
            }
        }
        teacher.wait(WEEK);
    }
    teacher.click_all(&["Challenges", "All results"]);
    teacher.send(Event::Paste(chat));
    teacher.wait(10);
    teacher.expect("4 new");
    teacher.expect("Cy, 5a one: not yet, 5b one: 4, =5a two: not yet");

    teacher.click("Choose challenges");
    teacher.fill("Find by title, such as a class", "5A");
    teacher.click("Show only these");
    teacher.reload();
    teacher.expect("Ben, 5a one: 2, =5a two: not yet");
    teacher.expect("Handed in, 5a one: 2 of 2, =5a two: 1 of 2");
    teacher.click("Save table as CSV");
    let table = String::from_utf8(teacher.fake.world().files.pop().unwrap().1).unwrap();
    assert!(table.contains(",'=5a two (2027-01-29 ") && table.ends_with(",1,2,\r\n"), "{table}");

    teacher.resize(Size::new(320.0, 600.0));
    teacher.expect("Ben, =5a two: not yet");
    teacher.click_all(&["Older", "Ben, 5a one: 2"]);
    teacher.expect("Same person");
}

#[test]
fn the_chosen_class_stays_apart_from_later_challenges_of_another() {
    let mut teacher = Rig::after(&[]);
    make(&mut teacher, "5a one");
    teacher.click_all(&["Challenges", "All results", "Choose challenges"]);
    teacher.fill("Find by title, such as a class", "5a");
    teacher.click("Show only these");
    let mut teacher = teacher.reloaded();
    let results = [(0, "5b one"), (1, "5a two")]
        .map(|(week, title)| result(&make(&mut teacher, title), "Ann", 1, week));
    teacher.click_all(&["Challenges", "All results"]);
    teacher.send(Event::Paste(results.join("\n")));
    teacher.wait(10);
    teacher.expect("1 challenge is hidden");
    assert!(
        !teacher.names().iter().any(|name| name.starts_with("Handed in") && name.contains("5b"))
    );
    teacher.expect("Handed in, 5a one: 0 of 1, 5a two: 1 of 1");
}

#[test]
fn a_long_paste_is_read_at_once_and_a_file_of_text_is_taken_like_one() {
    let [ann, ben] = ["Ann", "Ben"].map(|name| copied(pupil(&set_code(), name, 1)));
    let mut teacher = ranking();
    teacher.click("Paste results");
    teacher
        .fill("Paste any text with results, such as a whole chat", &("hello\n".repeat(900) + &ann));
    teacher.wait(10);
    teacher.click("Add results");
    teacher.expect("1 new");

    let form =
        format!("\"Name\",\"Result\"\n\"Ben\",\"{ben}\"\n\"Cy\",\"Afterglow · Simon\n3 flashes\"");
    let files = [("form.csv", form.into_bytes()), ("scan.pdf", b"%PDF-1.4\n\xff\xfe".to_vec())];
    teacher.fake.world().files_to_import =
        files.map(|(name, bytes)| (name.to_owned(), bytes)).into();
    teacher.more("Import results");
    teacher.wait(10);
    for line in [
        "2 refused · 1 new",
        "scan.pdf: This kind of file can’t be read.",
        "form.csv: Line 3: From Cy. This is a shared score",
    ] {
        teacher.expect(line);
    }
    teacher.click("Show on projector");
    assert_eq!(teacher.controls().len(), 1);
    teacher.expect("1 Ben, 2 flashes");
}

#[test]
fn a_friend_is_told_who_won() {
    let mut ann = Rig::after(&[]);
    ann.add_player("Ann");
    ann.click_all(&["Simon", "4 squares"]);
    ann.play_simon(2);
    ann.click("Share");
    for (rounds, headline) in [(3, "You beat Ann"), (2, "It’s a draw"), (1, "Ann wins this one")]
    {
        let mut friend = Rig::after(&[]);
        friend.send(Event::Link(ann.clipboard.clone()));
        friend.reload();
        friend.expect("Afterglow is a memory game. Ann got 3 flashes. Can you beat it?");
        friend.choose(&["Slow"]);
        friend.play_simon(rounds);
        friend.reload();
        assert!(
            friend.shows(headline) && friend.shows("at an easier pace"),
            "{:?}",
            friend.names()
        );
        assert_eq!(friend.bright(), ["Share"]);
        friend.click_all(&["Share", "Play again"]);
        friend.expect("This try is practice");

        ann.send(Event::Link(friend.clipboard.clone()));
        ann.wait(10);
        assert!(
            ann.shows("Your friend") && ann.shows("3 flashes") && ann.shows("at an easier pace")
        );
    }
}

#[test]
fn a_participant_is_not_asked_for_a_name() {
    let mut rig = Rig::after(&[]);
    for id in ["P-17", "P-18", "P-17"] {
        rig.send(Event::Link(format!("{}?id={id}&title=Week%201", set_code())));
        rig.wait(10);
        rig.expect(&format!("Playing as {id}"));
        rig.expect("Week 1 · Simon");
        rig.play_simon(1);
    }
    assert_eq!(rig.fake.world().players.len(), 2);
}

#[test]
fn paper_has_every_row_and_column() {
    let (mut teacher, mut link) = (Rig::after(&[]), String::new());
    for week in 0..7 {
        link = make(&mut teacher, &format!("Week {week}"));
    }
    let chat = String::from_iter((0..45).map(|n| result(&link, &format!("Pupil {n}"), 0, 0)));
    teacher.send(Event::Link("/results".into()));
    teacher.send(Event::Paste(chat));
    teacher.session.surroundings_mut().is_printing = true;
    teacher.look();
    let count =
        |rig: &Rig, text| rig.controls().iter().filter(|(name, _)| name.contains(text)).count();
    assert_eq!([count(&teacher, "Week 0: "), count(&teacher, "Week 6: ")], [45, 45]);
    teacher.send(Event::Link(format!("/ranking/{}", &link[..17])));
    assert_eq!(count(&teacher, ". Pupil "), 45);
}
