//! Reading and writing the rows of players, facts, photos and games.

use super::schema::{self, VERSION};
use crate::photos::{PhotoId, unused_photos};
use crate::{
    ApartInVersion2, Assumed, Cause, Change, Entry, Fact, Id, Ledger, Merge, Player, StoredGame,
    Summary, Unreadable,
};
use rusqlite::types::ValueRef;
use rusqlite::{OptionalExtension, Row, Transaction, params};
use std::borrow::Cow;

/// Brings the file to the current version. This must come before a transaction's first change.
pub fn upgrade(db: &Transaction) -> Result<(), Cause> {
    if schema::version(db)? == Some(VERSION) {
        return Ok(());
    }
    let facts = facts(db)?;
    schema::raise_version(db)?;
    facts.iter().try_for_each(|fact| put_fact(db, fact))
}

/// The stored players and facts, as a ledger of these games.
pub fn ledger_of(db: &Transaction, games: Vec<Summary>) -> Result<Ledger, Cause> {
    let mut statement = db.prepare("SELECT id, name, named_ms FROM players")?;
    let players = statement.query_map([], player)?.collect::<Result<_, _>>()?;
    Ok(Ledger::new(home(db)?, players, facts(db)?, games))
}

pub fn ledger(db: &Transaction) -> Result<Ledger, Cause> {
    let (mut games, mut unreadable) = (Vec::new(), Vec::new());
    // The index holds all that is asked for here, so no whole game is read.
    let mut statement = db.prepare("SELECT id, summary FROM games ORDER BY started_ms, id")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        let id = id(row, 0);
        let summary = match Summary::read_stored(id, text(row, 1)).transpose() {
            Some(read) => read,
            None => Summary::from_body(id, &body(db, id)?.unwrap_or_default()),
        };
        match summary {
            Ok(summary) => games.push(summary),
            Err(cause) => unreadable.push(Unreadable::new(id, owner(db, id), &cause)),
        }
    }
    Ok(ledger_of(db, games)?.with_unreadable(unreadable))
}

/// A game's body; `None` if there is no such game, and empty if the part of the file that holds it
/// is damaged.
pub fn body(db: &Transaction, game: Id) -> Result<Option<String>, Cause> {
    let mut lookup = db.prepare_cached("SELECT body FROM games WHERE id = ?")?;
    let found = lookup.query_row([game.as_bytes()], |row| Ok(text(row, 0).to_owned()));
    match found.optional().map_err(Cause::from) {
        Err(Cause::Damaged) => Ok(Some(String::new())),
        other => other,
    }
}

/// A photo's bytes, which are empty if the store lacks it or the part of the file that holds it is
/// damaged.
pub fn photo(db: &Transaction, id: PhotoId) -> Result<Vec<u8>, Cause> {
    let query = "SELECT jpeg FROM photos WHERE id = ?";
    let found = db.query_row(query, [id.to_string()], |row| Ok(bytes(row, 0).to_vec()));
    // A file of an earlier version has no such table, which is reported as damage.
    match found.optional().map_err(Cause::from) {
        Err(Cause::Damaged) => Ok(Vec::new()),
        other => other.map(Option::unwrap_or_default),
    }
}

pub fn delete_unused_photos(db: &Transaction) -> Result<(), Cause> {
    let mut statement = db.prepare("SELECT id FROM photos")?;
    let stored = statement.query_map([], |row| Ok(PhotoId::parse(text(row, 0))))?;
    let stored = stored.filter_map(Result::transpose).collect::<Result<_, _>>()?;
    for id in unused_photos(stored, &facts(db)?) {
        db.execute("DELETE FROM photos WHERE id = ?", [id.to_string()])?;
    }
    Ok(())
}

pub fn holds(db: &Transaction, assumed: Assumed) -> Result<bool, Cause> {
    if home(db)? != assumed.home {
        return Ok(false);
    }
    let Some(player) = assumed.player else { return Ok(true) };
    Ok(stored_player(db, player)?.is_some())
}

pub fn apply(db: &Transaction, change: &Change) -> Result<(), Cause> {
    match change {
        Change::Game(entry) => _ = put_game(db, entry)?,
        Change::Player(player) => put_player(db, player)?,
        Change::Fact(fact) => put_fact(db, fact)?,
        Change::Photo(photo) => {
            let row = params![photo.id().to_string(), &photo.jpeg()[..]];
            db.prepare_cached("INSERT OR REPLACE INTO photos VALUES (?, ?)")?.execute(row)?;
        }
        Change::RemovePlayer(id) => {
            db.execute("DELETE FROM facts WHERE about = ?", [id.as_bytes()])?;
            db.execute("DELETE FROM games WHERE player = ?", [id.as_bytes()])?;
            db.execute("DELETE FROM players WHERE id = ?", [id.as_bytes()])?;
        }
    }
    Ok(())
}

pub fn put_game(db: &Transaction, Entry { summary, player, body }: &Entry) -> Result<Merge, Cause> {
    let id = summary.id.as_bytes();
    let mut lookup = db.prepare_cached("SELECT summary, body FROM games WHERE id = ?")?;
    let compare = |row: &Row| {
        let stored = StoredGame { summary: text(row, 0), body: text(row, 1) };
        Ok(Merge::of(summary, body, Some(stored)))
    };
    let merge = lookup.query_row([id], compare).optional()?.unwrap_or(Merge::New);
    if merge.takes_player() {
        put_player(db, player)?;
    }
    if merge.writes_game() {
        let row =
            params![id, player.id.as_bytes(), summary.started.unix_ms, summary.encode(), body];
        db.prepare_cached("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)")?.execute(row)?;
    }
    Ok(merge)
}

fn put_player(db: &Transaction, player: &Player) -> Result<(), Cause> {
    if stored_player(db, player.id)?.is_none_or(|stored| player.outranks(&stored)) {
        let row = params![player.id.as_bytes(), player.name, player.named_ms];
        db.prepare_cached("INSERT OR REPLACE INTO players VALUES (?, ?, ?)")?.execute(row)?;
    }
    Ok(())
}

fn put_fact(db: &Transaction, new: &Fact) -> Result<(), Cause> {
    let mut lookup = db.prepare_cached("SELECT * FROM facts WHERE about = ? AND key = ?")?;
    let stored = lookup.query_row(params![new.about.as_bytes(), new.key], fact).optional()?;
    let merged = stored.map_or_else(|| Some(new.clone()), |stored| new.merged_into(&stored));
    if let Some(Fact { about, key, value, set_ms }) = merged {
        let row = params![about.as_bytes(), key, value, set_ms];
        db.prepare_cached("INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?)")?.execute(row)?;
    }
    Ok(())
}

/// The stored facts. Of a file that has not been upgraded, it gives those that the upgrade will
/// state.
fn facts(db: &Transaction) -> Result<Vec<Fact>, Cause> {
    match schema::version(db)? {
        Some(3..) => {
            Ok(db.prepare("SELECT * FROM facts")?.query_map([], fact)?.collect::<Result<_, _>>()?)
        }
        Some(2) => {
            let mut apart = ApartInVersion2::default();
            let mut statement = db.prepare("SELECT summary FROM games ORDER BY started_ms, id")?;
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                apart.note(text(row, 0));
            }
            Ok(apart.facts(home(db)?))
        }
        _ => Ok(Vec::new()),
    }
}

fn stored_player(db: &Transaction, id: Id) -> Result<Option<Player>, Cause> {
    let mut lookup = db.prepare_cached("SELECT id, name, named_ms FROM players WHERE id = ?")?;
    Ok(lookup.query_row([id.as_bytes()], player).optional()?)
}

fn home(db: &Transaction) -> Result<Id, Cause> {
    Ok(Id::from_bytes(db.query_row("SELECT player FROM home", [], |row| row.get(0))?))
}

/// The id of a game's player; nil if not even that can be read.
fn owner(db: &Transaction, game: Id) -> Id {
    let query = "SELECT player FROM games WHERE id = ?";
    db.query_row(query, [game.as_bytes()], |row| Ok(id(row, 0))).unwrap_or_default()
}

/// The player in this row. A damaged name is kept as far as it can be read, and gives way to any
/// sound one.
fn player(row: &Row) -> rusqlite::Result<Player> {
    let name = String::from_utf8_lossy(bytes(row, 1));
    let is_sound = matches!(name, Cow::Borrowed(_)) && !name.contains(char::is_control);
    let named_ms = if is_sound { row.get(2).unwrap_or(0) } else { 0 };
    Ok(Player { id: id(row, 0), name: name.replace(char::is_control, "\u{fffd}"), named_ms })
}

fn fact(row: &Row) -> rusqlite::Result<Fact> {
    let (key, value) = (text(row, 1).to_owned(), text(row, 2).to_owned());
    Ok(Fact { about: id(row, 0), key, value, set_ms: row.get(3).unwrap_or(0) })
}

/// The id in this column; nil if the column is damaged.
fn id(row: &Row, column: usize) -> Id {
    Id::from_slice(bytes(row, column)).unwrap_or_default()
}

/// The text in this column; empty if the column is damaged.
fn text<'a>(row: &'a Row, column: usize) -> &'a str {
    str::from_utf8(bytes(row, column)).unwrap_or_default()
}

fn bytes<'a>(row: &'a Row, column: usize) -> &'a [u8] {
    match row.get_ref(column) {
        Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => bytes,
        _ => &[],
    }
}
