//! Beginning a round of Learn, and changing how a deck is learnt.

use super::App;
use crate::occasion::Round;
use crate::{Occasion, Standing};
use afterglow_history::learning::LearnOptions;
use afterglow_history::{Deck, Id};
use afterglow_rules::Input;
use afterglow_rules::games::asking::AskingSetup;

impl App {
    /// Starts the current player's next round of this deck, which needs no Ready. `None`, with nothing
    /// changed, if the deck has no pair to ask for.
    pub fn start_round(&mut self, deck: Id) -> Option<()> {
        let (setup, cards) = self.learning().next_round(deck)?;
        self.learn_with(deck, LearnOptions { is_stopped: false, ..self.learning().options(deck) });
        self.open(Occasion::Learn(Round { deck, setup, cards }))?;
        self.input(Input::Start);
        Some(())
    }

    /// Adds the pairs of the Quiz on the screen to the decks, to be learnt before any other new ones,
    /// and gives their deck's id. A deck that the player has not begun is learnt in the Quiz's direction.
    pub fn keep_quiz(&mut self) -> Option<Id> {
        let play = self.play()?;
        let (quiz, side_of_quiz) =
            (Some(play.challenge()), AskingSetup::of(play.setup())?.asked_side);
        // Undated, the pairs give way to whatever the deck has of them already.
        let deck = Deck::of_cards(play.record().cards.as_ref()?, 0);
        let id = deck.id;
        self.history.keep_deck(deck);
        let Standing { options, schedule, .. } =
            self.learning().standing(self.history.decks().get(id)?);
        let asked_side = if schedule.is_begun() { options.asked_side } else { side_of_quiz };
        self.learn_with(id, LearnOptions { asked_side, quiz, ..options });
        Some(id)
    }

    /// Keeps these as the current player's options for this deck.
    pub fn learn_with(&mut self, deck: Id, options: LearnOptions) {
        if options != self.learning().options(deck) {
            let (player, now) = (self.players.chosen(&self.history), self.platform.stamp().unix_ms);
            self.history.change([options.keep(self.history.people(), player, deck, now)]);
        }
    }
}
