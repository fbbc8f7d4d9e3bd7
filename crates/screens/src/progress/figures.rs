//! The tab with one player's figures, for one game and its settings at a time.

use super::chart;
use crate::Words;
use crate::screen::{Effect, Scene};
use afterglow_app::App;
use afterglow_history::Figures;
use afterglow_page::{Choice, Entry, GroupKind, Meter, Part, Text, TextStyle, Tone};
use afterglow_rules::{Setup, games};

#[derive(Default)]
pub struct FiguresTab {
    /// The latest played first.
    all: Vec<Figures>,
    chosen: Option<Setup>,
}

#[derive(Clone)]
pub enum Message {
    /// From the choice above the chart.
    Game(Setup),
    /// From the list under it.
    Setup(Setup),
}

impl FiguresTab {
    pub fn renew(&mut self, app: &App) {
        self.all = Figures::of(app.ledger(), app.player().id);
    }

    pub fn update(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Game(setup) => {
                self.chosen = Some(setup);
                None
            }
            Message::Setup(setup) => {
                self.chosen = Some(setup);
                // This brings the chart into view.
                Some(Effect::Focus("tabs-tab-figures".into()))
            }
        }
    }

    pub fn view(&self, scene: Scene) -> Vec<Part<Message>> {
        let words = scene.words;
        let chosen = self.all.iter().find(|figures| Some(figures.setup) == self.chosen);
        let Some(shown) = chosen.or(self.all.first()) else { return Vec::new() };

        let mut game = Choice::new("game", t!(words, "game"));
        for kind in games::offered() {
            if let Some(latest) =
                self.all.iter().find(|figures| figures.setup.kind().name == kind.name)
            {
                let is_shown = shown.setup.kind().name == kind.name;
                let setup = if is_shown { shown.setup } else { latest.setup };
                game.add(kind.name, words.game(kind), is_shown, Message::Game(setup));
            }
        }
        let mut parts = if game.options.len() > 1 { vec![game.into()] } else { Vec::new() };
        parts.push(scores_card(scene, shown));
        parts.extend(answers_card(words, shown));

        let mut entries = Vec::new();
        for (number, figures) in self.all.iter().enumerate() {
            let (title, message) = (words.setup(figures.setup), Message::Setup(figures.setup));
            let entry =
                Entry::line(format!("setup-{number}"), title, words.totals(figures), Some(message));
            entries.push(entry.chosen(figures.setup == shown.setup).into());
        }
        parts.push(Text::new("bests", t!(words, "bests")).heading().into());
        parts.push(Part::group("setups", GroupKind::Choice(t!(words, "bests")), entries));
        parts
    }
}

fn scores_card(scene: Scene, figures: &Figures) -> Part<Message> {
    let words = scene.words;
    let heading = vec![
        Text::new("setup", words.setup(figures.setup)).heading().into(),
        Text::new("totals", words.totals(figures))
            .style(TextStyle::Strong)
            .tone(Tone::Accent)
            .into(),
    ];
    let mut card = vec![Part::group("scores-heading", GroupKind::Close, heading)];
    card.extend(chart::scores(scene, figures).map(|chart| Part::Picture("chart".into(), chart)));
    card.push(Text::new("trend", words.trend(figures)).into());
    if figures.setup.kind().scoring.span.is_some() {
        let remark = format!("{} {}", t!(words, "intervals-about"), t!(words, "not-medical"));
        card.push(Text::new("remark", remark).small().into());
    }
    Part::card("scores", card)
}

/// How often each length or level was right, and which slips were made.
fn answers_card(words: &Words, figures: &Figures) -> Option<Part<Message>> {
    let mut card = Vec::new();
    if !figures.success.is_empty() {
        card.push(Text::new("success", t!(words, "success")).heading().into());
    }
    for &success in &figures.success {
        let (label, figure) = words.success(figures.setup.kind(), success);
        let share = success.right as f32 / success.tried as f32;
        card.push(Meter { id: format!("step-{}", success.step), label, share, figure }.into());
    }
    if let Some(&(_, commonest)) = figures.slips.first() {
        card.push(Text::new("slips", t!(words, "slips")).heading().into());
        for &(slip, count) in &figures.slips {
            let (label, share) = (words.slip_kind(slip), count as f32 / commonest as f32);
            card.push(
                Meter { id: format!("slip-{slip}"), label, share, figure: count.to_string() }
                    .into(),
            );
        }
    }
    if card.is_empty() { None } else { Some(Part::card("answers", card)) }
}
