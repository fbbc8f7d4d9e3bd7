//! Changing the settings of the game on Ready, and remembering what was chosen.

use super::App;
use crate::occasion::{ChosenGame, Freedom};
use crate::setups::is_eased;
use crate::{Occasion, Play};
use afterglow_rules::games::{asking, workout};
use afterglow_rules::{Choice, DeckKey, Kind, Role, SettingError, Setup, Value, games};

impl App {
    /// The settings that can be changed on Ready. One with a question of its own, such as Simon's
    /// squares, is left out, and so is any pace that is too quick for Gentle.
    pub fn choices(&self) -> Vec<Choice> {
        let Some(play) = self.play() else { return Vec::new() };
        let mut choices = match play.freedom() {
            Freedom::Anything { .. } => self.decks.choices(&self.history, play.setup()),
            Freedom::SlowerThan(set) => play.setup().choices_in_challenge(set),
            Freedom::Nothing => Vec::new(),
        };
        if self.is_gentle() {
            for Choice { setting, current, values, shown } in &mut choices {
                let is_gentle = |&value: &Value| {
                    let with_it = play.setup().with(setting.key, value).unwrap_or(play.setup());
                    !matches!(setting.role, Role::Pace(_))
                        || value == *current
                        || with_it.at_gentle_pace() == with_it
                };
                values.retain(is_gentle);
                shown.retain(is_gentle);
            }
        }
        choices.retain(|choice| choice.setting.role != Role::Asked && choice.values.len() > 1);
        choices
    }

    /// Whether the game on Ready has Options: a setting to change, or the switch for Gentle.
    pub fn has_options(&self) -> bool {
        let is_open = |play: &Play| {
            !matches!(play.freedom(), Freedom::Nothing) && Self::can_be_gentle(play.setup().kind())
        };
        self.play().is_some_and(|play| is_open(play) && !asking::includes(play.setup().kind()))
    }

    /// Changes a setting of the game on Ready as far as its occasion allows, and keeps its seed.
    pub fn choose(&mut self, key: &str, value: Value) -> Result<(), SettingError> {
        let play = self.play().ok_or(SettingError::NotOnReady)?;
        let (shown, seed, kind) = (play.setup(), play.record().played.seed, play.setup().kind());
        match play.freedom() {
            Freedom::Nothing => return Err(SettingError::NotOnReady),
            Freedom::SlowerThan(set) => {
                let setup = shown.choose_in_challenge(set, key, value)?;
                // Untimed, a workout has fewer levels.
                let setup =
                    if setup.pointless_setting().is_some() { setup.in_effect() } else { setup };
                self.keep_pace(kind, value);
                let kept_pace = self.setups().kept_pace(kind);
                self.play.iter_mut().for_each(|play| play.change_setup(setup, kept_pace));
            }
            Freedom::Anything { follows_level } => {
                shown.choose(key, value)?;
                let mut wanted = self.setups().with_dormant_values(shown).with(key, value)?;
                self.remember(wanted, Some(key));
                if kind.own_cards.is_some_and(|keys| keys.deck == key) {
                    // Another deck may bring another size of board.
                    wanted = self.setups().preferred(kind);
                }
                let follows_level =
                    follows_level && kind.earned_setting().is_none_or(|it| it.key != key);
                let chosen =
                    ChosenGame { setup: wanted.in_effect(), seed: Some(seed), follows_level };
                self.open(Occasion::Chosen(chosen));
            }
        }
        Ok(())
    }

    /// Remembers these settings for their game, as if they had been chosen on Ready.
    pub fn prefer(&mut self, setup: Setup) {
        self.remember(self.setups().with_dormant_values(setup), None);
    }

    /// Makes the deck with this key that of the next game of Pairs, and gives that game's settings.
    pub fn prefer_deck(&mut self, deck: DeckKey) -> Setup {
        let (kind, keys) = games::with_own_cards();
        self.launch.flags.remove(kind, keys.deck);
        self.decks.in_hand.take_if(|in_hand| in_hand.key == deck);
        self.settings.change(|settings| settings.games.set(kind, keys.deck, Value::Own(deck)));
        self.setups().of(kind)
    }

    /// Stores the setting with `chosen_key`, and any other in which `setup` differs from the next
    /// game's. A flag that still holds is not stored, and nor is a level that is earned.
    fn remember(&mut self, setup: Setup, chosen_key: Option<&str>) {
        let (kind, preferred) = (setup.kind(), self.setups().preferred(setup.kind()));
        if let Some((deck, pairs)) = setup.own_cards()
            && chosen_key == kind.own_cards.map(|keys| keys.count)
        {
            self.settings.change(|settings| settings.games.set_board(kind, deck, pairs));
        }

        for (setting, value) in setup.values() {
            // A game opens on its first values only while nothing is stored for it. So that one choice
            // changes nothing else, they are stored along with it, and so is a default that is chosen.
            let is_first = kind.first_values.contains(&(setting.key, value))
                && self.launch.flags.get(kind, setting.key).is_none();
            let is_new = is_first
                || Some(setting.key) == chosen_key
                || preferred.value(setting.key) != Some(value);
            if is_new && setting.role != Role::Asked {
                self.launch.flags.remove(kind, setting.key);
                let is_pace = matches!(setting.role, Role::Pace(_));
                if is_pace {
                    self.keep_pace(kind, value);
                }
                if value == setting.default && kind.first_values.is_empty()
                    || setting.role == Role::Earned
                {
                    self.settings.change(|settings| settings.games.remove(kind, setting.key));
                } else if !(is_pace && is_eased(kind, value)) {
                    self.settings.change(|settings| settings.games.set(kind, setting.key, value));
                }
            }
        }
    }

    /// Stores this pace as the current player's own if it is slower than the usual one, and
    /// otherwise removes any slower pace that they had.
    fn keep_pace(&mut self, kind: &'static Kind, pace: Value) {
        let (kind, player) = (workout::game_of(kind), self.players.chosen(&self.history));
        let eased = is_eased(kind, pace).then_some(pace);
        if eased != self.history.people().eased_pace(player, kind) {
            let now = self.platform.stamp().unix_ms;
            self.history.change([self.history.people().keep_pace(player, kind, eased, now)]);
        }
        if eased.is_none()
            && self.setups().kept_pace(kind).is_some()
            && let Some((setting, _)) = Setup::new(kind).pace()
        {
            self.settings.change(|settings| settings.games.remove(kind, setting.key));
        }
    }
}
