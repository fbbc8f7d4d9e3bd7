//! Sets texts, and remembers those that were set lately, since every frame asks for them again.

use super::fonts::Fonts;
use super::set_text::SetText;
use afterglow_page::TextLanguage;
use afterglow_page::theme::LINE_HEIGHT;
use egui::mutex::Mutex;
use egui::{Align, Context, Id, Rect, pos2, vec2};
use parley::{Alignment, AlignmentOptions, Layout, LayoutContext, OverflowWrap, StyleProperty};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// Texts are forgotten unless they are used again while this many bytes of others are set.
const MOST_BYTES: usize = 200_000;
/// What a text counts for beyond its own bytes.
const BYTES_OF_ANY_TEXT: usize = 40;
/// The size of font at which texts are measured.
const MEASURING_SIZE: f32 = 100.0;

/// A text, and how to set it. Its direction is that of its first letter outside isolation marks.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub text: &'a str,
    pub language: &'a TextLanguage,
    pub size: f32,
    pub is_bold: bool,
    pub line_height: f32,
    /// The width at which lines wrap, which may be infinite.
    pub width: f32,
    pub align: Align,
    /// A text that needs more lines than this is cut short with an ellipsis.
    pub most_lines: usize,
}

impl<'a> Setting<'a> {
    /// A text in the page's language that does not wrap.
    pub fn line(text: &'a str, size: f32, is_bold: bool) -> Self {
        Self {
            text,
            language: &TextLanguage::OfPage,
            size,
            is_bold,
            line_height: (size * LINE_HEIGHT).round(),
            width: f32::INFINITY,
            align: Align::Min,
            most_lines: usize::MAX,
        }
    }

    fn key(&self) -> Key {
        let lengths = [self.size, self.line_height, self.width].map(f32::to_bits);
        (
            self.text.to_owned(),
            self.language.clone(),
            lengths,
            self.is_bold,
            self.align,
            self.most_lines,
        )
    }
}

/// All of a [`Setting`], in a form that can be kept and hashed.
type Key = (String, TextLanguage, [u32; 3], bool, Align, usize);

/// All that is needed to set text.
#[derive(Default)]
pub struct Typesetter {
    pub fonts: Fonts,
    pub layouts: LayoutContext<()>,
    recent: HashMap<Key, Arc<SetText>>,
    bytes_of_recent: usize,
    /// What `recent` held when it was last full.
    earlier: HashMap<Key, Arc<SetText>>,
}

impl Typesetter {
    /// The typesetter of a window, which the shell and the platform share through its context.
    pub fn of(ctx: &Context) -> Arc<Mutex<Self>> {
        let id = Id::unique("typesetter");
        ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(id)))
    }

    pub fn set(&mut self, setting: Setting) -> Arc<SetText> {
        let key = setting.key();
        if let Some(known) = self.recent.get(&key) {
            return Arc::clone(known);
        }
        let text = self.earlier.remove(&key).unwrap_or_else(|| Arc::new(self.set_anew(setting)));
        if self.bytes_of_recent > MOST_BYTES {
            self.earlier = std::mem::take(&mut self.recent);
            self.bytes_of_recent = 0;
        }
        self.bytes_of_recent += setting.text.len() + BYTES_OF_ANY_TEXT;
        self.recent.insert(key, Arc::clone(&text));
        text
    }

    /// How wide a line is in bold, in units of the font's size.
    pub fn text_width(&mut self, text: &str) -> f32 {
        self.set(Setting::line(text, MEASURING_SIZE, true)).rect.width() / MEASURING_SIZE
    }

    /// How many lines a text takes in bold, and how wide its longest word is. Widths are in units
    /// of the font's size.
    pub fn wrap_text(&mut self, text: &str, language: Option<&str>, width: f32) -> (usize, f32) {
        let (language, width) = (&TextLanguage::own(language), width * MEASURING_SIZE);
        let set =
            self.set(Setting { language, width, ..Setting::line(text, MEASURING_SIZE, true) });
        (set.lines, set.longest_word / MEASURING_SIZE)
    }

    /// The stretch of baseline under each letter that lies within these bytes of a text.
    pub fn baselines(&mut self, setting: Setting, bytes: &[Range<usize>]) -> Vec<Rect> {
        let mut stretches = Vec::new();
        for line in self.lay_out(&setting).lines() {
            let mut pen = pos2(line.metrics().offset, line.metrics().baseline);
            for cluster in line.runs().flat_map(|run| Vec::from_iter(run.visual_clusters())) {
                if bytes.iter().any(|range| range.contains(&cluster.text_range().start)) {
                    stretches.push(Rect::from_min_size(pen, vec2(cluster.advance(), 0.0)));
                }
                pen.x += cluster.advance();
            }
        }
        stretches
    }

    fn set_anew(&mut self, setting: Setting) -> SetText {
        let layout = self.lay_out(&setting);
        if layout.len() <= setting.most_lines.max(1) {
            return SetText::of(setting.text, &layout);
        }
        let cut_at = |end: usize| format!("{}…", setting.text[..end].trim_end());
        let clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
        let mut ends = Vec::from_iter(clusters.map(|cluster| cluster.text_range().start));
        ends.sort_unstable();
        let fitting = ends.partition_point(|&end| {
            self.lay_out(&Setting { text: &cut_at(end), ..setting }).len() <= setting.most_lines
        });
        let text = &cut_at(ends[..fitting].last().copied().unwrap_or(0));
        let layout = self.lay_out(&Setting { text, ..setting });
        SetText { is_elided: true, ..SetText::of(setting.text, &layout) }
    }

    pub(super) fn lay_out(&mut self, setting: &Setting) -> Layout<()> {
        let &Setting { text, language, size, is_bold, line_height, width, align, .. } = setting;
        let styles = self.fonts.styles(text, language, size, is_bold, line_height);
        let mut builder = self.layouts.ranged_builder(&mut self.fonts.context, text, 1.0, false);
        for style in styles {
            builder.push_default(style);
        }
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        let mut layout = builder.build(text);
        let alignment = match align {
            Align::Min => Alignment::Left,
            Align::Center => Alignment::Center,
            Align::Max => Alignment::Right,
        };
        layout.set_alignment(alignment, AlignmentOptions::default());
        layout.break_all_lines(width.is_finite().then_some(width.max(1.0)));
        if self.fonts.add_any_needed_by(text, &layout) { self.lay_out(setting) } else { layout }
    }
}
