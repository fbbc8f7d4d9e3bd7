//! The way from the menu to the screen in view, which Back retraces.

use crate::open_screen::OpenScreen;
use crate::place::{Address, Asking, Place};
use crate::{occasions, route};
use afterglow_app::{App, Play};
use afterglow_page::Id;
use std::mem::discriminant;

/// The open screens, with the menu beneath them all.
pub struct ScreenStack {
    steps: Vec<Step>,
    visits: u64,
}

/// One open screen.
pub struct Step {
    pub screen: Box<dyn OpenScreen>,
    /// Tells this opening of a screen from every other.
    pub visit: u64,
    /// The control that was last activated here, to which the focus returns.
    pub left_by: Option<Id>,
    /// The screen's address when it was last in view.
    address: Address,
    /// The app has one game at a time, so a result waits here while a later game is open.
    set_aside: Option<Play>,
}

impl ScreenStack {
    pub fn new(app: &mut App) -> Self {
        let mut stack = Self { steps: Vec::new(), visits: 0 };
        stack.go(Place::Menu, app);
        stack
    }

    /// The screen in view.
    pub fn top(&self) -> &Step {
        self.steps.last().expect("the menu is never removed")
    }

    pub fn top_mut(&mut self) -> &mut Step {
        self.steps.last_mut().expect("the menu is never removed")
    }

    /// The place of the screen in view.
    pub fn place(&self) -> &Place {
        &self.top().address.place
    }

    /// How many steps back lead to the menu.
    fn depth(&self) -> usize {
        self.steps.len() - 1
    }

    /// The addresses of the open screens, from the one after the menu to the one in view.
    pub fn addresses(&self) -> Vec<Address> {
        let mut addresses = Vec::new();
        for Step { address, .. } in &self.steps[1..] {
            addresses.extend(address.is_within_place().then(|| address.place.clone().into()));
            addresses.push(address.clone());
        }
        addresses
    }

    /// Brings the address of the screen in view up to date.
    pub fn follow(&mut self, app: &App) {
        let Step { screen, address, .. } = self.top_mut();
        if let Some(play) = app.play().filter(|_| address.place.opens_game()) {
            address.place = occasions::of(play.occasion()).place(play);
        }
        screen.tell_address(address);
    }

    /// Opens a place on top of the screen in view. False, with all as it was, if it can't be opened.
    pub fn go(&mut self, place: Place, app: &mut App) -> bool {
        // The press that leads on may have changed the screen that it leaves.
        if let Some(Step { screen, address, .. }) = self.steps.last_mut() {
            screen.tell_address(address);
        }
        if place.opens_game() {
            self.set_game_aside(app);
        }
        let Some(screen) = route::enter(&place, app) else {
            self.restore_game(app);
            return false;
        };
        self.visits += 1;
        let (visit, address) = (self.visits, place.into());
        self.steps.push(Step { screen, visit, left_by: None, address, set_aside: None });
        true
    }

    /// Opens an address from a link or a reload on top of the screen in view. False if it can't be
    /// opened.
    pub fn open(&mut self, address: Address, app: &mut App) -> bool {
        let is_in_view = address.is_within_place()
            && discriminant(&address.place) == discriminant(&self.top().address.place);
        let Address { place, section } = address;
        let Some(place) = route::meant_by(place, app) else { return false };
        if place == Place::Menu {
            return true;
        }
        let is_open = is_in_view || self.go(place, app);
        if let Some(section) = section.filter(|_| is_open) {
            self.top_mut().screen.show(app, section);
        }
        self.follow(app);
        is_open
    }

    /// Opens a place instead of the screen in view.
    pub fn replace(&mut self, place: Place, app: &mut App) {
        if let Place::Daily(_) = place {
            return self.end_daily_games(place, app);
        }
        let Some(screen) = route::enter(&place, app) else { return };
        self.visits += 1;
        let visit = self.visits;
        let top = self.top_mut();
        (top.screen, top.visit, top.left_by) = (screen, visit, None);
        top.address.section = None;
        // A board and its result share the address of the place that opened the game.
        if !matches!(place, Place::Board | Place::Result | Place::MatchResult(_)) {
            top.address.place = place;
        }
    }

    /// Leaves the screen in view.
    pub fn back(&mut self, app: &mut App) {
        if self.depth() == 0 {
            return;
        }
        let Some(Step { address: Address { place, .. }, .. }) = self.steps.pop() else { return };
        if let Place::Who(Asking::NextTurn(_)) = place {
            app.players.stop_turns();
        }
        if place.opens_game() {
            app.leave();
            self.restore_game(app);
        }
        app.transfers.clear();
    }

    pub fn back_to_menu(&mut self, app: &mut App) {
        while self.depth() > 0 {
            self.back(app);
        }
    }

    /// Opens a day's summary in place of its games, and of any other day's page beneath them but
    /// today's.
    fn end_daily_games(&mut self, summary: Place, app: &mut App) {
        self.back(app);
        while let Place::Daily(day) = self.top().address.place
            && (day.is_some() || summary == Place::Daily(None))
        {
            self.back(app);
        }
        self.go(summary, app);
    }

    fn set_game_aside(&mut self, app: &mut App) {
        if let Some(earlier) = self.latest_game() {
            earlier.set_aside = app.take_finished();
        }
    }

    fn restore_game(&mut self, app: &mut App) {
        let Some(step) = self.latest_game() else { return };
        if let Some(play) = step.set_aside.take() {
            app.put_on_screen(play);
        } else if app.play().is_none()
            && matches!(
                step.address.place,
                Place::Played(..) | Place::Past(_) | Place::Challenge(_)
            )
        {
            // A result was covered before the store had answered, or a Quiz's Ready gave way to Learn.
            route::enter(&step.address.place, app);
        }
    }

    fn latest_game(&mut self) -> Option<&mut Step> {
        self.steps.iter_mut().rfind(|step| step.address.place.opens_game())
    }
}
