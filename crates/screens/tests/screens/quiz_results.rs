//! A Quiz's results, from the pupils' clipboards to the teacher's tables.

use crate::decks::{PETS, device};
use crate::learn::{answer_in, check, question};
use crate::lesson::{NAME, actions, pupil, ranking, set_code};
use crate::quiz::{pupil_at, quiz_link};
use crate::rig::Rig;
use afterglow_history::hand_in;
use afterglow_page::{Event, Part};

/// A pupil who has typed every answer, slowly, and has copied the result.
fn handing_in(number: u128, name: &str, link: &str, list: &str, missed: &[&str]) -> Rig {
    let mut pupil = pupil_at(number, link);
    pupil.fake.world().site = "https://example.org/a-schools/afterglow/#".into();
    pupil.fill(NAME, name);
    pupil.click("Start");
    while pupil.view.screen == "Questions" {
        pupil.wait(20_000);
        let answer = answer_in(&pupil, list);
        match missed.iter().position(|it| *it == question(&pupil)) {
            None => check(&mut pupil, &answer),
            Some(place) => {
                check(&mut pupil, &if place == 0 { answer + "s" } else { "no idea".into() });
                pupil.wait(3000);
                pupil.click("Next");
            }
        }
        pupil.wait(1500);
        // The store answers.
        pupil.look();
    }
    pupil.click("Copy result");
    pupil
}

/// A teacher who has pasted Ann's and Ben's results, and Ann.
fn class() -> (Rig, Rig) {
    let (mut teacher, link) = quiz_link(PETS, &["Typing"]);
    let ann = handing_in(1, "Ann", &link, PETS, &["the cat"]);
    let ben = handing_in(2, "Ben", &link, PETS, &["the cat", "the dog", "the hen"]);
    assert_eq!(actions(&teacher), ["Copy challenge", "Paste results", "More"]);
    teacher.send(Event::Paste(format!("{}\n{}", ann.clipboard, ben.clipboard)));
    teacher.wait(10);
    (teacher, ann)
}

fn saved_file(rig: &Rig) -> String {
    String::from_utf8(rig.fake.world().files.last().unwrap().1.clone()).unwrap()
}

fn bars(rig: &Rig) -> Vec<f32> {
    let parts = rig.view.page.parts();
    let lines =
        parts.iter().flat_map(|it| if let Part::Table(it) = it { &it.lines[..] } else { &[] });
    lines.flat_map(|line| &line.cells).filter_map(|cell| Some(cell.bar?.0)).collect()
}

#[test]
fn the_ranking_has_scores_out_of_the_whole_and_what_was_missed_most() {
    let (mut teacher, _) = class();
    for name in ["2 new", "Pets · Quiz · 2 handed in", "Missed most", "the cat = le chat: 2 of 2"]
    {
        teacher.expect(name);
    }
    assert_eq!(actions(&teacher), ["Paste results", "Show on projector", "More"]);
    assert_eq!(bars(&teacher), [0.8, 0.4]);
    teacher.click("2. Ben, 2 of 5");
    teacher.expect("the hen = la poule");
    teacher.send(Event::Back);
    teacher.click("Show on projector");
    teacher.expect("1 Ann, 4 of 5");

    teacher.click_all(&["Back", "More"]);
    teacher.reload();
    assert!(teacher.address().ends_with("/more") && teacher.shows("Import results"));
    teacher.send(Event::Back);
    assert!(teacher.shows("Missed most") && !teacher.shows("Import results"));
}

#[test]
fn what_was_missed_most_is_hidden_from_someone_who_has_yet_to_play() {
    let (mut teacher, ann) = class();
    teacher.more("Copy challenge");
    let (mut cy, address) =
        (pupil_at(3, &teacher.clipboard), teacher.address().replace("/more", ""));
    cy.send(Event::Link(address));
    cy.send(Event::Paste(ann.clipboard));
    cy.wait(10);
    teacher.click_all(&["Take turns here", "Ranking"]);
    for rig in [cy, teacher] {
        let names = rig.names().join("\n");
        assert!(
            rig.shows("1. Ann, 4 of 5") && !names.contains("le chat") && !names.contains("lacks"),
            "{names}"
        );
    }
}

#[test]
fn a_bar_grows_with_its_figure_where_fewer_is_better_too() {
    let mut teacher = Rig::after(&[]);
    let is_pairs = |it: &afterglow_history::Record| it.played.setup.kind().name == "pairs";
    let mut record = afterglow_history::sample::games(3, 200).find(is_pairs).unwrap();
    (record.challenge, record.practice) = (Some(record.played), false);
    teacher.send(Event::Link(format!("/ranking/{}", record.played.code())));
    for number in [1, 2] {
        let bot = afterglow_rules::bot::Bot::play(record.played, |size| number == 1 || size < 3);
        (record.inputs, record.duration) = (bot.inputs, bot.now);
        record.id = afterglow_history::new_id(number);
        record.player.id = afterglow_history::new_id(10 + number);
        teacher.send(Event::Paste(hand_in::text_of(&record).unwrap()));
        teacher.wait(10);
    }
    let turns =
        Vec::from_iter(teacher.session.app().history.games().iter().map(|it| it.score as f32));
    let (fewer, more) = (turns[0].min(turns[1]), turns[0].max(turns[1]));
    assert!(fewer < more);
    assert_eq!(bars(&teacher), [fewer / more, 1.0]);
}

#[test]
fn every_table_gives_the_whole() {
    let (mut teacher, _) = class();
    teacher.more("Save table as CSV");
    let table = saved_file(&teacher);
    assert!(table.contains(",challenge,out_of\r\n") && table.ends_with(",5\r\n"), "{table}");
    teacher.send(Event::Link("/results".into()));
    teacher.expect("Ben, Pets: 2 of 5");
    teacher.click("Save table as CSV");
    assert!(saved_file(&teacher).contains(",handed_in,Pets out of 5 (2027-"));
    teacher.send(Event::Link("/progress/files".into()));
    teacher.click("Export every answer");
    teacher.wait(10);
    let answers = saved_file(&teacher);
    assert!(
        answers.contains(",pairs,") && answers.contains(",5,front,typing,[the dog = le chien | "),
        "{answers}"
    );
}

#[test]
fn a_result_of_25_answers_is_short_and_begins_with_a_line_to_read() {
    let list = Vec::from_iter((1..=25).map(|n| format!("word {n} = réponse{}", "e".repeat(n))));
    let list = list.join("\n");
    let (_, link) = quiz_link(&list, &["Typing"]);
    let missed = ["word 1", "word 2", "word 3", "word 4"];
    let text = handing_in(1, "Anne-Sophie Lefèvre", &link, &list, &missed).clipboard;
    assert!(text.starts_with("Pets · 21 of 25 · Anne-Sophie Lefèvre\nhttps://"), "{text}");
    assert!(text.chars().count() < 600, "{}", text.chars().count());
}

#[test]
fn no_title_or_name_in_the_line_disturbs_a_reader() {
    for (title, name, line) in [
        ("", "Ann", "Simon · 2 flashes · Ann"),
        ("Afterglow", "李明", "Afterglow – 2 flashes · 李明"),
        ("%3D1%2B1", "<b>ag1rx", "'=１+１ · 2 flashes · <b>ag１rx"),
    ] {
        let mut rig = pupil(&format!("{}?title={title}", set_code()), name, 1);
        rig.click("Copy result");
        assert_eq!(rig.clipboard.lines().next(), Some(line));
        let mut teacher = ranking();
        teacher.send(Event::Paste(rig.clipboard));
        teacher.wait(10);
        assert!(teacher.shows("1 new") && teacher.shows(&format!("1. {name}, 2 flashes")));
    }
}

#[test]
fn a_device_without_the_cards_says_so() {
    let (_, ann) = class();
    let mut other = device(9);
    other.send(Event::Paste(ann.clipboard));
    other.expect("This device lacks the quiz’s cards.");
    assert_eq!(actions(&other), ["Add to ranking"]);
    other.click("Add to ranking");
    other.expect("This device lacks the quiz’s cards.");
    other.expect("1. Ann, 4 of 5");
}

#[test]
fn a_pupil_keeps_their_cards_whatever_comes_back_and_a_backup_imports_anywhere() {
    let (mut teacher, mut ann) = class();
    teacher.send(Event::Link("/progress/files".into()));
    teacher.click("Export a backup");
    teacher.wait(10);
    let own_game = ann.fake.world().games.values().next().unwrap().clone();
    ann.send(Event::Link("/results".into()));
    ann.send(Event::Paste(ann.clipboard.clone()));
    ann.wait(10);
    assert!(ann.shows("0 new · 1 already here"), "{:?}", ann.names());
    for rig in [&mut ann, &mut device(9)] {
        rig.fake.world().files_to_import = teacher.fake.world().files.clone();
        rig.send(Event::Link("/progress/files".into()));
        rig.click("Import");
        rig.wait(10);
        assert_eq!(rig.fake.world().games.len(), 2);
        assert!(!rig.names().join(" ").contains("different"), "{:?}", rig.names());
    }
    assert_eq!(ann.fake.world().games[&own_game.summary.id].body, own_game.body);
}

#[test]
fn a_friend_is_given_the_score_out_of_the_whole() {
    let (_, mut ann) = class();
    ann.more("Share");
    assert_eq!(ann.clipboard.lines().nth(1), Some("4 of 5"));
    let friend = pupil_at(5, &ann.clipboard);
    assert!(friend.names().join(" ").contains("Ann got 4 of 5."), "{:?}", friend.names());
}
