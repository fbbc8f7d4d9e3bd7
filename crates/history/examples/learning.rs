//! Prints a backup with 1,000 small decks and one of 2,000 pairs, of which a player has given 100,000
//! answers in the last year and a half.

use afterglow_history::export::{self, Exporter, Format};
use afterglow_history::{Cards, Deck, Record, Stamp, new_id, sample};
use afterglow_rules::bot::Bot;
use afterglow_rules::games::asking::{AskingSetup, MOST_IN_ROUND};
use afterglow_rules::{Challenge, Seed};
use std::io::{BufWriter, Write};
use std::time::SystemTime;

const SMALL_DECKS: usize = 1000;
const ROUNDS: usize = 100_000_usize.div_ceil(MOST_IN_ROUND);
const MS_BETWEEN_ROUNDS: i64 = 90 * 60_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as i64;
    let mut output = BufWriter::new(std::io::stdout().lock());
    let deck = |number: usize, pairs: usize| {
        let pair =
            |word| [format!("the word {number}.{word}"), format!("le mot numéro {word}.{number}")];
        let cards = Cards {
            title: format!("Unit {number}"),
            pairs: (0..pairs).map(pair).collect(),
            origin: None,
        };
        Deck::of_cards(&cards, now - number as i64)
    };
    let large = deck(0, 2000);
    for deck in (1..=SMALL_DECKS).map(|number| deck(number, 25)).chain([large.clone()]) {
        output.write_all(&export::of_deck(&deck))?;
    }

    let exporter = Exporter::new(Format::JsonLines, vec![sample::pupil(1)]);
    let mut pairs = large.pairs().cycle();
    for round in 0..ROUNDS {
        let setup =
            AskingSetup::for_round(large.key, MOST_IN_ROUND, 0, 0).ok_or("no such round")?;
        let (played, mut answers) =
            (Challenge { setup, seed: Seed::from_bits(round as u64) }, round..);
        let record = Record {
            id: new_id(round as u128),
            player: sample::pupil(1),
            started: Stamp {
                unix_ms: now - (ROUNDS - round) as i64 * MS_BETWEEN_ROUNDS,
                utc_offset: 0,
            },
            cards: Some(large.cards_of(pairs.by_ref().take(MOST_IN_ROUND))),
            ..sample::record(
                played,
                Bot::play(played, |_| answers.next().is_some_and(|it| it % 11 > 0)),
            )
        };
        output.write_all(
            &exporter.game(&record.entry().body, false).map_err(|cause| format!("{cause:?}"))?,
        )?;
    }
    Ok(output.flush()?)
}
