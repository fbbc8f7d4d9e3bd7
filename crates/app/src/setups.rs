//! The settings with which a game opens: the flags, and what the player has chosen, kept or earned.

use crate::{Decks, History, Launch, Platform, Preferences};
use afterglow_history::workout::Workouts;
use afterglow_history::{Ending, Id};
use afterglow_rules::games::nback::NBackSetup;
use afterglow_rules::games::workout::{self, PARTS};
use afterglow_rules::{Kind, Role, Seed, Setting, Setup, Value};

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
        let of_device = self.remembered.applied_to(Setup::new(kind));
        let own = self.kept_pace(kind).map_or(of_device, |pace| of_device.with_pace(pace));
        flagged(self.earned(self.decks.largest(self.history, flagged(own))))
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
        let kind = paced_as(kind);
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

    /// `setup` at the level that the player's latest block of N-back in its mode has earned. A
    /// challenge was at someone else's level, so it does not count.
    pub(crate) fn earned(self, setup: Setup) -> Setup {
        let (Some(setting), Some(wanted)) = (setup.kind().earned_setting(), NBackSetup::of(setup))
        else {
            return setup;
        };
        let next =
            self.history.latest_games_of(self.player, self.platform.stamp()).find_map(|game| {
                let played =
                    NBackSetup::of(game.played.setup).filter(|it| it.mode == wanted.mode)?;
                let counts =
                    game.ending != Ending::Abandoned && !game.practice && game.challenge.is_none();
                counts.then(|| played.after_score(game.score).unwrap_or(played))
            });
        let level = next.and_then(|next| Setup::from(next).value(setting.key));
        setup.with(setting.key, level.unwrap_or(setting.default)).unwrap_or(setup)
    }

    /// Whether `setup` has the level that the player has earned, and no flag asks for it.
    pub(crate) fn is_earned(self, setup: Setup) -> bool {
        let is_free = |it: &Setting| {
            it.role == Role::Earned && self.launch.flags.get(setup.kind(), it.key).is_none()
        };
        setup.kind().settings.iter().any(is_free) && self.earned(setup) == setup
    }
}

/// The game whose pace this one has: itself, unless it is a part of the workout.
pub(crate) fn paced_as(kind: &'static Kind) -> &'static Kind {
    workout::part_of(kind).map_or(kind, |part| PARTS[part].game)
}

/// Whether this pace is slower than the game's usual one.
pub(crate) fn is_eased(kind: &'static Kind, pace: Value) -> bool {
    Setup::new(kind).with_pace(pace).is_slower_than(Setup::new(kind))
}
