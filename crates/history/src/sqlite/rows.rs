//! Reading and writing the rows of players and games.

use crate::{Cause, Entry, Id, Player, Summary};
use rusqlite::{OptionalExtension, Transaction, params};

pub fn text<'a>(row: &'a rusqlite::Row, column: usize) -> Result<&'a str, Cause> {
    row.get_ref(column)?.as_str().map_err(|_| Cause::Damaged)
}

pub fn players(db: &Transaction) -> Result<Vec<Player>, Cause> {
    let mut statement = db.prepare("SELECT id, name, named_ms FROM players")?;
    let players = statement.query_map([], |row| {
        Ok(Player { id: Id::from_bytes(row.get(0)?), name: row.get(1)?, named_ms: row.get(2)? })
    })?;
    Ok(players.collect::<Result<_, _>>()?)
}

/// The condition is [`Player::outranks`].
pub fn put_player(db: &Transaction, player: &Player) -> Result<(), Cause> {
    let upsert = "INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE
        SET name = ?2, named_ms = ?3 WHERE (?3, ?2) > (named_ms, name)";
    db.prepare_cached(upsert)?.execute(params![
        player.id.as_bytes(),
        player.name,
        player.named_ms
    ])?;
    Ok(())
}

/// Returns whether the game is new.
pub fn put_game(db: &Transaction, Entry { summary, player, body }: &Entry) -> Result<bool, Cause> {
    let id = summary.id.as_bytes();
    let mut lookup = db.prepare_cached("SELECT summary FROM games WHERE id = ?")?;
    let stored: Option<String> = lookup.query_row([id], |row| row.get(0)).optional()?;
    let stored = stored.as_deref().map(Summary::decode).transpose()?;
    if stored.is_none_or(|stored| stored.player == player.id) {
        put_player(db, player)?;
    }
    if stored.is_none_or(|stored| summary.continues(&stored)) {
        let row =
            params![id, player.id.as_bytes(), summary.started.unix_ms, summary.encode(), body];
        db.prepare_cached("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)")?.execute(row)?;
    }
    Ok(stored.is_none())
}

/// Every game in brief, oldest first.
pub fn summaries(db: &Transaction) -> Result<Vec<Summary>, Cause> {
    let mut statement = db.prepare("SELECT summary FROM games ORDER BY started_ms, id")?;
    statement.query_and_then([], |row| Summary::decode(text(row, 0)?))?.collect()
}
