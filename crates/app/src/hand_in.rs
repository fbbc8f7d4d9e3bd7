//! Handing a result in, as text or as a file.

use crate::{History, Play};
use afterglow_history::export::{Exporter, Format};
use afterglow_history::{Id, Record};

/// The tries that the player of the game on the screen hands in: their first, and perhaps a later
/// one. They are read ahead, since a browser lets a page copy only within the press that asked.
#[derive(Default)]
pub struct HandIn(Vec<(Id, Reading)>);

enum Reading {
    /// The try is the game on the screen, which need not be read.
    OnScreen,
    Awaited,
    Done(Box<Record>),
    Failed,
}

impl HandIn {
    /// False while a try is on its way from the store.
    pub fn is_ready(&self) -> bool {
        !self.0.iter().any(|(_, reading)| matches!(reading, Reading::Awaited))
    }

    /// Whether there is an earlier try to hand in than the game on the screen.
    pub fn has_earlier_try(&self) -> bool {
        self.earlier().next().is_some()
    }

    /// Whether an earlier try could not be read, and is missing from what is handed in.
    pub fn lacks_earlier_try(&self) -> bool {
        self.0.iter().any(|(_, reading)| matches!(reading, Reading::Failed))
    }

    /// The tries that go into a text, the one that counts first.
    pub fn tries(&self, history: &History, play: &Play) -> Vec<Record> {
        let is_needed =
            self.0.iter().any(|(_, it)| matches!(it, Reading::OnScreen | Reading::Failed));
        let records =
            self.earlier().chain((is_needed || self.0.is_empty()).then_some(play.record()));
        records.map(|record| under_whole_person(history, record)).collect()
    }

    /// The name and the bytes of a file with the earlier tries and the game on the screen.
    pub fn file(&self, history: &History, play: &Play) -> (String, Vec<u8>) {
        let player = history.people().get(play.record().player.id);
        // A class hands its files in to one folder, so the player is in the name.
        let who: String = player.name.chars().filter(|c| c.is_alphanumeric()).take(32).collect();
        let who = if who.is_empty() { player.id.to_string()[..8].to_owned() } else { who };
        let exporter = Exporter::new(Format::JsonLines, vec![player]);
        let line = |record| {
            let body = under_whole_person(history, record).entry().body;
            exporter.game(&body, false).expect("a game that was played or replayed here is sound")
        };
        let bytes = self.earlier().chain([play.record()]).flat_map(line).collect();
        (format!("afterglow-{}-{who}.jsonl", play.challenge().code()), bytes)
    }

    /// Asks the store for this player's tries at the challenge of `play`, unless they are loaded
    /// already.
    pub(crate) fn prepare(&mut self, history: &History, player: Id, play: &Play) {
        let tries = history.tries(player, play.challenge());
        let games = tries.iter().flat_map(|tries| [Some(tries.first), tries.later]).flatten();
        let mut held = std::mem::take(&mut self.0);
        for id in games.map(|game| game.id) {
            let is_held =
                |(own, it): &(Id, Reading)| *own == id && !matches!(it, Reading::OnScreen);
            let reading = match held.iter().position(is_held) {
                _ if id == play.record().id => Reading::OnScreen,
                Some(place) => held.remove(place).1,
                None => history
                    .fetch_game(id)
                    .map_or(Reading::Awaited, |it| Reading::Done(Box::new(it))),
            };
            self.0.push((id, reading));
        }
    }

    /// Takes a game that the store has read, if it is awaited.
    pub(crate) fn offer(&mut self, record: Record) {
        if let Some((_, reading @ Reading::Awaited)) =
            self.0.iter_mut().find(|(id, _)| *id == record.id)
        {
            *reading = Reading::Done(Box::new(record));
        }
    }

    /// Marks the first awaited try as unreadable. The store answers in order, so its failure is for
    /// that one.
    pub(crate) fn give_up(&mut self) {
        if let Some((_, reading)) = self.0.iter_mut().find(|(_, it)| matches!(it, Reading::Awaited))
        {
            *reading = Reading::Failed;
        }
    }

    fn earlier(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().filter_map(|(_, it)| {
            if let Reading::Done(record) = it { Some(&**record) } else { None }
        })
    }
}

/// This record under its player's joined person, so that a pupil with two players has one row in a
/// table.
fn under_whole_person(history: &History, record: &Record) -> Record {
    match history.people().get(record.player.id) {
        player if player.id == record.player.id => Record { player, ..record.clone() },
        player => record.clone().given_to(player, record.practice),
    }
}
