//! A field's text and selection as a screen reader gets them: in runs, under the field's node.

use super::state::{Editor, Place};
use crate::show::style::bounds;
use afterglow_page::Field;
use egui::accesskit::{Action, Node, Role, TextDirection, TextPosition, TextSelection};
use egui::{Id, Rect, Sense, Ui};
use parley::{Cluster, Line};
use std::collections::HashMap;

/// AccessKit counts a run's characters in a byte.
const LONGEST_RUN: usize = 255;

/// Characters that follow each other on one line.
struct Run {
    id: Id,
    line: usize,
    /// The byte at which each character begins, and then that at which the last ends.
    edges: Vec<usize>,
}

impl Editor {
    /// Adds the text to the field's node, of which `ui` must be the `Ui`.
    pub fn describe(&self, ui: &Ui, field: &Field, place: Place) {
        let (runs, origin) = (self.runs(place), self.origin(place).to_vec2());
        for (number, run) in runs.iter().enumerate() {
            let Some(line) = self.layout().get(run.line) else { continue };
            let metrics = line.metrics();
            let across = metrics.offset..=metrics.offset + metrics.advance;
            let rect =
                Rect::from_x_y_ranges(across, metrics.block_min_coord..=metrics.block_max_coord);
            let on_same_line = |number: usize| {
                let other = runs.get(number).filter(|other| other.line == run.line)?;
                Some(other.id.accesskit_id())
            };
            ui.interact(rect.translate(origin), run.id, Sense::hover());
            ui.ctx().accesskit_node_builder(run.id, |node| {
                self.describe_run(node, run, line);
                node.set_bounds(bounds(rect.translate(origin)));
                if let Some(tag) = field.language.tag() {
                    node.set_language(tag);
                }
                if let Some(previous) = number.checked_sub(1).and_then(on_same_line) {
                    node.set_previous_on_line(previous);
                }
                if let Some(next) = on_same_line(number + 1) {
                    node.set_next_on_line(next);
                }
            });
        }
        let position = |byte: usize| {
            let run = runs.iter().rfind(|run| run.edges[0] <= byte)?;
            let character_index = run.edges[1..].partition_point(|&edge| edge <= byte);
            Some(TextPosition { node: run.id.accesskit_id(), character_index })
        };
        let selection = self.shown.raw_selection();
        ui.ctx().accesskit_node_builder(place.id, |node| {
            node.add_action(Action::SetValue);
            node.add_action(Action::ReplaceSelectedText);
            node.add_action(Action::SetTextSelection);
            let ends = [selection.anchor(), selection.focus()].map(|end| position(end.index()));
            if let [Some(anchor), Some(focus)] = ends {
                node.set_text_selection(TextSelection { anchor, focus });
            }
        });
    }

    /// The byte of the shown text that a screen reader means by this position.
    pub(super) fn byte_at(&self, position: TextPosition, place: Place) -> Option<usize> {
        let run =
            self.runs(place).into_iter().find(|run| run.id.accesskit_id() == position.node)?;
        run.edges.get(position.character_index).copied()
    }

    /// Every line has at least one run, so that the cursor can be on an empty one.
    fn runs(&self, place: Place) -> Vec<Run> {
        let (text, mut runs) = (self.shown.raw_text(), Vec::new());
        for (line, laid_out) in self.layout().lines().enumerate() {
            let range = laid_out.text_range();
            let starts = text[range.clone()].char_indices().map(|(at, _)| range.start + at);
            let edges = Vec::from_iter(starts.chain([range.end]));
            for first in (0..(edges.len() - 1).max(1)).step_by(LONGEST_RUN) {
                let edges = edges[first..].iter().copied().take(LONGEST_RUN + 1).collect();
                runs.push(Run { id: place.id.with(runs.len()), line, edges });
            }
        }
        runs
    }

    fn describe_run(&self, node: &mut Node, run: &Run, line: Line<()>) {
        let is_rtl = self.layout().is_rtl();
        // Each cluster by its first byte, with its distance from the edge at which the line begins.
        let (mut clusters, mut left) = (HashMap::<usize, (f32, Cluster<()>)>::new(), 0.0);
        for cluster in line.runs().flat_map(|run| run.visual_clusters()) {
            let right = left + cluster.advance();
            let distance = if is_rtl { line.metrics().advance - right } else { left };
            clusters.insert(cluster.text_range().start, (distance, cluster));
            left = right;
        }
        let (mut positions, mut widths, mut word_starts) = (Vec::new(), Vec::new(), Vec::new());
        for (edges, index) in run.edges.windows(2).zip(0..=u8::MAX) {
            let cluster = clusters.get(&edges[0]);
            // An accent is where its letter is.
            positions.push(cluster.map(|it| it.0).or(positions.last().copied()).unwrap_or(0.0));
            widths.push(cluster.map_or(0.0, |it| it.1.advance()));
            if cluster.is_some_and(|it| it.1.is_word_boundary() && !it.1.is_space_or_nbsp()) {
                word_starts.push(index);
            }
        }
        let lengths = run.edges.windows(2).map(|edges| (edges[1] - edges[0]) as u8);
        node.set_role(Role::TextRun);
        node.set_value(&self.shown.raw_text()[run.edges[0]..run.edges[run.edges.len() - 1]]);
        node.set_text_direction(if is_rtl {
            TextDirection::RightToLeft
        } else {
            TextDirection::LeftToRight
        });
        node.set_character_lengths(Vec::from_iter(lengths));
        node.set_character_positions(positions);
        node.set_character_widths(widths);
        node.set_word_starts(word_starts);
    }
}
