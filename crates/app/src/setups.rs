//! The settings with which a game opens: the flags, and what the player has chosen, kept or earned.

use crate::{Decks, History, Launch, Platform, Preferences};
use afterglow_history::workout::Workouts;
use afterglow_history::{Ending, Id};
use afterglow_rules::games::workout::game_of;
use afterglow_rules::{Kind, Role, Seed, Setup, Value};

/// In Gentle, a deck of own cards opens on at most so many pairs.
const GENTLE_BOARD: usize = 6;

/// A view of all that decides how the current player's next game is set up.
#[derive(Clone, Copy)]
pub struct Setups<'a> {
    pub(crate) platform: &'a dyn Platform,
    pub(crate) launch: &'a Launch,
    pub(crate) remembered: &'a Preferences,
    pub(crate) history: &'a History,
    pub(crate) decks: &'a Decks,
    pub(crate) player: Id,
}

impl Setups<'_> {
    /// This game with the values of the flags, or else those earned or remembered, or else the defaults.
    pub fn of(self, kind: &'static Kind) -> Setup {
        let preferred = self.preferred(kind);
        // Until the history is read, nobody knows which decks there are.
        let is_known = self.history.is_loaded() || self.decks.in_hand.is_some();
        if is_known { self.decks.playable(self.history, preferred) } else { preferred }.in_effect()
    }

    /// The player's workouts, from which the next one's levels follow.
    pub fn workouts(self) -> Workouts {
        Workouts::of(self.history, self.player, self.platform.stamp())
    }

    /// Whether the player has switched Gentle on.
    pub fn plays_gently(self) -> bool {
        self.history.people().plays_gently(self.player)
    }

    /// A seed that nobody has seen.
    pub fn fresh_seed(self) -> Seed {
        Seed::from_bits(self.platform.random() as u64)
    }

    /// The command line's seed until that is used up, and then a fresh one.
    pub(crate) fn seed(self) -> Seed {
        self.launch.seed.unwrap_or(self.fresh_seed())
    }

    /// This game with the player's preferred values, including those that its other settings leave
    /// without effect.
    pub(crate) fn preferred(self, kind: &'static Kind) -> Setup {
        let flagged = |setup| self.launch.flags.applied_to(setup);
        let of_device = self.remembered.applied_to(self.before_any_choice(kind));
        let own = self.kept_pace(kind).map_or(of_device, |pace| of_device.with_pace(pace));
        flagged(self.earned(self.sized_for_deck(flagged(own))))
    }

    /// This game with its defaults, or with its easier [first values](Kind::first_values) while
    /// nothing has been asked of it and the player is not used to the defaults.
    fn before_any_choice(self, kind: &'static Kind) -> Setup {
        let (usual, first) = (Setup::new(kind), kind.first_values);
        let is_settled = first.is_empty()
            || self.launch.seed.is_some()
            || self.launch.flags.has_any(kind)
            || self.remembered.has_any(kind)
            || (self.history.games_of(self.player))
                .any(|game| game.played.setup == usual && game.challenge.is_none());
        let first = first.iter().filter(|_| !is_settled);
        first.fold(usual, |setup, &(key, value)| setup.with(key, value).unwrap_or(setup))
    }

    /// `setup` with the board that was chosen for its own deck, or else the largest that suits. The
    /// command line's seed always gets the largest, so that it deals one game everywhere.
    fn sized_for_deck(self, setup: Setup) -> Setup {
        let largest = self.decks.largest(self.history, setup);
        let Some((deck, most)) = largest.own_cards().filter(|_| self.launch.seed.is_none()) else {
            return largest;
        };
        let suited = if self.plays_gently() { GENTLE_BOARD } else { most };
        let wanted = self.remembered.board_of(setup.kind(), deck).unwrap_or(suited);
        largest.with_own_cards(deck, wanted.min(most)).unwrap_or(largest)
    }

    /// `shown` with each preferred value that its other settings leave without effect for now.
    pub(crate) fn with_dormant_values(self, shown: Setup) -> Setup {
        let mut wanted = shown;
        for (setting, value) in self.preferred(shown.kind()).values() {
            let with_it = wanted.with(setting.key, value).ok();
            wanted = with_it.filter(|setup| setup.in_effect() == shown).unwrap_or(wanted);
        }
        wanted
    }

    /// The player's pace for this game, if it is slower than the usual one. A slower pace in the
    /// device's settings counts for a player who has none, and Gentle slows either.
    pub(crate) fn kept_pace(self, kind: &'static Kind) -> Option<Value> {
        let kind = game_of(kind);
        let of_device = self.remembered.applied_to(Setup::new(kind)).pace()?.1;
        let own = self.history.people().eased_pace(self.player, kind);
        let paced = Setup::new(kind).with_pace(own.unwrap_or(of_device));
        let (_, pace) = if self.plays_gently() { paced.at_gentle_pace() } else { paced }.pace()?;
        is_eased(kind, pace).then_some(pace)
    }

    /// `setup` at the slower of its own pace and the player's.
    pub(crate) fn eased(self, setup: Setup) -> Setup {
        let theirs = self.kept_pace(setup.kind()).map(|pace| setup.with_pace(pace));
        theirs.filter(|theirs| theirs.is_slower_than(setup)).map_or(setup, Setup::in_effect)
    }

    /// `setup` at the level that the player's latest such game has earned, alone or in a workout. A
    /// challenge was at someone else's level, so it does not count.
    pub(crate) fn earned(self, setup: Setup) -> Setup {
        let Some(setting) = setup.kind().earned_setting() else { return setup };
        let at_first = setup.with(setting.key, setting.default).unwrap_or(setup);
        // No flag can give a planned level, and the command line's seed deals one game to everyone.
        if setting.role == Role::Planned && self.launch.seed.is_some() {
            return at_first;
        }
        let own_game = game_of(setup.kind());
        let mut games = self.history.latest_games_of(self.player, self.platform.stamp());
        let earned = games.find_map(|game| {
            let counts =
                game.ending != Ending::Abandoned && !game.practice && game.challenge.is_none();
            let is_alike = counts && game_of(game.kind()) == own_game;
            is_alike.then(|| setup.earned_by(game.played.setup, game.achievement()))?
        });
        earned.unwrap_or(at_first)
    }

    /// Whether the level of `setup` is to follow the player: nobody can choose it, or it is the one that
    /// they have earned and no flag asks for it.
    pub(crate) fn follows_level(self, setup: Setup) -> bool {
        setup.kind().earned_setting().is_some_and(|it| {
            let is_flagged = self.launch.flags.get(setup.kind(), it.key).is_some();
            it.role == Role::Planned || !is_flagged && self.earned(setup) == setup
        })
    }
}

/// Whether this pace is slower than the game's usual one.
pub(crate) fn is_eased(kind: &'static Kind, pace: Value) -> bool {
    Setup::new(kind).with_pace(pace).is_slower_than(Setup::new(kind))
}
