//! Who the players of a history are to this device, and to each other.

use crate::{Id, Ledger, Player, Summary, name, sort_by_key};
use afterglow_rules::Challenge;

impl Ledger {
    /// Whether this player came only by handing in results.
    pub fn is_guest(&self, player: Id) -> bool {
        let mut games = self.games_of(player);
        player != self.home() && games.len() > 0 && games.all(|game| game.is_handed_in)
    }

    /// Whether this player has a game on this challenge's deal, or gave one away.
    pub fn has_seen(&self, player: Id, challenge: Challenge) -> bool {
        self.sightings(player, challenge).next().is_some()
    }

    /// Whether this player had seen the deal of `game` before it began.
    pub fn had_seen_before(&self, player: Id, game: &Summary) -> bool {
        self.sightings(player, game.played).any(|seen| seen.order() < game.order())
    }

    /// Tells players of one name apart: 1 for the first to bear it, 2 for the next, and so on.
    pub fn namesake_number(&self, player: &Player) -> usize {
        // The players are in the order of their names in small letters.
        let (small, key) = (name::caseless(&player.name), name::key(&player.name));
        let first = self.players().partition_point(|other| name::caseless(&other.name) < small);
        let mut number = 1;
        for other in &self.players()[first..] {
            if name::caseless(&other.name) != small {
                break;
            }
            if other.id != player.id
                && name::key(&other.name) == key
                && self.seniority(other) < self.seniority(player)
            {
                number += 1;
            }
        }
        // The device's own player is in no list until they have a name or a game.
        let home_is_unlisted = !self.has_player(self.home()) && player.id != self.home();
        number
            + usize::from(player.name.is_empty() && home_is_unlisted && !self.is_guest(player.id))
    }

    /// Puts players in the order of every list on screen: by name, and namesakes by their number.
    pub fn sort_players(&self, players: &mut [Player]) {
        sort_by_key(players, |player| {
            // The key keeps "ann" from coming between "Ann" and "Ann (2)".
            (name::for_sorting(&player.name), name::key(&player.name), self.seniority(player))
        });
    }

    /// Least for the one who has the best claim to a name.
    fn seniority(&self, player: &Player) -> impl Ord + use<> {
        (self.is_guest(player.id), player.id != self.home(), player.named_ms, player.id)
    }

    fn sightings(&self, player: Id, challenge: Challenge) -> impl Iterator<Item = &Summary> {
        // The seeds are compared first, since that is much quicker.
        self.games().iter().filter(move |game| {
            game.played.seed == challenge.seed
                && game.played.deal_key() == challenge.deal_key()
                && (game.player == player || game.given.is_some_and(|given| given.from == player))
        })
    }
}
