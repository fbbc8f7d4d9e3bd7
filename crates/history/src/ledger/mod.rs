//! Everyone's games in brief, held in memory: whose each is, and which are practice.

pub mod daily;
mod many;
pub mod streak;
pub mod tries;
pub mod workout;

use crate::model::cards::PairId;
use crate::store::deck::DeckState;
use crate::store::facts::Facts;
use crate::{
    Change, Deck, Fact, Id, People, Player, Stamp, StoredDecks, StoredInvitations, Summary, Tries,
    Unreadable,
};
use afterglow_rules::{Challenge, DeckKey, Setup};
use std::cmp::Reverse;
use std::collections::HashMap;

/// The people and the summaries of their games, oldest first. Where a method asks for a player,
/// it answers for the whole person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    people: People,
    decks: StoredDecks,
    /// The facts about neither a player nor a deck: what links carried, and kinds that a later release
    /// knows.
    other_facts: Facts,
    games: Vec<Summary>,
    unreadable: Vec<Unreadable>,
    /// Where each person's games stand in `games`, so that nobody's figures cost everyone's games.
    game_places: HashMap<Id, Vec<u32>>,
    /// Where the game stands in which a person first saw a deal.
    first_sightings: HashMap<(Id, u64), u32>,
    bests: HashMap<(Id, Setup), u32>,
    /// When anyone last began a game with each deck, in milliseconds since 1970.
    decks_played_ms: HashMap<DeckKey, i64>,
}

impl Ledger {
    /// The ledger of the history with this id, from its rows in any order.
    pub fn new(
        history_id: Id,
        players: Vec<Player>,
        facts: Vec<Fact>,
        mut games: Vec<Summary>,
    ) -> Self {
        let (of_people, others): (_, Vec<_>) = facts.into_iter().partition(People::keeps);
        let mut people = People::new(history_id, players, of_people);
        games.sort_by_key(Summary::order);
        // A game whose player's own row was damaged still belongs to someone.
        let missing = games.iter().map(|game| game.recorded.player).filter(|&id| !people.has(id));
        people.put_players(Vec::from_iter(missing.map(Player::unnamed)));
        let mut ledger = Self { people, games, ..Self::default() };
        others.into_iter().for_each(|fact| ledger.put_fact_about_nobody(fact));
        ledger.index_games();
        ledger
    }

    /// This ledger with a list of the stored games that could not be read.
    pub fn with_unreadable(mut self, mut games: Vec<Unreadable>) -> Self {
        for game in &mut games {
            game.player = self.people.get(game.player.id);
        }
        self.unreadable = games;
        self
    }

    /// A copy of this ledger's people and decks, with none of its games.
    pub fn without_games(&self) -> Self {
        let mut ledger = Self {
            people: self.people.clone(),
            decks: self.decks.clone(),
            other_facts: self.other_facts.clone(),
            ..Self::default()
        };
        ledger.index_games();
        ledger
    }

    /// Everyone in this history.
    pub fn people(&self) -> &People {
        &self.people
    }

    /// The decks of own cards.
    pub fn decks(&self) -> &StoredDecks {
        &self.decks
    }

    /// Every deck, with the one that was last played or changed first.
    pub fn recent_decks(&self) -> Vec<&Deck> {
        let mut decks = Vec::from_iter(self.decks.iter());
        let played_ms = |deck: &Deck| self.decks_played_ms.get(&deck.key).copied().unwrap_or(0);
        decks.sort_by_cached_key(|deck| Reverse(deck.changed_ms.max(played_ms(deck))));
        decks
    }

    /// The title of each deck that is known here, if only from a challenge. Where a key comes twice, the
    /// later entry counts.
    pub fn deck_titles(&self) -> Vec<(DeckKey, String)> {
        let mut titles = self.invitations().titles();
        titles.extend(self.decks.iter().map(|deck| (deck.key, deck.title().to_owned())));
        titles
    }

    /// For each pair of this deck that the player has been dealt in this kind of game, a number that is
    /// the higher the more lately that was.
    pub fn last_dealt(&self, player: Id, deck: Id, setup: Setup) -> HashMap<PairId, usize> {
        let mut last_dealt = HashMap::new();
        let games = self.games_of(player).filter(|it| it.has_shown && it.kind() == setup.kind());
        let deals = games.filter_map(|game| game.dealt.as_ref()).filter(|dealt| dealt.deck == deck);
        for (number, dealt) in deals.enumerate() {
            last_dealt.extend(dealt.pairs().iter().map(|&pair| (pair, number)));
        }
        last_dealt
    }

    /// The titles and cards of challenges.
    pub fn invitations(&self) -> StoredInvitations<'_> {
        StoredInvitations(&self.other_facts)
    }

    /// The player of this name; of several, the one who played last.
    pub fn find_player(&self, name: &str) -> Option<Id> {
        (self.people.named(name))
            .max_by_key(|player| self.games_of(player.id).next_back().map(Summary::order))
            .map(|player| player.id)
    }

    /// Everyone's games, oldest first.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// The game with this id.
    pub fn game(&self, id: Id) -> Option<&Summary> {
        self.games.iter().rev().find(|game| game.id == id)
    }

    /// The stored games that are missing here, since they could not be read.
    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    /// One player's games, oldest first.
    pub fn games_of(
        &self,
        player: Id,
    ) -> impl DoubleEndedIterator<Item = &Summary> + ExactSizeIterator {
        let places = self.game_places.get(&self.people.id_of(player));
        places.map_or(&[][..], Vec::as_slice).iter().map(|&place| &self.games[place as usize])
    }

    /// The player's games, the latest first, and after them all those with a wrong date.
    pub fn latest_games_of(&self, player: Id, now: Stamp) -> impl Iterator<Item = &Summary> {
        let those = move |is_misdated| {
            self.games_of(player).rev().filter(move |game| game.is_misdated(now) == is_misdated)
        };
        those(false).chain(those(true))
    }

    /// The player's best score with these settings. Practice sets none, and some games keep none.
    pub fn best(&self, player: Id, setup: Setup) -> Option<u32> {
        self.bests.get(&(self.people.id_of(player), setup.for_bests())).copied()
    }

    /// The best that `game` has to beat: that of its player's other games.
    pub fn best_besides(&self, game: &Summary) -> Option<u32> {
        let mut bests = HashMap::new();
        for other in self.games_of(game.player) {
            if other.id != game.id
                && other.played.setup.for_bests() == game.played.setup.for_bests()
            {
                note_best(&mut bests, other);
            }
        }
        bests.into_values().next()
    }

    /// The player's tries at this challenge, if they have any.
    pub fn tries(&self, player: Id, challenge: Challenge) -> Option<Tries> {
        Tries::of(self.games_of(player).filter(|game| game.is_try_at(challenge)))
    }

    /// Whether this game is a try that the challenge's tables show.
    pub fn is_in_table(&self, game: &Summary, challenge: Challenge) -> bool {
        game.is_try_at(challenge) && !self.people.is_left_out(game.player, challenge)
    }

    /// The game in which the player first saw this challenge's deal. Any later game of theirs on that
    /// deal is practice.
    pub fn first_sighting(&self, player: Id, challenge: Challenge) -> Option<&Summary> {
        let place = self.first_sightings.get(&(self.people.id_of(player), challenge.deal_key()))?;
        Some(&self.games[*place as usize])
    }

    /// Applies a change, by the same rules as a store.
    pub fn apply(&mut self, change: &Change) {
        let joins_before = self.people.joins.clone();
        match change {
            Change::Game(entry) => {
                self.people.put_players([entry.player.clone()]);
                self.put_game(entry.summary);
            }
            Change::Player(player) => self.people.put_players([player.clone()]),
            Change::Fact(fact) if People::keeps(fact) => self.people.put_fact(fact.clone()),
            Change::Fact(fact) => {
                self.put_fact_about_nobody(fact.clone());
                if self.games.iter().any(|game| self.setup_here(game) != game.played.setup) {
                    self.index_games();
                }
            }
            Change::Photo(_) => {}
            Change::RemovePlayer(id) => {
                self.people.remove(*id);
                self.games.retain(|game| game.recorded.player != *id);
                self.unreadable.retain(|game| game.player.id != *id);
                return self.index_games();
            }
        }
        if self.people.joins != joins_before {
            self.index_games();
        }
    }

    /// The facts that hold on any device, in a stable order.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        // All that is left of a deck of version 3 that was deleted is its key, which may be another's.
        let others = self.other_facts.iter().filter(|fact| !fact.value.is_empty());
        let mut facts = Vec::from_iter(self.people.facts().chain(others));
        facts.sort_by_key(|fact| (fact.set_ms, fact.about, &fact.key));
        facts.into_iter().cloned().chain(self.decks.facts_for_backup()).collect()
    }

    fn put_fact_about_nobody(&mut self, fact: Fact) {
        match DeckState::of(&fact) {
            Some(state) => self.decks.put(state),
            None => self.other_facts.put(fact),
        }
    }

    /// A game's settings with the key that its deck has here, so that a deck has one set of bests
    /// wherever it was played. A challenge keeps the key in its code.
    fn setup_here(&self, game: &Summary) -> Setup {
        let setup = game.played.setup;
        let deck =
            game.dealt.filter(|_| game.challenge.is_none()).and_then(|it| self.decks.get(it.deck));
        let here = deck.and_then(|deck| setup.with_own_cards(deck.key, setup.own_cards()?.1));
        here.unwrap_or(setup)
    }

    pub(crate) fn into_games(self) -> Vec<Summary> {
        self.games
    }

    /// Adds a game, or replaces an earlier state of it. The usual cases, a game that has just
    /// begun or goes on, make no difference to any other.
    fn put_game(&mut self, mut game: Summary) {
        game.played.setup = self.setup_here(&game);
        match self.games.binary_search_by_key(&game.order(), Summary::order) {
            Ok(place) if game.was_given_after(&self.games[place]) => self.games[place] = game,
            Ok(place) if game.continues(&self.games[place]) => {
                let earlier = std::mem::replace(&mut self.games[place], game);
                // A game that was paused once too often loses the best that it had set, and one
                // that shows its deal makes practice of any later game on it.
                let is_last = place + 1 == self.games.len();
                if earlier.is_comparable() == game.is_comparable() && (earlier.has_shown || is_last)
                {
                    return self.index_game(place);
                }
            }
            Ok(_) => return,
            Err(place) if place == self.games.len() => {
                self.games.push(game);
                return self.index_game(place);
            }
            Err(place) => self.games.insert(place, game),
        }
        self.index_games();
    }

    fn index_games(&mut self) {
        self.game_places.clear();
        self.first_sightings.clear();
        self.people.with_games.clear();
        self.bests.clear();
        self.decks_played_ms.clear();
        for place in 0..self.games.len() {
            self.index_game(place);
        }
    }

    /// Settles whose a game is and whether it is practice. All earlier games must have been
    /// settled.
    fn index_game(&mut self, place: usize) {
        self.games[place].played.setup = self.setup_here(&self.games[place]);
        let (game, place) = (&mut self.games[place], place as u32);
        game.player = self.people.id_of(game.recorded.player);
        let deal = (game.player, game.played.deal_key());
        if game.has_shown {
            self.first_sightings.entry(deal).or_insert(place);
        }
        // A device marks practice by what it knew, but a first try may have been on another.
        let was_seen = self.first_sightings.get(&deal).is_some_and(|&first| first < place);
        game.practice = game.recorded.practice || was_seen;
        let places = self.game_places.entry(game.player).or_default();
        if places.is_empty() {
            self.people.with_games.insert(game.player);
        }
        if places.last().is_none_or(|&last| last < place) {
            places.push(place);
        }
        note_best(&mut self.bests, game);
        let deck = game.played.setup.own_cards();
        self.decks_played_ms.extend(deck.map(|(key, _)| (key, game.started.unix_ms)));
    }
}

fn note_best(bests: &mut HashMap<(Id, Setup), u32>, game: &Summary) {
    let scoring = &game.kind().scoring;
    let Some(score) = game.score_for_best() else { return };
    let best = bests.entry((game.player, game.played.setup.for_bests())).or_insert(score);
    if scoring.beats(score, *best) {
        *best = score;
    }
}
