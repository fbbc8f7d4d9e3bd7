//! Everyone's games in brief, held in memory.

use crate::{Id, Player, Summary};
use afterglow_rules::{Challenge, Setup};
use std::collections::{BTreeMap, HashSet};

/// The players and the summaries of their games, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    home: Id,
    players: Vec<Player>,
    games: Vec<Summary>,
    bests: BTreeMap<(Id, Setup), u32>,
}

/// A device marks practice by what it knew, but a first try may have been played on another.
#[derive(Default)]
pub(crate) struct SeenDeals(HashSet<(Id, u64)>);

impl SeenDeals {
    /// Must be given every game, oldest first.
    pub fn mark_practice(&mut self, game: &mut Summary) {
        game.practice |= !self.0.insert((game.player, game.played.deal_key()));
    }
}

impl Ledger {
    /// `home` is the id of whoever plays on this device without choosing a player.
    pub fn new(home: Id, players: Vec<Player>, mut games: Vec<Summary>) -> Self {
        games.sort_unstable_by_key(Summary::order);
        let mut seen = SeenDeals(HashSet::with_capacity(games.len()));
        games.iter_mut().for_each(|game| seen.mark_practice(game));
        let mut ledger = Self { home, ..Self::default() };
        games.iter().for_each(|game| ledger.note_best(game));
        ledger.games = games;
        ledger.players = players;
        ledger.sort_players();
        ledger
    }

    /// Everyone, by name.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player with this id; unnamed if there is none yet.
    pub fn player(&self, id: Id) -> Player {
        self.players.iter().find(|player| player.id == id).cloned().unwrap_or(Player::unnamed(id))
    }

    /// Who is playing: the one chosen, or else this device's own. Never a guess: a teacher must
    /// not play as the pupil whose result was imported.
    pub fn current_player(&self, chosen: Option<Id>) -> Id {
        chosen.filter(|&id| self.players.iter().any(|player| player.id == id)).unwrap_or(self.home)
    }

    /// The player of this name; of several, the one who played last.
    pub fn find_player(&self, name: &str) -> Option<Id> {
        let named = self.players.iter().filter(|player| player.name == name);
        named
            .max_by_key(|player| self.games_of(player.id).next_back().map(Summary::order))
            .map(|player| player.id)
    }

    /// Every game.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// One player's games.
    pub fn games_of(&self, player: Id) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(move |game| game.player == player)
    }

    /// The player's best score with these settings. Practice sets none, and some games keep none.
    pub fn best(&self, player: Id, setup: Setup) -> Option<u32> {
        self.bests.get(&(player, setup)).copied()
    }

    /// The player's first game on this challenge's deal, if they have seen it.
    pub fn first_try(&self, player: Id, challenge: Challenge) -> Option<&Summary> {
        // The seeds are compared first, since that is much quicker.
        self.games_of(player).find(|game| {
            game.played.seed == challenge.seed && game.played.deal_key() == challenge.deal_key()
        })
    }

    /// Adds a game, or replaces an earlier state of it.
    pub fn put_game(&mut self, game: Summary) {
        match self.games.binary_search_by_key(&game.order(), Summary::order) {
            Ok(place) if game.continues(&self.games[place]) => self.games[place] = game,
            Ok(_) => return,
            Err(place) => self.games.insert(place, game),
        }
        self.note_best(&game);
    }

    /// Adds a player, or takes their newer name.
    pub fn put_player(&mut self, player: Player) {
        match self.players.iter_mut().find(|known| known.id == player.id) {
            Some(known) if player.outranks(known) => *known = player,
            Some(_) => return,
            None => self.players.push(player),
        }
        self.sort_players();
    }

    /// Removes a player with their games.
    pub fn remove_player(&mut self, id: Id) {
        self.players.retain(|player| player.id != id);
        self.games.retain(|game| game.player != id);
        self.bests.retain(|(player, _), _| *player != id);
    }

    fn sort_players(&mut self) {
        self.players.sort_by_cached_key(|player| (player.name.to_lowercase(), player.id));
    }

    fn note_best(&mut self, game: &Summary) {
        let scoring = &game.kind().scoring;
        let Some(score) = game.score_for_best() else { return };
        let best = self.bests.entry((game.player, game.played.setup)).or_insert(score);
        if scoring.beats(score, *best) {
            *best = score;
        }
    }
}
