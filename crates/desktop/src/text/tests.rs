//! Order and line breaks, which need no glyphs: a missing one has a width too.

use super::*;
use afterglow_page::isolation::{isolated, plain};

/// Each line's characters from left to right.
fn lines(text: &str, width: f32) -> Vec<String> {
    let layout =
        Typesetter::default().lay_out(&Setting { width, ..Setting::line(text, 20.0, true) });
    let lines = layout.lines().map(|line| {
        let clusters = line.runs().flat_map(|run| run.visual_clusters());
        plain(String::from_iter(clusters.map(|cluster| &text[cluster.text_range()])).trim())
    });
    lines.collect()
}

/// Capitals stand for Hebrew letters and `#$%` for Arabic ones, so that the cases can be read in
/// any editor. What is in braces is a name in one of our sentences.
#[test]
fn text_is_in_the_order_of_its_script() {
    let real = |text: &str| {
        String::from_iter(text.chars().map(|character| match character {
            'A'..='Z' => char::from_u32(0x05d0 + character as u32 - 'A' as u32).unwrap(),
            '#'..='%' => char::from_u32(0x062a + character as u32 - '#' as u32).unwrap(),
            other => other,
        }))
    };
    for (written, shown) in [
        ("ABC DE.", ".ED CBA"),
        ("AB, CDE", "EDC ,BA"),
        ("#$% 12 #$!", "!$# 12 %$#"),
        ("playing as {ABC DE}.", "playing as ED CBA."),
        ("{ABC} 5 games", "CBA 5 games"),
        ("1. {ABC!}, {#$%} · 12", "1. !CBA, %$# · 12"),
    ] {
        let written = real(written);
        let parts = written.split(['{', '}']).zip([false, true].into_iter().cycle());
        let parts = parts.map(|(part, is_name)| if is_name { isolated(part) } else { part.into() });
        assert_eq!(lines(&String::from_iter(parts), f32::INFINITY), [real(shown)]);
    }
}

#[test]
fn lines_end_where_each_script_lets_them() {
    for expected in [
        &["le petit", "chien"][..],
        &["grand-", "mère"],
        &["ฉันชอบกิน", "ข้าวผัด"],
        &["今日はいい天気", "で、す"],
    ] {
        let text = expected.join(if expected[0].contains(' ') { " " } else { "" });
        // There is room for one more letter on the first line.
        let first = Typesetter::default().text_width(expected[0]);
        let letter = Typesetter::default().text_width("で");
        assert_eq!(lines(&text, 20.0 * (first + 1.2 * letter)), expected);
    }
}

#[test]
fn only_a_word_that_is_wider_than_a_line_is_split() {
    let set = |text, width| {
        Typesetter::default().set(Setting { width, ..Setting::line(text, 20.0, true) })
    };
    let (whole, split) = (set("Donaudampfer ahoi", 160.0), set("Donaudampfer", 100.0));
    assert_eq!((whole.lines, whole.splits_a_word), (2, false));
    assert_eq!((split.lines, split.splits_a_word), (2, true));
    assert_eq!(split.longest_word, set("Donaudampfer", 160.0).rect.width());
    assert_eq!(set("👩🏽‍🚒", 1.0).lines, 1);
}

#[test]
fn a_text_is_cut_short_after_its_last_line() {
    let setting =
        Setting { width: 100.0, most_lines: 1, ..Setting::line("Maria Fernanda", 20.0, true) };
    let cut = Typesetter::default().set(setting);
    assert!(
        cut.is_elided && cut.lines == 1 && (85.0..=100.0).contains(&cut.rect.width()),
        "{cut:?}"
    );
}
