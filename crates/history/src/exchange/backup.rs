//! The lines that a backup has besides games. `docs/formats.md` describes them.

use crate::store::deck::DeckState;
use crate::store::line::FORMAT_VERSION;
use crate::{Change, Deck, Fact, Id, Ledger, LineFault, Listing, Player, name};
use serde::{Deserialize, Serialize};

/// A line of a backup that is no game. It holds either a player or a fact.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BackupLine {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fact: Option<Fact>,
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

/// A backup that holds this deck and nothing else.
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
        let line = BackupLine { format: FORMAT_VERSION, player, fact };
        serde_json::to_writer(&mut bytes, &line).expect("a line holds only strings and numbers");
        bytes.push(b'\n');
    }
    bytes
}

/// Reads a backup's line about a player or a fact; `None` if the text is no such line.
pub fn read(text: &str) -> Option<Result<Change, LineFault>> {
    match serde_json::from_str(text).ok().filter(|it: &BackupLine| it.format == FORMAT_VERSION)? {
        BackupLine { player: Some(player), fact: None, .. } => {
            let is_sound = name::is_storable(&player.name);
            Some(is_sound.then_some(Change::Player(player)).ok_or(LineFault::Field("player")))
        }
        BackupLine { player: None, fact: Some(fact), .. } => Some(Ok(Change::Fact(fact))),
        _ => None,
    }
}
