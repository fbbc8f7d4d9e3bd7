//! The commands that need no window. They speak English, since scripts read what they print.

use crate::output::{Stdout, WithoutOverrides};
use crate::{cli, files, stats};
use afterglow_desktop::now;
use afterglow_history::export::{Format, Order, Selection};
use afterglow_history::{
    Cause, KnownCode, Ledger, Player, Problem, Ranking, Term, Unreadable, name,
};
use afterglow_rules::Challenge;
use afterglow_screens::Words;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

/// The most unreadable games that a message names.
const MOST_NAMED: usize = 100;

/// Runs `afterglow stats`, for one player or for all.
pub fn stats(player: Option<&str>, json: bool) -> Result<(), String> {
    let ledger = files::open_store().and_then(|mut store| store.load()).map_err(explain)?;
    let players = players(&ledger, player)?;
    let mut output = BufWriter::new(Stdout);
    let written = if json {
        stats::json(&ledger, &players, &mut WithoutOverrides(&mut output))
    } else {
        stats::text(&ledger, &players, &mut output)
    };
    written.and_then(|()| output.flush()).map_err(unprinted)?;

    let mut left_out = ledger.unreadable().to_vec();
    if player.is_some() {
        left_out.retain(|game| players.contains(&game.player));
    }
    if !left_out.is_empty() {
        // The figures are printed already, so failing to print this warning is no failure of the
        // command.
        _ = writeln!(io::stderr(), "afterglow: {}", explain_left_out(&left_out));
    }
    Ok(())
}

/// `afterglow export`: it fails if a game was left out, but writes all the others.
pub fn export(player: Option<&str>, options: &cli::Export) -> Result<(), String> {
    let path = options.output.as_deref();
    match options.content {
        cli::Content::Games(format, challenge) => export_games(player, format, challenge, path),
        // With a player, only their row is written, with the rank that it has among everyone.
        cli::Content::Ranking(challenge, separator) => {
            export_table(player, path, |ledger, is_wanted| {
                let mut ranking = Ranking::of(ledger, challenge);
                ranking.standings.retain(|standing| is_wanted(&standing.player));
                ranking.to_csv(separator)
            })
        }
        cli::Content::Term(only, separator) => export_table(player, path, |ledger, is_wanted| {
            let mut codes = KnownCode::all(ledger, Vec::new(), now());
            codes.retain(|code| only.is_none_or(|only| only.includes(code.challenge)));
            let mut term = Term::of(ledger, codes, now());
            term.rows.retain(|row| is_wanted(&row.player));
            term.to_csv(separator)
        }),
    }
}

fn export_table(
    player: Option<&str>,
    path: Option<&Path>,
    table_of: impl FnOnce(&Ledger, &dyn Fn(&Player) -> bool) -> Vec<u8>,
) -> Result<(), String> {
    let mut store = files::open_store().map_err(explain)?;
    let ledger = store.load().map_err(explain)?;
    let players = players(&ledger, player)?;
    let table = table_of(&ledger, &|it| player.is_none() || players.contains(it));
    match path {
        Some(path) if store.is_at(path) => Err(explain(Cause::Denied.at(path.display()))),
        Some(path) => files::write(path, &table).map_err(explain),
        None if io::stdout().is_terminal() => {
            WithoutOverrides(&mut Stdout).write_all(&table).map_err(unprinted)
        }
        None => Stdout.write_all(&table).map_err(unprinted),
    }
}

fn export_games(
    player: Option<&str>,
    format: Format,
    challenge: Option<Challenge>,
    path: Option<&Path>,
) -> Result<(), String> {
    let mut store = files::open_store().map_err(explain)?;
    let mut selection = Selection { players: None, challenge };
    if player.is_some() {
        let ledger = store.load().map_err(explain)?;
        selection.players =
            Some(players(&ledger, player)?.iter().map(|player| player.id).collect());
    }
    let order = Order { selection, ..Order::everything(format) };
    let (mut output, name) = (BufWriter::new(Stdout), "standard output");
    let left_out = match path {
        Some(path) => files::export(&mut store, &order, path),
        None if io::stdout().is_terminal() => {
            store.export(&order, &mut WithoutOverrides(&mut output), name)
        }
        None => store.export(&order, &mut output, name),
    };
    let left_out = left_out.map_err(explain)?;
    if left_out.is_empty() { Ok(()) } else { Err(explain_left_out(&left_out)) }
}

/// Prints a line.
pub fn print(line: &str) -> Result<(), String> {
    writeln!(Stdout, "{line}").map_err(unprinted)
}

/// The players of the `wanted` name, or all players if there is none.
fn players(ledger: &Ledger, wanted: Option<&str>) -> Result<Vec<Player>, String> {
    let Some(wanted) = wanted else { return Ok(ledger.people().all().to_vec()) };
    let players: Vec<Player> = ledger.people().named(wanted).cloned().collect();
    if players.is_empty() {
        let wanted = name::shown(wanted);
        return Err(format!("no player is named “{wanted}”. `afterglow stats` lists everyone."));
    }
    Ok(players)
}

fn unprinted(error: io::Error) -> String {
    format!("standard output: {error}")
}

fn explain_left_out(games: &[Unreadable]) -> String {
    let words = Words::new(&[]);
    let mut lines = vec![words.left_out(games.len())];
    lines.extend(words.unreadable(games, MOST_NAMED));
    lines.join("\nafterglow: ")
}

/// A problem in words.
pub fn explain(problem: Problem) -> String {
    Words::new(&[]).problem(&problem)
}
