//! This device's players, those who only handed in results, and giving a game to the right one.

use super::App;
use afterglow_history::{Change, Id, Player, name};
use afterglow_rules::Challenge;

impl App {
    /// Whether this player came only by handing in results, and is not the one playing.
    pub fn is_guest(&self, player: Id) -> bool {
        player != self.player().id && self.ledger().is_guest(player)
    }

    /// This device's players, by name. Its own is always among them.
    pub fn own_players(&self) -> Vec<Player> {
        let ledger = self.ledger();
        let playing = self.player().id;
        let mut players = Vec::new();
        if !ledger.has_player(ledger.home()) {
            players.push(Player::unnamed(ledger.home()));
        }
        for player in ledger.players() {
            if player.id == playing || !ledger.is_guest(player.id) {
                players.push(player.clone());
            }
        }
        ledger.sort_players(&mut players);
        players
    }

    /// Whether it could be unclear who is playing: there is a name, or more than one player.
    pub fn has_players_to_tell_apart(&self) -> bool {
        let (ledger, playing) = (self.ledger(), self.player());
        let is_other = |player: &Player| player.id != playing.id && !ledger.is_guest(player.id);
        !playing.name.is_empty()
            || playing.id != ledger.home()
            || ledger.players().iter().any(is_other)
    }

    /// How often a player has been chosen or added in this run.
    pub fn player_choices(&self) -> u32 {
        self.player_choices
    }

    /// Someone typed this name to play this challenge. They are the player of that name who has
    /// yet to play it, or else a new one, so that a second Ann doesn't get the first one's practice.
    pub fn take_turn_as(&mut self, typed: String, challenge: Challenge) {
        let mut namesakes = self.own_players_called(&typed).into_iter();
        match namesakes.find(|&player| !self.has_been_seen_by(player, challenge)) {
            Some(player) => self.switch_player(player),
            None => self.add_player(typed),
        }
    }

    /// Whether [`Self::take_turn_as`] would add a second player of this name.
    pub fn would_add_namesake(&self, typed: &str, challenge: Challenge) -> bool {
        let namesakes = self.own_players_called(typed);
        !namesakes.is_empty()
            && namesakes.iter().all(|&player| self.has_been_seen_by(player, challenge))
    }

    /// Those spelt just so, or else those with other capitals. Nobody is called by an empty name.
    fn own_players_called(&self, typed: &str) -> Vec<Id> {
        let wanted = name::caseless(typed);
        if wanted.is_empty() {
            return Vec::new();
        }
        let mut players = self.own_players();
        players.retain(|player| name::caseless(&player.name) == wanted);
        let is_spelt_so = |player: &Player| name::key(&player.name) == name::key(typed);
        if players.iter().any(is_spelt_so) {
            players.retain(is_spelt_so);
        }
        players.iter().map(|player| player.id).collect()
    }

    /// Gives the finished game on the screen to the current player. Whoever's name it was played
    /// under has still seen its deal.
    pub fn give_game(&mut self) {
        let player = self.player();
        let Some(play) = self.play.as_ref().filter(|play| !play.is_under_way()) else { return };
        let record = play.record().clone();
        let Some(game) = self.ledger().game(record.id) else { return };
        if game.player == player.id {
            return;
        }
        let practice = self.ledger().had_seen_before(player.id, game)
            || self.has_looked(player.id, game.played);
        let entry = record.given_to(player, practice).entry();
        self.change_history(Change::Game(Box::new(entry)));
        self.file_play();
    }
}
