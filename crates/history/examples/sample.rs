//! Prints an export of generated games, for benchmarks and for looking at full screens.
//! The arguments are how many, and, if not four, among how many players.

use afterglow_history::export::{Exporter, Format};
use afterglow_history::sample;
use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let players: Option<u64> = std::env::args().nth(2).map(|text| text.parse()).transpose()?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    for (number, mut game) in (0..).zip(sample::games(1, count)) {
        if let Some(players) = players {
            game.player = sample::pupil(number % players);
        }
        let line = Exporter::new(Format::JsonLines, vec![game.player.clone()])
            .game(&game.entry().body, false);
        output.write_all(&line.map_err(|cause| format!("{cause:?}"))?)?;
    }
    Ok(output.flush()?)
}
