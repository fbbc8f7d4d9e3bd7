//! A game as one line of JSON: the stored form, apart from the working types so that those can
//! change. `docs/formats.md` describes it.

use crate::{
    Cards, Cause, Ending, Given, Id, LineFault, Player, Record, SettingFields, Stamp, name,
};
use afterglow_rules::games::asking::QUIZ;
use afterglow_rules::{Challenge, Game, Input, Kind, Millis, RoundReport, Seed, games};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// The `format` of every line that is written. A line of format 1 differs in nothing but that number.
pub(crate) const FORMAT_VERSION: u32 = 2;
/// The longest that a game may last: over thirty years, and far from where sums of times overflow.
pub(crate) const LONGEST_GAME: Millis = 1_000_000_000_000;
const LONGEST_REASON: usize = 80;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Line {
    pub format: u32,
    pub rules: u32,
    pub id: Id,
    pub player: Player,
    pub started_ms: i64,
    pub utc_offset_s: i32,
    pub game: String,
    /// Written as fields of the line itself, and read by [`SettingFields::split_from`].
    #[serde(flatten, skip_deserializing)]
    pub settings: SettingFields,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
    pub seed: String,
    pub challenge: Option<String>,
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<Given>,
    pub ending: String,
    pub score: u32,
    pub duration_ms: Millis,
    pub dealt: Vec<String>,
    pub inputs: String,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

/// All that later rules are sure to share with these.
#[derive(Deserialize)]
struct RulesOnly {
    rules: u32,
    #[serde(default)]
    game: String,
}

impl Line {
    pub fn new(record: &Record, game: &Game, rounds: &[RoundReport]) -> Self {
        let setup = record.played.setup;
        Self {
            format: FORMAT_VERSION,
            rules: setup.kind().version.into(),
            id: record.id,
            player: record.player.clone(),
            started_ms: record.started.unix_ms,
            utc_offset_s: record.started.utc_offset,
            game: setup.kind().name.to_owned(),
            settings: SettingFields::of(setup),
            cards: record.cards.clone(),
            seed: format!("{:012x}", record.played.seed.bits()),
            challenge: record.challenge.map(Challenge::code),
            practice: record.practice,
            given: record.given,
            ending: Ending::of(game).name().to_owned(),
            score: game.score(),
            duration_ms: record.duration,
            dealt: rounds.iter().map(|round| round.shown.clone()).collect(),
            inputs: write_inputs(&record.inputs),
        }
    }

    pub fn parse(text: &str) -> Result<Self, LineFault> {
        match SettingFields::split_from::<Self>(text) {
            Ok((_, line)) if line.format > FORMAT_VERSION => Err(LineFault::Newer),
            Ok((_, line)) if has_newer_rules(&line.game, line.rules) => Err(LineFault::Newer),
            Ok((settings, line)) => Ok(Self { settings, ..line }),
            Err(error) if error.is_eof() => Err(LineFault::CutOff),
            Err(_) if is_from_later_release(text) => Err(LineFault::Newer),
            Err(error) => {
                // The parser sees one line at a time, so its own line number would mislead.
                let reason = error.to_string().replace(" line 1 column ", " column ");
                let reason = reason.chars().filter(|c| !c.is_control()).take(LONGEST_REASON);
                Err(LineFault::NotAGame(reason.collect()))
            }
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a line holds only strings and numbers")
    }

    /// The record that this line holds. Every field is checked, but not the result, which takes a
    /// replay.
    pub fn record(&self) -> Result<Record, LineFault> {
        let require =
            |holds: bool, field| if holds { Ok(()) } else { Err(LineFault::Field(field)) };
        let started = Stamp { unix_ms: self.started_ms, utc_offset: self.utc_offset_s };
        let seed = u64::from_str_radix(&self.seed, 16).ok().filter(|_| self.seed.len() == 12);
        require(self.format > 0, "format")?;
        require(self.rules > 0, "rules")?;
        let kind = games::find(&self.game, self.rules).ok_or(LineFault::Field("game"))?;
        let played = Challenge {
            setup: self.settings.setup(kind).map_err(LineFault::Field)?,
            seed: Seed::from_bits(seed.ok_or(LineFault::Field("seed"))?),
        };
        let challenge = self.challenge.as_deref().map(Challenge::from_code).transpose();
        let challenge = challenge.map_err(|_| LineFault::Field("challenge"))?;
        let inputs = read_inputs(kind, &self.inputs).ok_or(LineFault::Field("inputs"))?;
        require(name::is_storable(&self.player.name), "player")?;
        require(Stamp { unix_ms: 0, ..started }.local().is_some(), "utc_offset_s")?;
        require(started.local().is_some(), "started_ms")?;
        require(challenge.is_none_or(|challenge| challenge.includes(played)), "challenge")?;
        let has_its_cards = match (played.setup.own_cards(), &self.cards) {
            (Some(_), Some(cards)) => cards.suit(played.setup),
            (None, cards) => cards.is_none(),
            // A Quiz's result is handed in without them.
            (Some(_), None) => *kind == QUIZ,
        };
        require(has_its_cards, "cards")?;
        require(self.given.is_none_or(|given| given.times > 0), "given")?;
        require(self.duration_ms <= LONGEST_GAME, "duration_ms")?;
        require(inputs.iter().map(|(at, _)| *at).chain([self.duration_ms]).is_sorted(), "inputs")?;
        Ok(Record {
            id: self.id,
            player: self.player.clone(),
            started,
            played,
            cards: self.cards.clone(),
            challenge,
            practice: self.practice,
            given: self.given,
            inputs,
            duration: self.duration_ms,
        })
    }

    /// Reads the body stored under `id`, as strictly as an import would.
    pub fn read_stored(id: Id, body: &str) -> Result<(Self, Replayed), Cause> {
        let read = || {
            let line = Self::parse(body)?;
            let replayed = line.replay()?;
            Ok((line, replayed))
        };
        match read() {
            Ok((line, replayed)) if line.id == id => Ok((line, replayed)),
            Err(LineFault::Newer) => Err(Cause::Newer),
            _ => Err(Cause::DamagedGame),
        }
    }

    /// Plays the game again, and checks what the line claims against that.
    pub fn replay(&self) -> Result<Replayed, LineFault> {
        let record = self.record()?;
        let game = record.replay();
        let rounds = game.rounds();
        self.check_result(&game, &rounds)?;
        Ok(Replayed { record, game, rounds })
    }

    fn check_result(&self, game: &Game, rounds: &[RoundReport]) -> Result<(), LineFault> {
        if !self.dealt.iter().eq(rounds.iter().map(|round| &round.shown)) {
            Err(LineFault::Unsupported("dealt"))
        } else if self.score != game.score() {
            Err(LineFault::Unsupported("score"))
        } else if self.ending != Ending::of(game).name() {
            Err(LineFault::Unsupported("ending"))
        } else {
            Ok(())
        }
    }
}

/// A line's game, played again to its end.
pub(crate) struct Replayed {
    pub record: Record,
    pub game: Game,
    pub rounds: Vec<RoundReport>,
}

/// Whether a stored body is the text that this release writes as `body`, be it of format 1 or 2.
/// Comparing texts spares an import the replay of every game that it has already.
pub(crate) fn is_same_text(stored: &str, body: &str) -> bool {
    match stored.strip_prefix(r#"{"format":1,"#) {
        Some(rest) => body.strip_prefix(r#"{"format":2,"#) == Some(rest),
        None => stored == body,
    }
}

/// Whether a line that this release can't read whole names a later format or later rules.
fn is_from_later_release(text: &str) -> bool {
    let Ok(FormatOnly { format }) = serde_json::from_str(text) else { return false };
    format > FORMAT_VERSION
        || serde_json::from_str(text)
            .is_ok_and(|RulesOnly { rules, game }| has_newer_rules(&game, rules))
}

fn has_newer_rules(game: &str, rules: u32) -> bool {
    rules > games::newest(game).map_or(1, |kind| kind.version.into())
}

/// The inputs as text, such as `0 start;2400 press 3;2480 release 3`.
fn write_inputs(inputs: &[(Millis, Input)]) -> String {
    let mut text = String::new();
    for (at, input) in inputs {
        let separator = if text.is_empty() { "" } else { ";" };
        // Writing to a string can't fail.
        _ = write!(text, "{separator}{at} {input}");
    }
    text
}

fn read_inputs(kind: &Kind, text: &str) -> Option<Vec<(Millis, Input)>> {
    let mut inputs = Vec::new();
    // In parts this short, searching for a list of one character is quicker than for the character.
    for part in text.split([';']) {
        let (at, input) = part.split_once([' '])?;
        inputs.push((at.parse().ok()?, games::parse_input(kind, input)?));
    }
    Some(inputs)
}
