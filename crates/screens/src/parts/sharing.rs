//! A few lines for a chat. They say how each round went, and never what was shown.

use super::{DayStanding, challenge_title, first_try_words};
use crate::Words;
use crate::screen::Effect;
use afterglow_app::{App, Play};
use afterglow_history::hand_in::{self, SHARE_HEADING};
use afterglow_history::{Ending, Summary, name};
use afterglow_page::isolation;

/// The most emoji for a game on its own, and for one of a day's. With these and a link of up to
/// 70 characters, a text stays under 280 even where an emoji counts as two.
const LONGEST_ROW: usize = 30;
const LONGEST_DAILY_ROW: usize = 8;

/// The lines for one game, with the link that lets a friend play the same deal. A gentle game has no score.
pub fn game_text(app: &App, words: &Words, play: &Play) -> String {
    let stored = app.history.game(play.record().id).copied();
    let (game, challenge) =
        (&stored.unwrap_or_else(|| play.record().entry().summary), play.challenge_to_share());
    let heading = format!("{SHARE_HEADING}{}", words.setup(game.played.setup));
    if game.is_gentle {
        return [heading, app.challenges().link(challenge)].join("\n");
    }
    let link = app.challenges().link_to_beat(challenge, game);
    [heading, words.score(game), emoji_row(game, LONGEST_ROW), link].join("\n")
}

/// The lines for a day: the first try at each of its games that has one.
pub fn day_text(app: &App, words: &Words, standing: &DayStanding) -> String {
    let mut lines = vec![format!("{SHARE_HEADING}{}", words.date(standing.day))];
    for game in &standing.games {
        if let (Some(first_try), Some(score)) = (&game.first_try, first_try_words(words, game)) {
            let row = emoji_row(first_try, LONGEST_DAILY_ROW);
            lines.push(
                format!("{}: {score} {row}", words.game(first_try.kind())).trim_end().to_owned(),
            );
        }
    }
    lines.extend(standing.streak(words).filter(|_| standing.day == standing.today));
    // The first game's result leads on to the others.
    lines.extend(standing.games.first().map(|game| match &game.first_try {
        Some(first_try) => app.challenges().link_to_beat(game.challenge, first_try),
        None => app.challenges().link(game.challenge),
    }));
    lines.join("\n")
}

/// Copies the tries that are handed in for the game on the screen, or says why it can't.
pub fn copy_result(app: &App, words: &Words) -> Effect {
    if !app.hand_in.is_ready() {
        return Effect::Refuse("first-try-not-read");
    }
    result_text(app, words).map_or(Effect::Refuse("too-long-to-copy"), Effect::Copy)
}

/// A line such as "La maison · 21 of 25 · Ann", and under it the result itself. `None` if a try is
/// too long for a text.
fn result_text(app: &App, words: &Words) -> Option<String> {
    let play = app.play()?;
    let tries = app.hand_in.tries(&app.history, play);
    let result = tries.iter().map(hand_in::text_of).collect::<Option<String>>()?;
    let (first, later) = tries.split_first()?;
    let title = challenge_title(app, play.challenge());
    let mut phrases = vec![
        title.unwrap_or_else(|| words.game(play.setup().kind())),
        words.score(&first.entry().summary),
    ];
    let later = later.iter().filter_map(|record| words.counted_score(&record.entry().summary));
    phrases.extend(later.map(|score| t!(words, "later-try", score = score)));
    phrases.extend(name::is_visible(&first.player.name).then(|| first.player.name.clone()));
    let line = isolation::plain(&hand_in::readable_line(&phrases));
    Some(format!("{line}\n{}", app.platform.shareable(result)))
}

/// An emoji for each round. Right and wrong differ in shape as well as colour. A finished game
/// without rounds has one for each slip, and then one for finishing.
fn emoji_row(game: &Summary, longest: usize) -> String {
    let mut row = Vec::new();
    for attempt in game.attempts() {
        row.push(if attempt.right { '🟩' } else { '❌' });
    }
    if row.is_empty() && game.ending != Ending::Abandoned {
        let slips: usize = game.slips().map(|(_, count)| usize::from(count)).sum();
        row = vec!['🔸'; slips.min(longest)];
        row.push(if game.ending == Ending::Lost { '❌' } else { '🟩' });
    }
    // The end of a long row says how the game ended.
    row[row.len().saturating_sub(longest)..].iter().collect()
}
