//! The lines that a backup has besides games. `docs/formats.md` describes them.

use crate::photos::Photo;
use crate::store::deck::DeckState;
use crate::store::line::FORMAT_VERSION;
use crate::{Change, Deck, Fact, Id, Ledger, LineFault, Listing, Player, name};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

/// A line of a backup that is no game. It holds a player, a fact or a photo.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BackupLine {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fact: Option<Fact>,
    /// A JPEG in Base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
}

/// A backup's lines about the players who are `included`. A player `with_games` gets no line of
/// their own, since their games carry their name.
pub fn lines(
    ledger: &Ledger,
    included: impl Fn(Id) -> bool,
    with_games: impl Fn(Id) -> bool,
) -> Vec<u8> {
    let mut players = Vec::from_iter(ledger.people().all_recorded().cloned());
    players.retain(|player| included(player.id) && !with_games(player.id));
    players.sort_by_key(|player| player.id);
    let players = players.into_iter().map(|player| (Some(player), None));
    // Only "apart" is kept of a listing: the importing device asks for itself who its own players
    // are.
    let facts = (ledger.facts().into_iter())
        .filter(|fact| included(fact.about))
        .filter(|fact| Listing::stated_by(fact).is_none_or(|listing| listing == Listing::Apart));
    to_bytes(players.chain(facts.map(|fact| (None, Some(fact)))))
}

/// A backup's lines that hold this deck, without its photos.
pub fn of_deck(deck: &Deck) -> Vec<u8> {
    to_bytes(
        DeckState::Kept(deck.clone()).facts_for_backup().into_iter().map(|fact| (None, Some(fact))),
    )
}

/// Whether this text begins as a backup or an export does.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with(r#"{"format":"#)
}

fn to_bytes(lines: impl Iterator<Item = (Option<Player>, Option<Fact>)>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (player, fact) in lines {
        bytes.extend(BackupLine { format: FORMAT_VERSION, player, fact, photo: None }.to_bytes());
    }
    bytes
}

/// The line that holds this photo.
pub fn of_photo(photo: &Photo) -> Vec<u8> {
    let photo = Some(BASE64_STANDARD.encode(photo.jpeg()));
    BackupLine { format: FORMAT_VERSION, player: None, fact: None, photo }.to_bytes()
}

impl BackupLine {
    fn to_bytes(&self) -> Vec<u8> {
        (serde_json::to_string(self).expect("a line holds only strings and numbers") + "\n")
            .into_bytes()
    }
}

/// Reads a backup's line about a player, a fact or a photo; `None` if the text is no such line.
pub fn read(text: &str) -> Option<Result<Change, LineFault>> {
    match serde_json::from_str(text).ok().filter(|it: &BackupLine| it.format == FORMAT_VERSION)? {
        BackupLine { player: Some(player), fact: None, .. } => {
            let is_sound = name::is_storable(&player.name);
            Some(is_sound.then_some(Change::Player(player)).ok_or(LineFault::Field("player")))
        }
        BackupLine { player: None, fact: Some(fact), .. } => Some(Ok(Change::Fact(fact))),
        BackupLine { player: None, fact: None, photo: Some(text), .. } => {
            let photo = BASE64_STANDARD.decode(text).ok().and_then(Photo::new);
            Some(photo.map(Change::Photo).ok_or(LineFault::Field("photo")))
        }
        _ => None,
    }
}
