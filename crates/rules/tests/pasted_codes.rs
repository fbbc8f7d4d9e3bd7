//! A code survives what is done to it on its way.

use afterglow_rules::{Challenge, CodeError};

const CODE: &str = "856ZQ-1T876-DBWH3";

#[test]
fn a_code_is_read_however_it_arrives() {
    for arrived in [
        "#856ZQ-1T876-DBWH3\u{200b}",
        "#856ZQ-1T876-DBWH3%E2%80%8B",
        "\u{202a}856ZQ\u{2011}1T876\u{ad}DBWH3\u{202c}\u{3164}",
        "856ZQ–1T876—DBWH3",
        "856ZQ%E2%80%931T876%E2%80%93DBWH3",
        "856ZQ&ndash;1T876&#8211;DBWH3&nbsp;",
        "８５６ＺＱ－１Ｔ８７６ーＤＢＷＨ３",
        "%EF%BC%98%EF%BC%956ZQ-1T876-DBWH3",
        "https://example.org/games/＃856zq 1t876 dbwh3",
        "https://example.org/games/%23856ZQ-1T876-DBWH3",
        "https://example.org/games/#856ZQ-1T876-DBWH3?utm_source=chat&ref=1",
        "https://example.org/safe?url=https%3A%2F%2Fexample.org%2F%2523856ZQ-1T876-DBWH3&data=05",
        "[Play this](https://example.org/#856ZQ-1T876-DBWH3), class!",
        "Today’s code is “856ZQ-\r\n1T876-DBWH3”. Good luck #memory",
    ] {
        let read = Challenge::from_code(arrived).map(Challenge::code);
        assert_eq!(read.as_deref(), Ok(CODE), "{arrived}");
    }
}

#[test]
fn a_damaged_code_is_still_refused_for_its_own_fault() {
    for (arrived, error) in [
        ("#856ZQ-1T876-DBWH%E2%80%8B", CodeError::Length(14)),
        ("856ZQ-1T876-DBWH33", CodeError::Length(16)),
        ("８５６ＺＱ－１Ｔ８７６－ＤＢＷＨ４", CodeError::Mistyped),
        ("856ZQ-1T876-DBWН3", CodeError::Character('Н')),
    ] {
        assert_eq!(Challenge::from_code(arrived), Err(error), "{arrived}");
    }
}
