//! A result that came as a link or was pasted: its score, and its challenge to beat. Nothing of
//! the answers is shown, and nothing is stored until the player asks.

use crate::parts;
use crate::parts::rivalry::Rivalry;
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::hand_in::{self, Found, Refused, TextFault};
use afterglow_history::{Ending, Entry, Invitation, Record, Rival};
use afterglow_page::{Body, Button, GroupKind, Page, Part, Text, TextStyle, Tone};

const MOST_REFUSALS: usize = 5;

pub struct Received {
    found: Result<Found, TextFault>,
    /// The results that the history would not take, once Add has been pressed.
    refused: Option<Vec<Refused>>,
    /// Set while the wish to add waits for the history to be read.
    is_adding: bool,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Go(Place),
    Add,
}

impl Received {
    pub fn new(text: &str) -> Self {
        Self { found: hand_in::find(text), refused: None, is_adding: false }
    }

    /// The result that is shown: the earliest that was played to its end, if any was.
    fn first(&self) -> Option<&Entry> {
        let entries = self.found.as_ref().ok()?.results.iter().map(|(_, entry)| entry);
        entries.min_by_key(|entry| entry.summary.ending == Ending::Abandoned)
    }

    fn refusals(&self, Scene { words, .. }: Scene) -> Vec<Part<Message>> {
        let mut sentences = Vec::new();
        match &self.found {
            Ok(found) => {
                let refused = self.refused.as_ref().unwrap_or(&found.refused);
                let named = refused.iter().take(MOST_REFUSALS);
                sentences.extend(named.map(|refused| words.result_fault(refused)));
                if refused.len() > MOST_REFUSALS {
                    sentences.push(t!(words, "more-unreadable", n = refused.len() - MOST_REFUSALS));
                }
            }
            Err(fault) => sentences.push(words.text_fault(*fault)),
        }
        let line = |(number, sentence): (usize, String)| {
            let text = Text::new(format!("refusal-{number}"), sentence);
            Part::from(text.tone(Tone::Wrong).centred().announced())
        };
        sentences.into_iter().enumerate().map(line).collect()
    }
}

impl Screen for Received {
    type Message = Message;

    fn update(&mut self, _: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Go(place) => return Some(Effect::Go(place)),
            Message::Add => self.is_adding = true,
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        if !self.is_adding || !app.history.is_loaded() {
            return None;
        }
        self.is_adding = false;
        let refused = app.take_results(self.found.clone().ok()?).refused;
        let is_taken = refused.is_empty();
        self.refused = Some(refused);
        let ranking = Place::Ranking(self.first()?.summary.challenge_as_set());
        is_taken.then_some(Effect::Go(ranking))
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let mut page = parts::titled_page(scene, t!(words, "result"), Message::Back, Vec::new());
        let mut column = Vec::new();
        if let Some(entry) = self.first() {
            let count = self.found.as_ref().map_or(0, |found| found.results.len());
            let remark = Text::new("unstored", t!(words, "not-added-yet", n = count));
            let challenge = entry.summary.challenge_as_set();
            let rival = Rival::of(&entry.summary, &entry.player.name);
            let challenges = scene.app.challenges();
            let own = challenges.ranked_try(challenge).filter(|own| own.id != entry.summary.id);
            let own = own.and_then(|own| Rival::of(own, ""));
            let cards = Record::from_body(&entry.body).ok().and_then(|record| record.cards);
            let mut invitation =
                Invitation { cards: cards.unwrap_or_default(), ..challenge.into() };
            let can_play = challenges.completed(invitation.clone()).is_whole();
            let key = if can_play { "beat-it" } else { "result-lacks-cards" };
            column.push(score(scene, entry, words.text(key)));
            match (own, &rival) {
                (Some(own), Some(friend)) => {
                    let rivalry = Rivalry { setup: challenge.setup, own, friend };
                    let headline =
                        Text::new("winner", rivalry.headline(words)).style(TextStyle::Large);
                    column = vec![headline.centred().announced().into(), rivalry.view(words)];
                }
                _ if challenges.has_seen(challenge) => {}
                _ => invitation.rival = rival,
            }
            let play = Message::Go(Place::Challenge(invitation));
            page.actions.extend(can_play.then(|| words.button("play", play)));
            if self.refused.is_none() {
                column.push(remark.small().centred().into());
                page.actions.push(Button::new("add", t!(words, "add-to-ranking"), Message::Add));
            } else {
                let ranking = Message::Go(Place::Ranking(challenge));
                page.actions.push(words.button("ranking", ranking));
            }
            page.actions[0].is_bright = true;
            page.focus = Some(page.actions[0].id.clone());
        }
        column.extend(self.refusals(scene));
        Page { body: Body::CentredColumn(column), ..page }
    }
}

fn score(Scene { words, room, .. }: Scene, entry: &Entry, remark: Text) -> Part<Message> {
    let game = &entry.summary;
    let mut figure = parts::large_figure(room, words.bare_score(game), 0.18, None);
    figure.size = figure.size.min((room.size.width / 4.0).floor());
    let mut facts = vec![words.setup(game.played.setup), words.score(game)];
    if game.pauses > 0 {
        facts.push(t!(words, "pauses", n = game.pauses));
    }
    let name = Text::new("name", words.player(&entry.player)).style(TextStyle::Large);
    let mut parts = vec![
        name.centred().announced().into(),
        Text::new("facts", facts.join(" · ")).quiet().centred().announced().into(),
        remark.centred().announced().into(),
    ];
    if game.final_score().is_some_and(|score| score > 0) {
        parts.insert(0, Part::Score(figure));
    }
    Part::group("received", GroupKind::Close, parts)
}
