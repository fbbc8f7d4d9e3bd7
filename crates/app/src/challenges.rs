//! The challenges that are known here, and who has seen their answers.

use crate::settings::Making;
use crate::{History, MadeCodes, Platform, Turns};
use afterglow_history::{Cards, Id, Invitation, KnownCode, Record, Rival, Summary};
use afterglow_rules::Challenge;

/// A view of the challenges, as they stand for the current player.
#[derive(Clone, Copy)]
pub struct Challenges<'a> {
    pub(crate) platform: &'a dyn Platform,
    pub(crate) history: &'a History,
    pub(crate) made: &'a MadeCodes,
    pub(crate) player: Id,
    pub(crate) turns: Turns,
    /// The game on the screen, whose own cards may be stored nowhere else.
    pub(crate) on_screen: Option<&'a Record>,
}

impl<'a> Challenges<'a> {
    /// A challenge with its title and own cards, as far as they are known here.
    pub fn invitation(self, challenge: Challenge) -> Invitation {
        let known = self.history.invitations().get(challenge);
        let record = self.on_screen.filter(|it| it.challenge.unwrap_or(it.played) == challenge);
        match record.and_then(|record| record.cards.as_ref()) {
            Some(cards) if cards.pairs != known.cards.pairs => {
                Invitation { cards: cards.clone(), ..known }
            }
            _ => known,
        }
    }

    /// A link's invitation, with the title and cards that are known here if it carries none.
    pub fn completed(self, invitation: Invitation) -> Invitation {
        if invitation.cards == Cards::default() || !invitation.is_whole() {
            Invitation { cards: self.invitation(invitation.challenge).cards, ..invitation }
        } else {
            invitation
        }
    }

    /// The text that is copied to share a challenge: a link on the site, and a code on the desktop.
    pub fn link(self, challenge: Challenge) -> String {
        self.shared(&self.invitation(challenge))
    }

    /// A link to this challenge that carries the score of `game`, for a friend to beat, if `game` had
    /// the same deal.
    pub fn link_to_beat(self, challenge: Challenge, game: &Summary) -> String {
        let rival = Rival::of(game, &self.history.people().get(game.player).name)
            .filter(|_| game.played.deal_key() == challenge.deal_key());
        self.shared(&Invitation { rival, ..self.invitation(challenge) })
    }

    /// A challenge with photos has no link.
    fn shared(self, invitation: &Invitation) -> String {
        if invitation.cards.has_photos() {
            invitation.text()
        } else {
            self.platform.shareable(invitation.text())
        }
    }

    /// The current player's first try at a challenge, if it would get a rank.
    pub fn ranked_try(self, challenge: Challenge) -> Option<&'a Summary> {
        let first = self.history.first_sighting(self.player, challenge)?;
        (challenge.includes(first.played) && Rival::of(first, "").is_some()).then_some(first)
    }

    /// For a link with a score to beat: the id of the current player's ranked try, and the friend to
    /// compare it with. On the player's own link there is no friend.
    pub fn answer_to(self, invitation: &Invitation) -> Option<(Id, Option<Rival>)> {
        let (game, rival) = (self.ranked_try(invitation.challenge)?, invitation.rival.as_ref()?);
        let own = Rival::of(game, &self.history.people().get(self.player).name);
        let is_own_link = !rival.name.is_empty() && own.as_ref() == Some(rival);
        Some((game.id, (!is_own_link).then(|| rival.clone())))
    }

    /// The codes that were made, played or handed in here, newest first.
    pub fn known(self) -> Vec<KnownCode> {
        let made = self.made.all().map(|(challenge, Making { made_ms, .. })| KnownCode {
            challenge,
            first_ms: made_ms,
            latest_ms: made_ms,
            players: 0,
        });
        KnownCode::all(self.history, made.collect(), self.platform.stamp())
    }

    /// The known codes, without those from elsewhere that only the current player has played.
    pub fn of_class(self) -> Vec<KnownCode> {
        let mut codes = self.known();
        let is_made_here = |challenge| self.made.with_deal_of(challenge).next().is_some();
        codes.retain(|it| {
            it.players != 1 || !self.has_seen(it.challenge) || is_made_here(it.challenge)
        });
        codes
    }

    /// Whether the current player has seen this deal.
    pub fn has_seen(self, challenge: Challenge) -> bool {
        self.has_been_seen_by(self.player, challenge)
    }

    /// Whether this player has played this deal, or has opened a game of it as its code's maker.
    pub fn has_been_seen_by(self, player: Id, challenge: Challenge) -> bool {
        self.history.first_sighting(player, challenge).is_some()
            || self.has_looked(player, challenge)
    }

    /// Whether the current player may open games of this deal, which show its answers. Between two
    /// turns nobody may, since anyone could be at the device.
    pub fn may_open(self, challenge: Challenge) -> bool {
        self.turns != Turns::Asking && (self.has_seen(challenge) || self.has_made(challenge))
    }

    /// Whether the current player made a code with this deal.
    pub fn has_made(self, challenge: Challenge) -> bool {
        self.made_by(self.player, challenge).is_some()
    }

    /// Whether this player made a code with this deal, and has since opened a game of it.
    pub(crate) fn has_looked(self, player: Id, challenge: Challenge) -> bool {
        self.made_by(player, challenge).is_some_and(|(_, making)| making.has_looked)
    }

    /// The code that this player made with the deal of `played`, and how they made it.
    pub(crate) fn made_by(self, player: Id, played: Challenge) -> Option<(Challenge, Making)> {
        let people = self.history.people();
        self.made
            .with_deal_of(played)
            .find(|(_, it)| people.id_of(it.player) == people.id_of(player))
    }
}
