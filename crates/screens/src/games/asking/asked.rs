//! The question that is up, with its texts and all that the player has done about it.

use afterglow_app::{App, Occasion, Play};
use afterglow_history::learning::{Difference, Offer, Question, can_be_typed};
use afterglow_history::photos::photo_of;
use afterglow_history::{Deck, Id};
use afterglow_rules::games::asking::{Board, GLOWS_AFTER, Judgement, Phase, Step};
use afterglow_rules::{Millis, Seed};

/// How many answers are offered at most, and how many in a gentle round.
pub const MOST_OFFERS: usize = 4;
const GENTLE_OFFERS: usize = 2;

pub struct Asked {
    /// The question as the rules last had it.
    pub board: Board,
    pub question: Side,
    pub answer: Side,
    /// When the right offer begins to glow, in a gentle round.
    pub glows_at: Option<Millis>,
    /// The answers to choose among, if the question is answered by choosing.
    pub offers: Vec<Offer>,
    /// The place among the offers of the one that was chosen.
    pub chosen: Option<usize>,
    /// Whether a keyboard has what the answer takes.
    pub can_be_typed: bool,
    /// The letters that are offered as keys, if the step is to recall.
    pub letters: Vec<char>,
    /// What is in the field.
    pub typed: String,
    /// Whether the answer that was checked had anything in it.
    pub was_tried: bool,
    /// Where that answer differed, if it was almost right.
    pub difference: Option<Difference>,
}

/// One side of a pair.
pub struct Side {
    pub text: String,
    /// The tag of the side's language, if the deck names it.
    pub language: Option<String>,
}

impl Asked {
    /// The question on this board of the game on the screen.
    pub fn new(app: &App, board: Board) -> Option<Self> {
        let record = app.play()?.record();
        let (cards, asked_side) = (record.cards.as_ref()?, board.setup.asked_side);
        let side = |side: usize| Side {
            text: cards.pairs[board.pair][side].clone(),
            // A photo has no language, and so is never spoken.
            language: cards
                .language(side)
                .filter(|_| side == 1 || photo_of(&cards.pairs[board.pair]).is_none())
                .map(str::to_owned),
        };
        // Everyone who takes one Quiz gets the same offers.
        let seed = Seed::from_bits(record.played.seed.bits().wrapping_add(board.number as u64));
        let offers = with_question(app, board, |question| match board.step {
            Step::Choose if !board.is_gentle => question.offers(MOST_OFFERS, seed),
            Step::Choose | Step::Recall if board.is_gentle => question.offers(GENTLE_OFFERS, seed),
            _ => Vec::new(),
        })?;
        with_question(app, board, |question| Self {
            glows_at: board.is_gentle.then(|| app.now() + GLOWS_AFTER),
            board,
            question: side(asked_side),
            answer: side(1 - asked_side),
            offers,
            chosen: None,
            can_be_typed: can_be_typed(question.answer()),
            letters: if board.step == Step::Recall {
                question.special_letters()
            } else {
                Vec::new()
            },
            typed: String::new(),
            was_tried: false,
            difference: None,
        })
    }

    /// Judges what is in the field, and remembers where it differs.
    pub fn check(&mut self, app: &App) -> Option<Judgement> {
        let verdict = with_question(app, self.board, |question| question.judge(&self.typed))?;
        (self.difference, self.was_tried) = (verdict.difference, !self.typed.trim().is_empty());
        Some(verdict.judgement)
    }

    /// How good the answer was, once one has been given.
    pub fn judgement(&self) -> Option<Judgement> {
        if let Phase::Judged(_, judgement) = self.board.phase { Some(judgement) } else { None }
    }

    /// Whether an answer has been given that was not right.
    pub fn is_miss(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement != Judgement::Right)
    }

    /// Whether the right answer may be seen and heard.
    pub fn shows_answer(&self) -> bool {
        self.board.step == Step::Meet || self.board.phase != Phase::Asking
    }
}

/// The id of the deck that is being learnt. A Quiz has none.
pub fn deck_of(play: &Play) -> Option<Id> {
    if let Occasion::Learn(round) = play.occasion() { Some(round.deck) } else { None }
}

fn with_question<T>(app: &App, board: Board, look: impl FnOnce(Question) -> T) -> Option<T> {
    let play = app.play()?;
    let deck = deck_of(play).and_then(|deck| app.history.decks().get(deck));
    let deck = &Vec::from_iter(deck.into_iter().flat_map(Deck::pairs).map(|(_, pair)| pair));
    let pairs = &play.record().cards.as_ref()?.pairs;
    Some(look(Question { pairs, pair: board.pair, asked_side: board.setup.asked_side, deck }))
}
