//! Prints an export of generated games, for benchmarks and for looking at full screens.
//! The one argument is how many.

use afterglow_history::export::{Exporter, Format};
use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    for game in afterglow_history::sample::games(1, count) {
        let line = Exporter::new(Format::JsonLines, vec![game.player.clone()])
            .game(&game.entry().body, false);
        output.write_all(&line.map_err(|cause| format!("{cause:?}"))?)?;
    }
    Ok(output.flush()?)
}
