//! What follows the `#` of a link to a challenge, and the query that any link may have.
//! `docs/formats.md` describes both.

use super::packed_origin::{self, Version};
use crate::model::cards::Cards;
use crate::text::bytes;
use crate::text::card::tidy_title;
use crate::{MAX_NAME_CHARS, Summary, name};
use afterglow_rules::{Challenge, CodeError};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The longest link, in bytes.
pub const MAX_LINK_BYTES: usize = 120_000;
/// The keys whose values are framed bytes. A mail may have broken their line, so they go on past a space.
const FRAMED: [&str; 2] = ["from", "cards"];
/// Hyphens stay, so that a code in a query can still be read.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// A challenge with all that its link carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The game, its settings and the seed.
    pub challenge: Challenge,
    /// The challenge's title, and if it is played with own cards, those of its board.
    pub cards: Cards,
    /// Who sent it, with a score to beat.
    pub rival: Option<Rival>,
    /// In a study, the name under which it is to be played; else empty.
    pub participant: String,
}

/// A friend's first try, as their link states it. Nothing vouches for it, so it is never stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    /// The friend's name, which may be empty.
    pub name: String,
    /// The score to beat, as the game counts it.
    pub score: u32,
    /// Whether the friend played the challenge slower than it was set.
    pub was_eased: bool,
}

/// Why a text opens no challenge or deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// Its code is not sound.
    Code(CodeError),
    /// The text has more bytes than [`MAX_LINK_BYTES`].
    TooLong,
    /// Its cards are cut off or were changed.
    CutOff,
    /// It is only the code of a challenge with own cards.
    LacksCards,
}

/// What follows the `?` of a link: keys with their values, of which a key may have several.
#[derive(Default)]
pub struct Query(Vec<(String, String)>);

impl Invitation {
    /// Reads a code or a link, whatever stands around it. The cards may be [lacking](Self::is_whole).
    pub fn read(text: &str) -> Result<Self, LinkFault> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkFault::TooLong);
        }
        // A question mark may also end a sentence, or belong to the site's own address.
        for (place, _) in text.match_indices('?').take(8) {
            if let Ok(challenge) = Challenge::from_code(&text[..place]) {
                let query = Query::parse(&text[place + 1..]);
                let (mut cards, _) = query.cards()?;
                if !cards.suit(challenge.setup) {
                    cards = Cards { title: cards.title, ..Cards::default() };
                }
                let (rival, participant) = (query.rival(), query.name("id"));
                return Ok(Self { challenge, cards, rival, participant });
            }
        }
        Challenge::from_code(text).map(Self::from).map_err(LinkFault::Code)
    }

    /// Whether the invitation has all that is needed to play. A bare code of own cards lacks the
    /// cards.
    pub fn is_whole(&self) -> bool {
        self.challenge.setup.own_cards().is_none() || !self.cards.pairs.is_empty()
    }

    /// What follows the `#` of this invitation's link: the code, and any rival, participant, title
    /// and cards. Photos stay on their device, so a challenge with any has only its code.
    pub fn text(&self) -> String {
        if self.cards.has_photos() {
            return self.challenge.code();
        }
        let mut query = Query::default();
        query.add_rival(self.rival.as_ref());
        query.add_text("id", &self.participant);
        query.0.extend(Query::of_cards(&self.cards, &Version::default()).0);
        self.challenge.code() + &query.print()
    }
}

impl Rival {
    /// This game's score as one to beat; `None` for a game that would get no rank.
    pub fn of(game: &Summary, name: &str) -> Option<Self> {
        let was_eased = game.is_eased_from(game.challenge_as_set());
        Some(Self { name: name.to_owned(), score: game.ranked_score()?, was_eased })
    }
}

impl From<Challenge> for Invitation {
    fn from(challenge: Challenge) -> Self {
        Self { challenge, cards: Cards::default(), rival: None, participant: String::new() }
    }
}

impl Query {
    /// Reads what follows a `?`, also where HTML has written each `&` as an entity.
    pub fn parse(text: &str) -> Self {
        let pairs =
            text.split('&').filter_map(|pair| pair.trim_start_matches("amp;").split_once('='));
        let decoded = |(key, value): (&str, &str)| {
            // Words may follow a link.
            let ends =
                |c: char| !FRAMED.contains(&key) && (c.is_whitespace() || "\"<>".contains(c));
            let value = value.split(ends).next().unwrap_or_default();
            let value = value.trim_end_matches(['.', ',', ';', '!', '?', ')', ']', '*']);
            (key.to_owned(), percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        Self(pairs.map(decoded).collect())
    }

    /// The query as it stands in a link, with its `?`. An empty query gives an empty text.
    pub fn print(&self) -> String {
        let mut text = String::new();
        for (key, value) in &self.0 {
            text.push(if text.is_empty() { '?' } else { '&' });
            text += &format!("{key}={}", utf8_percent_encode(value, ESCAPED));
        }
        text
    }

    /// Adds each of these values under the key.
    pub fn add_all(&mut self, key: &str, values: &[impl ToString]) {
        self.0.extend(values.iter().map(|value| (key.to_owned(), value.to_string())));
    }

    /// Adds a text, unless it is empty.
    pub fn add_text(&mut self, key: &str, text: &str) {
        self.0.extend((!text.is_empty()).then(|| (key.to_owned(), text.to_owned())));
    }

    /// The values of this key.
    pub fn all(&self, key: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    /// The first value of this key, or else an empty text.
    pub fn text(&self, key: &'static str) -> &str {
        self.all(key).next().unwrap_or_default()
    }

    /// Adds a score to beat.
    pub fn add_rival(&mut self, rival: Option<&Rival>) {
        let Some(rival) = rival else { return };
        self.add_all("score", &[rival.score]);
        self.add_text("eased", if rival.was_eased { "1" } else { "" });
        self.add_text("by", &rival.name);
    }

    /// The score to beat, if there is one.
    pub fn rival(&self) -> Option<Rival> {
        let score = self.text("score").parse::<u16>().ok()?.into();
        Some(Rival { name: self.name("by"), score, was_eased: self.text("eased") == "1" })
    }

    fn name(&self, key: &'static str) -> String {
        let start = String::from_iter(self.text(key).chars().take(MAX_NAME_CHARS));
        name::tidy(&start).unwrap_or_default()
    }

    pub(super) fn of_cards(cards: &Cards, version: &Version) -> Self {
        let mut query = Self::default();
        query.add_text("title", &cards.title);
        if let Some(origin) = &cards.origin {
            query.add_text(
                "from",
                &bytes::encode(&packed_origin::pack(origin, &cards.pairs, version)),
            );
        }
        if !cards.pairs.is_empty() {
            query.add_text("cards", &bytes::encode(cards.pairs_as_text().as_bytes()));
        }
        query
    }

    pub(super) fn cards(&self) -> Result<(Cards, Version), LinkFault> {
        let title = tidy_title(self.text("title"));
        if self.text("cards").is_empty() {
            return Ok((Cards { title, ..Cards::default() }, Version::default()));
        }
        let framed = |key| bytes::decode(self.text(key));
        let read = || {
            let mut cards =
                Cards { title, ..Cards::from_text(str::from_utf8(&framed("cards")?).ok()?)? };
            if self.text("from").is_empty() {
                return Some((cards, Version::default()));
            }
            let (origin, version) = packed_origin::unpack(&framed("from")?, &cards.pairs)?;
            cards.origin = Some(Box::new(origin));
            cards.is_sound().then_some((cards, version))
        };
        read().ok_or(LinkFault::CutOff)
    }
}
