//! The head of the Figures tab: the verdict over its chart.

use super::chart;
use crate::screen::Scene;
use afterglow_history::{Figures, Verdict};
use afterglow_page::{Button, Part, Row, Text, TextStyle, Tone};

/// The verdict and the chart. `other_games` leads to the figures of other games and settings.
pub fn card(scene: Scene, figures: &Figures, other_games: Option<Button>) -> Part {
    let words = scene.words;
    let verdict = figures.overall.map(|overall| overall.verdict);
    let is_large = verdict.is_some() && !scene.room.is_narrow();
    let style = if is_large { TextStyle::Large } else { TextStyle::Heading };
    // A fall is not shown in the colour of a mistake.
    let tone = if verdict == Some(Verdict::Better) { Tone::Right } else { Tone::Plain };
    let mut lead = vec![
        Text::new("setup", words.setup(figures.setup)).style(TextStyle::Strong).quiet(),
        Text::new("verdict", words.verdict(figures)).style(style).tone(tone),
    ];
    lead.extend(words.averages(figures).map(|averages| Text::new("averages", averages)));
    let mut card = vec![Row::new("verdict-row", Vec::from_iter(other_games)).led_by(lead).into()];
    if verdict == Some(Verdict::Worse) {
        card.push(Text::new("about-a-fall", t!(words, "verdict-worse-about")).into());
    }

    let mut remarks = Vec::new();
    if let Some(timeline) = &figures.timeline {
        let picture = chart::picture(scene, timeline).described(words.recent(figures));
        card.push(Part::Picture("chart".into(), picture));
        remarks = chart::caption(scene, timeline);
    }
    if verdict == Some(Verdict::Better) {
        remarks.push(t!(words, "verdict-better-about"));
    }
    if !remarks.is_empty() {
        card.push(Text::new("remark", remarks.join(" ")).small().into());
    }
    Part::card("scores", card)
}
