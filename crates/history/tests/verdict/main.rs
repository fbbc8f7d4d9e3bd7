//! The verdict on progress, and the chart's marks.

mod histories;
mod simulation;

use afterglow_rules::Setup;
use afterglow_rules::games::simon::SIMON;
use simulation::{Games, Growth, Habit, Told, simulate};

fn sixty_days_of_simon(has_spells: bool, growth: Growth) -> Told {
    let habit = Habit { days: 60, games_a_day: 2, has_spells, growth };
    simulate(&mut Games::new(Setup::new(&SIMON)), habit, 600)
}

#[test]
fn a_change_is_invented_for_few_steady_players() {
    for has_spells in [false, true] {
        let told = sixty_days_of_simon(has_spells, Growth::None);
        assert!(told.better + told.worse <= 0.05, "{told:?}");
    }
}

#[test]
fn a_change_of_two_steps_is_found() {
    let told = sixty_days_of_simon(false, Growth::Midway(2.0));
    assert!(told.better >= 0.9 && told.worse == 0.0, "{told:?}");
    let told = sixty_days_of_simon(false, Growth::Throughout(-2.0));
    assert!(told.worse > 0.4 && told.better == 0.0, "{told:?}");
}
