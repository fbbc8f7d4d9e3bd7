//! What every occasion tells the app.

use crate::Setups;
use afterglow_history::{Cards, Invitation};
use afterglow_rules::{Challenge, Game, Setup};

/// The terms on which an occasion's game is played.
pub(crate) trait Terms {
    /// The settings and the seed that the current player gets on Ready.
    fn deal(&self, setups: Setups) -> Challenge;

    /// What the player may change on Ready, where the game has the settings `shown`.
    fn freedom(&self, _shown: Setup) -> Freedom {
        Freedom::Nothing
    }

    /// The own cards of the board, if the occasion brings them and they are not dealt from a deck.
    fn cards(&self) -> Option<&Cards> {
        self.invitation().map(|invitation| &invitation.cards)
    }

    /// The shared challenge that is played, with all that its link carried.
    fn invitation(&self) -> Option<&Invitation> {
        None
    }

    /// The game on Ready; `None` if it can't be played on this occasion.
    fn game(&self, played: Challenge) -> Option<Game> {
        Some(Game::new(played))
    }

    /// Whether the game goes into the history.
    fn is_stored(&self) -> bool {
        true
    }

    /// Whether the game is practice even for someone who has not seen its deal.
    fn is_for_practice(&self) -> bool {
        false
    }

    /// Whether leaving the game before its end costs the player anything, so that they are asked first.
    fn is_lost_by_leaving(&self) -> bool {
        true
    }

    /// Whether `--seed` stays in force for the next game.
    fn passes_seed_on(&self) -> bool {
        false
    }
}

/// What a player may change on Ready.
#[derive(Clone, Copy)]
pub(crate) enum Freedom {
    /// Any setting, and the choice is remembered. With `follows_level`, the level is the one that
    /// the player has earned, and changes with the player until one is chosen.
    Anything {
        follows_level: bool,
    },
    /// Only the pace, and only to a slower one than these settings have.
    SlowerThan(Setup),
    Nothing,
}
