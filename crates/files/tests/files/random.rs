//! Seeded random input. No reader may panic, and what one gives must be in shape.

use super::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Pieces that mean something to one of the readers.
const PIECES: &[&str] = &[
    "<",
    ">",
    "</",
    "/>",
    "&",
    "&#",
    ";",
    "'",
    "\"",
    "\n",
    "\r",
    "\t",
    "\0",
    "é",
    "-",
    "--",
    "=",
    ":",
    "0",
    "9999999999",
    "-1",
    "1e999",
    "A",
    "XFD",
    "<!--",
    "[sound:",
    "]",
    "#html:",
    "PK\x03\x04",
];

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    prop::collection::vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..4)
}

fn edited(bytes: impl Into<Vec<u8>>, edits: &[(Index, usize, &str)]) -> Vec<u8> {
    let mut bytes = bytes.into();
    for (place, removed, added) in edits {
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + removed), added.bytes());
    }
    bytes
}

fn check(bytes: &[u8]) {
    if let Ok(Content::Table(rows)) = list(bytes) {
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    }
    assert!(members(bytes).iter().all(|member| member.starts_with("in")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_are_one_text_or_one_refusal(bytes: Vec<u8>) {
        check(&bytes);
        prop_assert_eq!(members(&bytes).len(), 1);
    }

    #[test]
    fn spoiled_files_are_read_or_refused(edits in edits()) {
        let forwarded = mail(&[("Content-Transfer-Encoding: quoted-printable", "Zo=C3=AB=\r\n")]);
        for bytes in [
            include_bytes!("../fixtures/anki-html.txt").to_vec(),
            include_bytes!("../fixtures/heading.xlsx").to_vec(),
            zip(&[("a.txt", b"Hello"), ("b.zip", &zip(&[("c.html", b"<p>Hello")]))]),
            mail(&[("Content-Type: text/html", "<p>a"), ("Content-Type: message/rfc822", &forwarded)]).into(),
        ] {
            check(&edited(bytes, &edits));
        }
    }

    #[test]
    fn spoiled_sheets_are_read_or_refused(edits in edits()) {
        let spoiled = |xml: &str| String::from_utf8_lossy(&edited(xml, &edits)).into_owned();
        let row = "<row r='2'><c r='B2' s='1'><v>46418</v></c><c t='s'><v>0</v></c><c s='3'><v>0.5</v></c></row>";
        check(&xlsx(&[&spoiled(row)], "<si><t>a</t></si>"));
        check(&ods(&spoiled(&(ods_row(2, 2, "office:value='7'>") + &ods_row(3, 1, "office:time-value='PT1H'>")))));
    }

    #[test]
    fn data_survives_any_markup_around_it(before in prop::collection::vec(select(&PIECES[..12]), 0..9), after in prop::collection::vec(select(&PIECES[..12]), 0..9)) {
        let data = "Z".repeat(60);
        let text = format!("é{}{data}{}", before.concat(), after.concat());
        prop_assert!(members(&text)[0].contains(&data), "{:?}", members(&text));
    }
}
