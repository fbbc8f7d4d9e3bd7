//! Finds the game's screens by trying every control, so that a new screen is tested unasked.

use crate::screens::SURROUNDINGS;
use afterglow_app::fake::Fake;
use afterglow_app::{App, Change, Launch};
use afterglow_history::sample;
use afterglow_page::{Event, Id, Means, Page, Part, Size, View};
use afterglow_screens::{Session, Start};
use std::collections::{BTreeSet, VecDeque};

/// No game takes more tries to finish by pressing one tile over and over.
const MOST_TRIES: usize = 200;

/// A device with some games on it.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub room: Size,
    pub language: &'static str,
    pub text_size: u8,
}

/// One step of the way to a screen.
#[derive(Clone, Debug)]
pub enum Step {
    Activate(Id),
    /// Until the page is of another kind.
    Wait,
    /// Press the last tile until the page is of another kind.
    Blunder,
}

/// The program, with no shell.
pub struct Program {
    pub session: Session,
    pub fake: Fake,
    pub view: View,
}

impl Device {
    /// The program after these steps from the menu.
    pub fn after(self, steps: &[Step]) -> Program {
        let Self { room, language, text_size } = self;
        let fake = Fake::default();
        for game in sample::games(1, 12) {
            fake.world().store(Change::Game(Box::new(game.entry())));
        }
        fake.world().settings = Some(format!(
            r#"{{"version": 1, "language": "{language}", "text_size": {text_size}}}"#
        ));
        let app = App::new(Box::new(fake.clone()), Launch::default());
        let mut session = Session::new(app, Start::Menu, SURROUNDINGS);
        session.surroundings_mut().room = room;
        let mut program = Program { view: session.view(), session, fake };
        program.pass(0);
        for step in steps {
            program.take(step);
        }
        program
    }

    /// The shortest way to each kind of page.
    pub fn ways(self) -> Vec<Vec<Step>> {
        let (mut ways, mut seen) = (Vec::new(), BTreeSet::new());
        let mut untried = VecDeque::from([Vec::new()]);
        while let Some(way) = untried.pop_front() {
            let page = self.after(&way).view.page;
            if seen.insert(kind(&page)) {
                for step in steps_from(&page) {
                    untried.push_back([way.as_slice(), &[step]].concat());
                }
                ways.push(way);
            }
        }
        ways
    }
}

impl Program {
    fn take(&mut self, step: &Step) {
        if let Step::Activate(id) = step {
            return self.activate(id.clone());
        }
        let before = kind(&self.view.page);
        for _ in 0..MOST_TRIES {
            if let (Step::Blunder, Some(tile)) = (step, self.view.page.tiles().last()) {
                self.activate(tile.id.clone());
            } else if let Some(due) = self.view.next_change {
                self.pass(due.saturating_sub(self.view.now).max(100));
            } else {
                return;
            }
            if kind(&self.view.page) != before {
                return;
            }
        }
    }

    fn activate(&mut self, id: Id) {
        self.session.handle(Event::Activate(id, Means::Reader), self.view.now);
        self.pass(0);
    }

    /// Lets time pass, and the store answer.
    fn pass(&mut self, length: u64) {
        self.fake.world().now += length;
        self.session.view();
        self.view = self.session.view();
    }
}

fn steps_from(page: &Page) -> Vec<Step> {
    let mut steps = Vec::new();
    if page.tiles().next().is_some() {
        steps.extend([Step::Wait, Step::Blunder]);
    }
    // A setting leads to no other screen, and might change the device under test.
    let mut skipped = BTreeSet::new();
    for part in page.parts() {
        if let Part::Choice(choice) = part
            && !choice.is_tabs
        {
            skipped.extend(choice.options.iter().map(|option| &option.id));
        }
    }
    for (id, _) in page.messages() {
        if !skipped.contains(id) {
            steps.push(Step::Activate(id.clone()));
        }
    }
    steps
}

/// Pages are of one kind if their keys differ only in numbers, and their status is the same.
fn kind(page: &Page) -> BTreeSet<String> {
    let parts = page.parts().into_iter().map(Part::id);
    let ids = parts.chain(page.pieces().iter().map(|piece| piece.id()));
    let ids = ids.chain(page.buttons().into_iter().map(|button| &button.id));
    let stem =
        |id: &Id| id.split(|character: char| character.is_ascii_digit()).next().map(Id::from);
    let mut kind = BTreeSet::from_iter(ids.filter_map(stem));
    let status = page.texts().into_iter().find(|text| text.id == "status");
    kind.extend(status.map(|status| status.words.clone()));
    kind
}
