//! Bars, meters and scores.

use super::Layout;
use super::text::Words;
use crate::show::block::{Block, Ground, Look, Meaning};
use crate::text::{Setting, Typesetter};
use afterglow_page::theme::{Colour, GAP, Rgb};
use afterglow_page::{Meter, Score, TextStyle};
use egui::accesskit::Role;
use egui::{Align, Vec2, vec2};

const BAR_HEIGHT: f32 = 10.0;
/// The share of a meter's width that its label gets, up to `WIDEST_LABEL`. The shares are fixed, so
/// that bars line up under each other.
const LABEL_SHARE: f32 = 0.38;
const WIDEST_LABEL: f32 = 170.0;
const FIGURE_SHARE: f32 = 0.3;
const WIDEST_FIGURE: f32 = 110.0;

/// A bar with round ends.
pub fn bar(width: f32, colour: Rgb) -> Block<'static> {
    if width <= 0.0 {
        return Block::new(Vec2::ZERO);
    }
    let ground = Ground::plain(colour, BAR_HEIGHT / 2.0);
    Block::looking(vec2(width.max(BAR_HEIGHT), BAR_HEIGHT), Look::Ground(ground))
}

impl Layout<'_> {
    pub(super) fn meter(self, meter: &Meter, width: f32) -> Block<'_> {
        // The bar gives way before a word is split.
        let word = |word| self.width_of(Words::new(word, TextStyle::Body, self.palette.text));
        let longest = meter.label.split(' ').map(word).fold(0.0, f32::max) + GAP;
        let usual = (width * LABEL_SHARE).min(WIDEST_LABEL * self.scale);
        let label_width = usual.max(longest.min(width * 0.6));
        let figure_width = (width * FIGURE_SHARE).min(WIDEST_FIGURE * self.scale);
        let label = Words::new(&meter.label, TextStyle::Body, self.palette.text);
        let label = self.words(label, label_width - GAP);
        let figure = Words::new(&meter.figure, TextStyle::Body, self.palette.quiet);
        let figure = self.words(figure.aligned(Align::Max), figure_width - GAP);
        let mut track = bar(width - label_width - figure_width, self.palette.raised);
        track.add(0.0, 0.0, bar(track.width() * meter.share.clamp(0.0, 1.0), self.palette.accent));

        let mut block = Block::new(vec2(width, label.height().max(figure.height())));
        block.add_midway(0.0, label);
        block.add_midway(label_width, track);
        block.add_midway(width - figure.width(), figure);
        block.meaning(Meaning::read(&meter.id, Role::Image, meter.name()))
    }

    pub(super) fn score(self, score: &Score, width: f32) -> Block<'_> {
        let colour = self.palette.rgb(Colour::Tone(score.tone));
        let set = |size: f32| {
            Typesetter::of(self.ctx).lock().set(Setting::line(&score.words, size.floor(), true))
        };
        let shrink = (width / set(score.size).rect.width()).min(1.0);
        let size = vec2(width, score.size);
        let mut block = Block::looking(size, Look::Celebration(score));
        let look = Look::Text { text: set(score.size * shrink), align: Align::Center, colour };
        block.add(0.0, 0.0, Block::looking(size, look));
        block.meaning(Meaning::read(&score.id, Role::Label, &score.words))
    }
}
