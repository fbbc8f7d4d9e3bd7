//! Words: measured, wrapped, and shrunk where a word would otherwise be split.

use super::Layout;
use crate::show::block::{Block, Ground, Look, Meaning};
use crate::text::{SetText, Setting, Typesetter};
use afterglow_page::theme::{self, Colour, LINE_HEIGHT, Rgb, SIGN, SMALL_GAP};
use afterglow_page::{Picture, Text, TextLanguage, TextStyle};
use egui::accesskit::Role;
use egui::{Align, Vec2, vec2};
use std::ops::Range;
use std::sync::Arc;

type Sign = Option<Box<Picture>>;

/// Some words, and how they are set.
#[derive(Clone, Copy)]
pub struct Words<'w> {
    text: &'w str,
    language: &'w TextLanguage,
    style: TextStyle,
    colour: Rgb,
    align: Align,
    most_lines: usize,
}

impl<'w> Words<'w> {
    pub fn new(text: &'w str, style: TextStyle, colour: Rgb) -> Self {
        let language = &TextLanguage::OfPage;
        Self { text, language, style, colour, align: Align::Min, most_lines: usize::MAX }
    }

    pub fn in_language(self, language: &'w TextLanguage) -> Self {
        Self { language, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// These words, cut off with an ellipsis if they need more lines than this.
    pub fn cut_after(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }
}

impl Layout<'_> {
    /// A paragraph or a heading.
    pub(super) fn text<'a>(self, text: &'a Text, width: f32) -> Block<'a> {
        let is_heading = matches!(text.style, TextStyle::Heading | TextStyle::Title);
        let role = if is_heading { Role::Heading } else { Role::Label };
        let words = self.words_of(text);
        let meaning =
            Meaning { language: text.language.tag(), ..Meaning::read(&text.id, role, &text.words) };
        if text.sign.is_some() {
            return self.signed(&text.sign, words, width).meaning(meaning);
        }
        if !text.marked.is_empty() {
            return self.underlined(words, &text.marked, width).meaning(meaning);
        }
        let mut set = self.set_with_whole_words(words, width);
        if set.splits_a_word {
            // A link, perhaps. Since shrinking didn't help, it keeps the player's size.
            set = self.set(words, width);
        }
        block_of(set, words, width).meaning(meaning)
    }

    pub(super) fn words_of(self, text: &Text) -> Words<'_> {
        let words = Words::new(&text.words, text.style, self.palette.rgb(Colour::Tone(text.tone)));
        words.in_language(&text.language).aligned(if text.is_centred {
            Align::Center
        } else {
            Align::Min
        })
    }

    /// Words that are part of something which is named as a whole.
    pub(super) fn words(self, words: Words, width: f32) -> Block<'static> {
        block_of(self.set_with_whole_words(words, width), words, width)
    }

    /// Words after their sign, if they have one. The two then stand in the middle.
    pub(super) fn signed<'a>(self, sign: &'a Sign, words: Words, width: f32) -> Block<'a> {
        let Some(picture) = sign else { return self.words(words, width) };
        let indent = self.sign_width(sign, words.style);
        let words = self.words(words, self.width_of(words).min(width - indent));
        let left = ((width - indent - words.width()) / 2.0).round();
        let mut block = Block::new(vec2(width, 0.0));
        block.add(left + indent, 0.0, words);
        block.add_midway(
            left,
            Block::looking(Vec2::splat(indent - SMALL_GAP), Look::Picture(picture)),
        );
        block
    }

    /// What a sign adds to the width of words.
    pub(super) fn sign_width(self, sign: &Sign, style: TextStyle) -> f32 {
        sign.as_ref().map_or(0.0, |_| (self.font_size(style) * SIGN).round() + SMALL_GAP)
    }

    /// The width of words that are not wrapped.
    pub(super) fn width_of(self, words: Words) -> f32 {
        if words.text.is_empty() {
            return 0.0;
        }
        // The spare point keeps a rounding error from wrapping them after all.
        self.set(words, f32::INFINITY).rect.width().ceil() + 1.0
    }

    pub(super) fn font_size(self, style: TextStyle) -> f32 {
        theme::font_size(style, self.scale)
    }

    pub(super) fn line_height(self, style: TextStyle) -> f32 {
        (self.font_size(style) * LINE_HEIGHT).round()
    }

    /// Words with a line under each of these stretches of their bytes.
    fn underlined(self, words: Words, marked: &[Range<usize>], width: f32) -> Block<'static> {
        let mut block = block_of(self.set(words, width), words, width);
        let thickness = (self.font_size(words.style) * 0.08).round();
        for baseline in
            Typesetter::of(self.ctx).lock().baselines(self.setting(words, width), marked)
        {
            let ground = Look::Ground(Ground::plain(self.palette.accent, 0.0));
            let line = Block::looking(vec2(baseline.width(), thickness), ground);
            block.add(baseline.left(), baseline.top() + 2.0 * thickness, line);
        }
        block
    }

    fn set_with_whole_words(self, words: Words, width: f32) -> Arc<SetText> {
        let set = self.set(words, width);
        if !set.splits_a_word {
            return set;
        }
        self.shrunk_until(|layout| !layout.set(words, width).splits_a_word).set(words, width)
    }

    fn set(self, words: Words, width: f32) -> Arc<SetText> {
        Typesetter::of(self.ctx).lock().set(self.setting(words, width))
    }

    fn setting<'w>(self, words: Words<'w>, width: f32) -> Setting<'w> {
        let Words { text, language, style, align, most_lines, .. } = words;
        let line = Setting::line(text, self.font_size(style), style.is_bold());
        Setting { language, width, align, most_lines, ..line }
    }
}

/// A block that shows these words as they were set. An empty text has no height.
fn block_of(text: Arc<SetText>, words: Words, width: f32) -> Block<'static> {
    if text.words.is_empty() {
        return Block::new(vec2(width, 0.0));
    }
    let size = vec2(width, text.rect.height().round());
    Block::looking(size, Look::Text { text, align: words.align, colour: words.colour })
}
