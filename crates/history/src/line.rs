//! A game as one line of JSON: the stored form, apart from the working types so that those can
//! change. `docs/formats.md` describes it.

use crate::{Ending, Entry, Id, LineFault, MAX_NAME_CHARS, Player, Record, Stamp, inputs};
use afterglow_rules::shapes::Viewing;
use afterglow_rules::simon::{SimonSetup, Speed, Squares, Step, Variant};
use afterglow_rules::{Board, Challenge, Game, Millis, RULES_VERSION, Seed, Setup};
use serde::{Deserialize, Serialize};

const FORMAT_VERSION: u32 = 1;
/// Over thirty years, and far from where sums of times overflow.
const LONGEST_GAME: Millis = 1_000_000_000_000;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub viewing: Option<String>,
    pub seed: String,
    pub challenge: Option<String>,
    pub practice: bool,
    pub ending: String,
    pub score: u32,
    pub duration_ms: Millis,
    pub dealt: Vec<String>,
    pub inputs: String,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
struct Versions {
    format: u32,
    #[serde(default)]
    rules: u32,
}

impl Line {
    pub fn new(record: &Record, game: &Game) -> Self {
        let (simon, viewing) = match record.played.setup {
            Setup::Simon(simon) => (Some(simon), None),
            Setup::Shapes(viewing) => (None, Some(viewing)),
            Setup::Check => (None, None),
        };
        Self {
            format: FORMAT_VERSION,
            rules: RULES_VERSION.into(),
            id: record.id,
            player: record.player.clone(),
            started_ms: record.started.unix_ms,
            utc_offset_s: record.started.utc_offset,
            game: record.played.setup.kind().name().to_owned(),
            squares: simon.map(|simon| simon.squares.get()),
            variant: simon.map(|simon| simon.variant.name().to_owned()),
            speed: simon.map(|simon| simon.speed.name().to_owned()),
            viewing: viewing.map(Viewing::name),
            seed: format!("{:012x}", record.played.seed.bits()),
            challenge: record.challenge.map(Challenge::code),
            practice: record.practice,
            ending: Ending::of(game).name().to_owned(),
            score: game.score(),
            duration_ms: record.duration,
            dealt: dealt(game),
            inputs: inputs::write(&record.inputs),
        }
    }

    pub fn parse(text: &str) -> Result<Self, LineFault> {
        let is_newer = |format, rules| format > FORMAT_VERSION || rules > RULES_VERSION.into();
        match serde_json::from_str::<Self>(text) {
            Ok(line) if is_newer(line.format, line.rules) => Err(LineFault::Newer),
            Ok(line) => Ok(line),
            Err(error) if error.is_eof() => Err(LineFault::CutOff),
            Err(error) => match serde_json::from_str::<Versions>(text) {
                Ok(versions) if is_newer(versions.format, versions.rules) => Err(LineFault::Newer),
                _ => {
                    // The parser sees one line at a time, so its own line number would mislead.
                    let reason = error.to_string().replace(" line 1 column ", " column ");
                    Err(LineFault::NotAGame(
                        reason.chars().filter(|c| !c.is_control()).take(80).collect(),
                    ))
                }
            },
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a line holds only strings and numbers")
    }

    /// Checks every field, but not the result.
    pub fn record(&self) -> Result<Record, LineFault> {
        let require =
            |holds: bool, field| if holds { Ok(()) } else { Err(LineFault::Field(field)) };
        let started = Stamp { unix_ms: self.started_ms, utc_offset: self.utc_offset_s };
        let seed = u64::from_str_radix(&self.seed, 16).ok().filter(|_| self.seed.len() == 12);
        let played = Challenge {
            setup: self.setup()?,
            seed: Seed::from_bits(seed.ok_or(LineFault::Field("seed"))?),
        };
        let challenge = self.challenge.as_deref().map(Challenge::from_code).transpose();
        let challenge = challenge.map_err(|_| LineFault::Field("challenge"))?;
        let inputs = inputs::read(&self.inputs).ok_or(LineFault::Field("inputs"))?;
        let name = &self.player.name;
        require(self.format > 0, "format")?;
        require(self.rules > 0, "rules")?;
        require(
            name.chars().count() <= MAX_NAME_CHARS && !name.contains(char::is_control),
            "player",
        )?;
        require(Stamp { unix_ms: 0, ..started }.local().is_some(), "utc_offset_s")?;
        require(started.local().is_some(), "started_ms")?;
        require(challenge.is_none_or(|challenge| challenge.includes(played)), "challenge")?;
        require(self.duration_ms <= LONGEST_GAME, "duration_ms")?;
        require(inputs.iter().map(|(at, _)| *at).chain([self.duration_ms]).is_sorted(), "inputs")?;
        Ok(Record {
            id: self.id,
            player: self.player.clone(),
            started,
            played,
            challenge,
            practice: self.practice,
            inputs,
            duration: self.duration_ms,
        })
    }

    /// Replays the game, and accepts it only if the rules give what the line claims.
    pub fn verify(&self) -> Result<Entry, LineFault> {
        let record = self.record()?;
        let game = record.replay();
        if self.dealt != dealt(&game) {
            Err(LineFault::Unsupported("dealt"))
        } else if self.score != game.score() {
            Err(LineFault::Unsupported("score"))
        } else if self.ending != Ending::of(&game).name() {
            Err(LineFault::Unsupported("ending"))
        } else {
            Ok(record.entry_for(&game))
        }
    }

    fn setup(&self) -> Result<Setup, LineFault> {
        use LineFault::Field;
        Ok(match self.game.as_str() {
            "simon" => Setup::Simon(SimonSetup {
                squares: self.squares.and_then(Squares::new).ok_or(Field("squares"))?,
                variant: self
                    .variant
                    .as_deref()
                    .and_then(Variant::from_name)
                    .ok_or(Field("variant"))?,
                speed: self.speed.as_deref().and_then(Speed::from_name).ok_or(Field("speed"))?,
            }),
            "shapes" => Setup::Shapes(
                self.viewing.as_deref().and_then(Viewing::from_name).ok_or(Field("viewing"))?,
            ),
            "check" => Setup::Check,
            _ => return Err(Field("game")),
        })
    }
}

/// What each judged round showed.
fn dealt(game: &Game) -> Vec<String> {
    match game.board() {
        Board::Simon(simon) => {
            let rounds = simon.played().iter();
            rounds
                .map(|round| inputs::steps_text(round.shown.iter().copied().map(Step::Square)))
                .collect()
        }
        Board::Shapes(shapes) => {
            shapes.played().iter().map(|level| inputs::grid_text(&level.pattern)).collect()
        }
    }
}
