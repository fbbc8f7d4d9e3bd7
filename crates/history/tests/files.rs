//! Exports as they are written, and as they come back.

use afterglow_history::export::{Exporter, Format};
use afterglow_history::import::{MAX_LINE_BYTES, Reader};
use afterglow_history::{
    Cause, Entry, LineFault, Player, Record, Separator, SettingFields, sample,
};
use afterglow_rules::games::simon::SIMON;
use afterglow_rules::{Flag, Kind, Offer, Role, Setting, Setup, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn write(format: Format, games: &[Record]) -> String {
    let exporter = Exporter::new(format, games.iter().map(|game| game.player.clone()).collect());
    let mut bytes = exporter.header();
    games.iter().for_each(|game| bytes.extend(exporter.game(&game.entry().body, false).unwrap()));
    String::from_utf8(bytes).unwrap()
}

fn clean(format: Format) -> String {
    write(format, &sample::games(1, 4).collect::<Vec<_>>())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Entry>, Cause> {
    Reader::new(bytes.as_ref()).map(|read| Ok(read?.game().unwrap().clone())).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_games() {
    let text = clean(Format::JsonLines);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for variant in [
        windows.into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "  \n\n \t\n\u{feff}").into_bytes(),
        text.trim_end().as_bytes().to_vec(),
    ] {
        assert_eq!(read(variant), Ok(sample::games(1, 4).map(|game| game.entry()).collect()));
    }
}

#[test]
fn games_may_be_indented_or_in_an_array_but_a_cut_one_is_refused() {
    let games: Vec<serde_json::Value> =
        clean(Format::JsonLines).lines().map(|line| line.parse().unwrap()).collect();
    let indented = serde_json::to_string_pretty(&games).unwrap();
    let without_array: String = games.iter().map(|game| format!("{game:#}\n")).collect();
    for text in [&indented, &without_array, &serde_json::to_string(&games).unwrap()] {
        assert_eq!(read(text), read(clean(Format::JsonLines)));
        for cut in [text.trim_end().len() - 1, text.len() - 50] {
            assert!(matches!(read(&text[..cut]), Err(Cause::Line(_, LineFault::CutOff))));
        }
    }
    let spoiled = indented.replacen("\"score\": ", "\"score\": 1", 1);
    assert_eq!(read(spoiled), Err(Cause::Line(2, LineFault::Unsupported("score"))));
}

#[test]
fn each_fault_is_named_with_its_line() {
    let text = clean(Format::JsonLines);
    let line = text.lines().next().unwrap();
    let check = |faulty: &str, fault| {
        assert_eq!(read(format!("{line}\r\n\r\n{faulty}\r\n{line}")), Err(Cause::Line(3, fault)));
    };
    check(&line[..line.len() / 2], LineFault::CutOff);
    check(&line.replace("\"format\":2", "\"format\":3,\"more\":0"), LineFault::Newer);
    check(&line.replace("\"rules\":1", "\"rules\":2"), LineFault::Newer);
    check(&line.replace("\"score\":", "\"score\":1"), LineFault::Unsupported("score"));
    check(&line.replace("\"dealt\":[\"", "\"dealt\":[\"1"), LineFault::Unsupported("dealt"));
    check(&line.replace("0 start", "99999999 start"), LineFault::Field("inputs"));
    check(&line.replace("\"started_ms\":", "\"started_ms\":999"), LineFault::Field("started_ms"));
    check(&line.replace("\"name\":\"", "\"name\":\"\\u001b"), LineFault::Field("player"));
    check(&"x".repeat(MAX_LINE_BYTES + 1), LineFault::TooLong);
    check(&clean(Format::Csv(Separator::Comma)), LineFault::Csv);
    assert_eq!(read(b"{\"name\":\"Zo\xeb\"}"), Err(Cause::Line(1, LineFault::Encoding)));
}

#[test]
fn csv_has_a_row_per_round_and_no_name_becomes_a_formula() {
    let game = sample::games(1, 1).next().unwrap();
    for (name, cell) in [
        ("Zoë, \"Z\"", "Zoë, \"Z\""),
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("a;-2+3;b", "a;'-2+3;b"),
    ] {
        let player = Player { name: name.to_owned(), ..game.player.clone() };
        let text = write(Format::Csv(Separator::Comma), &[Record { player, ..game.clone() }]);
        assert!(text.starts_with("\u{feff}game_id,player,") && text.ends_with("\r\n"));
        let rows: Vec<_> =
            csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect();
        let line: serde_json::Value = serde_json::from_str(&game.entry().body).unwrap();
        assert_eq!(rows.len(), line["dealt"].as_array().unwrap().len());
        assert!(rows.iter().all(|row| &row[1] == cell));
        assert_eq!((&rows[0][19], &rows[rows.len() - 1][19]), ("true", "false"));
    }
}

#[test]
fn a_setting_that_is_missing_wrong_or_unknown_is_named() {
    let line = include_str!("fixtures/history-v1.jsonl").lines().next().unwrap();
    let fault = |new: &str| match read(line.replace("\"squares\":5,", new)) {
        Err(Cause::Line(1, fault)) => fault,
        other => panic!("{other:?}"),
    };
    assert_eq!(fault(""), LineFault::Field("squares"));
    assert_eq!(fault("\"squares\":9,"), LineFault::Field("squares"));
    for (new, reason) in [
        ("\"squares\":\"5\",", "invalid type"),
        ("\"squares\":5,\"squares\":5,", "duplicate field `squares`"),
        ("\"squares\":5,\"colour\":5,", "unknown field `colour`"),
        ("\"squares\":5,\"settings\":5,", "unknown field `settings`"),
    ] {
        assert!(
            matches!(fault(new), LineFault::NotAGame(text) if text.starts_with(reason)),
            "{new}"
        );
    }
}

#[test]
fn a_later_setting_is_written_only_where_it_is_not_the_default() {
    static WITH_START: Kind = Kind {
        settings: &[Setting {
            key: "start",
            values: &[Value::Number(2), Value::Number(5)],
            offer: Offer::All,
            default: Value::Number(2),
            role: Role::Remembered,
            added_later: true,
            flag: Flag { name: "start", placeholder: "N", help: "", advice: "" },
        }],
        ..SIMON
    };
    let usual = Setup::new(&WITH_START);
    let other = usual.with("start", Value::Number(5)).unwrap();
    for (setup, json, header_end) in
        [(usual, "{}", ",slips\r\n"), (other, "{\"start\":5}", ",slips,start\r\n")]
    {
        assert_eq!(serde_json::to_string(&SettingFields::of(setup)).unwrap(), json);
        let mut exporter = Exporter::new(Format::Csv(Separator::Comma), Vec::new());
        exporter.add_columns_for(setup);
        assert!(exporter.header().ends_with(header_end.as_bytes()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_give_no_game(bytes: Vec<u8>) {
        prop_assert!(read(bytes).unwrap_or_default().is_empty());
    }

    #[test]
    fn a_spoiled_export_is_refused_or_still_sound(edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), b'0'..=b'9']), 1..4)) {
        let mut bytes = clean(Format::JsonLines).into_bytes();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        for entry in read(bytes).unwrap_or_default() {
            prop_assert_eq!(Record::from_body(&entry.body).unwrap().entry().summary, entry.summary);
        }
    }
}
