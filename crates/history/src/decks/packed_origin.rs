//! What a link says of the deck that its cards come from, in few bytes, since a QR code holds few.

use crate::model::cards::{MAX_PAIRS, Origin, Pair, PairId};
use crate::text::bytes::{Reader, Writer};

/// What a deck's link has besides its title and its cards.
#[derive(Default)]
pub struct Version {
    /// When the deck last changed, in milliseconds since 1970.
    pub changed_ms: i64,
    /// The ids of the pairs that were removed from it.
    pub removed: Vec<PairId>,
}

/// Writes the origin of these pairs. Only those ids are stated that don't follow from the pair's texts.
pub fn pack(origin: &Origin, pairs: &[Pair], version: &Version) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.id(origin.deck);
    origin.languages.iter().for_each(|tag| writer.text(tag));
    let ids = (0..).zip(origin.ids.iter().zip(pairs));
    let stated = Vec::from_iter(ids.filter(|(_, (id, pair))| **id != PairId::of(pair)));
    writer.number(stated.len() as u64);
    for (place, (id, _)) in stated {
        writer.number(place);
        writer.number(id.0.into());
    }
    writer.signed(version.changed_ms);
    version.removed.iter().for_each(|id| writer.number(id.0.into()));
    writer.bytes
}

/// Reads what [`pack`] wrote for these pairs.
pub fn unpack(bytes: &[u8], pairs: &[Pair]) -> Option<(Origin, Version)> {
    let mut reader = Reader { rest: bytes };
    let deck = reader.id()?;
    let languages = [reader.text()?.to_owned(), reader.text()?.to_owned()];
    let mut ids = Vec::from_iter(pairs.iter().map(PairId::of));
    for _ in 0..reader.number::<usize>().filter(|&count| count <= MAX_PAIRS)? {
        let place: usize = reader.number()?;
        *ids.get_mut(place)? = PairId(reader.number()?);
    }
    let mut version = Version { changed_ms: reader.signed()?, removed: Vec::new() };
    while !reader.rest.is_empty() {
        version.removed.push(PairId(reader.number()?));
    }
    Some((Origin { deck, ids, languages }, version))
}
