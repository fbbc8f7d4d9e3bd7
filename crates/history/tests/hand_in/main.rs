//! Results as text, and games that change hands.

mod fuzz;
mod giving;
mod reports;
mod wrapping;

use afterglow_history::hand_in::{
    self, Admission, Fault, MAX_INPUTS, MAX_RESULTS, MAX_TEXT_BYTES, Refused, TextFault,
};
use afterglow_history::{Change, Ledger, Listing, Player, Record, new_id, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::{Challenge, Input};

const CODE: &str = "856ZQ-1T876-DBWH3";

/// A game of Simon to this length by a player of their own.
fn game(number: u128, name: &str, length: usize) -> Record {
    let played = Challenge::from_code(CODE).unwrap();
    let bot = Bot::play(played, |size| size <= length);
    let mut record = sample::games(1, 1).next().unwrap();
    record.started.unix_ms = 1_800_000_000_000 + number as i64;
    Record {
        id: new_id(1000 + number),
        player: Player { id: new_id(number), name: name.to_owned(), named_ms: 1_800_000_000_000 },
        played,
        challenge: Some(played),
        inputs: bot.inputs,
        duration: bot.now,
        ..record
    }
}

fn text(record: &Record) -> String {
    hand_in::text_of(record).unwrap()
}

fn records(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for (_, entry) in hand_in::find(text).unwrap().results {
        records.push(Record { player: entry.player, ..Record::from_body(&entry.body).unwrap() });
    }
    records
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    Vec::from_iter(lines).join(line_end)
}

#[test]
fn every_kind_of_game_comes_back_as_the_real_record() {
    for record in sample::games(3, 100) {
        assert_eq!(records(&text(&record)), [record]);
    }
    let given = game(1, "Ann", 3).given_to(game(2, "Ben", 3).player, true);
    assert_eq!(records(&text(&given)), [given]);
}

#[test]
fn a_quiz_is_read_without_its_cards() {
    let [record] = &records(include_str!("../fixtures/quiz-result-v1.txt"))[..] else { panic!() };
    assert_eq!((&*record.player.name, record.replay().score()), ("Anne-Sophie Lefèvre", 21));
    assert_eq!((record.played.setup.kind().name, &record.cards), ("quiz", &None));
}

#[test]
fn version_1_is_read() {
    let found = hand_in::find(include_str!("../fixtures/results-v1.txt")).unwrap();
    let read = |(_, entry): &(usize, afterglow_history::Entry)| {
        format!("{} {} {}", entry.player.name, entry.summary.played.code(), entry.summary.score)
    };
    let expected = [format!("Zoë {CODE} 8"), format!("李明 {CODE} 3")];
    assert_eq!(Vec::from_iter(found.results.iter().map(read)), expected);
}

#[test]
fn simon_to_length_8_fits_in_1000_characters_with_a_link_and_any_name() {
    for name in ["Zoë".to_owned(), "𠮷".repeat(64)] {
        let link = format!("https://example.github.io/afterglow/#{}", text(&game(1, &name, 8)));
        assert!(link.len() <= 1000, "{}", link.len());
    }
}

#[test]
fn results_are_found_in_whatever_carried_them() {
    let games = [game(1, "Ann", 8), game(2, "Ben", 3)];
    let [ann, ben] = [text(&games[0]), text(&games[1])];
    for carried in [
        format!("[9:14] Ann: beat my 8 https://example.org/#{ann} 😀\n[9:15] Ben: {ben}ok?\n{ann}"),
        format!("\"Time\",\"Answer\"\r\n\"9:14\",\"{ann}\"\r\n\"9:15\",\"{ben}\"\r\n"),
        format!(
            "> > {}\r\nThanks\r\n> {}",
            wrapped(&ann, 70, "\r\n> > "),
            wrapped(&ben, 3, "\n> ")
        ),
        wrapped(&format!("Hello {ann} and {ben}"), 75, "=\r\n"),
        format!("{} {}", wrapped(&ann, 60, "-\n"), wrapped(&ben, 20, "\u{ad}\u{200b}")),
        format!("[{}…](#{ann}) **`{}`**", &ann[..80], ben.to_lowercase()),
        format!("{ann}{ben}"),
    ] {
        assert_eq!(records(&carried), games, "{carried}");
        assert_eq!(hand_in::find(&carried).unwrap().refused, []);
    }
}

#[test]
fn a_cut_off_result_is_named_and_harms_no_other() {
    let (ann, ben) = (text(&game(1, "Ann", 8)), game(2, "Ben", 3));
    let chat = format!("Hello\r\n{} sorry\r\n{}\r\n{}", &ann[..200], text(&ben), &ann[..7]);
    let cut_off = |line, name: &str| Refused { line, name: name.to_owned(), fault: Fault::CutOff };
    assert_eq!(hand_in::find(&chat).unwrap().refused, [cut_off(2, "Ann"), cut_off(4, "")]);
    assert_eq!(records(&chat), [ben]);
}

#[test]
fn the_limits_hold() {
    assert_eq!(hand_in::find("Hello"), Err(TextFault::NoResult));
    assert_eq!(hand_in::find(&" ".repeat(MAX_TEXT_BYTES + 1)), Err(TextFault::TooLarge));
    let mut record = game(1, "Ann", 0);
    let mut many = String::new();
    for number in 0..=MAX_RESULTS as u128 {
        assert!(number != MAX_RESULTS as u128 || records(&many).len() == MAX_RESULTS);
        record.id = new_id(number);
        many += &text(&record);
    }
    assert_eq!(hand_in::find(&many), Err(TextFault::TooMany));
    record.inputs.resize(MAX_INPUTS, (record.duration, Input::Resume));
    assert_eq!(records(&text(&record)), [record.clone()]);
    record.inputs.push((record.duration, Input::Resume));
    assert_eq!(hand_in::text_of(&record), None);
}

#[test]
fn a_text_never_touches_this_devices_players() {
    let (own, home) = (game(1, "Ann", 3), new_id(9));
    let ledger = Ledger::new(home, vec![own.player.clone()], Vec::new(), vec![own.entry().summary]);
    let admit = |record: &Record| {
        let admission = Admission::of(hand_in::find(&text(record)).unwrap(), &ledger, home);
        assert!(admission.changes.iter().all(|change| change.player() != own.player.id));
        (
            admission.changes.iter().filter_map(Change::game).count(),
            admission.tally.refused.first().map(|refused| refused.fault),
        )
    };
    let renamed = Player { name: "Rude".into(), named_ms: i64::MAX / 4, ..own.player.clone() };
    assert_eq!(admit(&Record { player: renamed.clone(), ..own.clone() }), (0, None));
    let own_player = (0, Some(Fault::OwnPlayer));
    assert_eq!(admit(&Record { player: renamed, ..game(2, "", 5) }), own_player);
    assert_eq!(admit(&game(9, "At home", 5)), own_player);
    assert_eq!(admit(&own.clone().given_to(game(2, "Thief", 5).player, false)), own_player);
    assert_eq!(admit(&Record { id: own.id, ..game(2, "Ben", 5) }), (0, Some(Fault::Differs)));
    assert_eq!(admit(&game(2, "Ben", 5)), (1, None));
}

#[test]
fn someone_new_is_listed_apart_and_can_hand_in_again_with_a_name() {
    let (mut record, mut ledger) = (game(1, "", 3), Ledger::default());
    let admit = |record: &Record, ledger: &Ledger| {
        Admission::of(hand_in::find(&text(record)).unwrap(), ledger, ledger.people().home()).changes
    };
    for change in admit(&record, &ledger) {
        ledger.apply(&change);
    }
    assert_eq!(ledger.people().listing(record.player.id), Listing::Apart);
    record.player.rename("Ann".into(), 0);
    assert_eq!(admit(&record, &ledger), [Change::Player(record.player)]);
}
