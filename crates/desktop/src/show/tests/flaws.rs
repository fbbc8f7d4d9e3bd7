//! What must hold for the look of any page.

use super::looks::Painted;
use super::*;
use afterglow_page::theme::SMALLEST_FONT;
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;

impl<S: Shown> Rig<S> {
    /// The page's column, and any panel that scrolls.
    pub fn scroll_views(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(is_scroll_view)
    }

    /// Whatever is too small, overlaps, or is cut off by anything but scrolling.
    pub fn flaws(&self) -> Vec<String> {
        let mut flaws = self.flaws_of_text();
        flaws.extend(self.flaws_of_controls());
        // Words alone are a status or a hint on a board, which nobody has time to scroll.
        for panel in self.scroll_views().filter(is_on_board) {
            if panel.children().all(|child| child.accesskit_node().role() == Role::Label) {
                let texts = panel.children().filter_map(|text| name(&text));
                flaws.extend(texts.map(|words| format!("{words:?} must be scrolled")));
            }
        }
        flaws
    }

    fn flaws_of_text(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        let texts = self.painted_texts();
        let views = Vec::from_iter(self.scroll_views().map(|view| view.rect()));
        for (number, text) in texts.iter().enumerate() {
            let Painted { words, size, rect, clip, is_elided } = *text;
            if size < SMALLEST_FONT {
                flaws.push(format!("{words:?} has size {size}"));
            }
            let is_scrolled_away =
                views.iter().any(|view| clip.top() == view.top() || clip.bottom() == view.bottom());
            let is_whole_across = clip.left() <= rect.left() && rect.right() <= clip.right();
            let is_whole_down = clip.top() <= rect.top() && rect.bottom() <= clip.bottom();
            if is_elided || !is_whole_across || !is_whole_down && !is_scrolled_away {
                flaws.push(format!("{words:?} is cut off"));
            }
            for other in &texts[..number] {
                if overlap(rect.intersect(clip), other.rect.intersect(other.clip)) {
                    flaws.push(format!("{words:?} overlaps {:?}", other.words));
                }
            }
        }
        flaws
    }

    fn flaws_of_controls(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        let mut seen: Vec<(String, Rect)> = Vec::new();
        for control in self.controls() {
            let (name, rect) = (name(&control).unwrap_or_default(), seen_part(&control));
            if rect.is_positive() && !self.window().contains_rect(rect) {
                flaws.push(format!("{name:?} is outside the window"));
            }
            for (other, other_rect) in &seen {
                // An entry's own button lies wholly on it.
                let is_own_button = other_rect.contains_rect(rect) && !is_on_board(&control);
                if overlap(rect, *other_rect) && !is_own_button {
                    flaws.push(format!("{name:?} overlaps {other:?}"));
                }
            }
            seen.push((name, rect));
        }
        flaws
    }

    /// The flaws of the page from its top to its foot.
    pub fn flaws_all_the_way_down(&mut self) -> Vec<String> {
        let mut flaws = self.flaws();
        let places = |rig: &Self| Vec::from_iter(rig.painted_texts().iter().map(|text| text.rect));
        for view in Vec::from_iter(self.scroll_views().map(|view| view.rect())) {
            let mut before = Vec::new();
            while before != places(self) {
                before = places(self);
                self.send([egui::Event::PointerMoved(view.center()), wheel(-view.height() / 2.0)]);
                flaws.extend(self.flaws());
            }
        }
        flaws.sort();
        flaws.dedup();
        flaws
    }
}

fn ancestors<'a>(node: &Node<'a>) -> impl Iterator<Item = Node<'a>> {
    std::iter::successors(node.parent(), NodeT::parent)
}

fn is_scroll_view(node: &Node) -> bool {
    node.accesskit_node().role() == Role::ScrollView
}

fn is_on_board(node: &Node) -> bool {
    ancestors(node).any(|ancestor| ancestor.accesskit_node().role() == Role::Application)
}

/// What is not scrolled away of a node.
pub fn seen_part(node: &Node) -> Rect {
    match ancestors(node).find(is_scroll_view) {
        Some(view) => node.rect().intersect(view.rect().expand2(vec2(f32::INFINITY, 0.0))),
        None => node.rect(),
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > 1.0
}

#[test]
fn flaws_are_found() {
    use afterglow_page::{Area, Piece, Row, Text};
    let parts = || vec![Text::new("text", "Words").into(), Row::single(button("Start")).into()];
    let covering = Piece::panel("covering", Area::new(60.0, 100.0, 200.0, 100.0), parts());
    let rig = Rig::showing(board(vec![covering]), USUAL_ROOM);
    assert_eq!(rig.flaws(), [r#""Start" overlaps "A""#]);
    let words = vec![Text::new("text", "Two\nlines").into()];
    let low = Piece::panel("low", Area::new(400.0, 100.0, 200.0, 20.0), words);
    let rig = Rig::showing(board(vec![low]), USUAL_ROOM);
    assert_eq!(rig.flaws(), [r#""Two\nlines" must be scrolled"#]);
}
