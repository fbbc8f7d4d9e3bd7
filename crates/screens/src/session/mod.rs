//! The whole program between a shell's events and its pages.

mod arriving;
mod attention;
mod confirmations;
mod events;
mod hinted_device;
mod leaving;
mod translation;

use crate::art::qr_code;
use crate::double_click::DoubleClickGuard;
use crate::games::screens_of;
use crate::parts::{keeping, sharing};
use crate::place::Place;
use crate::screen::{BesideBoard, Effect, Room, Scene};
use crate::stack::ScreenStack;
use crate::words::{self, Catalogues};
use crate::{Start, Words, address, parts};
use afterglow_app::{App, Theme};
use afterglow_page::theme::{DARK, LIGHT, USUAL_ROOM};
use afterglow_page::{self as page, Body, Device, GameState, Page, Part, Surroundings, View};
use afterglow_rules::Input;
use arriving::Arrivals;
use attention::Attention;
use confirmations::Confirmations;
use hinted_device::HintedDevice;
use translation::Translation;

/// The app with its screens.
///
/// For each frame a shell updates the [surroundings](Self::surroundings_mut), passes on every
/// [event](Self::handle), shows the [view](Self::view), and then carries out the
/// [effects](Self::take_effects).
pub struct Session {
    app: App,
    stack: ScreenStack,
    surroundings: Surroundings,
    hinted: HintedDevice,
    translation: Translation,
    guard: DoubleClickGuard,
    attention: Attention,
    confirmations: Confirmations,
    /// Whether the question about games that could not be stored covers the screen.
    asks_before_leaving: bool,
    effects: Vec<page::Effect>,
    arrivals: Arrivals,
    history: HistoryRead,
    /// The visit that was in view while the history was being read, as long as it stays in view.
    shown_while_loading: Option<u64>,
}

/// When the history is read: only after the first picture, so that its size can't delay that.
#[derive(Clone, Copy, PartialEq)]
enum HistoryRead {
    AfterFirstView,
    AtNextView,
    Asked,
}

impl Session {
    /// Opens at `start`, with the menu beneath it.
    pub fn new(app: App, start: Start, surroundings: Surroundings) -> Self {
        Self::with_catalogues(app, start, surroundings, Box::new(words::built_in))
    }

    /// Opens at `start` in a shell that fetches each language's words, and has one language's already.
    pub fn with_catalogues(
        mut app: App,
        start: Start,
        surroundings: Surroundings,
        catalogues: Box<Catalogues>,
    ) -> Self {
        let mut stack = ScreenStack::new(&mut app);
        let mut arrivals = Arrivals::default();
        match start.place(&app) {
            Some(place) if place.needs_history() => arrivals.waiting.push(start.address(place)),
            Some(place) => _ = stack.go(place, &mut app),
            None => {}
        }
        Self {
            translation: Translation::new(&app, catalogues),
            app,
            stack,
            surroundings,
            hinted: HintedDevice::new(surroundings.device),
            guard: DoubleClickGuard::default(),
            attention: Attention::default(),
            confirmations: Confirmations::default(),
            asks_before_leaving: false,
            effects: Vec::new(),
            arrivals,
            history: HistoryRead::AfterFirstView,
            shown_while_loading: None,
        }
    }

    /// The app, for closing it.
    pub fn app(&mut self) -> &mut App {
        &mut self.app
    }

    /// What the screens know of the device, for the shell to keep current.
    pub fn surroundings_mut(&mut self) -> &mut Surroundings {
        &mut self.surroundings
    }

    /// Lets time pass, takes the platform's replies, and says what to show.
    pub fn view(&mut self) -> View {
        self.read_history_when_due();
        self.app.tick();
        self.follow_app();

        let (step, visit) = (self.stack.top(), self.visit());
        self.hinted.follow(self.surroundings.device, visit);
        let is_early = !self.app.history.is_loaded() || self.shown_while_loading == Some(visit);
        self.shown_while_loading = is_early.then_some(visit);
        let scene =
            scene(&self.app, &self.translation.words, self.surroundings, self.hinted.device);
        let page = self.page(scene);
        // What a screen asked for itself comes last, and so has the last word on the focus.
        self.effects.splice(0..0, self.attention.follow(&page, visit, step.left_by.as_ref()));
        self.effects.extend(self.confirmations.take_announcement().map(page::Effect::Announce));

        let now = self.app.now();
        let open = self.stack.addresses().into_iter().map(|it| address::print(&it));
        let read_history = (self.history == HistoryRead::AtNextView).then_some(now);
        let changes =
            [self.app.next_wake(), page.next_change, read_history, self.confirmations.ends()];
        let setup = self.app.play().map(|play| play.setup());
        View {
            screen: step.screen.name(),
            confirmation: self.confirmations.shown_on(&page),
            visit,
            addresses: open.chain(self.arrivals.waiting.clone()).collect(),
            language: self.translation.words.tag(),
            palette: scene.palette,
            text_scale: scene.room.text_scale,
            reduced_motion: self.app.settings.reduces_motion(),
            shows_focus: self.surroundings.device == Device::Keyboard,
            game: self.game_state(),
            has_unsaved_work: self.app.has_unsaved_work(),
            wanted_width: match setup {
                Some(setup) => screens_of(setup.kind()).window_width(setup),
                None => USUAL_ROOM.width,
            },
            now,
            next_change: changes.into_iter().flatten().min(),
            page,
        }
    }

    /// What the shell is to do once it shows the latest view, in order.
    pub fn take_effects(&mut self) -> Vec<page::Effect> {
        use page::Effect::{Announce, Copy, Share};
        for effect in &mut self.effects {
            if let Announce(text) | Copy(text) | Share(text) = effect {
                *text = page::isolation::plain(text);
            }
        }
        std::mem::take(&mut self.effects)
    }

    /// The visit of the screen or the question in view.
    fn visit(&self) -> u64 {
        if self.asks_before_leaving { leaving::VISIT } else { self.stack.top().visit }
    }

    fn page(&self, scene: Scene) -> Page {
        if self.asks_before_leaving {
            return leaving::page(scene, self.surroundings.is_browser);
        }
        if !self.arrivals.waiting.is_empty() {
            return arriving::page(scene.words);
        }
        let mut page = self.stack.top().screen.page(scene);
        if let Body::Column(column) | Body::CentredColumn(column) = &mut page.body {
            // A QR code fills its page, and could not be scanned if advice pushed its edge out of view.
            let has_qr_code = column
                .iter()
                .any(|part| matches!(part, Part::Picture(id, _) if id == qr_code::KEY));
            // Advice that came with the history would move the buttons from under a finger.
            let place = self.stack.place();
            let is_welcome = self.shown_while_loading.is_none()
                && !place.is_about_one_deck()
                && *place != Place::WorkoutDone;
            let advice = || keeping::advice(scene).filter(|_| is_welcome && !has_qr_code);
            column.splice(0..0, parts::notices(scene).or_else(advice));
        }
        page
    }

    fn read_history_when_due(&mut self) {
        match self.history {
            HistoryRead::AfterFirstView => self.history = HistoryRead::AtNextView,
            HistoryRead::AtNextView => {
                self.app.refresh();
                self.history = HistoryRead::Asked;
            }
            HistoryRead::Asked => {}
        }
    }

    /// Lets the words and the screen in view catch up with the app.
    fn follow_app(&mut self) {
        loop {
            if !self.arrivals.open(&mut self.stack, &mut self.app) {
                self.follow_confirmation();
                self.confirmations.note_press(&page::Id::new());
                self.carry_out(Some(Effect::Refuse("no-such-screen")));
            }
            let visit = self.stack.top().visit;
            let effect = self.stack.top_mut().screen.follow_app(&mut self.app);
            self.carry_out(effect);
            if self.stack.top().visit == visit {
                break;
            }
        }
        self.translation.follow(&self.app);
        self.stack.follow(&self.app);
        if self.asks_before_leaving && !self.app.has_unsaved_work() {
            self.asks_before_leaving = false;
            // In a browser, the player has already chosen to stay.
            self.effects.extend((!self.surroundings.is_browser).then_some(page::Effect::Close));
        }
        self.follow_confirmation();
    }

    fn follow_confirmation(&mut self) {
        let (words, now) = (&self.translation.words, self.app.now());
        self.confirmations.follow_screen(self.visit(), now);
        let transfer = self.app.transfers.latest.as_ref();
        self.confirmations.follow_transfer(words, transfer, self.surroundings.is_browser, now);
    }

    fn carry_out(&mut self, effect: Option<Effect>) {
        let app = &mut self.app;
        match effect {
            None => {}
            Some(Effect::Go(place)) if place.needs_history() && !app.history.is_loaded() => {
                self.arrivals.waiting.push(address::print(&place.into()));
            }
            Some(Effect::Go(place)) => _ = self.stack.go(place, app),
            Some(Effect::Replace(place)) => self.stack.replace(place, app),
            Some(Effect::Start(place)) => {
                self.stack.replace(place, app);
                app.input(Input::Start);
            }
            Some(Effect::FromMenu(place)) => {
                self.stack.back_to_menu(app);
                self.stack.go(place, app);
            }
            Some(Effect::Back) => self.stack.back(app),
            Some(Effect::Menu) => self.stack.back_to_menu(app),
            Some(Effect::Focus(id)) => self.effects.push(page::Effect::Focus(id)),
            Some(Effect::Type(id, text)) => self.effects.push(page::Effect::Type(id, text)),
            Some(Effect::Refuse(key)) => {
                self.confirmations.say(t!(self.translation.words, key), true, app.now());
            }
            Some(Effect::Confirm(key)) => {
                self.confirmations.say(t!(self.translation.words, key), false, app.now());
            }
            Some(Effect::Install) => self.effects.push(page::Effect::Install),
            Some(Effect::Print) => self.effects.push(page::Effect::Print),
            Some(Effect::Copy(text)) => self.effects.push(page::Effect::Copy(text)),
            Some(Effect::CopyResult) => {
                let effect = sharing::copy_result(app, &self.translation.words);
                self.carry_out(Some(effect));
            }
            Some(Effect::Share(text)) if self.surroundings.can_share => {
                self.effects.push(page::Effect::Share(text));
            }
            Some(Effect::Share(text)) => self.effects.push(page::Effect::Copy(text)),
        }
    }

    fn game_state(&self) -> GameState {
        match self.app.play().filter(|play| play.would_be_lost()) {
            Some(play) if play.is_running() => GameState::Running,
            Some(_) => GameState::Paused,
            None => GameState::None,
        }
    }
}

fn scene<'a>(
    app: &'a App,
    words: &'a Words,
    surroundings: Surroundings,
    device: Device,
) -> Scene<'a> {
    let text_scale = f32::from(app.settings.text_size) / 100.0;
    Scene {
        app,
        words,
        room: Room { size: surroundings.room, text_scale, beside_board: BesideBoard::Nothing },
        palette: match app.settings.theme {
            Theme::System if surroundings.prefers_light => &LIGHT,
            Theme::System | Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        },
        device,
        has_reader: surroundings.has_reader,
        can_install: surroundings.can_install,
        can_print: surroundings.is_browser,
        is_printing: surroundings.is_printing,
    }
}
