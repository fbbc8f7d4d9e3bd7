//! How an import or a paste went, in so few lines that the table stays in view.

use crate::Words;
use crate::screen::Scene;
use afterglow_history::import::Report;
use afterglow_history::{Id, Summary};
use afterglow_page::{Button, Part, Row, Text, TextStyle, Tone};
use afterglow_rules::Challenge;

/// Until Details is pressed, only so many refusals and other challenges are named.
const MOST_REFUSALS: usize = 2;
const MOST_OTHERS: usize = 1;
/// How many other challenges Details names. In an imported history, each game is another challenge.
const MOST_OTHERS_IN_DETAIL: usize = 20;
const MOST_NAMES: usize = 5;

pub struct Outcome(pub Vec<Report>);

#[derive(Clone)]
pub enum Message {
    Details(bool),
    Open(Challenge),
}

/// New games that don't belong in this table.
pub struct OtherChallenge {
    challenge: Challenge,
    /// Whose each game is.
    players: Vec<Id>,
}

impl Outcome {
    /// The counts, the refusals and the other challenges. `times` counts the imports, so that a
    /// screen reader says a repeated outcome again.
    pub fn view(
        &self,
        scene: Scene,
        others: &[OtherChallenge],
        shows_details: bool,
        times: u32,
    ) -> Vec<Part<Message>> {
        let words = scene.words;
        let refusals = self.refusals(words);
        let tone = if refusals.is_empty() { Tone::Right } else { Tone::Plain };
        let line = Text::new("tally", self.in_one_line(words, refusals.len(), others))
            .style(TextStyle::Strong);
        let mut lead = vec![line.tone(tone).announced_for(times)];
        let most_refusals = if shows_details { usize::MAX } else { MOST_REFUSALS };
        for (number, refusal) in refusals.iter().take(most_refusals).enumerate() {
            let text = Text::new(format!("refusal-{number}"), refusal).small().tone(Tone::Wrong);
            lead.push(if number < MOST_REFUSALS { text.announced_for(times) } else { text });
        }
        let mut buttons = Vec::new();
        if refusals.len() > MOST_REFUSALS
            || others.len() > MOST_OTHERS
            || !self.file_lines(words).is_empty()
        {
            let text = t!(words, if shows_details { "hide-details" } else { "details" });
            buttons.push(Button::new("details", text, Message::Details(!shows_details)));
        }

        let mut parts = vec![Row::new("outcome", buttons).led_by(lead).into()];
        let most_others = if shows_details { MOST_OTHERS_IN_DETAIL } else { MOST_OTHERS };
        parts.extend(others.iter().take(most_others).map(|other| other.view(scene)));
        if shows_details {
            parts.extend(self.file_lines(words).into_iter().map(Part::from));
        }
        parts
    }

    /// A sentence for each file that was taken, and the names of those without a result.
    pub fn file_lines(&self, words: &Words) -> Vec<Text> {
        let of_files = self.0.iter().filter(|report| !report.file.is_empty());
        let sound =
            of_files.flat_map(|report| words.report(report)).filter(|(_, is_wrong)| !is_wrong);
        let line = |(number, (sentence, _))| Text::new(format!("file-{number}"), sentence).small();
        sound.enumerate().map(line).collect()
    }

    /// A sentence for each result or file that was refused.
    fn refusals(&self, words: &Words) -> Vec<String> {
        let sentences = self.0.iter().flat_map(|report| words.report(report));
        sentences.filter_map(|(sentence, is_wrong)| is_wrong.then_some(sentence)).collect()
    }

    /// The counts in one line, such as "1 refused · 22 new".
    fn in_one_line(&self, words: &Words, refused: usize, others: &[OtherChallenge]) -> String {
        let all = Vec::from_iter(self.0.iter().flat_map(|report| &report.imported));
        let without: usize = self.0.iter().map(|report| report.without_result.len()).sum();
        let new: u64 = all.iter().map(|imported| imported.new).sum();
        let known: u64 = all.iter().map(|imported| imported.known + imported.mended).sum();
        let elsewhere: u64 = others.iter().map(|other| other.players.len() as u64).sum();
        let phrases = [
            (refused > 0).then(|| t!(words, "tally-refused", n = refused)),
            Some(t!(words, "tally-new", n = new.saturating_sub(elsewhere))),
            (known > 0).then(|| t!(words, "tally-known", n = known)),
            (elsewhere > 0).then(|| t!(words, "tally-elsewhere", n = elsewhere)),
            (without > 0).then(|| t!(words, "tally-without-result", n = without)),
        ];
        Vec::from_iter(phrases.into_iter().flatten()).join(" · ")
    }
}

impl OtherChallenge {
    /// The challenges other than `this` that `games` belong to, the most played first.
    pub fn all(this: Challenge, games: &[Summary]) -> Vec<Self> {
        let mut games = Vec::from_iter(games.iter().filter(|game| !this.includes(game.played)));
        games.sort_by_key(|game| game.played.deal_key());
        let mut others = Vec::new();
        for games in games.chunk_by(|one, other| one.played.includes(other.played)) {
            others.push(Self {
                challenge: games[0].challenge_as_set(),
                players: games.iter().map(|game| game.player).collect(),
            });
        }
        others.sort_by_key(|other| std::cmp::Reverse(other.players.len()));
        others
    }

    fn view(&self, scene: Scene) -> Part<Message> {
        let (words, code) = (scene.words, self.challenge.code());
        let named = self.players.iter().take(MOST_NAMES);
        let mut names = Vec::from_iter(named.map(|&player| scene.name_by_id(player)));
        names.dedup();
        if self.players.len() > MOST_NAMES {
            names.push("…".to_owned());
        }
        let (setup, names) = (words.setup(self.challenge.setup), names.join(", "));
        let text = t!(words, "other-challenge", code = code.as_str(), setup = setup, names = names);
        let ranking = t!(words, "ranking");
        let open =
            Button::new(format!("open-{code}"), ranking.clone(), Message::Open(self.challenge));
        let open = open.named(format!("{ranking}: {code}"));
        Row::single(open).led_by(vec![Text::new(format!("other-{code}"), text).small()]).into()
    }
}
