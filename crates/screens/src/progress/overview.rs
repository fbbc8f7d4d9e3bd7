//! All games on one page: the days played, how it goes with what was played most lately, and a row
//! for each game.

use super::{blocks, chart, verdict, workout};
use crate::Words;
use crate::game_screens::GameScreens;
use crate::games;
use crate::screen::Scene;
use afterglow_app::App;
use afterglow_history::{BlockFigures, CountedDays, DaysLately, Figures, WorkoutFigures};
use afterglow_page::{Arrangement, Entry, GroupKind, Part, Size, Text, TextStyle, Tone};
use afterglow_rules::Kind;
use std::cmp::Reverse;

const ROW_PICTURE: Size = Size::new(84.0, 40.0);

/// All of the current player's figures.
#[derive(Default)]
pub struct Overview {
    /// The figures for each game and choice of settings, the latest played first.
    pub figures: Vec<Figures>,
    pub blocks: Vec<BlockFigures>,
    workouts: Option<WorkoutFigures>,
    lately: DaysLately,
    /// On how many days any game was played to its end.
    days_played: usize,
}

impl Overview {
    pub fn of(app: &App) -> Self {
        let (ledger, player, now) = (&app.history, app.player().id, app.platform.stamp());
        Self {
            figures: Figures::of(ledger, player, now),
            blocks: BlockFigures::of(ledger.games_of(player), now),
            workouts: WorkoutFigures::of(&app.setups().workouts(), now),
            lately: DaysLately::of(ledger, player, now),
            days_played: CountedDays::of(ledger, player).count(now.day()),
        }
    }

    /// Of all the figures of this game, those that were [played most](Self::rank). Settings at which
    /// nothing was ever scored come last.
    pub fn most_played(&self, kind: &Kind) -> Option<&Figures> {
        let of_game = self.figures.iter().filter(|figures| figures.setup.kind().name == kind.name);
        of_game.min_by_key(|figures| (figures.best == Some(0), self.rank(figures)))
    }

    /// A key that is least for the figures with the most days of play lately, and then in all.
    fn rank(&self, figures: &Figures) -> Reverse<(usize, usize)> {
        Reverse((self.lately.with_setup(figures.setup), figures.days_played))
    }

    /// The overview's parts. `open` makes the message of a game's row.
    pub fn view<M: 'static>(&self, scene: Scene, open: fn(&'static Kind) -> M) -> Vec<Part<M>> {
        let (mut featured, mut others) = (Vec::new(), Vec::new());
        for &game in games::ALL {
            let detail = match scene.app.is_gentle() {
                true => self.days_with(scene.words, game.kind()),
                false => self.standing(scene.words, game.kind()),
            };
            let row = row(scene, game, detail, open(game.kind())).into();
            if game.is_featured() { featured.push(row) } else { others.push(row) }
        }
        let most_columns = if scene.room.text_scale > 1.0 { 2 } else { 3 };
        let columns = |id: &str, rows: Vec<Part<M>>| {
            let count = if scene.room.is_narrow() { 1 } else { rows.len().min(most_columns) };
            Part::group(id, GroupKind::Columns(count), rows)
        };
        let days = (self.days_played > 0).then(|| {
            // On paper, the date says how old the figures are.
            let (n, today) = (self.days_played, scene.words.date(scene.app.platform.stamp().day()));
            let days = format!("{n} {} · {today}", t!(scene.words, "figure-days", n = n));
            Text::new("days", days).style(TextStyle::Strong).tone(Tone::Accent).into()
        });
        let mut parts = vec![columns("featured", featured), columns("others", others)];
        let of_games =
            self.figures.iter().map(|figures| self.lately.with_setup(figures.setup)).max();
        match &self.workouts {
            Some(workouts)
                if of_games <= Some(self.lately.with_workout()) && !scene.app.is_gentle() =>
            {
                parts.insert(0, workout::card(scene, workouts, days))
            }
            workouts => {
                // Gentle leads with the days played, and with no score or verdict.
                let lead = if scene.app.is_gentle() { days } else { Some(self.card(scene, days)) };
                parts.splice(0..0, lead);
                let title =
                    || Some(scene.words.text("workout").style(TextStyle::Strong).quiet().into());
                parts.extend(
                    workouts.iter().map(|workouts| workout::card(scene, workouts, title())),
                );
            }
        }
        parts
    }

    /// The first card for a player who has lately played some game more than the workout.
    fn card<M: 'static>(&self, scene: Scene, days: Option<Part<M>>) -> Part<M> {
        let Scene { words, room, .. } = scene;
        let mut played =
            Vec::from_iter(games::ALL.iter().filter_map(|it| self.most_played(it.kind())));
        played.sort_by_key(|figures| self.rank(figures));
        let mut lead = Vec::from_iter(days);
        if let Some(first) = played.first() {
            lead.push(verdict::headline(scene, first.overall, words.verdict(first)).into());
            if let Some(averages) = words.averages(first).filter(|_| first.best != Some(0)) {
                let game = words.game(first.setup.kind());
                lead.push(Text::new("averages", format!("{game} · {averages}")).into());
                lead.extend(verdict::latest_day(scene, first));
            }
        } else {
            lead.push(Text::new("no-figures", t!(words, "no-figures-yet")).into());
        }
        let mut card = vec![Part::group("lead", GroupKind::Close, lead)];

        let with_days = played.iter().filter(|figures| figures.days_played > 1);
        let mut charts = Vec::new();
        for figures in with_days.take(if room.is_narrow() { 1 } else { 2 }) {
            let kind = figures.setup.kind();
            if let Some(latest) = blocks::of(kind, &self.blocks).first() {
                charts.push((kind.name, blocks::title(words, latest), &latest.timeline));
            } else if let Some(timeline) = &figures.timeline {
                let title = format!("{} · {}", words.game(kind), words.unit(kind));
                charts.push((kind.name, title, timeline));
            }
        }
        card.extend(chart::side_by_side(scene, &charts));
        Part::card("overview", card)
    }

    /// On how many days a game was played with its usual settings, for a gentle row.
    fn days_with(&self, words: &Words, kind: &Kind) -> String {
        match self.most_played(kind) {
            Some(&Figures { days_played: n, .. }) => {
                format!("{n} {}", t!(words, "figure-days", n = n))
            }
            None => self.standing(words, kind),
        }
    }

    /// How a game stands, for its row: as a rule the best score or the latest span, and the verdict.
    fn standing(&self, words: &Words, kind: &Kind) -> String {
        if let Some(latest) = blocks::of(kind, &self.blocks).first() {
            return t!(words, "n-lately", n = words.level(latest.latest_n));
        }
        let Some(figures) = self.most_played(kind) else {
            let is_in_workouts = self.workouts.as_ref().is_some_and(|it| it.games.contains(&kind));
            return t!(words, if is_in_workouts { "only-in-workouts" } else { "not-played" });
        };
        let best = figures.best.and_then(|best| words.best(figures.setup.kind(), best));
        let mut phrases = Vec::from_iter(best.or_else(|| Some(words.span(*figures.spans.last()?))));
        if figures.overall.is_some() || phrases.is_empty() {
            phrases.push(words.brief_verdict(figures.overall));
        }
        phrases.join(" · ")
    }
}

fn row<M: 'static>(scene: Scene, game: &dyn GameScreens, detail: String, open: M) -> Entry<M> {
    let kind = game.kind();
    let entry = Entry::line(format!("game-{}", kind.name), scene.words.game(kind), detail, open);
    let is_wide = game.is_featured() && !scene.room.is_narrow();
    let most = if is_wide { ROW_PICTURE } else { Size::new(48.0, ROW_PICTURE.height) };
    let mut picture = game.menu_picture(most);
    // So that the titles stand under each other.
    picture.size.width = most.width;
    entry.pictured(picture, Arrangement::Before)
}
