//! Gentle: one switch for a player, which every game that they start then records.

use super::App;
use afterglow_rules::Kind;
use afterglow_rules::games::check::CHECK;

impl App {
    /// Whether the screen is to be gentle: as its game was started, or else as the current player wants.
    pub fn is_gentle(&self) -> bool {
        match self.play() {
            Some(play) if play.has_started() => play.game().is_gentle(),
            Some(play) => self.setups().plays_gently() && Self::can_be_gentle(play.setup().kind()),
            None => self.setups().plays_gently(),
        }
    }

    /// Whether Gentle changes this game. The memory check must be the same for everyone.
    pub fn can_be_gentle(kind: &Kind) -> bool {
        *kind != CHECK
    }

    /// Switches Gentle on or off for the current player.
    pub fn switch_gentle(&mut self, is_on: bool) {
        let (player, now) = (self.players.chosen(&self.history), self.platform.stamp().unix_ms);
        self.history.change([self.history.people().keep_gentle(player, is_on, now)]);
        self.follow_history();
    }

    /// Notes that the current player is being offered Gentle. False if they know of it already, and so
    /// are not to be asked.
    pub fn note_offer_of_gentle(&mut self) -> bool {
        let (player, now) = (self.players.chosen(&self.history), self.platform.stamp().unix_ms);
        let change = self.history.people().note_offer_of_gentle(player, now);
        change.map(|change| self.history.change([change])).is_some()
    }
}
