//! Several challenges in one table: a row to a player, and a column to a challenge.

use crate::{Day, KnownCode, Ledger, Player, Ranking, Separator, Stamp, Summary, Tries, name};
use afterglow_rules::Challenge;
use std::collections::HashMap;

/// A class's results over time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    /// A column for each challenge, oldest first.
    pub columns: Vec<TermColumn>,
    /// A row for everyone who has played any of the challenges, by name.
    pub rows: Vec<TermRow>,
}

/// One challenge of a term.
#[derive(Clone, Debug, PartialEq)]
pub struct TermColumn {
    /// The challenge as it was set, before anyone eased its pace.
    pub challenge: Challenge,
    /// The challenge's title, which may be empty.
    pub title: String,
    /// The day on which the challenge was made or first played, if any date can be right.
    pub day: Option<Day>,
    /// How many players have a try in this column.
    pub players: usize,
}

/// One player's results over a term.
#[derive(Clone, Debug, PartialEq)]
pub struct TermRow {
    /// The player whose row this is.
    pub player: Player,
    /// Tells players of one name apart; see
    /// [`People::namesake_number`](crate::People::namesake_number).
    pub namesake_number: usize,
    /// The player's tries at each column's challenge, if they have any.
    pub tries: Vec<Option<Tries>>,
}

impl TermColumn {
    /// The column for this challenge, dated in the time zone of `now`.
    pub fn of(ledger: &Ledger, code: &KnownCode, now: Stamp) -> Self {
        Self {
            challenge: code.challenge,
            title: ledger.invitations().get(code.challenge).cards.title,
            day: (code.first_ms > 0).then(|| Stamp { unix_ms: code.first_ms, ..now }.day()),
            players: code.players,
        }
    }

    /// The column's heading in CSV, as `TITLE (DATE CODE)`. A Quiz's title ends with `out of 25`.
    fn heading(&self, separator: Separator) -> String {
        let name =
            if self.title.is_empty() { self.challenge.setup.kind().name } else { &self.title };
        let day = self.day.map(|day| format!("{day} ")).unwrap_or_default();
        let whole = Ranking::full_score(self.challenge).map(|score| format!(" out of {score}"));
        let whole = whole.unwrap_or_default();
        separator.without_formulas(&format!("{name}{whole} ({day}{})", self.challenge.code()))
    }

    /// The end of a note, such as ` eased slow`, if the game was slower than this challenge was set.
    fn easing(&self, game: &Summary) -> Option<String> {
        let (_, pace) = game.played.setup.pace()?;
        game.is_eased_from(self.challenge).then(|| format!(" eased {pace}"))
    }
}

impl Term {
    /// The table of these challenges, dated in the time zone of `now`.
    pub fn of(ledger: &Ledger, mut codes: Vec<KnownCode>, now: Stamp) -> Self {
        codes.sort_by_key(|code| code.first_ms);
        let people = ledger.people();
        let mut columns_of_deal = HashMap::<u64, Vec<usize>>::new();
        for (column, code) in codes.iter().enumerate() {
            columns_of_deal.entry(code.challenge.deal_key()).or_default().push(column);
        }
        let mut games_of = HashMap::new();
        for game in ledger.games() {
            for &column in columns_of_deal.get(&game.played.deal_key()).into_iter().flatten() {
                if ledger.is_in_table(game, codes[column].challenge) {
                    let games = games_of
                        .entry(game.player)
                        .or_insert_with(|| vec![Vec::new(); codes.len()]);
                    games[column].push(game);
                }
            }
        }
        let mut players = Vec::from_iter(games_of.keys().map(|&id| people.get(id)));
        people.sort(&mut players);
        let row = |player: Player| TermRow {
            namesake_number: people.namesake_number(&player),
            tries: games_of.remove(&player.id).into_iter().flatten().map(Tries::of).collect(),
            player,
        };
        Self {
            columns: codes.iter().map(|code| TermColumn::of(ledger, code, now)).collect(),
            rows: players.into_iter().map(row).collect(),
        }
    }

    /// The table for a spreadsheet. A cell is a number only where a ranking would count it.
    pub fn to_csv(&self, separator: Separator) -> Vec<u8> {
        let notes = Vec::from_iter(self.rows.iter().map(|row| self.notes(row, separator)));
        let has_notes = notes.iter().any(|notes| !notes.is_empty());
        let mut header = Vec::from(["player", "player_id", "handed_in"].map(str::to_owned));
        header.extend(self.columns.iter().map(|column| column.heading(separator)));
        header.extend(has_notes.then(|| "notes".to_owned()));
        let rows = self.rows.iter().zip(notes).map(|(row, notes)| {
            let mut cells = vec![
                separator.without_formulas(&name::numbered(&row.player.name, row.namesake_number)),
                row.player.id.to_string(),
                row.tries.iter().flatten().count().to_string(),
            ];
            cells.extend(row.tries.iter().map(|tries| match tries.map(|tries| tries.first) {
                None => String::new(),
                Some(game) if game.practice => "practice".to_owned(),
                Some(game) if game.final_score().is_none() => game.ending.name().to_owned(),
                Some(game) if !game.is_comparable() => "paused".to_owned(),
                Some(game) => game.score_cell(separator),
            }));
            cells.extend(has_notes.then_some(notes));
            cells
        });
        [separator.header(header), separator.rows(rows)].concat()
    }

    /// What a row's scores can't say: which tries were eased, and how a later try went.
    fn notes(&self, row: &TermRow, separator: Separator) -> String {
        let mut notes = Vec::new();
        for (column, tries) in self.columns.iter().zip(&row.tries) {
            let Some(Tries { first, later, .. }) = tries else { continue };
            if let Some(eased) = column.easing(first) {
                notes.push(format!("{}:{eased}", column.heading(separator)));
            }
            if let Some(later) = later {
                let (score, eased) =
                    (later.score_cell(separator), column.easing(later).unwrap_or_default());
                notes.push(format!("{}: later try {score}{eased}", column.heading(separator)));
            }
        }
        notes.join(" | ")
    }
}
