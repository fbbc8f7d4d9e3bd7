//! The entries that lead to games, each with the player's best.

use crate::game_screens::GameScreens;
use crate::parts::Memo;
use crate::place::Place;
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_page::Entry;
use afterglow_rules::{Kind, Setup};

/// For each game, the settings with which the player last scored, whose best its entry shows.
#[derive(Default)]
pub struct GameEntries(Memo<Vec<Setup>>);

impl GameEntries {
    pub fn follow(&mut self, app: &App) {
        self.0.follow(app, (), || {
            let mut last_scored = Vec::<Setup>::new();
            for game in app.history.latest_games_of(app.player().id, app.platform.stamp()) {
                let has_scored =
                    !game.practice && game.final_score().is_some_and(|score| score > 0);
                if has_scored && !last_scored.iter().any(|setup| setup.kind() == game.kind()) {
                    last_scored.push(game.played.setup);
                }
            }
            last_scored
        });
    }

    /// A game's entry, with a line on what it is and the best as its note. It has no picture yet.
    pub fn entry(&self, Scene { app, words, .. }: Scene, game: &dyn GameScreens) -> Entry<Place> {
        let kind = game.kind();
        let detail = t!(words, &format!("{}-about", kind.name));
        let last_scored = self.0.iter().find(|setup| setup.kind() == kind);
        let note = last_scored
            .filter(|_| !app.is_gentle())
            .and_then(|&setup| words.best(kind, app.history.best(app.player().id, setup)?))
            .unwrap_or_default();
        let description = format!("{detail} {note}").trim().to_owned();
        let entry = Entry::new(id_of(kind), words.game(kind), Place::new_game(app, kind));
        Entry { detail, note, description, ..entry }
    }
}

/// The key of a game's entry.
pub fn id_of(kind: &Kind) -> String {
    format!("game-{}", kind.name)
}
