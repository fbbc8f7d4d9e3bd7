//! Makes a large store of version 1 for benchmarks, by repeating the games of that version's
//! fixture. The arguments are how many games, and the file to write.

use afterglow_history::{Id, new_id};
use rusqlite::{Connection, params};

const FIXTURE: &[u8] = include_bytes!("../tests/fixtures/history-v1.sqlite");
const COPY_GAME: &str = "INSERT INTO games
    SELECT ?1, player, started_ms, replace(summary, ?3, ?2), replace(body, ?3, ?2)
    FROM games WHERE id = ?4";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let path = std::env::args().nth(2).ok_or("give the file to write")?;
    std::fs::write(&path, FIXTURE)?;
    let mut connection = Connection::open(path)?;
    let db = connection.transaction()?;
    let originals: Vec<Id> = db
        .prepare("SELECT id FROM games")?
        .query_map([], |row| row.get(0).map(Id::from_bytes))?
        .collect::<Result<_, _>>()?;
    for number in originals.len()..count {
        let (copy, original) = (new_id(number as u128), originals[number % originals.len()]);
        db.prepare_cached(COPY_GAME)?.execute(params![
            copy.as_bytes(),
            copy.to_string(),
            original.to_string(),
            original.as_bytes()
        ])?;
    }
    Ok(db.commit()?)
}
