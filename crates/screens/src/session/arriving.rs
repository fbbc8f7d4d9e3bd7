//! Following links, Forward and reloads to their screens.

use crate::stack::ScreenStack;
use crate::{Words, address, parts};
use afterglow_app::{App, Play};
use afterglow_page::{Body, Page};
use afterglow_rules::Input;

/// The addresses that have been asked for, and are not open yet.
#[derive(Default)]
pub struct Arrivals {
    /// The addresses to open on top of the screen in view, once the history has been read.
    pub waiting: Vec<String>,
    /// A link that was followed during a game. It opens when the game is left.
    postponed: Option<String>,
}

impl Arrivals {
    /// Heads for a link's screen from the menu. A game under way is only paused, so that no link can lose it.
    pub fn follow_link(&mut self, link: String, stack: &mut ScreenStack, app: &mut App) {
        if app.play().is_some_and(Play::would_be_lost) {
            app.input(Input::Pause);
            self.postponed = Some(link);
        } else {
            stack.back_to_menu(app);
            self.waiting = vec![link];
        }
    }

    /// Asks for the screens of those addresses that lie beyond the one in view.
    pub fn go_forward(&mut self, addresses: Vec<String>, stack: &ScreenStack, app: &App) {
        if !app.play().is_some_and(Play::would_be_lost) {
            self.waiting = addresses.into_iter().skip(stack.addresses().len()).collect();
        }
    }

    /// Opens what is waiting, unless that needs the history first. False if a screen can't be opened.
    pub fn open(&mut self, stack: &mut ScreenStack, app: &mut App) -> bool {
        if let Some(link) = self.postponed.take_if(|_| app.play().is_none()) {
            self.follow_link(link, stack, app);
        }
        let addresses = Vec::from_iter(self.waiting.iter().map(|text| address::parse(text)));
        if !app.history.is_loaded() && addresses.iter().flatten().any(|it| it.place.needs_history())
        {
            return true;
        }
        self.waiting.clear();
        addresses.into_iter().all(|it| it.is_some_and(|it| stack.open(it, app)))
    }
}

/// The page that stands in for a screen that waits for the history.
pub fn page(words: &Words) -> Page {
    let loading = parts::loading(words);
    Page::new(loading.words.clone(), Body::CentredColumn(vec![loading.into()]))
        .focused_on("loading")
}
