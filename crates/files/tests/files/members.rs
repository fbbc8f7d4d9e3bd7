//! The texts in zips, mails, workbooks and markup.

use super::*;
use std::io::Read;

#[test]
fn every_file_of_a_zip_is_read_or_named() {
    let cell = "<row><c r='A2' t='s'><v>0</v></c></row>";
    let workbook = xlsx(&[cell, "", cell], "<si><t>a_x000D_\nb</t></si>");
    let mut bytes = zip(&[
        ("spoiled.txt", b"Here is a text that is long enough to be spoiled."),
        ("chat/", b""),
        ("chat/\x1bZoë", b"Gr\xfc\xdfe aus M\xfcnchen"),
        ("film.mp4", &[0; 60_000]),
        ("form.xlsx", &workbook),
        ("inner.zip", &zip(&[("a.json", br#"{"name": "<b>"}"#), ("b.json", b"{\"Zo\xeb\": 1}")])),
    ]);
    bytes[60] ^= 1;
    let expected = [
        "in/spoiled.txt: Damaged",
        "in/chat/Zoë: Grüße aus München",
        "in/film.mp4: OtherKind",
        "in/form.xlsx/Sheet 1: a  b",
        "in/form.xlsx/Sheet 3: a  b",
        r#"in/inner.zip/a.json: {"name": "<b>"}"#,
        "in/inner.zip/b.json: Damaged",
    ];
    assert_eq!(members(bytes), expected);
}

#[test]
fn a_file_with_a_password_is_named() {
    let mut bytes = zip(&[("a.txt", b"Hello")]);
    // The flags stand 8 bytes into the file's entry in the directory.
    let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 8] |= 1;
    assert_eq!(members(bytes), ["in/a.txt: Locked"]);
}

#[test]
fn a_mail_gives_its_body_and_its_attachments() {
    let attached = |name| format!("Content-Disposition: attachment; filename={name}");
    let mail = mail(&[
        (
            "Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64",
            "Wm/Dqw==",
        ),
        (&attached("a.txt"), "attached"),
        (&attached("b.pdf"), "%PDF-1.4"),
        ("Content-Type: message/rfc822", "Subject: Mine\r\n\r\nforwarded"),
    ]);
    let expected =
        ["in: Zoë", "in/a.txt: attached", "in/b.pdf: OtherKind", "in/3: forwarded\nMine"];
    assert_eq!(members(&mail), expected);
    let mailbox = format!("From a Sat Jan  2 09:00:00 2027\n{mail}\n").repeat(2);
    assert_eq!(members(mailbox), [expected, expected].concat());
}

#[test]
fn markup_goes_but_its_lines_and_its_links_stay() {
    assert_eq!(members("a<span\nclass=b>c&amp;d&#101;<!-- f -->g"), ["in: a\t\nc&de\tg"]);
    let data = "A".repeat(40);
    for text in [format!("a <https://b.example/#{data}> c"), format!("I <think\n{data}")] {
        assert_eq!(members(&text), [format!("in: {text}")]);
    }
}

#[test]
fn long_json_is_a_stream_of_utf_8() {
    let json = "{\"name\": \"Zoë 😀\"}\n".repeat(300_000);
    let wide = Vec::from_iter(json.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [json.as_bytes(), &wide] {
        let Opened::LongJson { mut stream, .. } = open("in", Cursor::new(saved)) else { panic!() };
        let mut read = String::new();
        stream.read_to_string(&mut read).unwrap();
        assert!(read == json);
    }
}
