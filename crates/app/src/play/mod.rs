//! One game on the screen, from Ready to its result: played live, or replayed from a record.

mod demonstration;
mod ending;

pub use demonstration::Demonstration;
pub use ending::Fade;

use crate::Occasion;
use crate::occasion::Freedom;
use afterglow_history::{Cards, Deck, Id, Invitation, Player, Record, Rival, Stamp};
use afterglow_rules::{Challenge, Event, Game, Input, Millis, Outcome, Setup, Status, Value, View};
use ending::EndingClock;

/// How long a slow store may hold the end of a game back.
const LONGEST_SAVING: Millis = 2000;
/// A replay waits no longer than this for a player who was thinking or away.
const LONGEST_REPLAYED_WAIT: Millis = 2000;

/// A game with its record, and the stage that it has reached on the screen.
pub struct Play {
    game: Game,
    pub(crate) record: Record,
    occasion: Occasion,
    mode: Mode,
    stage: Stage,
    /// The platform's time when the game's was 0.
    began: Millis,
    /// The platform's time when the screen first said that the game was over.
    ended: Millis,
    /// How many of the record's inputs a replay has given.
    replayed: usize,
    /// How much waiting a replay has cut out.
    skipped: Millis,
    /// The player's best with these settings when this game began.
    pub best_before: Option<u32>,
    /// The player's own slower pace when this game was last set up, by which a change of it is
    /// noticed.
    pub(crate) kept_pace: Option<Value>,
    /// The history's revision, the player and the stage when `App::follow_history` last looked at
    /// this game.
    pub(crate) followed: Option<(u64, Id, Stage)>,
}

/// Where a game's inputs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The player gives the inputs now.
    Live,
    /// The inputs come from the game's record.
    Replay,
}

/// How far a game has come on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The board shows, from Ready until the game is over.
    Playing,
    /// The game is over, but the screen won't say so until the store has it, or two seconds pass.
    Saving,
    /// The board shows how the game ended.
    Ending,
    /// The result shows.
    Result,
}

impl Play {
    /// Makes a game that is on Ready. A match whose rounds are all played is at its result instead.
    pub(crate) fn new(
        id: Id,
        occasion: Occasion,
        game: Game,
        played: Challenge,
        cards: Option<Cards>,
    ) -> Self {
        let record = Record {
            id,
            player: Player::default(),
            started: Stamp::default(),
            played,
            cards,
            challenge: occasion.terms().invitation().map(|invitation| invitation.challenge),
            practice: false,
            given: None,
            inputs: Vec::new(),
            duration: 0,
        };
        let stage = if game.outcome().is_some() { Stage::Result } else { Stage::Playing };
        Self::of(game, record, occasion, Mode::Live, stage)
    }

    /// A stored game at its result.
    pub(crate) fn of_record(record: Record, occasion: Occasion, best_before: Option<u32>) -> Self {
        Self {
            best_before,
            ..Self::of(record.replay(), record, occasion, Mode::Replay, Stage::Result)
        }
    }

    /// What the player may see now, to draw the board from.
    pub fn view(&self) -> View<'_> {
        let view = self.game.view();
        if self.stage == Stage::Saving { view.without_ending() } else { view }
    }

    /// The game, for its score, outcome and rounds.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been recorded so far; in a replay, the whole game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game and its settings.
    pub fn setup(&self) -> Setup {
        self.record.played.setup
    }

    /// Why the game is on the screen.
    pub fn occasion(&self) -> &Occasion {
        &self.occasion
    }

    /// Where the game's inputs come from.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How far the game has come on the screen.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The status to show, which is not yet the ending while the game is being stored.
    pub fn status(&self) -> Status {
        self.view().status()
    }

    /// Whether the player is in the middle of this game. A match is under way between its turns too.
    pub fn is_under_way(&self) -> bool {
        match self.game.together() {
            Some(together) => together.is_under_way(),
            None => self.mode == Mode::Live && self.game.is_under_way(),
        }
    }

    /// Whether the game is being played now: it waits neither for Resume nor for a turn's Start.
    pub fn is_running(&self) -> bool {
        self.is_under_way() && !matches!(self.status(), Status::Paused | Status::Ready)
    }

    /// Whether the game is under way, and would be lost if the player left it now.
    pub fn would_be_lost(&self) -> bool {
        self.is_under_way() && self.occasion.terms().is_lost_by_leaving()
    }

    /// Whether this game beat an earlier best.
    pub fn is_new_best(&self) -> bool {
        let scoring = &self.setup().kind().scoring;
        let is_fair = !self.record.practice
            && !self.game.is_gentle()
            && scoring.allows_pauses(self.game.counted_pauses());
        let scores = self.score().zip(self.best_before);
        is_fair && scores.is_some_and(|(own, best)| scoring.beats(own, best))
    }

    /// The challenge to give to others: the one that was opened, or else one made of this game.
    pub fn challenge_to_share(&self) -> Challenge {
        self.record.challenge.unwrap_or(self.record.played.for_others())
    }

    /// The challenge that this game is a try at: the one that was opened, or else this very game.
    pub fn challenge(&self) -> Challenge {
        self.record.challenge.unwrap_or(self.record.played)
    }

    /// The challenge that this game is a try at, with all that its link carried.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.occasion.terms().invitation()
    }

    /// The friend whose score there is to beat.
    pub fn rival(&self) -> Option<&Rival> {
        self.invitation()?.rival.as_ref()
    }

    /// The own cards on the board, as a deck.
    pub fn deck(&self) -> Option<Deck> {
        let mut deck = Deck::of_cards(self.record.cards.as_ref()?, 0);
        deck.key = self.setup().own_cards()?.0;
        Some(deck)
    }

    /// During an ending that fades to black, when it does so. The screen runs the fade itself.
    pub fn fade(&self) -> Option<Fade> {
        if self.stage == Stage::Ending { self.ending().fade() } else { None }
    }

    /// The score, unless the game was left early and its kind then gives none.
    pub(crate) fn score(&self) -> Option<u32> {
        let counts = self.game.outcome().is_some() || self.setup().kind().scoring.counts_when_left;
        counts.then(|| self.game.score())
    }

    pub(crate) fn has_started(&self) -> bool {
        !self.record.inputs.is_empty()
    }

    pub(crate) fn is_stored(&self) -> bool {
        self.occasion.terms().is_stored()
    }

    /// What the player may change now.
    pub(crate) fn freedom(&self) -> Freedom {
        if self.has_started() {
            Freedom::Nothing
        } else {
            self.occasion.terms().freedom(self.setup())
        }
    }

    /// Changes the settings of a game on Ready, for a player who keeps this slower pace.
    pub(crate) fn change_setup(&mut self, setup: Setup, kept_pace: Option<Value>) {
        self.kept_pace = kept_pace;
        if setup != self.setup() {
            self.record.played.setup = setup;
            self.game = Game::new(self.record.played);
        }
    }

    /// Starts a game afresh, since its board may have been tried on Ready; or starts a match's next turn.
    pub(crate) fn start(&mut self, now: Millis, started: Stamp) {
        if self.game.together().is_some() {
            self.give(now, Input::Start);
            return;
        }
        (self.game, self.followed) = (Game::new(self.record.played), None);
        self.began = now;
        self.record.started = started;
        self.record.inputs.push((0, Input::Start));
        self.game.apply(0, Input::Start);
    }

    /// Begins to play the game again from its record.
    pub(crate) fn replay(&mut self, now: Millis) {
        (self.game, self.mode, self.stage) =
            (Game::new(self.record.played), Mode::Replay, Stage::Playing);
        (self.began, self.replayed, self.skipped) = (now, 0, 0);
    }

    pub(crate) fn show_result(&mut self) {
        if self.mode != Mode::Live {
            self.game = self.record.replay();
        }
        self.stage = Stage::Result;
    }

    /// Lets time pass, making up for a late wake-up first.
    pub(crate) fn advance(&mut self, now: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        if self.mode != Mode::Live {
            events = self.advance_replay(now);
        } else {
            if let Some((at, input)) = self.game.make_up_for_stall(self.game_time(now)) {
                events = self.give_at(at, input);
            }
            let was_under_way = self.game.is_under_way();
            events.extend(self.game.advance(self.game_time(now)));
            self.note_progress(was_under_way, self.game_time(now));
        }
        if self.stage == Stage::Ending && now >= self.ending().ends() {
            self.show_result();
        }
        events
    }

    /// Gives a live game an input. Time must have been advanced to `now`.
    pub(crate) fn give(&mut self, now: Millis, input: Input) -> Vec<Event> {
        self.give_at(self.game_time(now), input)
    }

    /// When a game that is over stops waiting for the store.
    pub(crate) fn saving_ends(&self) -> Millis {
        self.platform_time(self.record.duration) + LONGEST_SAVING
    }

    pub(crate) fn begin_ending(&mut self, now: Millis) {
        self.stage = Stage::Ending;
        self.ended = now;
    }

    pub(crate) fn skip_ending(&mut self, now: Millis) {
        if self.stage == Stage::Ending && self.ending().can_be_skipped(now) {
            self.show_result();
        }
    }

    /// When `--once` has shown enough, once the result is reached.
    pub(crate) fn quits_at(&self) -> Option<Millis> {
        if self.stage == Stage::Result { Some(self.ending().quits_at()) } else { None }
    }

    pub(crate) fn next_wake(&self, now: Millis) -> Option<Millis> {
        let stage = match self.stage {
            Stage::Result => return None,
            Stage::Ending => Some(self.ending().next_wake(now)),
            Stage::Playing if self.mode != Mode::Live => {
                Some(self.platform_time(self.next_replayed()))
            }
            Stage::Playing => None,
            Stage::Saving => Some(self.saving_ends()),
        };
        self.game.next_wake().map(|wake| self.platform_time(wake)).into_iter().chain(stage).min()
    }

    fn of(game: Game, record: Record, occasion: Occasion, mode: Mode, stage: Stage) -> Self {
        Self {
            game,
            record,
            occasion,
            mode,
            stage,
            began: 0,
            ended: 0,
            replayed: 0,
            skipped: 0,
            best_before: None,
            kept_pace: None,
            followed: None,
        }
    }

    fn next_replayed(&self) -> Millis {
        self.record.inputs.get(self.replayed).map_or(self.record.duration, |&(at, _)| at)
    }

    fn advance_replay(&mut self, now: Millis) -> Vec<Event> {
        let (time, mut events) = (self.game_time(now), Vec::new());
        if self.stage != Stage::Playing {
            return events;
        }
        while let Some(&(at, input)) =
            self.record.inputs.get(self.replayed).filter(|(at, _)| *at <= time)
        {
            events.extend(self.game.apply(at, input));
            self.replayed += 1;
        }
        events.extend(self.game.advance(time.min(self.record.duration)));
        if time >= self.record.duration {
            self.begin_ending(now);
        } else if self.game.next_wake().is_none() {
            self.skipped += (self.next_replayed() - time).saturating_sub(LONGEST_REPLAYED_WAIT);
        }
        events
    }

    fn game_time(&self, now: Millis) -> Millis {
        now - self.began + self.skipped
    }

    fn platform_time(&self, game_time: Millis) -> Millis {
        game_time.saturating_add(self.began).saturating_sub(self.skipped)
    }

    fn give_at(&mut self, at: Millis, input: Input) -> Vec<Event> {
        let was_under_way = self.game.is_under_way();
        if was_under_way {
            self.record.inputs.push((at, input));
        }
        let events = self.game.apply(at, input);
        self.note_progress(was_under_way, at);
        events
    }

    fn note_progress(&mut self, was_under_way: bool, at: Millis) {
        if was_under_way {
            self.record.duration = at;
            if self.game.outcome().is_some() {
                // A match has shown its last verdict already, and has nothing to save.
                self.stage = if self.is_stored() { Stage::Saving } else { Stage::Result };
            }
        }
    }

    fn ending(&self) -> EndingClock {
        let kind = self.setup().kind();
        let is_lost = self.game.outcome() == Some(Outcome::Lost);
        EndingClock {
            began: self.ended,
            times: if is_lost { kind.ending_if_lost } else { kind.ending },
        }
    }
}
