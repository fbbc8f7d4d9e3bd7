//! The end of a match: who won, how all stand, and the tally of wins.

use super::names;
use crate::Words;
use crate::parts::ranks::{self, RankedPlayer};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use crate::{gentle_result, parts};
use afterglow_app::App;
use afterglow_app::occasion::MatchSetup;
use afterglow_page::{GroupKind, Millis, Page, Part, Table, TableLine, Text, TextStyle, Tone};
use afterglow_rules::together::{Match, Standings};
use afterglow_rules::{Challenge, Outcome, Status};

const REMATCH: &str = "rematch";

pub struct MatchResult {
    opened_at: Millis,
    /// The players' names as they were given, of which any may be empty.
    names: Vec<String>,
}

#[derive(Clone)]
pub enum Message {
    Menu,
    Rematch,
    OtherGame,
}

impl MatchResult {
    pub fn new(app: &App, names: Vec<String>) -> Self {
        Self { opened_at: app.now(), names }
    }

    fn lead(&self, scene: Scene, standings: &Standings, names: &[String]) -> Part<Message> {
        let (words, winners) = (scene.words, standings.leaders());
        let mut lead = Vec::new();
        let best = standings.seats[winners[0]].score;
        // In a low room the table matters more than the figure.
        if best > 0 && !scene.room.is_low() {
            let figure =
                parts::large_figure(scene.room, best.to_string(), 0.13, Some(self.opened_at));
            lead.push(Part::Score(figure));
        }
        let is_short = winners.len() == 1 && !scene.room.is_narrow();
        let style = if is_short { TextStyle::Large } else { TextStyle::Title };
        let headline = Text::new("winners", headline(words, &winners, names)).style(style);
        lead.push(headline.tone(Tone::Accent).centred().announced().into());
        let begins = t!(words, "begins-rematch", name = names[standings.next_first()].clone());
        lead.push(Text::new("begins", begins).quiet().centred().into());
        Part::group("lead", GroupKind::Close, lead)
    }
}

impl Screen for MatchResult {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        Some(match message {
            Message::Menu => Effect::Menu,
            Message::OtherGame => Effect::Back,
            Message::Rematch => {
                let (finished, names) = (app.play()?.game().together()?, self.names.clone());
                let Challenge { setup, seed } = finished.challenge();
                let tally = finished.rematch(seed).tally();
                Effect::Replace(Place::Match(MatchSetup { setup, names, tally }))
            }
        })
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let Some(together) = scene.app.play().and_then(|play| play.game().together()) else {
            return parts::titled_page(scene, t!(words, "result"), Message::Menu, Vec::new());
        };
        let names = names::all(words, &self.names);
        let column = match scene.app.play().filter(|play| play.game().is_gentle()) {
            Some(play) => {
                gentle_result::view(scene, together.challenge().setup.kind(), play.game()).into()
            }
            None => vec![
                self.lead(scene, together.standings(), &names),
                Part::Table(table(scene, together, &names)),
            ],
        };
        let (back, heading) =
            (parts::menu_button(words, Message::Menu), words.setup(together.challenge().setup));
        let mut page = parts::centred_page(t!(words, "result"), back, heading, column);
        page.actions = vec![
            words.button(REMATCH, Message::Rematch).bright(),
            words.button("other-game", Message::OtherGame),
        ];
        page.unseen = vec![Text::new("status", words.status(Status::Over(Outcome::Finished)))];
        page.focused_on(REMATCH)
    }
}

fn headline(words: &Words, winners: &[usize], names: &[String]) -> String {
    let mut winning = Vec::from_iter(winners.iter().map(|&winner| names[winner].clone()));
    let last = winning.pop().unwrap_or_default();
    if winning.is_empty() {
        t!(words, "wins-match", name = last)
    } else if winners.len() == names.len() {
        t!(words, "all-share-win")
    } else {
        t!(words, "share-win", names = winning.join(", "), last = last)
    }
}

fn table(scene: Scene, together: &Match, names: &[String]) -> Table<Message> {
    let (words, standings) = (scene.words, together.standings());
    let best = standings.seats[standings.leaders()[0]].score;
    let counted = match standings.seats[0].own_start {
        Some(_) => t!(words, "match-score-rounds"),
        None => t!(words, &format!("match-score-{}", together.challenge().setup.kind().name)),
    };
    let mut players = Vec::from_iter(0..names.len());
    players.sort_by_key(|&player| standings.rank(player));

    let mut lines = Vec::new();
    for player in players {
        let (seat, rank, name) = (standings.seats[player], standings.rank(player), &names[player]);
        let wins = t!(words, "wins-number", n = seat.wins);
        let spoken = format!("{rank}. {name}, {counted} {}, {wins}", seat.score);
        let shown = RankedPlayer {
            rank: rank.to_string(),
            name: name.clone(),
            score: seat.score.to_string(),
            share: seat.score as f32 / best.max(1) as f32,
            notes: wins,
            is_leading: rank == 1,
        };
        let id = format!("player-{}", player + 1);
        lines.push(TableLine { id, name: spoken, cells: shown.cells(scene), message: None });
    }
    let headings =
        [t!(words, "column-rank"), t!(words, "column-name"), counted, t!(words, "column-wins")];
    ranks::table(scene, "standings", headings, lines)
}
