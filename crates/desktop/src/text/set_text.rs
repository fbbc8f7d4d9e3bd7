//! A text once it is set: glyphs in their places.

use egui::{Rect, pos2};
use parley::{BreakReason, Cluster, FontData, Glyph, Layout};

/// A text that is ready to be painted. Lengths are in points.
#[derive(Debug)]
pub struct SetText {
    /// What the text says.
    pub words: String,
    /// The rectangle around the text's lines, in the coordinates of its glyphs.
    pub rect: Rect,
    /// The text's glyphs.
    pub runs: Vec<GlyphRun>,
    /// How many lines the text has.
    pub lines: usize,
    /// The width of the longest stretch within which no line may end.
    pub longest_word: f32,
    /// Whether a line ends within a word, since that is wider than a line.
    pub splits_a_word: bool,
    /// Whether the text was cut short, and ends in an ellipsis.
    pub is_elided: bool,
}

/// Glyphs of one font.
#[derive(Debug)]
pub struct GlyphRun {
    pub font: FontData,
    pub size: f32,
    /// Where the font stands on each of its axes, if it is a variable one.
    pub variation: Vec<i16>,
    /// Whether the glyphs must be thickened, since their family has no bold.
    pub needs_thickening: bool,
    /// The glyphs from left to right, each at its place on the baseline.
    pub glyphs: Vec<Glyph>,
}

impl SetText {
    /// Takes the glyphs from the layout of these words.
    pub fn of(words: &str, layout: &Layout<()>) -> Self {
        let (mut rect, mut runs) = (Rect::NOTHING, Vec::new());
        for line in layout.lines() {
            let metrics = line.metrics();
            // The spaces at the end of a line hang out of it.
            let left = metrics.offset + if layout.is_rtl() { metrics.hanging_advance } else { 0.0 };
            rect.extend_with(pos2(left, 0.0));
            rect.extend_with(pos2(
                left + metrics.advance - metrics.hanging_advance,
                layout.height(),
            ));
            let mut pen = metrics.offset;
            for run in line.runs() {
                let mut glyphs = Vec::new();
                for cluster in run.visual_clusters() {
                    for glyph in cluster.glyphs() {
                        let (x, y) = (pen + glyph.x, metrics.baseline + glyph.y);
                        glyphs.extend(has_ink(words, &cluster).then_some(Glyph { x, y, ..glyph }));
                        pen += glyph.advance;
                    }
                }
                runs.push(GlyphRun {
                    font: run.font().clone(),
                    size: run.font_size(),
                    variation: run.normalized_coords().iter().map(|it| it.to_bits()).collect(),
                    needs_thickening: run.synthesis().embolden(),
                    glyphs,
                });
            }
        }
        Self {
            words: words.to_owned(),
            rect: if rect.is_finite() { rect } else { Rect::ZERO },
            runs,
            lines: layout.len(),
            longest_word: layout.calculate_content_widths().min,
            splits_a_word: layout.lines().any(|line| line.break_reason() == BreakReason::Emergency),
            is_elided: false,
        }
    }
}

/// Whether this cluster of these words is drawn. Fonts have no glyph for a tab, which is a gap.
pub fn has_ink(words: &str, cluster: &Cluster<()>) -> bool {
    !words[cluster.text_range()].starts_with(char::is_control)
}
