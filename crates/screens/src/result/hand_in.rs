//! Handing a result in, with a name if the player will give one.

use crate::parts::{NameOffer, NameOfferMessage};
use crate::screen::{Effect, Scene};
use afterglow_app::App;
use afterglow_page::{Part, Text, Tone};

#[derive(Default)]
pub struct HandIn {
    name_offer: NameOffer,
    /// What waits for the question about a name to be answered.
    waiting: Option<Way>,
    report: Option<Report>,
    times: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Text,
    File,
}

#[derive(Clone, Copy)]
enum Report {
    Copied,
    Saved,
    TooLong,
    NotYetRead,
}

#[derive(Clone)]
pub enum Message {
    HandIn(Way),
    Name(NameOfferMessage),
}

impl Way {
    /// The key of its button, and of that button's words.
    pub fn key(self) -> &'static str {
        match self {
            Self::Text => "copy-result",
            Self::File => "save-result",
        }
    }
}

impl HandIn {
    pub fn update(&mut self, app: &mut App, message: Message, is_daily: bool) -> Option<Effect> {
        match message {
            Message::HandIn(way) => {
                // The first release saved other games at once, and programs may count on that.
                let may_ask = (way == Way::Text || is_daily) && self.waiting.is_none();
                if !self.name_offer.take_typed_name(app) || may_ask && self.name_offer.call_for(app)
                {
                    self.waiting = Some(way);
                    return Some(Effect::Focus(NameOffer::FIELD.into()));
                }
                self.hand_in(app, way)
            }
            Message::Name(message) => {
                self.name_offer.update(app, message);
                let way = self.waiting.filter(|_| !self.name_offer.is_shown(app))?;
                self.hand_in(app, way)
            }
        }
    }

    /// The field for a name, if one is on offer.
    pub fn name_offer(&self, scene: Scene) -> Vec<Part> {
        Part::map_all(self.name_offer.view(scene), Message::Name)
    }

    /// What the player must know now.
    pub fn report(&self, Scene { app, words, .. }: Scene) -> Option<Part> {
        let mut sentences = Vec::new();
        let mut tone = Tone::Plain;
        match self.report {
            _ if self.waiting.is_some() => sentences.push(t!(words, "name-first")),
            None => {}
            Some(Report::NotYetRead) => sentences.push(t!(words, "first-try-not-read")),
            Some(Report::TooLong) => {
                sentences.push(t!(words, "too-long-to-copy"));
                tone = Tone::Wrong;
            }
            Some(report @ (Report::Copied | Report::Saved)) => {
                if matches!(report, Report::Copied) {
                    sentences.push(t!(words, "result-copied"));
                }
                if app.first_try_to_hand_in().is_some() {
                    sentences.push(t!(words, "holds-first-try"));
                } else if app.lacks_first_try() {
                    sentences.push(t!(words, "lacks-first-try"));
                    tone = Tone::Wrong;
                }
            }
        }
        if sentences.is_empty() {
            return None;
        }
        let text = Text::new("handed-in", sentences.join(" ")).tone(tone).centred();
        Some(text.announced_for(self.times).into())
    }

    fn hand_in(&mut self, app: &mut App, way: Way) -> Option<Effect> {
        self.waiting = None;
        self.times += 1;
        if !app.can_hand_in() {
            self.report = Some(Report::NotYetRead);
            return None;
        }
        if way == Way::File {
            self.report = Some(Report::Saved);
            app.save_result();
            return None;
        }
        let text = app.result_text();
        self.report = Some(if text.is_some() { Report::Copied } else { Report::TooLong });
        text.map(Effect::Copy)
    }
}
