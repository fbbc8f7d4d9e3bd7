//! Putting a new game on Ready, or a stored one on the screen.

use super::{App, Awaited};
use crate::settings::Making;
use crate::{Occasion, Play, Turns};
use afterglow_history::{Id, Record, Rival, new_id};
use afterglow_rules::Role;

impl App {
    /// Puts this occasion's game on Ready. `None`, with nothing changed, if it can't be played.
    pub fn open(&mut self, occasion: Occasion) -> Option<()> {
        let terms = occasion.terms();
        let mut played = terms.deal(self.setups());
        let mut cards = played.setup.own_cards().and(terms.cards()).cloned();
        if cards.is_none() {
            let earlier = self.play().and_then(Play::deck);
            self.decks.hold(&self.history, earlier, played.setup);
            played.setup = self.decks.playable(&self.history, played.setup);
            // The command line's seed deals the same cards to everyone.
            let player = (self.launch.seed != Some(played.seed)).then(|| self.setups().player);
            cards = self.decks.deal(&self.history, played, player);
        }
        let (game, kind) = (terms.game(played)?, played.setup.kind());
        // A flag answers a question once. From the menu, the player is asked again.
        for setting in kind.settings.iter().filter(|setting| setting.role == Role::Asked) {
            self.launch.flags.remove(kind, setting.key);
        }
        if let Some(invitation) = terms.invitation() {
            self.history.change(self.history.invitations().learn(invitation));
        }
        let mut play = Play::new(new_id(self.platform.random()), occasion, game, played, cards);
        play.kept_pace = self.setups().kept_pace(kind);
        self.speaker.prepare(&play);
        self.put_on_screen(play);
        Some(())
    }

    /// Asks for a past game, whose result [`Self::play`] has once the store has answered. `None` if
    /// it would show the answers to a deal that the player has not seen.
    pub fn open_past(&mut self, id: Id) -> Option<()> {
        let challenges = self.challenges();
        let played =
            self.history.game(id).map(|game| game.played).filter(|&it| challenges.may_open(it))?;
        if !challenges.has_seen(played)
            && let Some((made, making)) = challenges.made_by(challenges.player, played)
        {
            let making = Making { has_looked: true, ..making };
            self.settings.change(|settings| settings.made_codes.put(made, making));
        }
        self.await_game(id, Awaited::Past(id));
        Some(())
    }

    /// Asks for a game that has just been played, to show its result as it was then. `None` unless
    /// whoever is playing, or has their turn, has seen its deal.
    pub fn reopen_result(&mut self, id: Id, rival: Option<Rival>) -> Option<()> {
        let player = self.players.before_reload(&self.history, &self.settings)?;
        self.history
            .game(id)
            .filter(|game| self.challenges().has_been_seen_by(player, game.played))?;
        self.await_game(id, Awaited::Result(id, rival));
        Some(())
    }

    /// Takes a record that the store has read. It is shown if a screen awaits it, and is otherwise
    /// one of the tries to hand in.
    pub(super) fn take_record(&mut self, record: Record) {
        let occasion = |turns, rival| Occasion::of_record(self.setups(), turns, &record, rival);
        let (occasion, best_before) = match &self.awaited {
            Some(Awaited::Past(id)) if *id == record.id => {
                (Occasion::Past(Box::new(occasion(Turns::NotTaken, None))), None)
            }
            Some(Awaited::Result(id, rival)) if *id == record.id => {
                let best = self.history.game(*id).and_then(|game| self.history.best_besides(game));
                (occasion(self.players.turns(), rival.clone()), best)
            }
            _ => return self.hand_in.offer(record),
        };
        self.put_on_screen(Play::of_record(record, occasion, best_before));
    }

    fn await_game(&mut self, id: Id, awaited: Awaited) {
        self.leave();
        self.awaited = Some(awaited);
        if let Some(record) = self.history.fetch_game(id) {
            self.take_record(record);
        }
    }
}
