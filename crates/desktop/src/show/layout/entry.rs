//! A panel that is one button.

use super::text::Words;
use super::{Layout, pictures};
use crate::show::block::{Block, Ground, Look, Meaning};
use afterglow_page::theme::{
    CARD_RADIUS, CLOSE_GAP, GAP, LEAST_FILLING_PICTURE, SMALL_GAP, TARGET,
};
use afterglow_page::{Arrangement, Entry, Picture, TextStyle};
use egui::{Align, Vec2, vec2};

/// The most of an entry's width that a picture beside the words may take.
const PICTURE_SHARE: f32 = 0.55;
/// An entry's own button goes to its foot if it would leave the words less than this.
const NARROWEST_WORDS: f32 = 150.0;

impl Layout<'_> {
    pub(super) fn entry(self, entry: &Entry, width: f32, least_height: f32) -> Block<'_> {
        if let (Some(picture), Arrangement::Alone) = (&entry.picture, entry.arrangement) {
            let mut block = Block::new(vec2(width, least_height));
            block.add_centred(pictures::scaled(picture, width, 1.0));
            return block.meaning(meaning(entry));
        }
        let padding = self.entry_padding(entry);
        let inside = width - 2.0 * padding.x;
        let least_inside = least_height.max(TARGET) - 2.0 * padding.y;

        // What the entry's own button takes from the end or from the foot.
        let mut taken = Vec2::ZERO;
        let mut button = None;
        if let Some(action) = &entry.action {
            let beside = self.button_width(action) + GAP;
            if inside - beside >= self.least_contents_width(entry) {
                taken.x = beside;
                button = Some(self.button(action, beside - GAP));
            } else {
                let at_foot = self.button(action, inside);
                taken.y = at_foot.height() + SMALL_GAP;
                button = Some(at_foot);
            }
        }
        let contents = self.contents(entry, inside - taken.x, least_inside - taken.y);
        let button_height = button.as_ref().map_or(0.0, Block::height);
        let inner_height = least_inside.max(button_height).max(contents.height() + taken.y);
        let size = vec2(width, inner_height + 2.0 * padding.y);

        let mut panel = Block::looking(size, Look::Ground(self.entry_ground(entry)));
        let spare = inner_height - taken.y - contents.height();
        panel.add(padding.x, padding.y + (spare / 2.0).round(), contents);
        // The button lies on the panel but is not its child, since a button can't hold another.
        let mut block = Block::new(size);
        block.add(0.0, 0.0, panel.meaning(meaning(entry)));
        match button {
            Some(button) if taken.x > 0.0 => {
                block.add_midway(width - padding.x - button.width(), button);
            }
            Some(button) => block.add(padding.x, size.y - padding.y - button_height, button),
            None => {}
        }
        block
    }

    fn entry_padding(self, entry: &Entry) -> Vec2 {
        let padding = self.padding();
        if entry.is_large {
            return Vec2::splat(padding);
        }
        // Centred words in a narrow column need all the width they can get.
        let is_centred = entry.picture.is_some() && entry.arrangement == Arrangement::Above;
        vec2(if is_centred { 2.0 * CLOSE_GAP } else { padding }, (padding * 2.0 / 3.0).round())
    }

    fn least_contents_width(self, entry: &Entry) -> f32 {
        let picture_width = entry.picture.as_ref().map_or(0.0, |picture| picture.size.width);
        NARROWEST_WORDS * self.scale + picture_width
    }

    fn entry_ground(self, entry: &Entry) -> Ground {
        let palette = self.palette;
        let fill = if self.is_on_card { palette.raised } else { palette.panel };
        let mut ground = Ground::plain(fill, CARD_RADIUS);
        ground.hovered = if self.is_on_card { palette.hovered } else { palette.raised };
        if entry.is_chosen == Some(true) {
            ground.outline = Some(palette.accent);
        }
        ground
    }

    /// An entry's picture and words, arranged within its padding.
    fn contents(self, entry: &Entry, width: f32, least_height: f32) -> Block<'_> {
        let Some(picture) = &entry.picture else {
            return self.stacked_words(entry, width, Align::Min);
        };
        if entry.arrangement == Arrangement::Across {
            let mut block = self.title_with_note_at_end(entry, width);
            block.add_below(2.0 * CLOSE_GAP, pictures::scaled(picture, width, 1.0));
            block.add_below(2.0 * CLOSE_GAP, self.words(self.detail(entry), width));
            return block;
        }
        if entry.arrangement == Arrangement::Above {
            return self.picture_above(entry, picture, width, least_height);
        }
        let picture = self.entry_picture(picture, width * PICTURE_SHARE, least_height);
        let score = Words::new(&entry.score, TextStyle::Heading, self.palette.accent);
        let score_width = if entry.score.is_empty() { 0.0 } else { GAP + self.width_of(score) };
        let words =
            self.stacked_words(entry, width - picture.width() - GAP - score_width, Align::Min);
        let mut block = Block::new(vec2(width, picture.height().max(words.height())));
        if entry.arrangement == Arrangement::Before {
            block.add_midway(0.0, picture);
            block.add_midway(width - score_width - words.width(), words);
            block.add_midway(
                width - score_width,
                self.words(score.aligned(Align::Max), score_width),
            );
        } else {
            block.add_midway(0.0, words);
            block.add_midway(width - picture.width(), picture);
        }
        block
    }

    /// An entry's picture above its words. Spare height goes under the words, so that the pictures
    /// of neighbours line up.
    fn picture_above<'a>(
        self,
        entry: &Entry,
        picture: &'a Picture,
        width: f32,
        least_height: f32,
    ) -> Block<'a> {
        let (gap, words) = if entry.is_large {
            let mut words = self.title_with_note_at_end(entry, width);
            words.add_below(CLOSE_GAP, self.words(self.detail(entry), width));
            (SMALL_GAP, words)
        } else {
            (2.0 * CLOSE_GAP, self.stacked_words(entry, width, Align::Center))
        };
        let height = least_height - gap - words.height();
        let mut block = Block::new(vec2(width, if self.fills { height.max(0.0) } else { 0.0 }));
        block.add_centred(self.entry_picture(picture, width, height));
        block.add_below(gap, words);
        block.grow_to(least_height);
        block
    }

    fn entry_picture(self, picture: &Picture, width: f32, height: f32) -> Block<'_> {
        let by_height = height.max(LEAST_FILLING_PICTURE) / picture.size.height;
        pictures::scaled(picture, width, if self.fills { by_height } else { 1.0 })
    }

    fn stacked_words(self, entry: &Entry, width: f32, align: Align) -> Block<'static> {
        let lines = [self.title(entry), self.note(entry), self.detail(entry)];
        Block::column(width, CLOSE_GAP, lines.map(|words| self.words(words.aligned(align), width)))
    }

    /// An entry's title and note: on one line if they fit, and else under each other.
    fn title_with_note_at_end(self, entry: &Entry, width: f32) -> Block<'static> {
        let note_width = self.width_of(self.note(entry));
        let title_width = width - note_width - GAP;
        if self.width_of(self.title(entry)) > title_width {
            let lines = [self.title(entry), self.note(entry)];
            return Block::column(width, CLOSE_GAP, lines.map(|words| self.words(words, width)));
        }
        let mut block = Block::new(vec2(width, 0.0));
        block.add(0.0, 0.0, self.words(self.title(entry), title_width));
        block.add_midway(width - note_width, self.words(self.note(entry), note_width));
        block
    }

    fn title(self, entry: &Entry) -> Words<'_> {
        let style = if entry.is_large { TextStyle::Heading } else { TextStyle::Strong };
        let is_chosen = entry.is_chosen == Some(true);
        let colour = if is_chosen { self.palette.accent } else { self.palette.text };
        Words::new(&entry.title, style, colour).in_language(&entry.language)
    }

    fn note(self, entry: &Entry) -> Words<'_> {
        Words::new(&entry.note, TextStyle::Strong, self.palette.accent)
    }

    fn detail(self, entry: &Entry) -> Words<'_> {
        let style = if entry.is_large { TextStyle::Body } else { TextStyle::Small };
        Words::new(&entry.detail, style, self.palette.quiet)
    }
}

fn meaning(entry: &Entry) -> Meaning<'_> {
    let mut meaning = Meaning::button(&entry.id, &entry.name, entry.is_chosen);
    meaning.language = entry.language.tag().filter(|_| entry.name == entry.title);
    meaning.description = &entry.description;
    meaning
}
