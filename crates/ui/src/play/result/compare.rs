//! What was shown beside what was answered.

use crate::art;
use crate::kit::{Kit, Text};
use crate::pages::Plot;
use crate::theme::{ACCENT, ALERT, EDGE, TEXT};
use afterglow_rules::games::check::{self, TRIES, Tries};
use afterglow_rules::games::shapes::{Cell, Grid, Level};
use afterglow_rules::games::simon::{Round, Step};
use afterglow_rules::{Attempt, Span};
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The sequence above the answer, wrapped in pairs of rows if it is long.
pub fn round(ui: &mut Ui, kit: &Kit, round: &Round) {
    let (expected, wrong) = (round.expected(), round.wrong_steps());
    let labels =
        [t!(kit, if round.reversed { "shown-backwards" } else { "shown" }), t!(kit, "you")];
    let room = ui.available_width();
    let label_width =
        (labels.iter().map(|label| kit.width(ui, label, Text::QUIET)).fold(0.0, f32::max) + 16.0)
            .min(room * 0.3);
    let pitch = ((room - label_width) / expected.len() as f32).clamp(36.0, 70.0);
    let per_row = (((room - label_width) / pitch + 0.01) as usize).clamp(1, expected.len());
    let block_height = 2.0 * pitch + 14.0;
    let (id, space) = ui
        .allocate_space(vec2(room, expected.len().div_ceil(per_row) as f32 * block_height - 14.0));
    let left = space.center().x - (label_width + per_row as f32 * pitch) / 2.0;
    for (line, steps) in [&expected, &round.answer].into_iter().enumerate() {
        let mut spoken = Vec::new();
        for place in 0..expected.len() {
            let corner = vec2(
                left - space.left(),
                (place / per_row) as f32 * block_height + line as f32 * pitch,
            ) + space.min.to_vec2();
            if place % per_row == 0 {
                kit.paint_text(
                    ui,
                    Rect::from_min_size(corner.to_pos2(), vec2(label_width - 8.0, pitch)),
                    &labels[line],
                    Text::QUIET,
                );
            }
            let corner = corner + vec2(label_width + (place % per_row) as f32 * pitch, 0.0);
            let rect =
                Rect::from_min_size(corner.to_pos2(), Vec2::splat(pitch)).shrink(pitch * 0.09);
            let name = match steps.get(place) {
                Some(Step::Square(square)) => {
                    art::numbered_square(ui.painter(), rect, *square, false);
                    (square + 1).to_string()
                }
                missing => {
                    ui.painter().rect_stroke(
                        rect,
                        rect.width() * 0.13,
                        Stroke::new(1.5, EDGE),
                        StrokeKind::Inside,
                    );
                    if missing.is_none() {
                        continue;
                    }
                    kit.paint_text(ui, rect, "–", Text::QUIET.centred());
                    t!(kit, "kind-miss")
                }
            };
            let is_wrong = line == 1 && wrong.contains(&place);
            if is_wrong {
                art::wrong_badge(ui.painter(), rect);
            }
            spoken.push(if is_wrong { t!(kit, "wrong-step", step = name) } else { name });
        }
        kit.picture(ui, space, id.with(line), &format!("{}: {}", labels[line], spoken.join(", ")));
    }
    if let Some(slip) = round.slip() {
        kit.label(ui, &kit.slip(slip), Text::BODY.centred().live());
    }
}

/// The pattern beside the answer, and each difference by name.
pub fn level(ui: &mut Ui, kit: &Kit, level: &Level) {
    let room = ui.available_width();
    let is_beside = room > 400.0;
    let width = if is_beside { (room - 24.0) / 2.0 } else { room };
    let size = vec2(width, 28.0 * kit.scale + width * 0.39);
    let step = if is_beside { vec2(width + 24.0, 0.0) } else { vec2(0.0, size.y + 8.0) };
    let (id, space) = ui.allocate_space(size + step);
    let grids: [(&str, &Grid); 2] = [("shown", &level.pattern), ("you", &level.answer)];
    for (side, (key, grid)) in grids.into_iter().enumerate() {
        let rect = Rect::from_min_size(space.min + step * side as f32, size);
        let (caption, picture) = rect.split_top_bottom_at_y(rect.top() + 28.0 * kit.scale);
        kit.paint_text(ui, caption.with_max_y(caption.bottom() - 4.0), &t!(kit, key), Text::QUIET);
        for (cell, place) in Cell::all().zip(art::grid(picture)) {
            art::tile(ui.painter(), place, grid.get(cell));
            if side == 1 && level.pattern.get(cell) != grid.get(cell) {
                art::wrong_cell(ui.painter(), place);
            }
        }
        let full: Vec<String> =
            Cell::all().filter_map(|cell| Some(kit.cell(cell, Some(grid.get(cell)?)))).collect();
        let content = if full.is_empty() { t!(kit, "empty") } else { full.join("; ") };
        kit.picture(ui, rect, id.with(side), &format!("{}: {content}", t!(kit, key)));
    }
    let differences = level.pattern.differences(&level.answer);
    if !differences.is_empty() {
        let lines: Vec<String> =
            differences.into_iter().map(|difference| kit.difference(difference)).collect();
        kit.label(ui, &lines.join("\n"), Text::BODY.sized(16.0).live());
    }
}

/// The span with its interval, and the tries that it came from.
pub fn tries(ui: &mut Ui, kit: &Kit, tries: Tries) {
    let span = check::span(tries);
    kit.label(ui, &kit.span(span), Text::LARGE.sized(32.0).coloured(ACCENT).live());
    if let Some(estimate) = span.measured() {
        ui.add_space(-10.0);
        let interval =
            t!(kit, "interval", low = kit.decimal(estimate.low), high = kit.decimal(estimate.high));
        kit.label(ui, &interval, Text::BODY.centred().live());
    }
    let spoken = |Attempt { step: length, right }| {
        t!(kit, if right { "try-right" } else { "try-wrong" }, n = length)
    };
    let description =
        t!(kit, "tries", tries = tries.each().map(spoken).collect::<Vec<_>>().join(", "));
    let ends = span.measured().into_iter().flat_map(|estimate| [estimate.low, estimate.high]);
    let plot = Plot::new(
        ui,
        kit,
        130.0,
        TRIES,
        tries.each().map(|attempt| attempt.step as f64).chain(ends),
        &description,
    );
    if let Some(estimate) = span.measured() {
        let band = Rect::from_two_pos(plot.at(0, estimate.high), plot.at(TRIES - 1, estimate.low))
            .expand2(vec2(8.0, 0.0));
        ui.painter().rect_filled(band, 4.0, ACCENT.gamma_multiply(0.14));
        ui.painter().hline(band.x_range(), plot.at(0, estimate.span).y, Stroke::new(1.5, ACCENT));
    }
    for (place, Attempt { step: length, right }) in tries.each().enumerate() {
        match right {
            true => art::tick(ui.painter(), plot.at(place, length as f64), 7.0, TEXT),
            false => art::cross(ui.painter(), plot.at(place, length as f64), 5.0, ALERT),
        }
    }
    let meaning = match span {
        Span::Below(_) => "span-means-below",
        Span::AtLeast(_) => "span-means-at-least",
        Span::Measured(_) => "span-means",
    };
    kit.label(ui, &t!(kit, meaning), Text::BODY.centred());
    ui.add_space(-8.0);
    kit.label(ui, &t!(kit, "not-medical"), Text::SMALL.centred());
}
