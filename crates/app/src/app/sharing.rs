//! Making a challenge for others, and taking their results in.

use super::App;
use crate::settings::Making;
use afterglow_history::cards::tidy_title;
use afterglow_history::hand_in::{Admission, Found, ResultCounts};
use afterglow_history::{Cards, Invitation};
use afterglow_rules::{Challenge, Setup};

impl App {
    /// Makes a challenge with these settings. Any own cards are those that were `picked`, or else are
    /// dealt from the deck. Without a title it has its deck's, or none.
    pub fn make_challenge(
        &mut self,
        setup: Setup,
        picked: Option<Cards>,
        title: &str,
    ) -> Challenge {
        let setup =
            if picked.is_some() { setup } else { self.decks.playable(&self.history, setup) };
        let challenge = Challenge { setup, seed: self.setups().fresh_seed() };
        let dealt = || self.decks.deal(&self.history, challenge, None);
        let mut cards = picked.or_else(dealt).unwrap_or_default();
        cards.title = Some(tidy_title(title)).filter(|it| !it.is_empty()).unwrap_or(cards.title);
        self.note_made_code(&Invitation { cards, ..challenge.into() });
        challenge
    }

    /// Remembers a challenge's title and cards, and that the current player made its code.
    pub fn note_made_code(&mut self, invitation: &Invitation) {
        self.history.change(self.history.invitations().learn(invitation));
        if !self.challenges().has_made(invitation.challenge) {
            let (player, made_ms) =
                (self.players.chosen(&self.history), self.platform.stamp().unix_ms);
            let making = Making { player, made_ms, has_looked: false };
            self.settings.change(|settings| settings.made_codes.put(invitation.challenge, making));
        }
    }

    /// Stores results that came as text. The history must have been read.
    pub fn take_results(&mut self, found: Found) -> ResultCounts {
        let playing = self.history.people().id_of(self.players.of_device(&self.history));
        let admission = Admission::of(found, &self.history, playing);
        self.transfers.clear();
        self.history.add_results(admission.changes);
        admission.tally
    }
}
