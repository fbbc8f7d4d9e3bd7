//! What a file is taken for, and what its report names.

use super::*;
use afterglow_history::files::{self, Refusal};
use afterglow_history::import::{Reader, Report};
use afterglow_history::{Cause, LineFault};
use std::io::{Cursor, Read, Write};

/// The report on a file named `in`, with its results taken, and the text of its games.
pub fn report(bytes: impl AsRef<[u8]>) -> (Report, String) {
    let (mut report, games) = Report::of("in", files::open("in", Cursor::new(bytes.as_ref())));
    if let Some(search) = report.search.take() {
        report.count_results(Admission::of(search.finish(), &Ledger::default(), new_id(99)).tally);
    }
    let mut lines = String::new();
    if let Some(mut games) = games {
        games.stream.read_to_string(&mut lines).unwrap();
    }
    (report, lines)
}

/// How many results a file brings, if it refuses none.
pub fn taken(bytes: impl AsRef<[u8]>) -> Option<u64> {
    let (report, _) = report(bytes);
    report.imported.filter(|_| report.refused.is_empty()).map(|imported| imported.new)
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_file_of_a_zip_is_taken_or_named() {
    let [ann, ben] = [text(&game(1, "Ann", 3)), text(&game(2, "Ben", 8))];
    let [cy, di] = [game(3, "Cy", 2).entry().body, game(4, "Di", 2).entry().body];
    let (report, games) = report(zip(&[
        ("first.txt", &format!("Hello\r\n{}\r", &ann[..120])),
        ("cy.jsonl", &cy),
        ("again.json", &format!("{{\"format\": \"chat\", \"text\": \"{ann}\"}}")),
        ("ben.txt", &format!("Hello\n\n{}", &ben[..200])),
        ("di.jsonl", &format!("{di}\n{}", &di[..50])),
        ("photo.jpg", "\0\0\0\0"),
        ("empty.txt", ""),
    ]));
    assert_eq!((games, report.imported.unwrap().new), (cy, 1));
    let cut_off = Refused { line: 3, name: "Ben".into(), fault: Fault::CutOff };
    assert_eq!(report.refused, [("in/ben.txt".to_owned(), cut_off)]);
    assert_eq!(report.problems, [Cause::Line(2, LineFault::CutOff).at("in/di.jsonl")]);
    assert_eq!(report.without_result, ["in/photo.jpg", "in/empty.txt"]);
}

#[test]
fn the_texts_of_a_zip_share_one_limit() {
    let half = text(&game(1, "Ann", 3)) + &" ".repeat(MAX_TEXT_BYTES / 2);
    assert_eq!(report(zip(&[("a", &half), ("b", &half)])).0.fault, Some(TextFault::TooLarge));
}

#[test]
fn a_file_with_nothing_to_take_says_why() {
    for bytes in [b"Hello".to_vec(), b"a,b,c,d,e,f,g".to_vec(), zip(&[]), zip(&[("a", "Hello")])] {
        assert_eq!(report(bytes).0.fault, Some(TextFault::NoResult));
    }
    assert_eq!(report("%PDF-1.4").0.problems, [Cause::File(Refusal::OtherKind).at("in")]);
    // These are left to the import, which names the line.
    for text in ["game_id,player\n", &format!("My games\n{}", game(1, "", 2).entry().body)] {
        assert_eq!(report(text).1, text);
    }
}

#[test]
fn a_history_of_any_length_may_be_in_utf_16() {
    let entry = game(1, "", 2).entry();
    for padding in [0, MAX_TEXT_BYTES] {
        let text = format!("\u{feff}{}{}", entry.body, " ".repeat(padding));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let (_, games) = report(Vec::from_iter(text.encode_utf16().flat_map(order)));
            let read = Reader::new(games.as_bytes()).next().unwrap().unwrap();
            assert_eq!(read.game().unwrap().body, entry.body);
        }
    }
}
