//! A game's result, which stays until the player leaves it.

mod hand_in;
mod owner;
mod summary;

use crate::games::screens_of;
use crate::gentle_result;
use crate::occasions::{self, Action, OccasionScreens, WhoIsNamed};
use crate::parts::{self, naming, who};
use crate::place::{Address, Asking, Place, Section};
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::{App, Cue, Mode, Play, Sound};
use afterglow_history::Ranking;
use afterglow_page::{Button, Event, GroupKind, Key, KeyPress, Millis, Page, Part, Text};
use hand_in::{HandIn, Way};
use owner::Giving;

#[derive(Default)]
pub struct ResultScreen {
    opened_at: Millis,
    /// The screens of the game's occasion; `None` while the game is on its way from the store.
    occasion: Option<Box<dyn OccasionScreens>>,
    shows_more: bool,
    offers_gentle: bool,
    hand_in: HandIn,
    giving: Giving,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Menu,
    Act(Action),
    More,
    Gentle(bool),
    Give,
    Naming(naming::Message),
}

impl ResultScreen {
    pub fn new(app: &App) -> Self {
        if app.play().is_some_and(|play| play.mode() == Mode::Live && play.is_new_best()) {
            app.platform.sound(Sound::Cue(Cue::Best));
        }
        Self { opened_at: app.now(), ..Self::default() }
    }

    fn act(&mut self, app: &mut App, action: Action) -> Option<Effect> {
        let (play, named) = (app.play()?, self.occasion.as_ref()?.who_is_named());
        let invitation = app.challenges().invitation(play.challenge_to_share());
        Some(match action {
            Action::GoOn(place) => Effect::Replace(place),
            Action::Start(place) => Effect::Start(place),
            Action::Try(setup) => {
                app.prefer(setup);
                Effect::Start(Place::Game(setup))
            }
            Action::Back => Effect::Back,
            Action::Learn => Effect::Go(Place::Learn(app.keep_quiz()?)),
            Action::WatchReplay => {
                app.watch_replay();
                Effect::Replace(Place::Board)
            }
            Action::Share(text) => {
                app.history.change(app.history.invitations().learn(&invitation));
                Effect::Share(text)
            }
            Action::CopyResult => return self.hand_in.begin(app, Way::Text, named),
            Action::SaveResult => return self.hand_in.begin(app, Way::File, named),
            Action::CopyChallenge => Effect::Copy(app.platform.shareable(invitation.text())),
            Action::MakeChallenge => {
                app.note_made_code(&invitation);
                return self.act(app, Action::CopyChallenge);
            }
            Action::Ranking => Effect::Go(Place::Ranking(play.challenge())),
            Action::SomeoneElse => {
                (self.giving, self.shows_more) = (Giving::Offered, false);
                Effect::Go(Place::Who(Asking::Someone))
            }
        })
    }

    /// The occasion's buttons for More, and then those that any game may have.
    fn further_buttons(
        &self,
        scene: Scene,
        play: &Play,
        occasion: &dyn OccasionScreens,
    ) -> Vec<Button<Action>> {
        let (Scene { app, words, .. }, mut buttons) = (scene, occasion.further_steps(scene, play));
        if Ranking::has_several(&app.history, play.challenge()) {
            buttons.push(words.button("ranking", Action::Ranking));
        }
        if self.giving.is_possible(app, play, occasion) {
            buttons.push(words.button("someone-else", Action::SomeoneElse));
        }
        buttons
    }

    /// What the occasion has to say, and whether an earlier try is the one that is handed in.
    fn remark(scene: Scene, occasion: &dyn OccasionScreens) -> Option<Part<Message>> {
        let Scene { app, words, .. } = scene;
        let mut sentences = Vec::from_iter(occasion.line_on_result(scene));
        sentences.extend(app.hand_in.has_earlier_try().then(|| t!(words, "holds-first-try")));
        let remark = Text::new("occasion", sentences.join(" ")).small().centred();
        (!sentences.is_empty()).then(|| remark.into())
    }
}

impl Screen for ResultScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return self.back(app),
            Message::Menu => return Some(Effect::Menu),
            Message::Act(action) => return self.act(app, action),
            Message::More => self.shows_more = !self.shows_more,
            Message::Gentle(is_on) => app.switch_gentle(is_on),
            Message::Give => {
                app.give_game();
                self.giving = Giving::Done;
            }
            Message::Naming(message) => return self.hand_in.update(app, message),
        }
        None
    }

    fn back(&mut self, _: &mut App) -> Option<Effect> {
        let stays = self.hand_in.stop_asking() || std::mem::take(&mut self.shows_more);
        (!stays).then_some(Effect::Back)
    }

    /// Escape closes More, and otherwise does what the header's button says.
    fn message_for(&self, event: &Event, scene: Scene) -> Option<Message> {
        let Event::KeyDown(KeyPress { key: Key::Escape, is_repeat: false, .. }) = event else {
            return None;
        };
        if self.shows_more {
            Some(Message::Back)
        } else {
            Some(self.view(scene).header?.back.message)
        }
    }

    fn follow_app(&mut self, app: &mut App) -> Option<Effect> {
        let play = app.play()?;
        let occasion = self.occasion.get_or_insert_with(|| occasions::of(play.occasion()));
        let effect = occasion.follow_app(app, play);
        if effect.is_none() && play.mode() == Mode::Live && occasion.was_hard(play) {
            self.offers_gentle |= app.note_offer_of_gentle();
        }
        effect
    }

    fn tell_address(&self, address: &mut Address) {
        address.section = self.shows_more.then_some(Section::More);
    }

    fn show(&mut self, _: &App, section: Section) {
        self.shows_more = section == Section::More;
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let Scene { app, words, .. } = scene;
        let Some((play, occasion)) = app.play().zip(self.occasion.as_deref()) else {
            // A past game is on its way from the store, or a notice says why it isn't.
            return parts::titled_page(scene, t!(words, "result"), Message::Back, Vec::new());
        };
        if let Some(page) = self.hand_in.question(scene, Message::Back, Message::Naming) {
            return page;
        }
        // On a phone on its side, the rest stands beside the score and not out of view under it.
        let mut room = scene.room;
        if scene.room.is_low() {
            room.size.width /= 2.0;
        }
        let about_owner = Scene { words: &who::words_for_game(scene), room, ..scene };
        let summary = match play.game().is_gentle() {
            true => {
                let [lead, found] =
                    gentle_result::view(about_owner, play.setup().kind(), play.game());
                summary::ResultParts {
                    lead,
                    comparison: vec![found],
                    more: Vec::new(),
                    unseen: Vec::new(),
                }
            }
            false => summary::view(about_owner, play, occasion, self.opened_at),
        };
        let mut actions = occasion.next_steps(scene, play);
        let mut further =
            if self.shows_more { self.further_buttons(scene, play, occasion) } else { Vec::new() };
        actions.retain(|button| is_possible(&button.message, play));
        further.retain(|button| is_possible(&button.message, play));
        let mut actions = Button::map_all(actions, Message::Act);
        further.retain(|button| actions.iter().all(|step| step.id != button.id));
        actions.iter_mut().take(1).for_each(|first| first.is_bright = true);
        actions.extend(occasion.has_more().then(|| words.button("more", Message::More)));
        if app.quits_after_this_game() {
            actions.clear();
        }
        let further = Button::map_all(further, Message::Act);
        let focus =
            further.iter().chain(&actions).next().map_or(parts::BACK.into(), |it| it.id.clone());

        let mut column = Vec::from_iter(self.giving.view(scene, play, Message::Give));
        if self.shows_more {
            column.push(parts::further_buttons(room, further));
        }
        column.extend(self.offers_gentle.then(|| parts::gentle::offer(scene, Message::Gentle)));
        column.extend(self.hand_in.trouble(scene));
        column.extend(if self.shows_more { summary.more } else { summary.comparison });
        column.extend(Self::remark(about_owner, occasion));
        if scene.room.is_low() && !column.is_empty() {
            let halves = vec![summary.lead, Part::group("rest", GroupKind::Columns(1), column)];
            column = vec![Part::group("halves", GroupKind::Columns(2), halves)];
        } else {
            column.insert(0, summary.lead);
        }

        let setup = parts::titled_setup(scene, play.challenge(), play.setup());
        let back = match occasion.leaves_by_back() {
            true => parts::back_button(words, Message::Back),
            false => parts::menu_button(words, Message::Menu),
        };
        let title = format!("{} · {setup}", t!(words, "result"));
        let page = parts::centred_page(title, back, heading(scene, play, occasion, setup), column);
        let next_change = occasion.next_change(app);
        Page { actions, unseen: summary.unseen, next_change, ..page }.focused_on(focus)
    }
}

/// Whether this can be done after this game. One that has no board has no replay, and photos go into no
/// link or result that is sent.
fn is_possible(action: &Action, play: &Play) -> bool {
    match action {
        Action::WatchReplay => screens_of(play.setup().kind()).screen_in_play().is_none(),
        Action::Share(_)
        | Action::CopyResult
        | Action::SaveResult
        | Action::CopyChallenge
        | Action::MakeChallenge => {
            !play.record().cards.as_ref().is_some_and(|cards| cards.has_photos())
        }
        _ => true,
    }
}

/// The game and its settings, after its player's name where that could be in doubt.
fn heading(scene: Scene, play: &Play, occasion: &dyn OccasionScreens, setup: String) -> String {
    let is_named = match occasion.who_is_named() {
        WhoIsNamed::Always => true,
        WhoIsNamed::Never => false,
        _ => scene.app.players.is_device_shared(&scene.app.history),
    };
    if is_named {
        format!("{} · {setup}", scene.name_by_id(play.record().player.id))
    } else {
        setup
    }
}
