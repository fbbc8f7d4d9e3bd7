//! Puts right-to-left text in its reading order.
//!
//! egui shapes each Arabic or Hebrew word well, but sets the words from left to right. We move the
//! glyphs of each finished row, so wrapping stays right and screen readers get the text as written.

use egui::Galley;
use egui::emath::GuiRounding;
use egui::epaint::text::{Glyph, Row};
use std::sync::Arc;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Signs that face the other way in right-to-left text.
const MIRRORED: &str = "()[]{}<>«»‹›";
/// Before a space, these end a name within one of our sentences, as in "NAME: 5 games".
const SEPARATORS: &str = "·:,";

/// One place in a row, counted from the left.
struct Place {
    /// Which of the given characters stands there.
    index: usize,
    is_mirrored: bool,
}

/// Reorders every row that needs it. Other text is left alone, and is not copied.
pub fn reorder(galley: &mut Arc<Galley>) {
    if !galley.text().chars().any(is_of_right_to_left_script) {
        return;
    }
    let galley = Arc::make_mut(galley);
    for placed in &mut galley.rows {
        reorder_row(Arc::make_mut(&mut placed.row), galley.pixels_per_point);
    }
}

fn reorder_row(row: &mut Row, pixels_per_point: f32) {
    // egui pads a row with glyphs that have neither width nor ink.
    let is_real = |glyph: &&Glyph| glyph.advance_width != 0.0 || !glyph.uv_rect.is_nothing();
    let mut glyphs: Vec<&Glyph> = row.glyphs.iter().filter(is_real).collect();
    while glyphs.pop_if(|glyph| glyph.chr.is_whitespace()).is_some() {}

    let mut old_lefts = Vec::new();
    let mut left = 0.0;
    for glyph in &glyphs {
        old_lefts.push(left);
        left += f64::from(glyph.advance_width);
    }
    let characters: Vec<char> = glyphs.iter().map(|glyph| glyph.chr).collect();
    let mut left = 0.0;
    for Place { index, is_mirrored } in display_order(&characters) {
        let glyph = glyphs[index];
        let shift = ((left - old_lefts[index]) as f32).round_to_pixels(pixels_per_point);
        left += f64::from(glyph.advance_width);
        if glyph.uv_rect.is_nothing() {
            continue;
        }
        let corners = &mut row.visuals.mesh.vertices[glyph.first_vertex as usize..][..4];
        let left_plus_right = corners[0].uv.x + corners[1].uv.x;
        for corner in corners {
            corner.pos.x += shift;
            if is_mirrored {
                corner.uv.x = left_plus_right - corner.uv.x;
            }
        }
    }
}

/// Orders a row by Unicode's bidirectional algorithm. `shaped` is as egui leaves it: each
/// right-to-left word is already turned round.
fn display_order(shaped: &[char]) -> Vec<Place> {
    let mut logical: Vec<usize> = (0..shaped.len()).collect();
    let is_turned = |index: &usize| is_of_right_to_left_script(shaped[*index]);
    for word in logical.chunk_by_mut(|a, b| is_turned(a) && is_turned(b)) {
        word.reverse();
    }
    let mut text: Vec<char> = logical.iter().map(|&index| shaped[index]).collect();
    for next in 1..text.len() {
        if text[next] == ' ' && SEPARATORS.contains(text[next - 1]) {
            text[next - 1] = unicode_bidi::format_chars::LRM;
        }
    }
    // All our languages run from left to right, so only a name on its own runs the other way.
    let is_only_a_name = text.iter().any(|&character| is_of_right_to_left_script(character))
        && text.iter().all(|&character| bidi_class(character) != BidiClass::L);
    let direction = if is_only_a_name { Level::rtl() } else { Level::ltr() };
    let text = String::from_iter(text);
    let levels =
        ParagraphBidiInfo::new(&text, Some(direction)).reordered_levels_per_char(0..text.len());
    let mut places = Vec::new();
    for position in ParagraphBidiInfo::reorder_visual(&levels) {
        let index = logical[position];
        let is_mirrored = levels[position].is_rtl() && MIRRORED.contains(shaped[index]);
        places.push(Place { index, is_mirrored });
    }
    places
}

/// By Unicode's blocks, since a script's own marks and digits are shaped along with its letters.
fn is_of_right_to_left_script(character: char) -> bool {
    matches!(character,
        '\u{0590}'..='\u{08ff}'
        | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}'
        | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals stand for Hebrew letters and `#$%` for Arabic digits, so that the cases can be
    /// read in any editor. `shown` is from left to right.
    fn check(written: &str, shown: &str) {
        let real = |character: char| match character {
            'A'..='Z' => char::from_u32(0x05d0 + character as u32 - 'A' as u32).unwrap(),
            '#'..='%' => char::from_u32(0x0661 + character as u32 - '#' as u32).unwrap(),
            other => other,
        };
        let mut shaped: Vec<char> = written.chars().collect();
        for word in shaped.chunk_by_mut(|&a, &b| real(a) != a && real(b) != b) {
            word.reverse();
        }
        let places = display_order(&Vec::from_iter(shaped.iter().copied().map(real)));
        let seen = places.iter().map(|place| match (shaped[place.index], place.is_mirrored) {
            ('(', true) => ')',
            (')', true) => '(',
            (character, _) => character,
        });
        assert_eq!(String::from_iter(seen), shown);
    }

    #[test]
    fn a_name_reads_from_the_right() {
        check("ABC DE", "ED CBA");
        check("ABC DE!", "!ED CBA");
        check("ABC (DE)", "(ED) CBA");
    }

    #[test]
    fn numbers_keep_their_order() {
        check("ABC 12", "12 CBA");
        check("ABC #$%", "#$% CBA");
    }

    #[test]
    fn a_sentence_around_a_name_keeps_its_order() {
        check("playing as ABC DE.", "playing as ED CBA.");
        check("ABC DE: 5 games", "ED CBA: 5 games");
        check("ABC DE · 12", "ED CBA · 12");
        check("12 (3)", "12 (3)");
        check("", "");
    }
}
