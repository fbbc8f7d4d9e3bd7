//! Prints a chat in which each of so many pupils hands in a game of Simon, for benchmarks.

use afterglow_history::{Record, hand_in, sample};
use afterglow_rules::Challenge;
use afterglow_rules::bot::Bot;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).ok_or("give the number of results")?.parse()?;
    let played = Challenge::from_code("856ZQ-1T876-DBWH3").map_err(|fault| format!("{fault:?}"))?;
    for (number, game) in (0..).zip(sample::games(2, count)) {
        let bot = Bot::play(played, |length| length as u64 <= 4 + number % 8);
        let (player, challenge) = (sample::pupil(number), Some(played));
        let (inputs, duration) = (bot.inputs, bot.now);
        let record = Record { player, played, challenge, cards: None, inputs, duration, ..game };
        let result = hand_in::text_of(&record).ok_or("the game is too long")?;
        println!("[9:14] {}: https://example.org/#{result}", record.player.name);
    }
    Ok(())
}
