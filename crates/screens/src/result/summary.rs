//! What a result says: the score, what it means, and where the answer differed.

use crate::games::screens_of;
use crate::occasions::OccasionScreens;
use crate::parts::{self, rivalry::Rivalry};
use crate::screen::Scene;
use afterglow_app::{Mode, Play};
use afterglow_history::Rival;
use afterglow_page::{GroupKind, Millis, Part, Score, Text, TextStyle, Tone};
use afterglow_rules::{Outcome, Status};
use std::convert::Infallible;

/// A figure with more characters than this is a phrase, and gets a smaller font.
const LONGEST_NUMBER: usize = 4;

pub struct ResultParts<M> {
    /// The score, and what it means.
    pub lead: Part<M>,
    /// Where the answer differed; may be empty.
    pub comparison: Vec<Part<M>>,
    /// What waits under More; may be empty.
    pub more: Vec<Part<M>>,
    /// The status, where another headline has taken its place.
    pub unseen: Vec<Text>,
}

pub fn view<M: 'static>(
    scene: Scene,
    play: &Play,
    occasion: &dyn OccasionScreens,
    opened_at: Millis,
) -> ResultParts<M> {
    let (words, record, game) = (scene.words, play.record(), play.game());
    let result = screens_of(record.played.setup.kind()).result(scene, game);
    let rivalry = play.rival().and_then(|friend| {
        let own = Rival::of(scene.app.history.game(record.id)?, "")?;
        Some(Rivalry { setup: record.played.setup, own, friend })
    });
    let is_celebrated = match &rivalry {
        Some(rivalry) => rivalry.is_won(),
        None => play.is_new_best() || game.outcome() == Some(Outcome::Won),
    };
    let tone = if is_celebrated { Tone::Accent } else { Tone::Plain };

    let (mut lead, mut unseen) = (Vec::new(), Vec::new());
    if !result.figure.is_empty() {
        let sparks_from = match play.mode() {
            _ if !is_celebrated => None,
            Mode::Live => Some(opened_at),
            // The sparks flew when the game was played, so here they are long over.
            Mode::Replay => Some(0),
        };
        let share = if result.comparison.len() > 2 { 0.11 } else { 0.2 };
        let mut figure = parts::large_figure(scene.room, result.figure.clone(), share, sparks_from);
        if figure.words.chars().count() > LONGEST_NUMBER {
            figure.size = figure.size.min(scene.room.size.width / 8.0).min(64.0).floor();
        }
        lead.push(Part::Score(Score { tone, ..figure }));
    }
    let headline =
        |id: &str, words: String| Text::new(id, words).style(TextStyle::Large).tone(tone).centred();
    let status = match game.outcome() {
        Some(outcome) => words.status(Status::Over(outcome)),
        None => t!(words, "left-early"),
    };
    let was_anything_right = game.rounds().iter().any(|round| round.right && !round.warm_up);
    let praise = match game.outcome() {
        _ if play.is_new_best() => Some("new-best"),
        None | Some(Outcome::Won) => None,
        Some(_) if result.figure.is_empty() || !was_anything_right => Some("good-try"),
        Some(Outcome::Lost | Outcome::Finished) => Some("well-played"),
    };
    let winner = rivalry.as_ref().map(|rivalry| ("winner", rivalry.headline(words)));
    match winner.or(praise.map(|key| (key, t!(words, key)))) {
        Some((key, text)) => {
            lead.push(headline(key, text).announced().into());
            unseen.extend(occasion.is_for_beating().then(|| Text::new("status", status)));
        }
        None => lead.push(headline("status", status).announced().into()),
    }
    if game.outcome() == Some(Outcome::Finished) && !result.figure.is_empty() {
        // The figure of a memory check is in no sentence, so a screen reader gets one.
        let figure = t!(words, "result-is", figure = result.figure);
        unseen.push(Text::new("figure", figure).announced());
    }

    let mut sentences = vec![result.sentence];
    sentences.extend(standing(scene, play, occasion));
    if record.pauses() > 0 {
        sentences.push(format!("({})", t!(words, "pauses", n = record.pauses())));
    }
    if !record.played.setup.kind().scoring.allows_pauses(game.counted_pauses()) {
        sentences.push(t!(words, "result-much-paused"));
    }
    lead.push(Text::new("sentences", sentences.join(" ")).quiet().centred().announced().into());
    if occasion.is_past() {
        let who = scene.name_by_id(record.player.id);
        let line = format!("{who} · {}", words.date_and_time(record.started));
        lead.push(Text::new("who-and-when", line).small().centred().into());
    }

    let card = |id, parts: Vec<Part<Infallible>>| {
        Vec::from_iter(
            (!parts.is_empty()).then(|| Part::card(id, parts).map(|never| match never {})),
        )
    };
    let (mut comparison, mut more) =
        (card("comparison", result.comparison), card("in-detail", result.more));
    if let Some(rivalry) = rivalry {
        more.splice(0..0, std::mem::replace(&mut comparison, vec![rivalry.view(words)]));
    }
    ResultParts { lead: Part::group("lead", GroupKind::Close, lead), comparison, more, unseen }
}

/// How the game stands to the player's best.
fn standing(
    Scene { app, words, .. }: Scene,
    play: &Play,
    occasion: &dyn OccasionScreens,
) -> Option<String> {
    let record = play.record();
    let kind = record.played.setup.kind();
    if record.practice {
        return Some(t!(words, "result-practice"));
    }
    // Against a friend, it is their score that matters.
    if (!occasion.is_for_beating() || play.rival().is_some()) && !play.is_new_best() {
        return None;
    }
    if play.is_new_best() {
        let best_before = play.best_before.filter(|&best| best > 0)?;
        return Some(t!(words, "result-best-was", n = words.count(kind, best_before)));
    }
    let best = app.history.best(record.player.id, record.played.setup).filter(|&best| best > 0)?;
    if occasion.is_past() || play.game().score() != best {
        return Some(t!(words, "result-best", n = words.count(kind, best)));
    }
    Some(t!(words, if play.best_before.is_some() { "result-equal" } else { "result-first" }))
}
