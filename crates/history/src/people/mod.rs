//! The players of a history: which of them are one person, and where each is listed.

mod gentle;
mod joins;
mod left_out;
pub mod listing;
mod namesakes;
mod pace;
pub mod version_2;

use crate::model::player::credible_date;
use crate::store::facts::Facts;
use crate::{Change, Fact, Id, Player, name};
use afterglow_rules::Challenge;
use joins::Joins;
use listing::{LISTED, Listing};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The key of the fact that names a deleted first player's successor is this, followed by the
/// history's id.
const FIRST_PLAYER: &str = "first-player ";

/// Everyone in a history. Players who were joined are one person, who has the id and the name of
/// one of them. Any of their ids may be given where a method asks for a player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct People {
    history_id: Id,
    /// The people who have a game. The ledger keeps this current.
    pub(crate) with_games: HashSet<Id>,
    /// The players as they are stored, joined or not.
    recorded: HashMap<Id, Player>,
    /// The facts about players, and the one that names the first player.
    facts: Facts,
    pub(crate) joins: Joins,
    /// Which person is left out of which challenge's tables.
    left_out: BTreeSet<(Id, Challenge)>,
    /// Each person, in the order of their names in small letters.
    all: Vec<Player>,
}

impl People {
    /// The people of the history with this id.
    pub(crate) fn new(history_id: Id, players: Vec<Player>, facts: Vec<Fact>) -> Self {
        let mut people = Self { history_id, ..Self::default() };
        people.recorded.extend(players.into_iter().map(|player| (player.id, player)));
        facts.into_iter().for_each(|fact| people.facts.put(fact));
        people.index();
        people
    }

    /// Tells this history from every other. It is made with the store, and never changes.
    pub fn history_id(&self) -> Id {
        self.history_id
    }

    /// The id of the device's first player, who plays unless another is chosen. It is the history's
    /// own id until that player is deleted.
    pub fn home(&self) -> Id {
        let successor = self.facts.get(Id::nil(), &self.first_player_key());
        successor.and_then(|fact| fact.value.parse().ok()).unwrap_or(self.history_id)
    }

    /// The change that makes this player the device's first, so that a deleted one's id is never
    /// given to someone new.
    pub fn make_home(&self, player: Id) -> Change {
        let (key, value) = (self.first_player_key(), player.to_string());
        self.facts.state(Fact { about: Id::nil(), key, value, set_ms: 0 })
    }

    /// Whether this person is left out of the challenge's tables, as a teacher who tried it may be.
    pub fn is_left_out(&self, player: Id, challenge: Challenge) -> bool {
        self.left_out.contains(&(self.id_of(player), challenge))
    }

    /// The changes that leave this person out of the challenge's tables, or put them back.
    pub fn leave_out(
        &self,
        player: Id,
        challenge: Challenge,
        is_out: bool,
        now_ms: i64,
    ) -> Vec<Change> {
        let state = |id| self.facts.state(left_out::fact(id, challenge, is_out, now_ms));
        self.members(player).into_iter().map(state).collect()
    }

    /// Each person, in the order of their names in small letters.
    pub fn all(&self) -> &[Player] {
        &self.all
    }

    /// The players as they are stored, in no order.
    pub fn all_recorded(&self) -> impl Iterator<Item = &Player> {
        self.recorded.values()
    }

    /// Whether this player has a name or a game here.
    pub fn has(&self, player: Id) -> bool {
        self.recorded.contains_key(&player)
    }

    /// The id of the person that this player is.
    pub fn id_of(&self, player: Id) -> Id {
        self.joins.person_of(player)
    }

    /// The person that this player is; unnamed if there is none yet.
    pub fn get(&self, player: Id) -> Player {
        self.as_recorded(self.id_of(player))
    }

    /// This very player, under the name that they had before any join.
    pub fn as_recorded(&self, player: Id) -> Player {
        self.recorded.get(&player).cloned().unwrap_or(Player::unnamed(player))
    }

    /// The ids of all the players that make up this person, the person's own first.
    pub fn members(&self, player: Id) -> Vec<Id> {
        self.joins.members(player)
    }

    /// Where this person is listed.
    pub fn listing(&self, player: Id) -> Listing {
        let listings = self.members(player).into_iter().map(|id| self.recorded_listing(id));
        listings.min().unwrap_or(Listing::Own)
    }

    /// The change that gives this very player a listing, whoever they are joined to.
    pub fn list(&self, player: Id, listing: Listing) -> Change {
        self.facts.state(listing.fact(player))
    }

    /// The changes that make two people one, with the name of the one who `stays`.
    pub fn join(&self, other: Id, stays: Id, now_ms: i64) -> Vec<Change> {
        let (other, stays) = (self.get(other), self.get(stays));
        let join = self.facts.state(joins::fact(other.id, stays.id, true, now_ms));
        // Either may be the device's first player, who is not stored until something is theirs.
        vec![Change::Player(other), Change::Player(stays), join]
    }

    /// The changes that make a joined player a person of their own again. The others stay one.
    pub fn separate(&self, player: Id, now_ms: i64) -> Vec<Change> {
        self.joins.separate(player, now_ms).into_iter().map(|fact| self.facts.state(fact)).collect()
    }

    /// The latest fact with this key about any of the players that make up this person.
    pub(crate) fn latest_fact(&self, player: Id, key: &str) -> Option<&Fact> {
        let facts = self.members(player).into_iter().filter_map(|id| self.facts.get(id, key));
        facts.max_by_key(|fact| credible_date(fact.set_ms))
    }

    /// The change that makes this the [latest fact](Self::latest_fact) with its key.
    pub(crate) fn state(&self, player: Id, key: String, value: String, now_ms: i64) -> Change {
        let earlier = self.latest_fact(player, &key);
        Change::Fact(Fact { about: player, key, value, set_ms: now_ms }.after(earlier))
    }

    pub(crate) fn recorded_listing(&self, player: Id) -> Listing {
        let fact = self.facts.get(player, LISTED);
        fact.and_then(Listing::stated_by).unwrap_or(Listing::Own)
    }

    /// Whether this is a fact that people keep, and not one about a deck or a challenge.
    pub(crate) fn keeps(fact: &Fact) -> bool {
        !fact.about.is_nil() || fact.key.starts_with(FIRST_PLAYER)
    }

    /// The facts about players, which hold on any device.
    pub(crate) fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(|fact| !fact.key.starts_with(FIRST_PLAYER))
    }

    /// Adds players, or takes their newer names.
    pub(crate) fn put_players(&mut self, players: impl IntoIterator<Item = Player>) {
        let mut has_changed = false;
        for player in players {
            if self.recorded.get(&player.id).is_none_or(|known| player.outranks(known)) {
                self.recorded.insert(player.id, player);
                has_changed = true;
            }
        }
        if has_changed {
            self.index();
        }
    }

    pub(crate) fn put_fact(&mut self, fact: Fact) {
        self.facts.put(fact);
        // Most facts join nobody, and sorting everyone for each would slow a large import.
        if Joins::of(&self.facts, |id| self.has(id)) != self.joins {
            self.index();
        } else {
            self.left_out = left_out::all(&self.facts, &self.joins);
        }
    }

    pub(crate) fn remove(&mut self, player: Id) {
        self.recorded.remove(&player);
        self.facts.remove_all_about(player);
        self.index();
    }

    fn first_player_key(&self) -> String {
        format!("{FIRST_PLAYER}{}", self.history_id)
    }

    fn index(&mut self) {
        self.joins = Joins::of(&self.facts, |id| self.has(id));
        self.left_out = left_out::all(&self.facts, &self.joins);
        self.all = self.recorded.values().cloned().collect();
        self.all.retain(|player| self.joins.person_of(player.id) == player.id);
        self.all.sort_by_cached_key(|player| (name::caseless(&player.name), player.id));
    }
}
