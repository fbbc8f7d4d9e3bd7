//! Which screens there are, and how one leads to another.

use crate::kit::Kit;
use crate::pages::{self, Challenges, Players, Progress, Question, RankingPage, ViewingPage};
use crate::play::PlayScreen;
use afterglow_app::{App, Launch};
use afterglow_rules::games::check::CHECK;
use afterglow_rules::games::shapes::SHAPES;
use afterglow_rules::games::simon::{SIMON, SimonSetup, Squares};
use afterglow_rules::{Challenge, Kind, Setup};
use egui::Ui;

/// Where the program opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Start {
    /// The menu.
    #[default]
    Menu,
    /// Simon, asking how many squares unless that is given.
    Simon(Option<Squares>),
    /// Shapes.
    Shapes,
    /// The memory check.
    Check,
    /// Today's challenges.
    Daily,
    /// The challenge in this code or link; or, if it has none, the page that says why.
    Code(String),
}

impl Start {
    /// Where a game's command opens.
    pub fn game(kind: &'static Kind, launch: &Launch) -> Self {
        match SimonSetup::of(launch.setup(kind)) {
            Some(_) if launch.question(kind).is_some() => Self::Simon(None),
            Some(simon) => Self::Simon(Some(simon.squares)),
            None if kind == &SHAPES => Self::Shapes,
            None => Self::Check,
        }
    }

    /// The width at which the window opens.
    pub fn width(&self) -> f32 {
        let setup =
            if let Self::Code(text) = self { Challenge::from_code(text).ok() } else { None };
        match (self, setup.and_then(|challenge| SimonSetup::of(challenge.setup))) {
            (&Self::Simon(Some(squares)), _) | (_, Some(SimonSetup { squares, .. })) => {
                row_width(squares)
            }
            _ => crate::WINDOW_SIZE.x,
        }
    }
}

/// The width of window that suits a row of Simon.
pub fn row_width(squares: Squares) -> f32 {
    240.0 + 140.0 * f32::from(squares.get())
}

/// A screen, with what it remembers while it is open.
pub enum Screen {
    Menu,
    Question(Question),
    Play(Box<PlayScreen>),
    Viewing(ViewingPage),
    Settings,
    Players(Players),
    Progress(Progress),
    Daily,
    Challenges(Challenges),
    Ranking(RankingPage),
}

/// Where a screen leads.
pub enum Go {
    Back,
    Menu,
    To(Screen),
}

impl Go {
    /// To the game that the app has open.
    pub fn play() -> Self {
        Self::To(Screen::Play(Box::default()))
    }

    pub fn new_game(app: &mut App, setup: Setup) -> Self {
        app.open(setup);
        Self::play()
    }

    pub fn challenge(app: &mut App, challenge: Challenge) -> Self {
        app.open_challenge(challenge);
        Self::play()
    }

    pub fn ranking(challenge: Challenge) -> Self {
        Self::To(Screen::Ranking(RankingPage::new(challenge)))
    }

    pub fn start(app: &mut App, start: Start) -> Self {
        match start {
            Start::Menu => Self::Menu,
            Start::Simon(None) => Self::To(Screen::Question(Question::default())),
            Start::Simon(Some(squares)) => {
                let usual = SimonSetup::of(app.setup(&SIMON)).unwrap_or_default();
                Self::new_game(app, SimonSetup { squares, ..usual }.into())
            }
            Start::Shapes => Self::new_game(app, app.setup(&SHAPES)),
            Start::Check => Self::new_game(app, app.setup(&CHECK)),
            Start::Daily => Self::To(Screen::Daily),
            Start::Code(text) => match Challenge::from_code(&text) {
                Ok(challenge) => Self::challenge(app, challenge),
                Err(error) => Self::To(Screen::Challenges(Challenges::refusing(text, error))),
            },
        }
    }
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        match self {
            Self::Menu => pages::menu(ui, kit, app),
            Self::Question(page) => page.show(ui, kit, app),
            Self::Play(screen) => screen.show(ui, kit, app),
            Self::Viewing(page) => page.show(ui, kit, app),
            Self::Settings => pages::settings(ui, kit, app),
            Self::Players(page) => page.show(ui, kit, app),
            Self::Progress(page) => page.show(ui, kit, app),
            Self::Daily => pages::daily(ui, kit, app),
            Self::Challenges(page) => page.show(ui, kit, app),
            Self::Ranking(page) => page.show(ui, kit, app),
        }
    }
}

/// The open screens, with the menu beneath them all.
pub struct Trail {
    screens: Vec<(u64, Screen)>,
    opened: u64,
}

impl Default for Trail {
    fn default() -> Self {
        Self { screens: vec![(0, Screen::Menu)], opened: 0 }
    }
}

impl Trail {
    /// The screen in view, and a number that keeps its widgets apart from every other screen's.
    pub fn top(&mut self) -> &mut (u64, Screen) {
        self.screens.last_mut().expect("the menu is never removed")
    }

    pub fn follow(&mut self, go: Go, app: &mut App) {
        let is_play = |(_, screen): &(u64, Screen)| matches!(screen, Screen::Play(_));
        match go {
            Go::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Go::Menu => self.screens.truncate(1),
            Go::To(screen) => {
                match screen {
                    // The app has one game, so an earlier game's screen goes, with all above it.
                    Screen::Play(_) => self
                        .screens
                        .truncate(self.screens.iter().position(is_play).unwrap_or(usize::MAX)),
                    Screen::Players(_) | Screen::Progress(_) | Screen::Ranking(_) => app.refresh(),
                    Screen::Settings => app.sound(afterglow_app::Sound::Prepare),
                    _ => {}
                }
                self.opened += 1;
                self.screens.push((self.opened, screen));
            }
        }
        app.clear_transfer();
        if !self.screens.iter().any(is_play) {
            app.leave();
        }
    }
}
