//! A record as few bytes. Nothing is compressed, so nothing unpacks to more than it looks.

use super::{Fault, MAX_INPUTS};
use crate::store::line::{LONGEST_GAME, Line};
use crate::text::bytes::{Reader, Writer};
use crate::{Cards, Entry, Given, Id, MAX_NAME_CHARS, Player, Record, Stamp, name};
use afterglow_rules::games::asking::QUIZ;
use afterglow_rules::{Challenge, CodeError, Input, Kind, Millis, games};

const VERSION: u64 = 1;
/// The most verbs in a result. It is more than any game has, counting the five that all share.
const MOST_VERBS: usize = 64;
/// The most numbers that can follow a verb.
const MOST_NUMBERS: usize = 2;
/// The verbs of a Quiz, each with the letter that stands for it, so that its result fits a short
/// message.
const LETTERS: [(&str, &str); 4] =
    [("next", "n"), ("typed-right", "r"), ("typed-almost", "a"), ("typed-wrong", "w")];

/// What comes first in a result, in every version, so that even a cut-off result can be named.
#[derive(Default)]
pub struct Head {
    pub name: String,
    pub game: Option<Id>,
}

/// A word with which inputs begin.
#[derive(PartialEq)]
struct Verb {
    name: String,
    /// How many numbers follow it.
    numbers: usize,
}

/// What a result says, before it is replayed.
struct Claim {
    record: Record,
    score: u32,
}

impl Head {
    pub fn of(content: &[u8]) -> Self {
        let mut reader = Reader { rest: content };
        reader.number::<u64>();
        let Some(name) = reader.text() else { return Self::default() };
        Self { name: name::shown(name).chars().take(MAX_NAME_CHARS).collect(), game: reader.id() }
    }
}

pub fn pack(record: &Record) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.number(VERSION);
    writer.text(&record.player.name);
    writer.id(record.id);
    writer.text(&record.played.code().replace('-', ""));
    writer.number(record.inputs.len() as u64);
    writer.id(record.player.id);
    writer.signed(record.player.named_ms);
    writer.signed(record.started.unix_ms);
    writer.signed(record.started.utc_offset.into());
    match record.challenge {
        None => writer.number(0),
        Some(challenge) if challenge == record.played => writer.number(1),
        Some(challenge) => {
            writer.number(2);
            writer.text(&challenge.code().replace('-', ""));
        }
    }
    writer.number(record.practice.into());
    writer.number(record.given.map_or(0, |given| given.times).into());
    if let Some(given) = record.given {
        writer.id(given.from);
    }
    writer.number(record.replay().score().into());
    writer.number(record.duration);
    write_inputs(&mut writer, &record.inputs);
    if let Some(cards) = record.cards.as_ref().filter(|_| carries_cards(record.played)) {
        writer.text(&cards.to_text());
    }
    writer.bytes
}

/// Reads a result's content, and checks the game as an import does: field by field, and by replay.
pub fn unpack(content: &[u8]) -> Result<Entry, Fault> {
    let mut reader = Reader { rest: content };
    if reader.number::<u64>().ok_or(Fault::Impossible)? > VERSION {
        return Err(Fault::Newer);
    }
    let name = reader.text().ok_or(Fault::Impossible)?;
    let id = reader.id().ok_or(Fault::Impossible)?;
    let played = match Challenge::from_code(reader.text().ok_or(Fault::Impossible)?) {
        Ok(played) => played,
        Err(CodeError::Newer) => return Err(Fault::Newer),
        Err(_) => return Err(Fault::Impossible),
    };
    let count = reader.number().ok_or(Fault::Impossible)?;
    if count > MAX_INPUTS {
        return Err(Fault::TooLong);
    }
    let Claim { record, score } =
        read_claim(&mut reader, name, id, played, count).ok_or(Fault::Impossible)?;
    let game = record.replay();
    let line = Line { score, ..Line::new(&record, &game, &game.rounds()) };
    line.verify().map_err(|_| Fault::Impossible)
}

fn read_claim(
    reader: &mut Reader,
    name: &str,
    id: Id,
    played: Challenge,
    count: usize,
) -> Option<Claim> {
    let player = Player { id: reader.id()?, name: name.to_owned(), named_ms: reader.signed()? };
    let started = Stamp { unix_ms: reader.signed()?, utc_offset: reader.signed()? };
    let challenge = match reader.number::<u8>()? {
        0 => None,
        1 => Some(played),
        2 => Some(Challenge::from_code(reader.text()?).ok()?),
        _ => return None,
    };
    let practice = reader.number::<u8>()? > 0;
    let times = reader.number()?;
    let given = if times > 0 { Some(Given { from: reader.id()?, times }) } else { None };
    let score = reader.number()?;
    let duration = reader.number().filter(|&duration| duration <= LONGEST_GAME)?;
    let inputs = read_inputs(reader, played.setup.kind(), count)?;
    let cards = match carries_cards(played) {
        true => Some(Cards::from_text(reader.text()?)?),
        false => None,
    };
    if !reader.rest.is_empty() || inputs.last()?.0 > duration {
        return None;
    }
    let record =
        Record { id, player, started, played, cards, challenge, practice, given, inputs, duration };
    Some(Claim { record, score })
}

/// Whether a result of this game holds own cards. A Quiz's does not, since whoever set it has them.
fn carries_cards(played: Challenge) -> bool {
    played.setup.own_cards().is_some() && *played.setup.kind() != QUIZ
}

/// Writes the verbs once, and then each input as the time since the one before, and its verb and
/// numbers.
fn write_inputs(writer: &mut Writer, inputs: &[(Millis, Input)]) {
    let mut verbs = Vec::new();
    for (_, input) in inputs {
        let (verb, _) = split(input);
        if !verbs.contains(&verb) {
            verbs.push(verb);
        }
    }
    writer.number(verbs.len() as u64);
    for verb in &verbs {
        let letter = LETTERS.iter().find(|(name, _)| *name == verb.name);
        writer.text(letter.map_or(&verb.name, |(_, letter)| letter));
        writer.number(verb.numbers as u64);
    }
    let mut before = 0;
    for (at, input) in inputs {
        let (verb, numbers) = split(input);
        let place = verbs.iter().position(|listed| *listed == verb).expect("all are listed");
        writer.number(at - before);
        // The verb and its first number usually fit in one byte together.
        let first = numbers.first().map_or(0, |&first| first.min(LONGEST_GAME));
        writer.number(first * verbs.len() as u64 + place as u64);
        if let Some(&second) = numbers.get(1) {
            writer.number(second);
        }
        before = *at;
    }
}

fn read_inputs(reader: &mut Reader, kind: &Kind, count: usize) -> Option<Vec<(Millis, Input)>> {
    let mut verbs = Vec::new();
    for _ in 0..reader.number::<usize>().filter(|count| (1..=MOST_VERBS).contains(count))? {
        let text = reader.text()?;
        let name =
            LETTERS.iter().find(|(_, letter)| *letter == text).map_or(text, |(name, _)| name);
        let name = name.to_owned();
        verbs.push(Verb { name, numbers: reader.number().filter(|&n| n <= MOST_NUMBERS)? });
    }
    let mut inputs = Vec::new();
    let mut at: Millis = 0;
    for _ in 0..count {
        at = at.checked_add(reader.number()?)?;
        let both: u64 = reader.number()?;
        let verb = &verbs[(both % verbs.len() as u64) as usize];
        let first = both / verbs.len() as u64;
        let text = match verb.numbers {
            0 => verb.name.clone(),
            1 => format!("{} {first}", verb.name),
            _ => format!("{} {first} {}", verb.name, reader.number::<u64>()?),
        };
        inputs.push((at, games::parse_input(kind, &text)?));
    }
    Some(inputs)
}

fn split(input: &Input) -> (Verb, Vec<u64>) {
    let text = input.to_string();
    let mut words = text.split(' ');
    let name = words.next().unwrap_or_default().to_owned();
    let numbers = Vec::from_iter(words.filter_map(|word| word.parse().ok()));
    (Verb { name, numbers: numbers.len() }, numbers)
}
