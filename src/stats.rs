//! Progress's figures as text and as JSON. `docs/formats.md` describes the JSON.

use afterglow_desktop::now;
use afterglow_history::learning::{Counts, LearnOptions, Schedule};
use afterglow_history::workout::Workouts;
use afterglow_history::{
    Deck, Figures, Id, KnownSpans, Ledger, Player, RELEASED_SETTINGS, SettingFields, Stamp,
    Summary, WorkoutFigures,
};
use afterglow_rules::games::asking::QUIZ;
use afterglow_rules::{Change, Role, Span};
use afterglow_screens::Words;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use std::io::{self, Write};

/// Writes the players' figures as text, for people to read.
pub fn text(ledger: &Ledger, players: &[Player], output: &mut impl Write) -> io::Result<()> {
    let (words, now) = (Words::new(&[]).with_titles(ledger.deck_titles()), now());
    if players.is_empty() {
        writeln!(output, "{}", words.say("no-games", &[]))?;
    }
    let mut known = KnownSpans::default();
    for player in players {
        let mut lines = Vec::new();
        let all = Figures::of_one_among_many(ledger.games_of(player.id), now, &mut known);
        lines.push(words.player(player));
        let workouts = WorkoutFigures::of(&Workouts::of(ledger, player.id, now), now);
        if let Some(figures) = &workouts {
            lines.push(format!(
                "  {}: {}",
                words.say("workout", &[]),
                words.workout_verdict(figures).join(" ")
            ));
            let details = words
                .workout_levels(figures)
                .into_iter()
                .chain([words.latest_workout(figures, now.day())]);
            lines.extend(details.map(|detail| format!("    {detail}")));
        }
        let learnt = learnt(ledger, player, now);
        for &(deck, asked_side, counts) in &learnt {
            let mut phrases = vec![words.known(counts)];
            phrases.extend(words.due(counts));
            let direction = if asked_side == 1 { " · back to front" } else { "" };
            lines.push(format!(
                "  Learn · {}{direction}: {}",
                words.title_of(deck),
                phrases.join(" · ")
            ));
        }
        let quizzes = Vec::from_iter(quizzes(ledger, player));
        for quiz in &quizzes {
            lines.push(format!("  {}: {}", words.setup(quiz.played.setup), words.score(quiz)));
        }
        lines.extend(
            (all.is_empty() && workouts.is_none() && learnt.is_empty() && quizzes.is_empty())
                .then(|| format!("  {}", words.say("no-games", &[]))),
        );
        for figures in all {
            lines.push(format!("  {}: {}", words.setup(figures.setup), words.totals(&figures)));
            let mut details =
                Vec::from_iter((!figures.recent.is_empty()).then(|| words.recent(&figures)));
            details.extend(words.overall(&figures));
            let success =
                figures.success.iter().map(|&success| words.success(figures.setup.kind(), success));
            let slips = figures
                .slips
                .iter()
                .map(|(kind, count)| (words.slip_kind(kind), count.to_string()));
            for (heading, items) in
                [("success", Vec::from_iter(success)), ("slips", Vec::from_iter(slips))]
            {
                details.extend((!items.is_empty()).then(|| words.say(heading, &[])));
                details.extend(items.iter().map(|(name, figure)| format!("  {name}: {figure}")));
            }
            lines.extend(details.iter().map(|detail| format!("    {detail}")));
        }
        writeln!(output, "{}", lines.join("\n"))?;
    }
    Ok(())
}

/// Writes the players' figures as JSON, for programs to read.
pub fn json(ledger: &Ledger, players: &[Player], output: &mut impl Write) -> io::Result<()> {
    let document = Document { format: 1, players: Players { ledger, players } };
    serde_json::to_writer_pretty(&mut *output, &document)?;
    writeln!(output)
}

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    players: Players<'a>,
}

/// Works out each player's figures as they are written, so only one player's are ever in memory.
struct Players<'a> {
    ledger: &'a Ledger,
    players: &'a [Player],
}

impl Serialize for Players<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut known, now) = (KnownSpans::default(), now());
        serializer.collect_seq(self.players.iter().map(|player| {
            let mut object = json!({ "id": player.id, "name": player.name });
            let all = Figures::of_one_among_many(self.ledger.games_of(player.id), now, &mut known);
            object["setups"] = all.iter().map(figures).collect();
            if let Some(figures) =
                WorkoutFigures::of(&Workouts::of(self.ledger, player.id, now), now)
            {
                object["workout"] = workouts(&figures);
            }
            let learn = Vec::from_iter(learnt(self.ledger, player, now).into_iter().map(standing));
            let quizzes = Vec::from_iter(quizzes(self.ledger, player).map(quiz));
            for (key, list) in [("learn", learn), ("quizzes", quizzes)] {
                if !list.is_empty() {
                    object[key] = list.into();
                }
            }
            object
        }))
    }
}

/// How each deck that this player has begun stands, with the side that is asked.
fn learnt<'a>(ledger: &'a Ledger, player: &Player, now: Stamp) -> Vec<(&'a Deck, usize, Counts)> {
    let standing = |((id, asked_side), rounds): ((Id, usize), Vec<&Summary>)| {
        let (deck, options) =
            (ledger.decks().get(id)?, LearnOptions::of(ledger.people(), player.id, id));
        Some((deck, asked_side, Schedule::of(&rounds, asked_side, now).counts(deck, options)))
    };
    Schedule::rounds_among(ledger.games_of(player.id), now)
        .into_iter()
        .filter_map(standing)
        .collect()
}

fn standing((deck, asked_side, counts): (&Deck, usize, Counts)) -> Value {
    json!({
        "deck": deck.id,
        "title": deck.title(),
        "ask": if asked_side == 1 { "back" } else { "front" },
        "new": counts.new,
        "learning": counts.learning,
        "known": counts.known,
        "due": counts.due,
    })
}

/// This player's first tries at quizzes.
fn quizzes<'a>(ledger: &'a Ledger, player: &Player) -> impl Iterator<Item = &'a Summary> + use<'a> {
    ledger
        .games_of(player.id)
        .filter(|game| *game.kind() == QUIZ && game.has_shown && !game.practice)
}

fn quiz(game: &Summary) -> Value {
    let mut value = result(game, None);
    value["of"] = json!(game.played.setup.own_cards().map(|(_, pairs)| pairs));
    value["challenge"] = json!(game.challenge_as_set().code());
    value
}

fn workouts(figures: &WorkoutFigures) -> Value {
    let mut object = json!({
        "days": figures.days_played,
        "days_needed": figures.days_needed,
        "verdict": figures.overall.map(|overall| overall.verdict.name()),
    });
    for part in &figures.parts {
        object[part.part.game.name] = json!({
            "verdict": part.overall.map(|overall| overall.verdict.name()),
        "now": part.now.map(hundredths),
            "first": part.first_and_latest.map(|(first, _)| hundredths(first.value)),
            "latest": part.first_and_latest.map(|(_, latest)| hundredths(latest.value)),
        });
    }
    object
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn figures(figures: &Figures) -> Value {
    let recent = figures
        .recent
        .iter()
        .enumerate()
        .map(|(place, game)| result(game, figures.spans.get(place)));
    let success = figures
        .success
        .iter()
        .map(|step| json!({ "step": step.step, "tried": step.tried, "right": step.right }));
    let mut object = json!({
        "game": figures.setup.kind().name,
        "games": figures.games,
        "practice": figures.practice,
        "best": figures.best,
        "recent": recent.collect::<Vec<_>>(),
        "trend": figures.trend.map(|trend| json!({ "from": hundredths(trend.from), "to": hundredths(trend.to) })),
        "change": figures.change.map(|change| match change {
            Change::Higher => "higher",
            Change::Lower => "lower",
            Change::WithinNoise => "within-noise",
        }),
        "overall": figures.overall.map(|overall| json!({
            "verdict": overall.verdict.name(),
            "first": hundredths(overall.first.value),
            "latest": hundredths(overall.latest.value),
        })),
        "success": success.collect::<Vec<_>>(),
        "slips": figures.slips.iter().map(|&(kind, count)| (kind.to_owned(), count.into())).collect::<Map<_, _>>(),
    });
    for key in RELEASED_SETTINGS {
        object[key] = Value::Null;
    }
    if let Value::Object(settings) = json!(SettingFields::of(figures.setup)) {
        for (key, value) in settings {
            // The figures are of all levels together.
            if figures.setup.kind().setting(&key).is_none_or(|it| it.role != Role::Planned) {
                object[key] = value;
            }
        }
    }
    object
}

fn result(game: &Summary, span: Option<&Span>) -> Value {
    let mut value = match span {
        None => json!({ "score": game.score }),
        Some(Span::Below(length)) => json!({ "below": length }),
        Some(Span::AtLeast(length)) => json!({ "at_least": length }),
        Some(Span::Measured(estimate)) => {
            json!({ "span": estimate.span, "low": estimate.low, "high": estimate.high })
        }
    };
    value["id"] = json!(game.id);
    value["started_ms"] = json!(game.started.unix_ms);
    value
}
