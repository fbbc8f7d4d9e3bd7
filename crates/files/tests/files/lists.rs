//! Lists in texts, workbooks and Anki's exports.

use super::*;
use afterglow_files::is_anki_export;
use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

const PETS: [[&str; 2]; 3] = [["dog", "chien"], ["cat", "chat"], ["horse", "cheval"]];

#[test]
fn a_text_is_the_same_in_every_encoding() {
    for (text, legacy) in [
        ("the pupil;l'élève\r\nthe street;die Straße\r\nthe sister;la sœur", WINDOWS_1252),
        ("turtle;żółw\nbook;książka\nthanks;dziękuję", WINDOWS_1250),
        ("dog;собака\ncat;кошка", WINDOWS_1251),
        ("dog,いぬ\ncat,ねこ\nschool,学校", SHIFT_JIS),
    ] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.as_bytes().to_vec(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            legacy.encode(text).0.into_owned(),
        ] {
            assert_eq!(list(bytes), Ok(Content::Text(text.to_owned())));
        }
    }
    let from_excel = list(include_bytes!("../fixtures/excel-windows.csv")).unwrap().into_text();
    assert!(from_excel.contains("l'élève") && from_excel.contains("la sœur"));
    for text in ["<b> = bold &amp;", "a stray\0 zero"] {
        assert_eq!(list(text), Ok(Content::Text(text.into())));
    }
}

#[test]
fn other_kinds_of_file_are_refused() {
    for bytes in [&b"%PDF-1.4\n"[..], b"\x89PNG\r\n\x1a\n\0\0\0\r", &zip(&[("a.txt", b"a = b")])] {
        assert_eq!(list(bytes), Err(Refusal::OtherKind));
    }
    for text in ["\u{feff}a = b", "a = b"] {
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes = Vec::from_iter(text.chars().flat_map(|c| order(c.into())));
            assert_eq!(list(bytes), Err(Refusal::Utf32));
        }
    }
    assert_eq!(list(&include_bytes!("../fixtures/heading.xlsx")[..3000]), Err(Refusal::Damaged));
}

#[test]
fn an_anki_export_gives_its_fields_as_plain_words() {
    for export in
        [include_str!("../fixtures/anki-columns.txt"), include_str!("../fixtures/anki-html.txt")]
    {
        for line_end in ["\n", "\r\n", "\r"] {
            let saved = format!("\u{feff}{}", export.replace('\n', line_end));
            assert!(is_anki_export(&saved));
            assert_eq!(list(saved), table(&PETS));
        }
    }
    assert_eq!(
        list("#separator:Semicolon\n#html:false\n\"a;b\";<i> &lt\nalone"),
        table(&[["a;b", "<i> &lt"], ["alone", ""]])
    );
    assert_eq!(
        list("#separator:|\n<div>a</div><div>b<b>c</b></div>|<style>p {}</style>1 &lt; 2"),
        table(&[["a bc", "1 < 2"]])
    );
    assert!(!is_anki_export("#hashtag: a word\n#html:true"));
}

#[test]
fn a_workbook_gives_its_first_sheet_with_cells() {
    let Ok(Content::Table(rows)) = list(include_bytes!("../fixtures/heading.xlsx")) else {
        panic!()
    };
    assert_eq!(rows[rows.len() - 3..], PETS);
    let text = |cell: &str| format!("<row><c r='{cell}' t='s'><v>0</v></c><c r='Z9' s='1'/></row>");
    let workbook = xlsx(&["", &text("B2"), &text("A1")], "<si><t>dog</t></si>");
    assert_eq!(list(workbook), table(&[["", ""], ["", "dog"]]));
    assert_eq!(list(xlsx(&[""], "")), table::<0>(&[]));
}

#[test]
fn values_are_as_a_person_typed_them() {
    for (style, value, typed) in [
        (0, "7", "7"),
        (0, "0.30000000000000004", "0.3"),
        (0, "-1234567.25", "-1234567.25"),
        (1, "46418", "2027-01-31"),
        (2, "0.07", "7%"),
        (3, "0.39583333333333331", "09:30"),
        (4, "46418.5", "2027-01-31 12:00"),
    ] {
        let sheet = format!("<row><c s='{style}'><f>A2</f><v>{value}</v></c></row>");
        assert_eq!(list(xlsx(&[&sheet], "")), table(&[[typed]]));
    }
    for (cell, typed) in [
        ("office:value-type='string'><text:p>a<text:s/>b</text:p>", "a b"),
        ("office:value='7'>", "7"),
        ("office:date-value='2027-01-31'>", "2027-01-31"),
        ("office:date-value='2027-01-31T12:00:00'>", "2027-01-31 12:00"),
        ("office:time-value='PT09H30M00S'>", "09:30"),
    ] {
        // LibreOffice fills a formatted sheet up with empty cells.
        let rows = ods_row(1, 1, ">") + &ods_row(1, 2, cell) + &ods_row(1_048_000, 16_384, ">");
        assert_eq!(list(ods(&rows)), table(&[["", ""], [typed, typed]]));
    }
}
