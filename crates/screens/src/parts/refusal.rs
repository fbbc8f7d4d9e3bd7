//! Why something that was typed was not taken.

use afterglow_page::{Text, Tone};

/// The latest refusal. It counts them, so that a screen reader says a repeated one again.
pub struct Refusal<Reason> {
    reason: Option<Reason>,
    count: u32,
}

impl<Reason> Default for Refusal<Reason> {
    fn default() -> Self {
        Self { reason: None, count: 0 }
    }
}

impl<Reason> Refusal<Reason> {
    pub fn refuse(&mut self, reason: Reason) {
        self.reason = Some(reason);
        self.count += 1;
    }

    pub fn clear(&mut self) {
        self.reason = None;
    }

    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// The text that stands under the part with the key `under`, if something was refused.
    pub fn text(&self, under: &str, explain: impl FnOnce(&Reason) -> String) -> Option<Text> {
        let text = Text::new(format!("{under}-refusal"), explain(self.reason.as_ref()?));
        Some(text.tone(Tone::Wrong).announced_for(self.count))
    }
}
