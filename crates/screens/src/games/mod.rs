//! The list of games. A new game is a folder here, and an entry in [`ALL`].

mod asking;
mod check;
mod lights;
mod nback;
mod pairs;
mod shapes;
mod simon;
mod whats_new;
pub mod workout;

use crate::game_screens::GameScreens;
use afterglow_rules::Kind;
use afterglow_rules::games::workout::part_of;

/// Every game's screens, in the menu's order.
pub const ALL: &[&dyn GameScreens] = &[
    &simon::Simon,
    &shapes::Shapes,
    &pairs::Pairs,
    &whats_new::WhatsNew,
    &lights::Lights,
    &nback::NBack,
    &check::Check,
];

/// How many of [`ALL`] have a card on the menu.
const ON_THE_MENU: usize = 3;

/// The games that have a card on the menu.
pub fn on_the_menu() -> &'static [&'static dyn GameScreens] {
    &ALL[..ON_THE_MENU]
}

/// The games under More games.
pub fn off_the_menu() -> &'static [&'static dyn GameScreens] {
    &ALL[ON_THE_MENU..]
}

/// The screens of this game, by whichever version of its rules. A part of the workout that has none
/// of its own has those of the game that it is.
pub fn screens_of(kind: &Kind) -> &'static dyn GameScreens {
    let of = |kind: &Kind| {
        let mut all = ALL.iter().chain(workout::PARTS).chain(asking::BOTH);
        all.find(|screens| screens.kind().name == kind.name).copied()
    };
    of(kind).or_else(|| of(part_of(kind)?.game)).expect("a test holds that every game has screens")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_game_has_screens() {
        let with_screens = super::ALL.iter().map(|screens| screens.kind());
        assert_eq!(Vec::from_iter(with_screens), Vec::from_iter(afterglow_rules::games::offered()));
    }
}
