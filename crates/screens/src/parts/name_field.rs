//! A field for a player's name.

use super::Refusal;
use crate::Words;
use afterglow_history::{MAX_NAME_CHARS, Player};
use afterglow_page::{Field, Part};

/// Yields only a name that can be kept.
#[derive(Default)]
pub struct NameField {
    pub typed: String,
    refusal: Refusal<()>,
}

impl NameField {
    /// Empties the field and gives its name; or refuses what is in it.
    pub fn submit(&mut self) -> Option<String> {
        let name = Player::tidy_name(&self.typed);
        match name {
            Some(_) => *self = Self::default(),
            None => self.refusal.refuse(()),
        }
        name
    }

    /// The field, and under it any refusal.
    pub fn view(&self, words: &Words, field: Field) -> Vec<Part> {
        let refusal =
            self.refusal.text(&field.id, |()| t!(words, "name-refused", n = MAX_NAME_CHARS));
        let mut parts = vec![field.into()];
        parts.extend(refusal.map(Part::from));
        parts
    }
}
