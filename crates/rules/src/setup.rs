//! A game with its settings, and the ways in which those may be changed.

use crate::kind::Kind;
use crate::score::{Achievement, Attempt};
use crate::setting::{Chosen, DeckKey, Offer, Role, Setting, SettingError, Slowest, Value};

/// A game with a value for each of its settings. Scores compare only within one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub(crate) kind: &'static Kind,
    pub(crate) chosen: Chosen,
}

/// One setting as a screen offers it now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The setting that is offered.
    pub setting: &'static Setting,
    /// The value in effect.
    pub current: Value,
    /// Every value that may be chosen, the current one among them.
    pub values: Vec<Value>,
    /// The values to show as buttons.
    pub shown: Vec<Value>,
}

impl Choice {
    /// Whether there are values that can only be typed.
    pub fn needs_field(&self) -> bool {
        matches!(self.setting.offer, Offer::OrTyped(_)) && self.shown.len() < self.values.len()
    }
}

impl Setup {
    /// The game with its default settings.
    pub fn new(kind: &'static Kind) -> Self {
        let mut chosen = Chosen::default();
        for (index, setting) in kind.settings.iter().enumerate() {
            chosen = chosen.with(index, setting.default_place());
            if let Value::Own(deck_key) = setting.default {
                chosen.deck_key = Some(deck_key);
            }
        }
        Self { kind, chosen }
    }

    /// Which game this is.
    pub fn kind(self) -> &'static Kind {
        self.kind
    }

    /// Each setting with its value.
    pub fn values(self) -> impl Iterator<Item = (&'static Setting, Value)> {
        let settings = self.kind.settings.iter().enumerate();
        settings.map(move |(index, setting)| match setting.values[self.chosen.get(index)] {
            Value::Own(_) => (setting, Value::Own(self.chosen.deck_key.unwrap_or_default())),
            value => (setting, value),
        })
    }

    /// If it is played with own cards: their deck, and how many pairs of it are dealt.
    pub fn own_cards(self) -> Option<(DeckKey, usize)> {
        let Value::Number(count) = self.value(self.kind.own_cards?.count)? else { return None };
        Some((self.chosen.deck_key?, count.into()))
    }

    /// This setup with so many pairs of this deck; `None` if the game has no such board.
    pub fn with_own_cards(self, deck_key: DeckKey, count: usize) -> Option<Self> {
        let keys = self.kind.own_cards?;
        let with_deck = self.with(keys.deck, Value::Own(deck_key)).ok()?;
        with_deck.with(keys.count, Value::Number(count.try_into().ok()?)).ok()
    }

    /// The value of the setting with this key.
    pub fn value(self, key: &str) -> Option<Value> {
        self.values().find(|(setting, _)| setting.key == key).map(|(_, value)| value)
    }

    /// The setting that says how much time there is, with its value.
    pub fn pace(self) -> Option<(&'static Setting, Value)> {
        self.values().find(|(setting, _)| matches!(setting.role, Role::Pace(_)))
    }

    /// This setup at another pace. It is unchanged if the game has no such pace.
    pub fn with_pace(self, pace: Value) -> Self {
        self.pace().and_then(|(setting, _)| self.with(setting.key, pace).ok()).unwrap_or(self)
    }

    /// This setup at the slow pace, or in a game without one, with no limit on viewing. It is unchanged
    /// if it is slower still.
    pub fn at_gentle_pace(self) -> Self {
        let paces = self.pace().map_or(&[][..], |(setting, _)| setting.values);
        let gentle = ["slow", "untimed"].map(Value::Name).into_iter().find(|it| paces.contains(it));
        gentle.map(|pace| self.with_pace(pace)).filter(|it| it.is_slower_than(self)).unwrap_or(self)
    }

    /// This setup at the level that an earlier game has earned, which was `played` with the same
    /// settings' keys. `None` if that game has no bearing on the level.
    pub fn earned_by(self, played: Self, achieved: Achievement) -> Option<Self> {
        let level = self.kind.earned_level?(self.chosen, played.chosen, achieved)?;
        self.with(self.kind.earned_setting()?.key, Value::Number(level)).ok()
    }

    /// This setup at the game's default pace.
    pub fn at_usual_pace(self) -> Self {
        self.pace().map_or(self, |(setting, _)| self.with_pace(setting.default))
    }

    /// The setup under which this one's best is kept. Setups that differ only in a planned setting,
    /// such as a workout's level, share it.
    pub fn for_bests(mut self) -> Self {
        for (index, setting) in self.kind.settings.iter().enumerate() {
            if setting.role == Role::Planned {
                self.chosen = self.chosen.with(index, setting.default_place());
            }
        }
        self
    }

    /// Changes a setting as a player may. Another that it leaves without effect changes with it.
    pub fn choose(self, key: &str, value: Value) -> Result<Self, SettingError> {
        let changed = self.with(key, value)?.in_effect();
        if changed.value(key) == Some(value) { Ok(changed) } else { Err(SettingError::NotOffered) }
    }

    /// Changes a setting of a challenge that was `set` by someone else. It may only be slowed.
    pub fn choose_in_challenge(
        self,
        set: Self,
        key: &str,
        value: Value,
    ) -> Result<Self, SettingError> {
        let changed = self.with(key, value)?;
        if changed == set || changed.is_slower_than(set.in_effect()) {
            Ok(changed)
        } else {
            Err(SettingError::FixedByChallenge)
        }
    }

    /// The settings that [`Self::choose`] can change, with the values that it takes, apart from
    /// decks of own cards.
    pub fn choices(self) -> Vec<Choice> {
        self.choices_where(self, |key, value| self.choose(key, value).is_ok())
    }

    /// The settings that [`Self::choose_in_challenge`] can change, with the values that it takes.
    pub fn choices_in_challenge(self, set: Self) -> Vec<Choice> {
        self.choices_where(set, |key, value| self.choose_in_challenge(set, key, value).is_ok())
    }

    /// Sets one value and nothing else, as when reading a file.
    pub fn with(self, key: &str, value: Value) -> Result<Self, SettingError> {
        for (index, setting) in self.kind.settings.iter().enumerate() {
            if setting.key == key {
                let place = setting.place_of(value).ok_or(SettingError::NoSuchValue)?;
                let mut chosen = self.chosen.with(index, place);
                if setting.values.contains(&Value::ANY_OWN) {
                    chosen.deck_key =
                        if let Value::Own(deck_key) = value { Some(deck_key) } else { None };
                }
                return Ok(Self { chosen, ..self });
            }
        }
        Err(SettingError::NoSuchSetting)
    }

    /// This setup, with each value that has no effect replaced by the one that is played.
    pub fn in_effect(self) -> Self {
        Self { chosen: (self.kind.in_effect)(self.chosen), ..self }
    }

    /// The first setting whose value the others leave without effect. No code, file or flag may
    /// have one, since the same game would then have two sets of bests. A pace is let through,
    /// since released codes of Toy may say fast.
    pub fn pointless_setting(self) -> Option<&'static Setting> {
        for ((setting, value), (_, in_effect)) in self.values().zip(self.in_effect().values()) {
            if !matches!(setting.role, Role::Pace(_)) && value != in_effect {
                return Some(setting);
            }
        }
        None
    }

    /// Whether the two differ in nothing but their pace.
    pub fn equals_apart_from_pace(self, other: Self) -> bool {
        if self.kind != other.kind || self.chosen.deck_key != other.chosen.deck_key {
            return false;
        }
        self.kind.settings.iter().enumerate().all(|(index, setting)| {
            matches!(setting.role, Role::Pace(_))
                || self.chosen.get(index) == other.chosen.get(index)
        })
    }

    /// Whether this is the same game as `other`, but with more time to take it in.
    pub fn is_slower_than(self, other: Self) -> bool {
        if !self.equals_apart_from_pace(other) {
            return false;
        }
        self.kind.settings.iter().enumerate().any(|(index, setting)| match setting.role {
            Role::Pace(Slowest::First) => self.chosen.get(index) < other.chosen.get(index),
            Role::Pace(Slowest::Last) => self.chosen.get(index) > other.chosen.get(index),
            Role::Asked | Role::Remembered | Role::Earned | Role::Planned => false,
        })
    }

    /// The lengths or levels that were answered in a game with these settings.
    pub fn attempts(self, achieved: Achievement) -> Vec<Attempt> {
        (self.kind.scoring.attempts)(self.chosen, achieved)
    }

    /// The settings that have more than one allowed value. The values of `original` are always
    /// shown, so that the way back to them is one press.
    fn choices_where(
        self,
        original: Self,
        is_allowed: impl Fn(&str, Value) -> bool,
    ) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (setting, current) in self.values() {
            let mut values = setting.values.to_vec();
            values.retain(|&value| value != Value::ANY_OWN);
            values.retain(|&value| value == current || is_allowed(setting.key, value));
            let mut shown = values.clone();
            if let Offer::Only(usual) | Offer::OrTyped(usual) = setting.offer {
                shown.retain(|&value| {
                    value == current
                        || usual.contains(&value)
                        || original.value(setting.key) == Some(value)
                });
                shown.sort_unstable();
            }
            if values.len() > 1 && setting.role != Role::Planned {
                choices.push(Choice { setting, current, values, shown });
            }
        }
        choices
    }
}
