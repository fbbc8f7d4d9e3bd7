//! What the games share in which the player picks cells of a grid: Lights and What's new.

use crate::{Answer, Input, Millis, RoundReport, Tones, Verb};

const HIDE: &str = "hide";
const PICK: &str = "pick";
const MOST_CELLS: u8 = 36;
/// How many of the scale's tones these games use.
pub(crate) const TONES: usize = 8;
/// How long the tone of a right pick sounds.
const TONE_LENGTH: Millis = 180;
/// The slot of the short code that these games share.
pub(crate) const CODE_SLOT: u8 = 7;

/// Records count cells from 1, in reading order.
pub(crate) const VERBS: &[Verb] =
    &[Verb { name: HIDE, numbers: &[] }, Verb { name: PICK, numbers: &[1..=MOST_CELLS] }];

/// What a player does in a game of picking. It converts to an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Ends the looking.
    Hide,
    /// Picks the cell at this place from 0, in reading order.
    Pick(usize),
}

/// The cells that a round asks for, and those that were picked. A wrong pick is the last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    /// The cells that are right, in reading order.
    pub due: Vec<usize>,
    /// The cells that were picked, in the order of picking.
    pub picked: Vec<usize>,
    /// When the turn began, and then when each cell was picked.
    times: Vec<Millis>,
}

impl Action {
    /// Reads an action of a record; `None` if it is another game's.
    pub fn read(action: crate::Action) -> Option<Self> {
        match action.verb {
            HIDE => Some(Self::Hide),
            PICK => Some(Self::Pick(action.first?.checked_sub(1)?.into())),
            _ => None,
        }
    }
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        let (verb, first) = match action {
            Action::Hide => (HIDE, None),
            Action::Pick(cell) => (PICK, Some(cell as u8 + 1)),
        };
        Self::Action(crate::Action { verb, first, second: None })
    }
}

impl Picks {
    pub(crate) fn of(mut due: Vec<usize>) -> Self {
        due.sort_unstable();
        Self { due, ..Self::default() }
    }

    /// The cell that was picked and is not due, if there is one.
    pub fn slip(&self) -> Option<usize> {
        self.picked.last().copied().filter(|cell| !self.due.contains(cell))
    }

    /// Whether every cell that is due was picked.
    pub fn is_right(&self) -> bool {
        self.picked.len() == self.due.len() && self.slip().is_none()
    }

    pub(crate) fn begin_turn(&mut self, now: Millis) {
        self.times.push(now);
    }

    /// Picks a cell, unless it was picked before. Returns whether that ends the round.
    pub(crate) fn pick(&mut self, cell: usize, now: Millis) -> bool {
        if !self.picked.contains(&cell) {
            self.picked.push(cell);
            self.times.push(now);
        }
        self.is_right() || self.slip().is_some()
    }

    /// When the tone of the latest pick ends, if it sounds now. A slip has a cue instead.
    pub(crate) fn tone_ends(&self, now: Millis) -> Option<Millis> {
        let end = self.times.last()? + TONE_LENGTH;
        (now < end && !self.picked.is_empty() && self.slip().is_none()).then_some(end)
    }

    /// This tone while the latest pick sounds, and else silence.
    pub(crate) fn sounding(&self, tone: usize, now: Millis) -> Tones {
        self.tone_ends(now).map_or(Tones::NONE, |_| Tones::NONE.with(tone))
    }

    /// The round as files write it. `slip` is the game's name for a wrong pick.
    pub(crate) fn report(&self, size: usize, shown: String, slip: &'static str) -> RoundReport {
        RoundReport {
            size,
            shown,
            answer: text(&self.picked),
            right: self.is_right(),
            slips: Vec::from_iter(self.slip().map(|_| slip)),
            warm_up: false,
        }
    }

    /// An answer for each pick. Beside a slip stand all the cells that would have been right.
    pub(crate) fn answers(&self, round: usize, size: usize) -> impl Iterator<Item = Answer> {
        self.picked.iter().enumerate().map(move |(step, &cell)| {
            let is_right = self.due.contains(&cell);
            let mut due = self.due.clone();
            due.retain(|it| if is_right { *it == cell } else { !self.picked.contains(it) });
            let time = self.times[step + 1];
            Answer {
                round,
                size,
                step: step + 1,
                due: text(&due),
                given: text(&[cell]),
                right: Some(is_right),
                since_turn: Some(time - self.times[0]),
                since_previous: (step > 0).then(|| time - self.times[step]),
                ..Answer::default()
            }
        })
    }
}

/// These cells as files write them: from 1, with spaces between.
pub(crate) fn text(cells: &[usize]) -> String {
    Vec::from_iter(cells.iter().map(|cell| (cell + 1).to_string())).join(" ")
}
