//! Files that ask for too much. Without its guard, each would take gigabytes or the whole stack.

use super::*;
use afterglow_files::{MAX_MEMBERS, MAX_NESTING, MAX_TEXT_BYTES, MAX_UNPACKED_BYTES};

#[test]
fn a_text_has_a_limit_in_any_encoding() {
    let text = "a".repeat(MAX_TEXT_BYTES);
    assert!(list(&text).is_ok());
    assert_eq!(list(text.clone() + "a"), Err(Refusal::TextTooLarge));
    assert_eq!(members(text.repeat(3)), ["in: TextTooLarge"]);
    assert!(list(b"a\0".repeat(MAX_TEXT_BYTES)).is_ok());
}

#[test]
fn a_zip_has_limits_on_bytes_files_and_nesting() {
    let huge = [b"{\"".to_vec(), vec![b' '; MAX_UNPACKED_BYTES]].concat();
    let bytes = zip(&[("a", b"Hello"), ("b", &huge), ("c", b"Hello")]);
    assert_eq!(members(bytes), ["in/a: Hello", "in/b: TooMuchInside", "in/c: TooMuchInside"]);

    for length in [1, 2000] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for number in 0..=MAX_MEMBERS {
            zip.add_directory(format!("{number:length$}"), SimpleFileOptions::default()).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        assert_eq!(members(&bytes), ["in: TooManyMembers"]);
        assert_eq!(members(&bytes[..bytes.len() - 30]), ["in: Damaged"]);
    }

    let nested = |times| (0..times).fold(b"Hello".to_vec(), |inner, _| zip(&[("a", &inner)]));
    assert_eq!(members(nested(MAX_NESTING)), ["in/a/a/a/a: Hello"]);
    assert_eq!(members(nested(MAX_NESTING + 1)), ["in/a/a/a/a/a: TooDeep"]);
}

#[test]
fn a_small_workbook_can_not_claim_a_huge_table() {
    let corners = "<row><c r='A1'><v>1</v></c><c r='XFD1048576'><v>1</v></c></row>";
    assert_eq!(list(xlsx(&[corners], "")), Err(Refusal::TooManyCells));
    let long = "a".repeat(1_000_000);
    let shared = "<row><c t='s'><v>0</v></c></row>".repeat(10_000);
    let workbook = xlsx(&[&shared], &format!("<si><t>{long}</t></si>"));
    assert_eq!(list(workbook), Err(Refusal::TooMuchInside));
    assert_eq!(
        list(xlsx_with_styles(&[""], "", &"<xf/>".repeat(200_000))),
        Err(Refusal::TooMuchInside)
    );

    let text = |words: &str| format!("office:value-type='string'><text:p>{words}</text:p>");
    for (rows, refusal) in [
        (ods_row(6000, 16_000, "office:value='1'>"), Refusal::TooManyCells),
        (
            ods_row(1, 100, &text("a")) + &ods_row(900_000, 1, ">") + &ods_row(1, 1, &text("a")),
            Refusal::TooManyCells,
        ),
        (ods_row(100, 100, &text(&long)), Refusal::TooMuchInside),
        (ods_row(500, 500, &text("<text:s text:c='30000'/>")), Refusal::TooMuchInside),
    ] {
        assert_eq!(list(ods(&rows)), Err(refusal));
    }
    let ragged = format!("#separator:tab\n{}\n{}", "\t".repeat(10_000), "a\n".repeat(10_000));
    assert_eq!(list(ragged), Err(Refusal::TooManyCells));
}

#[test]
fn a_mail_has_limits_on_parts_and_nesting() {
    let nested = |times| {
        format!(
            "MIME-Version: 1.0\n{}Subject: a\n\nHello",
            "Content-Type: message/rfc822\n\n".repeat(times)
        )
    };
    assert_eq!(members(nested(1999)).last().unwrap(), "in/1/1/1/1/1: TooDeep");
    assert_eq!(members(nested(100_000)), ["in: TooMuchInside"]);
    let mailbox = format!("From a\nMIME-Version: 1.0\n\n{}", "From a\n\n".repeat(100_000));
    assert_eq!(members(mailbox).len(), MAX_MEMBERS + 1);
}
