//! A picture's marks as egui's shapes.

use crate::paint::{DecodedPhotos, PlacedPhoto, Writing};
use crate::show::style;
use crate::text::{SetText, Setting, Typesetter};
use afterglow_page::theme::{Colour, LETTERING_LINE_HEIGHT, Palette, SMALLEST_FONT};
use afterglow_page::{Anchor, Area, Label, Lettering, Mark, Outline, PhotoMark, Picture, Point};
use egui::epaint::{CircleShape, RectShape};
use egui::{Align, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use std::sync::Arc;

/// Paints a picture to fill a rectangle.
pub fn paint(painter: &Painter, palette: &Palette, picture: &Picture, rect: Rect) {
    let scale = rect.size() / vec2(picture.size.width, picture.size.height);
    if !scale.is_finite() || scale.min_elem() <= 0.0 {
        return;
    }
    let canvas = Canvas { painter, palette, origin: rect.min, scale };
    for mark in &picture.marks {
        canvas.mark(mark);
    }
}

/// Where a picture's units lie in the window.
struct Canvas<'a> {
    painter: &'a Painter,
    palette: &'a Palette,
    origin: Pos2,
    scale: Vec2,
}

impl Canvas<'_> {
    fn mark(&self, mark: &Mark) {
        match *mark {
            Mark::Rectangle { area, radius, fill, outline } => {
                let (rect, radius) = (self.rect(area), self.length(radius));
                let (fill, stroke) = (self.fill(fill), self.stroke(outline));
                self.painter.rect(rect, radius, fill, stroke, StrokeKind::Inside);
            }
            Mark::Circle { centre, radius, fill, outline } => {
                let stroke = self.stroke(outline);
                // egui draws a circle's outline outside its radius.
                let radius = self.length(radius) - stroke.width / 2.0;
                let (center, fill) = (self.point(centre), self.fill(fill));
                self.painter.add(CircleShape { center, radius, fill, stroke });
            }
            Mark::Polygon { ref corners, fill, outline } => {
                let (fill, stroke) = (self.colour(fill), self.stroke(Some(outline)));
                self.painter.add(Shape::convex_polygon(self.points(corners), fill, stroke));
            }
            Mark::Line { ref points, stroke } => {
                self.painter.line(self.points(points), self.stroke(Some(stroke)));
            }
            Mark::Halo { area, radius, reach, colour } => {
                let light =
                    RectShape::filled(self.rect(area), self.length(radius), self.colour(colour));
                self.painter.add(light.with_blur_width(2.0 * self.length(reach)));
            }
            Mark::Label(ref label) => self.label(label),
            Mark::Lettering(ref lettering) => self.lettering(lettering),
            Mark::Photo(ref photo) => self.photo(photo),
        }
    }

    /// A photo that is scrolled out of view is not decoded.
    fn photo(&self, PhotoMark { key, jpeg, area, radius }: &PhotoMark) {
        let (rect, ctx) = (self.rect(*area), self.painter.ctx());
        let height = rect.height() * ctx.pixels_per_point();
        if self.painter.clip_rect().intersects(rect)
            && let Some(pixels) = DecodedPhotos::of(ctx).pixels(*key, jpeg, height)
        {
            let own = vec2(pixels.0.width().into(), pixels.0.height().into());
            let covering = own * (vec2(area.width, area.height) / own).max_elem();
            let whole = Rect::from_center_size(rect.center(), covering * self.scale);
            self.painter.add(PlacedPhoto {
                pixels,
                whole,
                rect,
                corner_radius: self.length(*radius),
            });
        }
    }

    fn label(&self, label: &Label) {
        let anchor = match label.anchor {
            Anchor::Start => Align2::LEFT_CENTER,
            Anchor::Middle => Align2::CENTER_CENTER,
            Anchor::End => Align2::RIGHT_CENTER,
        };
        let line = |words: &str, size: f32, width: f32| {
            // In whole points, since the glyphs are drawn anew for every new size.
            let line = Setting::line(words, size.max(1.0).floor(), label.is_bold);
            self.set(Setting { width, most_lines: 1, ..line })
        };
        let size = self.length(label.size).round();
        let mut text = line(&label.words, size, f32::INFINITY);
        if let Some(fit) = &label.fit {
            let widest = self.length(fit.width);
            let size = (size * widest / text.rect.width()).max(SMALLEST_FONT).min(size);
            text = line(&label.words, size, widest + 1.0);
            if let Some(instead) = fit.instead.as_ref().filter(|_| text.is_elided) {
                text = line(instead, size, widest);
            }
        }
        let rect = anchor.anchor_size(self.point(label.at), text.rect.size());
        self.painter.add(Writing::at(rect.min, text, self.colour(label.colour)));
    }

    /// The font's size is rounded, and the width with it, so that the lines of a card that is
    /// turning end where they will when it lies still.
    fn lettering(&self, lettering: &Lettering) {
        let size = self.length(lettering.size).round().max(1.0);
        let text = self.set(Setting {
            language: &lettering.language,
            line_height: size * LETTERING_LINE_HEIGHT,
            width: lettering.area.width * size / lettering.size,
            align: Align::Center,
            ..Setting::line(&lettering.words, size, true)
        });
        let corner = self.rect(lettering.area).center() - text.rect.size() / 2.0;
        self.painter.add(Writing::at(corner, text, self.colour(lettering.colour)));
    }

    fn set(&self, setting: Setting) -> Arc<SetText> {
        Typesetter::of(self.painter.ctx()).lock().set(setting)
    }

    fn point(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.scale
    }

    fn points(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    fn rect(&self, area: Area) -> Rect {
        let corner = self.point(Point::new(area.left, area.top));
        Rect::from_min_size(corner, vec2(area.width, area.height) * self.scale)
    }

    fn length(&self, length: f32) -> f32 {
        length * self.scale.min_elem()
    }

    fn colour(&self, colour: Colour) -> Color32 {
        style::colour(self.palette.rgb(colour))
    }

    fn fill(&self, fill: Option<Colour>) -> Color32 {
        fill.map_or(Color32::TRANSPARENT, |colour| self.colour(colour))
    }

    fn stroke(&self, outline: Option<Outline>) -> Stroke {
        match outline {
            Some(outline) => Stroke::new(self.length(outline.width), self.colour(outline.colour)),
            None => Stroke::NONE,
        }
    }
}
