//! The memory check: a staircase on Simon's row of squares, and the span that it measures.
//! Its board and actions are Simon's. `docs/memory-check.md` has the method.

mod estimate;
mod tries;

pub use estimate::span;
pub use tries::{TRIES, Tries, WARM_UPS};

use super::simon::{self, Course, Round, SimonSetup, Speed, Squares, Start, Variant};
use crate::deal::Dealer;
use crate::{
    Better, Chosen, Command, DealStream, Kind, Outcome, RoundFlags, Scoring, Seed, ShortCode,
};

const ROW: SimonSetup = SimonSetup {
    squares: Squares::MAX,
    variant: Variant::Standard,
    speed: Speed::Normal,
    start: Start::Two,
};
const STREAM: DealStream = DealStream { number: 4, board: ROW.squares.get() };
const CODE: ShortCode = ShortCode { slot: 4, settings: 0 };

/// The memory check's description. It has no settings, so that all results compare.
pub static CHECK: Kind = Kind {
    name: "check",
    number: 3,
    version: 1,
    command: Command {
        help: "Measure your memory span in 14 tries",
        seed_help: "Any text; the same text deals the same check",
    },
    settings: &[],
    first_values: &[],
    own_cards: None,
    earned_level: None,
    in_effect: |chosen| chosen,
    to_short_code: |_| Some(CODE),
    from_short_code: |code| if code == CODE { Some(Chosen::default()) } else { None },
    deal_stream: |_| STREAM,
    verbs: simon::VERBS,
    slips: simon::SLIPS,
    scoring: Scoring {
        better: Better::Higher,
        in_tenths: true,
        worth_of_a_step: 1.0,
        counts_when_left: false,
        // The best of several checks is mostly luck.
        keeps_best: false,
        most_pauses: Some(2),
        step_name: "length",
        attempts: |_, achieved| match achieved.round_flags {
            Some(round_flags) => Tries(round_flags).each().collect(),
            None => Vec::new(),
        },
        span: Some(|round_flags| span(Tries(round_flags))),
    },
    tones: ROW.squares.get() as usize,
    ending_if_lost: simon::ENDING,
    ending: simon::ENDING,
    together: None,
    new_game: |_, seed| Box::new(simon::State::new(ROW, Box::new(Protocol { seed }))),
    new_test_player: simon::new_test_player,
};

struct Protocol {
    seed: Seed,
}

impl Course for Protocol {
    /// Deals a try in which no square comes twice running: each step is drawn from the other
    /// squares.
    fn deal(&self, played: &[Round], attempt: u32) -> Vec<u8> {
        let squares = ROW.squares.get();
        let mut dealer = Dealer::new(self.seed, STREAM, played.len() as u32, attempt);
        let mut square = dealer.below(squares);
        let mut sequence = vec![square];
        for _ in 1..tries::next_length(played) {
            square = (square + 1 + dealer.below(squares - 1)) % squares;
            sequence.push(square);
        }
        sequence
    }

    fn outcome(&self, played: &[Round]) -> Option<Outcome> {
        if played.len() == WARM_UPS + TRIES { Some(Outcome::Finished) } else { None }
    }

    fn score(&self, played: &[Round]) -> u32 {
        Tries::of(played).map_or(0, Tries::span_tenths)
    }

    fn keeps_paused_answer(&self) -> bool {
        false
    }

    /// Starting over helps here: pausing each try that goes wrong would raise the span.
    fn does_starting_over_help(&self) -> bool {
        true
    }

    fn warm_ups(&self) -> usize {
        WARM_UPS
    }

    fn round_flags(&self, played: &[Round]) -> Option<RoundFlags> {
        Tries::of(played).map(|tries| tries.0)
    }
}
