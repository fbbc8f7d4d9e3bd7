//! Opening a code, finding one again, and making one.

mod choose_pairs;
mod form;
mod list;
mod of_deck;

pub use of_deck::NewChallenge;

use crate::parts::{self, Refusal, titled_page};
use crate::place::{Address, Place, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_history::{Deck, Invitation, LinkFault};
use afterglow_page::{Field, Page, Part, Row, Text};
use afterglow_rules::{Setup, games};
use form::ChallengeForm;
use list::CodeList;

/// Of a refused link or paste, no more than this is put in the field.
const LONGEST_REFUSED: usize = 200;
const CODE_FIELD: &str = "code";

pub struct ChallengesScreen {
    typed: String,
    refusal: Refusal<LinkFault>,
    form: ChallengeForm,
    list: CodeList,
}

#[derive(Clone)]
pub enum Message {
    Back,
    TypeCode(String),
    Play,
    Ranking,
    Form(form::Message),
    Make,
    List(list::Message),
}

impl ChallengesScreen {
    /// Opens with a code that was refused, to be corrected; or with nothing typed.
    pub fn new(refused: &str) -> Self {
        let mut refusal = Refusal::default();
        if !refused.is_empty() {
            refusal.refuse(fault_in(refused));
        }
        Self {
            typed: refused.chars().filter(|c| !c.is_control()).take(LONGEST_REFUSED).collect(),
            refusal,
            form: ChallengeForm::new(Setup::new(games::ALL[0]), String::new()),
            list: CodeList::default(),
        }
    }

    fn refuse_typed(&mut self) -> Option<Effect> {
        self.refusal.refuse(fault_in(&self.typed));
        None
    }

    fn open_card(&self, Scene { words, .. }: Scene) -> Part<Message> {
        let play = words.button("play", Message::Play);
        let field =
            Field::new(CODE_FIELD, t!(words, "code-or-link"), &self.typed, Message::TypeCode, play);
        let mut card = vec![field.into()];
        let refusal = self.refusal.text(CODE_FIELD, |&fault| words.link_fault(fault));
        card.extend(refusal.map(Part::from));
        card.push(Row::single(words.button("ranking", Message::Ranking)).into());
        Part::card("open", card)
    }

    fn make_card(&self, scene: Scene) -> Part<Message> {
        let heading = Text::new("make-heading", t!(scene.words, "make-challenge")).heading();
        let mut card = vec![heading.into()];
        card.extend(self.form.title(scene));
        card.push(self.form.games(scene));
        card.extend(self.form.settings(scene, None));
        Part::card("make", card).map(Message::Form)
    }
}

/// Why this text opens neither a deck nor a challenge.
fn fault_in(text: &str) -> LinkFault {
    let fault = Deck::in_link(text).map_or_else(|| Invitation::read(text).err(), Result::err);
    fault.unwrap_or(LinkFault::LacksCards)
}

impl Screen for ChallengesScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::TypeCode(text) => self.typed = text,
            Message::Play | Message::Ranking => {
                let place = match (Place::of_code(&self.typed), message) {
                    (Place::Challenge(invitation), Message::Ranking) => {
                        app.history.change(app.history.invitations().learn(&invitation));
                        Place::Ranking(invitation.challenge)
                    }
                    (Place::Challenge(invitation), _)
                        if !app.challenges().completed(invitation.clone()).is_whole() =>
                    {
                        return self.refuse_typed();
                    }
                    (Place::Challenges(_), _) => return self.refuse_typed(),
                    (place, _) => place,
                };
                self.refusal.clear();
                return Some(Effect::Go(place));
            }
            Message::Form(message) => self.form.update(app, message)?,
            Message::Make => return self.form.make(app, None, Effect::Go),
            Message::List(message) => return self.list.update(message),
        }
        None
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        self.list.follow_app(app);
        None
    }

    fn tell_address(&self, address: &mut Address) {
        let is_changed = self.form.setup != Setup::new(games::ALL[0]);
        address.section = is_changed.then_some(Section::Details(self.form.setup));
    }

    fn show(&mut self, _: &App, section: Section) {
        if let Section::Details(setup) = section
            && games::offered().any(|kind| kind == setup.kind())
        {
            self.form.setup = setup.in_effect();
        }
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let mut column = vec![self.open_card(scene)];
        column.extend(Part::map_all(self.list.view(scene), Message::List));
        column.push(self.make_card(scene));
        let mut page = titled_page(scene, t!(words, "challenges"), Message::Back, column);
        page.actions.push(words.button("make-code", Message::Make).bright());
        parts::focused_on_field(scene, page, CODE_FIELD)
    }
}
