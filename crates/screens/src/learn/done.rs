//! The end of a round of Learn: what it gained, and what comes back tomorrow.

use crate::art::cards::Content;
use crate::art::{found, learning};
use crate::parts::{self, Memo, pair_table};
use crate::place::Place;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Standing};
use afterglow_history::learning::Gain;
use afterglow_history::photos::{name_of_photo, photo_of};
use afterglow_history::{Dealt, Deck, Summary};
use afterglow_page::theme;
use afterglow_page::{Button, GroupKind, Millis, Page, Part, Text, TextStyle, Tone};

/// The focus comes to the bright button only after this time, so that an Enter which was meant for the
/// last answer does not leave the screen.
const FOCUS_WAITS: Millis = 800;

pub struct RoundDone {
    round: Summary,
    dealt: Dealt,
    opened_at: Millis,
    standing: Memo<Standing>,
}

#[derive(Clone)]
pub enum Message {
    Menu,
    Done,
    KeepGoing,
}

impl RoundDone {
    /// The end of this stored round; `None` if it is not the current player's.
    pub fn new(app: &App, round: &Summary) -> Option<Self> {
        let dealt = round.dealt.filter(|_| app.players.is_playing(&app.history, round.player))?;
        Some(Self { round: *round, dealt, opened_at: app.now(), standing: Memo::default() })
    }

    fn lead(&self, Scene { words, room, .. }: Scene, width: f32) -> Part<Message> {
        let (counts, gain) = (self.standing.counts, self.standing.schedule.gain_of(&self.round));
        let (figure, unit, remark) = match gain {
            Gain::Known(n) => {
                let remark = (n < counts.known).then(|| t!(words, "newly-known", n = n));
                (counts.known, t!(words, "of-known", of = counts.all()), remark)
            }
            Gain::Met(n) => (n, t!(words, "unit-met", n = n), None),
            Gain::Recalled(n) => (n, t!(words, "unit-recalled", n = n), None),
            Gain::Practised(n) => (n, t!(words, "unit-practised", n = n), None),
        };
        let standing = (!matches!(gain, Gain::Known(_))).then(|| words.known(counts));
        let phrases =
            Vec::from_iter(remark.into_iter().chain(standing).chain(words.next_due(counts)));
        let sparks_from = matches!(gain, Gain::Known(_) | Gain::Met(_)).then_some(self.opened_at);
        let texts = vec![
            Part::Score(parts::large_figure(room, figure.to_string(), 0.14, sparks_from)),
            Text::new("unit", unit).style(TextStyle::Title).tone(Tone::Accent).centred().into(),
            Text::new("standing", phrases.join(" · ")).quiet().centred().into(),
        ];
        let bar = Part::Picture("bar".into(), learning::bar(counts, width));
        Part::group(
            "lead",
            GroupKind::Columns(1),
            vec![Part::group("texts", GroupKind::Close, texts), bar],
        )
    }

    /// A gentle round ends with no figure: only with praise, and the cards that it went through.
    fn gentle_end(&self, Scene { app, words, room, .. }: Scene, deck: &Deck) -> Vec<Part<Message>> {
        let width = room.card_width();
        let pairs = Vec::from_iter(self.dealt.pairs().iter().filter_map(|&id| deck.pair(id)));
        let content = |pair| match photo_of(pair) {
            Some(id) => Content::of_photo(app, app.photo(id), name_of_photo(pair)),
            None => Content::of_text(&*app.platform, &pair[0], None, found::side(width)),
        };
        let names =
            Vec::from_iter(pairs.iter().enumerate().map(|(place, pair)| words.pair(pair, place)))
                .join(", ");
        let picture = found::picture(width, &Vec::from_iter(pairs.into_iter().map(content)));
        let praise =
            Text::new("unit", t!(words, "well-played")).style(TextStyle::Large).tone(Tone::Accent);
        let cards = picture.map(|picture| Part::Picture("found".into(), picture.described(names)));
        [praise.centred().into()].into_iter().chain(cards).collect()
    }

    /// Those of the round's pairs that are due tomorrow.
    fn coming_back(&self, Scene { app, words, .. }: Scene, deck: &Deck) -> Option<Part<Message>> {
        let (schedule, languages) =
            (&self.standing.schedule, pair_table::languages(deck.languages()));
        let pairs = self
            .dealt
            .pairs()
            .iter()
            .filter(|&&id| schedule.memory(id).is_some_and(|it| it.due_in == 1));
        let lines = Vec::from_iter(pairs.filter_map(|&id| {
            Some(pair_table::line(app, format!("pair-{}", id.0), deck.pair(id)?, &languages, None))
        }));
        let heading = words.text("coming-back").style(TextStyle::Strong).centred().into();
        let parts = (!lines.is_empty())
            .then(|| vec![heading, Part::Table(pair_table::table("pairs", lines))])?;
        Some(Part::group("tomorrow", GroupKind::Columns(1), parts))
    }
}

impl Screen for RoundDone {
    type Message = Message;

    fn update(&mut self, _: &mut App, message: Message) -> Option<Effect> {
        Some(match message {
            Message::Menu => Effect::Menu,
            Message::Done => Effect::Back,
            Message::KeepGoing => Effect::Replace(Place::Learn(self.dealt.deck)),
        })
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let Some(deck) = app.history.decks().get(self.dealt.deck) else {
            return Some(Effect::Back);
        };
        self.standing.follow(app, (), || app.learning().standing(deck));
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, room, .. } = scene;
        let deck = app.history.decks().get(self.dealt.deck);
        let pairs = deck.and_then(|deck| self.coming_back(scene, deck));
        let columns = if pairs.is_some() && (room.is_low() || !room.is_narrow()) { 2 } else { 1 };
        let lead = self.lead(scene, theme::column_width(room.size) / columns as f32);
        let column = vec![Part::group(
            "halves",
            GroupKind::Columns(columns),
            [lead].into_iter().chain(pairs).collect(),
        )];
        let column = deck
            .filter(|_| self.round.is_gentle)
            .map_or(column, |deck| self.gentle_end(scene, deck));
        let (heading, back) =
            (deck.map(|it| words.title_of(it)), parts::menu_button(words, Message::Menu));
        let mut page =
            parts::centred_page(t!(words, "round-done"), back, heading.unwrap_or_default(), column);
        let known = || Text::new("known", words.known(self.standing.counts)).announced();
        page.unseen.extend((!self.round.is_gentle).then(known));
        page.actions = vec![
            Button::new("finish", t!(words, "done"), Message::Done),
            words.button("keep-going", Message::KeepGoing),
        ];
        if self.standing.counts.new > 0 {
            page.actions.reverse();
        }
        page.actions[0].is_bright = true;
        let next_change = Some(self.opened_at + FOCUS_WAITS).filter(|&at| at > app.now());
        let focus = if next_change.is_some() { "unit".into() } else { page.actions[0].id.clone() };
        Page { focus: Some(focus), next_change, ..page }
    }
}
