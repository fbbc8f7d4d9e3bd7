//! Own cards: which decks can be played, and the boards that they allow.

use afterglow_history::cards::MIN_PAIRS;
use afterglow_history::{Cards, Deck, Id, Ledger};
use afterglow_rules::games::pairs::PHOTO_WITH;
use afterglow_rules::{Challenge, Choice, DeckKey, Offer, Setup, Value, games};

/// So many of the latest decks are on offer among a game's settings. Any other is played from its page.
const OFFERED_DECKS: usize = 4;

/// The decks that can be played. All but one are in the [`Ledger`], which most methods are given.
pub struct Decks {
    /// A deck that can be played without being stored: a file's, or an earlier game's cards.
    pub(crate) in_hand: Option<Deck>,
}

impl Decks {
    /// The deck that these settings name, if it can be had.
    pub fn of_setup<'a>(&'a self, ledger: &'a Ledger, setup: Setup) -> Option<&'a Deck> {
        self.with_key(ledger, setup.own_cards()?.0)
    }

    /// The deck that has this key.
    pub fn with_key<'a>(&'a self, ledger: &'a Ledger, key: DeckKey) -> Option<&'a Deck> {
        self.in_hand
            .as_ref()
            .filter(|deck| deck.key == key)
            .or_else(|| ledger.decks().with_key(key))
    }

    /// The title of every deck that a screen may have to name, including the deck of the game on
    /// the screen. Where two have one key, the later in the list counts.
    pub fn titles(&self, ledger: &Ledger, on_screen: Option<Deck>) -> Vec<(DeckKey, String)> {
        let unstored = self.in_hand.iter().chain(&on_screen);
        unstored
            .map(|deck| (deck.key, deck.title().to_owned()))
            .chain(ledger.deck_titles())
            .collect()
    }

    /// What can be chosen for this setup, with the latest decks and the boards that they fill.
    pub fn choices(&self, ledger: &Ledger, setup: Setup) -> Vec<Choice> {
        let mut choices = setup.choices();
        let Some(keys) = setup.kind().own_cards.filter(|_| has_board(setup)) else {
            return choices;
        };
        let most = self.most_pairs(ledger, setup);
        for Choice { setting, values, shown, current } in &mut choices {
            if setting.key == keys.deck {
                let decks = self.in_hand.iter().chain(ledger.recent_decks());
                let decks =
                    decks.filter(|deck| deck.most_on_a_board() >= MIN_PAIRS).take(OFFERED_DECKS);
                for value in decks.map(|deck| Value::Own(deck.key)).chain([*current]) {
                    values.extend((!values.contains(&value)).then_some(value));
                }
                shown.clone_from(values);
            } else if let Some(most) = most.filter(|_| setting.key == keys.count) {
                let most = Value::Number(most as u8);
                values.retain(|&value| value <= most);
                shown.retain(|&value| value < most);
                shown.push(most);
            }
        }
        choices.retain(|choice| choice.setting.key != PHOTO_WITH || self.has_names(ledger, setup));
        choices.retain(|choice| choice.values.len() > 1);
        choices
    }

    /// `setup` with this value chosen. Choosing an own deck chooses the largest board that it fills.
    pub fn choose(&self, ledger: &Ledger, setup: Setup, key: &str, value: Value) -> Option<Setup> {
        let chosen = setup.choose(key, value).ok()?;
        let is_deck = matches!(value, Value::Own(_));
        Some(self.playable(ledger, if is_deck { self.largest(ledger, chosen) } else { chosen }))
    }

    /// `setup` with a board that its own cards can fill; or if those are gone, with the usual deck.
    pub fn playable(&self, ledger: &Ledger, setup: Setup) -> Setup {
        let Some((key, count)) = setup.own_cards().filter(|_| has_board(setup)) else {
            return setup;
        };
        let fitted = match self.most_pairs(ledger, setup) {
            Some(most) => setup.with_own_cards(key, count.min(most)),
            None => {
                let (kind, keys) = games::with_own_cards();
                Setup::new(kind)
                    .value(keys.deck)
                    .and_then(|usual| setup.choose(keys.deck, usual).ok())
            }
        };
        let fitted = fitted.unwrap_or(setup);
        let needless = setup.kind().setting(PHOTO_WITH).filter(|_| !self.has_names(ledger, fitted));
        needless.and_then(|it| fitted.with(it.key, it.default).ok()).unwrap_or(fitted)
    }

    /// `setup` with the largest board that its own cards fill, if it has any.
    pub(crate) fn largest(&self, ledger: &Ledger, setup: Setup) -> Setup {
        let own = setup.own_cards().zip(self.most_pairs(ledger, setup));
        own.and_then(|((key, _), most)| setup.with_own_cards(key, most)).unwrap_or(setup)
    }

    /// The own cards of a new game whose setup is [playable](Self::playable). For a `player`, those come
    /// first that they were dealt least lately.
    pub(crate) fn deal(
        &self,
        ledger: &Ledger,
        Challenge { setup, seed }: Challenge,
        player: Option<Id>,
    ) -> Option<Cards> {
        let deck = self.of_setup(ledger, setup)?;
        let last_dealt = player.map(|player| ledger.last_dealt(player, deck.id, setup));
        deck.deal(setup.own_cards()?.1, seed, &last_dealt.unwrap_or_default())
    }

    /// Keeps an earlier game's cards playable, if `wanted` asks for their deck and that is not
    /// stored.
    pub(crate) fn hold(&mut self, ledger: &Ledger, earlier: Option<Deck>, wanted: Setup) {
        let is_wanted = |deck: &Deck| wanted.own_cards().is_some_and(|(key, _)| key == deck.key);
        if let Some(deck) =
            earlier.filter(|it| is_wanted(it) && self.of_setup(ledger, wanted).is_none())
        {
            self.in_hand = Some(deck);
        }
    }

    /// Whether this setup's deck has a photo that could be paired with its name.
    fn has_names(&self, ledger: &Ledger, setup: Setup) -> bool {
        self.of_setup(ledger, setup).is_some_and(Deck::has_named_photos)
    }

    /// The most pairs of this setup's own deck that lie on one board; `None` if it fills no board.
    fn most_pairs(&self, ledger: &Ledger, setup: Setup) -> Option<usize> {
        Some(self.of_setup(ledger, setup)?.most_on_a_board()).filter(|&most| most >= MIN_PAIRS)
    }
}

/// Whether this game lays its own cards on a board. One that asks for them brings them along.
fn has_board(setup: Setup) -> bool {
    setup.kind().own_cards.is_some_and(|own| own.lie_together)
}

/// The numbers of pairs that this game offers for a board, the least first.
pub(crate) fn board_sizes(setup: Setup) -> impl Iterator<Item = usize> {
    let setting = setup.kind().own_cards.and_then(|keys| setup.kind().setting(keys.count));
    let sizes = match setting.map(|setting| &setting.offer) {
        Some(Offer::Only(sizes)) => *sizes,
        _ => &[],
    };
    sizes.iter().filter_map(|size| {
        if let Value::Number(size) = size { Some(usize::from(*size)) } else { None }
    })
}
