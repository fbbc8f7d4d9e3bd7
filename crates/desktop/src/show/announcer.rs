//! What a screen reader is asked to say.
//!
//! AccessKit announces a live node when it appears. Each announcement is a new node, so the same
//! words are heard again, and it soon goes, so that no past step of a sequence stays in the tree.

use afterglow_page::Millis;
use egui::accesskit::{Live, Role};
use egui::{Context, Id};
use std::collections::VecDeque;

/// A reader stops talking when the focus moves. By this time it has taken the move in.
const AFTER_FOCUS: Millis = 100;
/// Some readers fetch a node's words only after they are told of it.
const LIFETIME: Millis = 400;

/// The announcements that are due, and those that are in the tree.
#[derive(Default)]
pub struct Announcer {
    waiting: VecDeque<String>,
    /// The first of `waiting` is not made before this time.
    not_before: Millis,
    made: VecDeque<Announcement>,
    count: u64,
    /// The latest one since the focus moved.
    latest: Option<String>,
}

struct Announcement {
    id: Id,
    words: String,
    until: Millis,
}

impl Announcer {
    /// Has this said after all that was asked before.
    pub fn say(&mut self, words: String) {
        self.waiting.push_back(words);
    }

    /// Holds back what is not yet said.
    pub fn focus_moved(&mut self, now: Millis) {
        self.not_before = now + AFTER_FOCUS;
        self.latest = None;
    }

    /// Puts the announcements into this frame's tree.
    pub fn show(&mut self, ctx: &Context, now: Millis) {
        self.made.retain(|announcement| now < announcement.until);
        // One to a frame, since the changes within one update reach a reader in no fixed order.
        if now >= self.not_before
            && let Some(words) = self.waiting.pop_front()
        {
            self.count += 1;
            let id = Id::unique(("announcement", self.count));
            self.latest = Some(words.clone());
            self.made.push_back(Announcement { id, words, until: now + LIFETIME });
        }
        for announcement in &self.made {
            ctx.accesskit_node_builder(announcement.id, |node| {
                node.set_role(Role::Status);
                node.set_label(announcement.words.as_str());
                node.set_live(Live::Polite);
            });
        }
    }

    /// Makes the latest announcement the description of what has the focus. It stays until the
    /// focus moves, since the description that came back would be read out too.
    pub fn echo(&self, ctx: &Context) {
        let Some(words) = &self.latest else { return };
        // A reader passes over a description that is the same as the one before.
        let ending = if self.count.is_multiple_of(2) { " " } else { "" };
        let focus = ctx.memory(|memory| memory.focused()).unwrap_or_else(egui::accesskit_root_id);
        ctx.accesskit_node_builder(focus, |node| node.set_description(format!("{words}{ending}")));
    }

    /// When the tree must next change.
    pub fn next_change(&self) -> Option<Millis> {
        let next_made = (!self.waiting.is_empty()).then_some(self.not_before);
        let next_gone = self.made.front().map(|announcement| announcement.until);
        next_made.into_iter().chain(next_gone).min()
    }
}
