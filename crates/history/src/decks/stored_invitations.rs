//! The titles and own cards of challenges, which a history keeps since a code alone lacks them.

use crate::store::facts::Facts;
use crate::text::card::tidy_title;
use crate::{Cards, Change, Entry, Id, Invitation, Record};
use afterglow_rules::{Challenge, DeckKey};

/// The key of the fact with a challenge's title and cards is this, followed by the challenge's code.
const CHALLENGE: &str = "challenge ";
/// The key of the fact that names the deck of a challenge's cards is this, followed by its code.
const ORIGIN: &str = "origin ";

/// What challenges' links carried, among a history's facts.
#[derive(Clone, Copy)]
pub struct StoredInvitations<'a>(pub(crate) &'a Facts);

impl StoredInvitations<'_> {
    /// A challenge with the title and the cards that are stored for it.
    pub fn get(self, challenge: Challenge) -> Invitation {
        let value = |prefix| Some(&self.0.get(Id::nil(), &key(prefix, challenge))?.value);
        let origin = value(ORIGIN).and_then(|json| serde_json::from_str(json).ok());
        let cards = value(CHALLENGE).and_then(|text| Cards::from_text(text));
        let cards =
            cards.map(|cards| Cards { origin, ..cards }).filter(|it| it.suit(challenge.setup));
        Invitation { cards: cards.unwrap_or_default(), ..challenge.into() }
    }

    /// The changes that store a link's title and cards, unless it tells nothing new.
    pub fn learn(self, invitation: &Invitation) -> Vec<Change> {
        let Invitation { challenge, cards, .. } = invitation;
        let is_new = *cards != Cards::default() && self.get(*challenge).cards == Cards::default();
        if !is_new || !invitation.is_whole() {
            return Vec::new();
        }
        let origin = cards.origin.as_ref().and_then(|origin| serde_json::to_string(origin).ok());
        let values = [(CHALLENGE, Some(cards.to_text())), (ORIGIN, origin)].into_iter();
        let state = |prefix, value| self.0.state_about_nobody(key(prefix, *challenge), value, 0);
        values.filter_map(|(prefix, value)| Some(state(prefix, value?))).collect()
    }

    /// The changes that store the cards of a challenge which this game was played with elsewhere.
    pub(crate) fn learn_from(self, entry: &Entry) -> Vec<Change> {
        let challenge = entry.summary.challenge.filter(|it| it.setup.own_cards().is_some());
        let cards = challenge.and_then(|_| Record::from_body(&entry.body).ok()?.cards);
        let invitation = challenge.zip(cards).map(|(it, cards)| Invitation { cards, ..it.into() });
        invitation.map(|invitation| self.learn(&invitation)).unwrap_or_default()
    }

    /// The title of each challenge with own cards, by the key of its deck.
    pub(crate) fn titles(self) -> Vec<(DeckKey, String)> {
        let title = |(code, text): (&str, &str)| {
            let (title, _) = text.split_once('\n')?;
            Some((Challenge::from_code(code).ok()?.setup.own_cards()?.0, tidy_title(title)))
        };
        self.0.about_nobody(CHALLENGE).filter_map(title).collect()
    }
}

fn key(prefix: &str, challenge: Challenge) -> String {
    format!("{prefix}{}", challenge.code())
}
