//! The commands that need no window. They speak English, since scripts read what they print.

use crate::{cli, files, stats};
use afterglow_history::export::Selection;
use afterglow_history::{Ledger, Player, Problem};
use afterglow_screens::Words;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// An import that has run this long shows its progress.
const LONG_IMPORT: Duration = Duration::from_millis(700);

/// `afterglow stats`
pub fn stats(player: Option<&str>, json: bool) -> Result<(), String> {
    let ledger = files::open_store().and_then(|mut store| store.load()).map_err(explain)?;
    let players = players(&ledger, player)?;
    print(&if json { stats::json(&ledger, &players) } else { stats::text(&ledger, &players) })
}

/// `afterglow export`
pub fn export(player: Option<&str>, options: &cli::Export) -> Result<(), String> {
    let mut store = files::open_store().map_err(explain)?;
    let mut selection = Selection { players: None, challenge: options.challenge };
    if player.is_some() {
        let ledger = store.load().map_err(explain)?;
        selection.players =
            Some(players(&ledger, player)?.iter().map(|player| player.id).collect());
    }
    match &options.output {
        Some(path) => files::export(&mut store, options.format, &selection, path),
        None => {
            store.export(options.format, &selection, &mut BufWriter::new(Stdout), "standard output")
        }
    }
    .map_err(explain)
}

/// `afterglow import`: a faulty file doesn't stop the others.
pub fn import(paths: &[PathBuf]) -> Result<(), String> {
    let (mut store, words) = (files::open_store().map_err(explain)?, Words::new(&[]));
    let mut refusals = Vec::new();
    for path in paths {
        let (began, name, is_terminal) =
            (Instant::now(), path.display().to_string(), io::stderr().is_terminal());
        let result = store.import(path, |percent| {
            if began.elapsed() > LONG_IMPORT && (is_terminal || percent % 20 == 0) {
                // Progress that can't be shown is no reason to stop.
                _ = write!(
                    io::stderr(),
                    "{name}: {percent}%{}",
                    if is_terminal { '\r' } else { '\n' }
                );
            }
        });
        match result {
            Ok(imported) => print(&words.imported(&name, imported))?,
            Err(problem) => refusals.push(words.not_imported(&problem)),
        }
    }
    if refusals.is_empty() { Ok(()) } else { Err(refusals.join("\nafterglow: ")) }
}

/// Prints a line.
pub fn print(line: &str) -> Result<(), String> {
    writeln!(Stdout, "{line}").map_err(|error| format!("standard output: {error}"))
}

/// Everyone, or everyone of this name.
fn players(ledger: &Ledger, name: Option<&str>) -> Result<Vec<Player>, String> {
    let players: Vec<Player> = ledger
        .players()
        .iter()
        .filter(|player| name.is_none_or(|name| player.name == name))
        .cloned()
        .collect();
    match name {
        Some(name) if players.is_empty() => {
            Err(format!("no player is named “{name}”. `afterglow stats` lists everyone."))
        }
        _ => Ok(players),
    }
}

fn explain(problem: Problem) -> String {
    Words::new(&[]).problem(&problem)
}

/// Standard output, where a reader that has read enough, such as `head`, is no failure.
struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        forgive_closed_pipe(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        forgive_closed_pipe(io::stdout().flush(), ())
    }
}

fn forgive_closed_pipe<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) },
    )
}
