//! The table of ranks.

use crate::parts::ranks::{self, RankedPlayer};
use crate::place::Place;
use crate::screen::Scene;
use afterglow_history::{Ranking, Standing};
use afterglow_page::{Table, TableLine};
use std::ops::Range;

pub fn view(scene: Scene, ranking: &Ranking, shown: Range<usize>) -> Table<Place> {
    let Scene { app, words, .. } = scene;
    let (standings, set) = (&ranking.standings, ranking.challenge.setup);
    let full_bar = score_of_full_bar(ranking);
    let can_open = app.challenges().may_open(ranking.challenge);
    let mut lines = Vec::new();
    for standing in &standings[shown] {
        let Standing { rank, player, tries, .. } = standing;
        let game = &tries.first;
        let player = scene.name_of(player);
        let mut notes = words.notes_on_tries(tries, ranking.challenge);
        if game.pauses > 0 {
            notes.push(t!(words, "pauses", n = game.pauses));
        }
        let ranked_player = rank.map_or(player.clone(), |rank| format!("{rank}. {player}"));
        let details = [vec![words.score(game)], notes.clone()].concat().join(" · ");
        let shown = RankedPlayer {
            rank: rank.map(|rank| rank.to_string()).unwrap_or_default(),
            name: player,
            score: words.score_in_table(game),
            share: if rank.is_some() { game.score as f32 / full_bar } else { 0.0 },
            notes: [words.qualifiers(game), notes].concat().join(" · "),
            is_leading: standing.is_leading(),
        };
        lines.push(TableLine {
            id: game.id.to_string(),
            name: format!("{ranked_player}, {details}"),
            cells: shown.cells(scene),
            message: can_open.then_some(Place::Past(game.id)),
        });
    }
    let [rank, player, notes] = ["column-rank", "player", "column-notes"].map(|key| t!(words, key));
    let headings = [rank, player, words.unit(set.kind()), notes];
    ranks::table(scene, "table", headings, lines)
}

/// The score whose bar is full: all of a Quiz's questions, or else the highest figure that has a rank.
fn score_of_full_bar(ranking: &Ranking) -> f32 {
    let ranked = ranking.standings.iter().filter(|standing| standing.rank.is_some());
    let highest = ranked.map(|standing| standing.tries.first.score).max();
    let whole = Ranking::full_score(ranking.challenge).map(|score| score as u32);
    whole.or(highest).unwrap_or(0).max(1) as f32
}
