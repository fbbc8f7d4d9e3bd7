//! The words for games, their settings and their scores.

use super::Words;
use afterglow_history::{Ending, Player, Summary, Tries, name};
use afterglow_rules::games::asking::AskingSetup;
use afterglow_rules::games::shapes::Object;
use afterglow_rules::{Challenge, Kind, Outcome, Role, Setup, Span, Status, Value};

impl Words {
    /// A player's name, or what stands for none.
    pub fn player(&self, player: &Player) -> String {
        if name::is_visible(&player.name) {
            self.isolated(&name::shown(&player.name))
        } else {
            t!(self, "unnamed")
        }
    }

    /// A game with its first setting, and with those of the others that are not the default.
    pub fn setup(&self, setup: Setup) -> String {
        let mut phrases = vec![self.game(setup.kind())];
        phrases.extend(self.settings_of(setup));
        phrases.join(" · ")
    }

    /// A game with its settings, but without an own deck's name. It stands beside a challenge's
    /// title, which says more than that name.
    pub(crate) fn setup_beside_title(&self, setup: Setup) -> String {
        let deck = setup.own_cards().map(|(mark, _)| self.deck(mark));
        let mut settings = self.settings_of(setup);
        settings.retain(|phrase| Some(phrase) != deck.as_ref());
        [vec![self.game(setup.kind())], settings].concat().join(" · ")
    }

    /// A phrase for a game's first setting, and for each of the others that is not the default.
    pub(crate) fn settings_of(&self, setup: Setup) -> Vec<String> {
        let mut phrases = Vec::new();
        for (place, (setting, value)) in setup.values().enumerate() {
            if (place == 0 || value != setting.default) && setting.role != Role::Planned {
                phrases.push(self.value(setting.key, value));
            }
        }
        phrases
    }

    pub(crate) fn game(&self, kind: &Kind) -> String {
        t!(self, &format!("game-{}", kind.name))
    }

    /// A score with what it counts, such as "7 flashes".
    pub(crate) fn count(&self, kind: &Kind, score: u32) -> String {
        t!(self, &format!("count-{}", kind.name), n = score)
    }

    /// What a game's scores count, such as "Flashes", for the head of a column.
    pub(crate) fn unit(&self, kind: &Kind) -> String {
        t!(self, &format!("unit-{}", kind.name))
    }

    /// A past game's score with what it counts, if it has one.
    pub(crate) fn counted_score(&self, game: &Summary) -> Option<String> {
        match game.span() {
            Some(span) => Some(self.span(span)),
            None => Some(self.count_in(game.played.setup, game.final_score()?)),
        }
    }

    /// A score with what it counts, or out of the whole where these settings ask for so many pairs.
    pub(crate) fn count_in(&self, setup: Setup, score: u32) -> String {
        match AskingSetup::of(setup) {
            Some(AskingSetup { pairs, .. }) => t!(self, "n-of", n = score, of = pairs),
            None => self.count(setup.kind(), score),
        }
    }

    /// The label of the setting with this key.
    pub(crate) fn setting(&self, key: &str) -> String {
        t!(self, &format!("setting-{key}"))
    }

    /// What the setting with this key does, if that needs saying.
    pub(crate) fn about_setting(&self, key: &str) -> Option<String> {
        self.catalogue.say(&format!("about-{key}"), &[])
    }

    /// The name of a value of the setting with this key.
    pub(crate) fn value(&self, key: &str, value: Value) -> String {
        match value {
            Value::Number(number) => t!(self, &format!("{key}-number"), n = number),
            Value::Name(name) => t!(self, &format!("{key}-{name}")),
            Value::Own(mark) => self.deck(mark),
        }
    }

    /// How much time these settings give; empty for a game that has no such setting.
    pub(crate) fn pace(&self, setup: Setup) -> String {
        setup.pace().map(|(setting, value)| self.value(setting.key, value)).unwrap_or_default()
    }

    pub(crate) fn status(&self, status: Status) -> String {
        let key = match status {
            Status::Ready => "status-ready",
            Status::Watch => "status-watch",
            Status::YourTurn => "status-your-turn",
            Status::Correct => "status-correct",
            Status::Wrong => "status-wrong",
            Status::Paused => "status-paused",
            Status::Over(Outcome::Won) => "status-won",
            Status::Over(Outcome::Lost | Outcome::Finished) => "status-over",
        };
        t!(self, key)
    }

    /// A best score, if it is worth mentioning.
    pub(crate) fn best(&self, kind: &Kind, best: u32) -> Option<String> {
        let is_worth_it = kind.scoring.keeps_best && best > 0;
        is_worth_it.then(|| {
            t!(self, &format!("best-{}", kind.name), n = best, score = self.count(kind, best))
        })
    }

    /// A past game's score, with what qualifies it.
    pub fn score(&self, game: &Summary) -> String {
        let mut phrases = Vec::from_iter(self.counted_score(game));
        phrases.extend(self.qualifiers(game));
        phrases.join(" · ")
    }

    /// A past game's score as a figure alone, for a place that names its [unit](Self::unit).
    pub(crate) fn bare_score(&self, game: &Summary) -> String {
        match (game.span(), game.final_score()) {
            (Some(Span::Below(length)), _) => format!("<{length}"),
            (Some(Span::AtLeast(length)), _) => format!("{length}+"),
            (Some(Span::Measured(estimate)), _) => self.decimal(estimate.span),
            (None, Some(score)) => score.to_string(),
            (None, None) => "–".to_owned(),
        }
    }

    /// What a reader of a past game's score should know.
    pub(crate) fn qualifiers(&self, game: &Summary) -> Vec<String> {
        let mut phrases = Vec::new();
        if game.ending == Ending::Abandoned {
            phrases.push(t!(self, "abandoned"));
        }
        if game.practice {
            phrases.push(t!(self, "practice"));
        }
        if !game.is_comparable() {
            phrases.push(t!(self, "much-paused"));
        }
        phrases
    }

    /// How a player's tries differed from the challenge as it was `set`.
    pub(crate) fn notes_on_tries(&self, tries: &Tries, set: Challenge) -> Vec<String> {
        let pace = |game: &Summary| match self.pace(game.played.setup) {
            _ if game.is_gentle => Some(t!(self, "eased", pace = t!(self, "gentle"))),
            pace if game.is_eased_from(set) => Some(t!(self, "eased", pace = pace)),
            pace => (game.played.setup != set.setup).then_some(pace),
        };
        let mut notes = Vec::from_iter(pace(&tries.first));
        if let Some(later) = &tries.later {
            let score = self.counted_score(later);
            notes.extend(score.map(|score| t!(self, "later-try", score = score)));
            notes.extend(pace(later).filter(|pace| !notes.contains(pace)));
        }
        notes
    }

    pub(crate) fn span(&self, span: Span) -> String {
        match span {
            Span::Below(length) => t!(self, "span-below", n = length),
            Span::AtLeast(length) => t!(self, "span-at-least", n = length),
            Span::Measured(estimate) => t!(self, "span", span = self.decimal(estimate.span)),
        }
    }

    /// A number with one decimal, after the language's own decimal sign.
    pub(crate) fn decimal(&self, value: f64) -> String {
        let tenths = (value.max(0.0) * 10.0).round() as u32;
        t!(self, "decimal", whole = tenths / 10, tenth = tenths % 10)
    }

    pub(crate) fn object(&self, object: Object) -> String {
        t!(self, &format!("object-{}", object.digit()))
    }

    /// The name of a cell with its object, or as empty. Its row and column count from 0.
    pub(crate) fn cell(&self, row: u8, column: u8, object: Option<Object>) -> String {
        let content = object.map_or_else(|| t!(self, "empty"), |object| self.object(object));
        self.cell_showing(row, column, content)
    }

    /// The name of a cell that shows this content. Its row and column count from 0.
    pub(crate) fn cell_showing(&self, row: u8, column: u8, content: String) -> String {
        t!(self, "cell", row = row + 1, column = column + 1, content = content)
    }
}
