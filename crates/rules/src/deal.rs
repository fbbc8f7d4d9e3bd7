//! Seeds, and the draws that follow from them. All of this is frozen: one seed deals one game in
//! every release.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use unicode_normalization::UnicodeNormalization;

/// The 48 bits from which a whole game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(u64);

impl Seed {
    pub(crate) const BITS: u32 = 48;

    /// The seed made of the low 48 of these bits.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << Self::BITS) - 1))
    }

    /// The seed for any text. It hashes the NFC form, so that `é` is the same however a keyboard
    /// composed it.
    pub fn from_text(text: &str) -> Self {
        Self::hash(text.nfc().collect::<String>().as_bytes())
    }

    /// The seed as a number.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Puts items in an order that follows from this seed, and from which no deal can be
    /// told.
    pub fn shuffled<Item>(self, items: Vec<Item>) -> Vec<Item> {
        Dealer::new(self, DealStream { number: 0, board: 0 }, 0, 0).pick(items.len(), items)
    }

    /// The seed for these bytes: their 64-bit FNV-1a hash, with the top 16 bits folded into the
    /// rest.
    pub(crate) fn hash(bytes: &[u8]) -> Self {
        let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self::from_bits(hash ^ (hash >> Self::BITS))
    }
}

/// Names a stream of random draws, which keeps the deals of different games and boards apart when
/// they share a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealStream {
    /// A number that belongs to one game. `docs/formats.md` lists those that are taken.
    pub number: u8,
    /// Tells apart the settings that change what is dealt, such as the size of the board.
    pub board: u8,
}

/// The draws for one attempt at one round.
pub(crate) struct Dealer(ChaCha20Rng);

impl Dealer {
    /// A dealer whose draws follow from these arguments alone. They are ChaCha20's key,
    /// little-endian, and its output is fixed by its specification.
    pub(crate) fn new(seed: Seed, stream: DealStream, round: u32, attempt: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        key[8] = stream.number;
        key[9] = stream.board;
        key[12..16].copy_from_slice(&round.to_le_bytes());
        key[16..20].copy_from_slice(&attempt.to_le_bytes());
        Self(ChaCha20Rng::from_seed(key))
    }

    /// Draws `count` of the items, each time one of those that are left, in their order.
    pub(crate) fn pick<Item>(&mut self, count: usize, mut items: Vec<Item>) -> Vec<Item> {
        (0..count).map(|_| items.remove(self.place_among(items.len() as u32) as usize)).collect()
    }

    /// An even draw from `0..bound`.
    pub(crate) fn below(&mut self, bound: u8) -> u8 {
        self.place_among(bound.into()) as u8
    }

    /// An even draw from `0..bound`. Words from the last, incomplete run of values are thrown away.
    fn place_among(&mut self, bound: u32) -> u32 {
        let whole_runs = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < whole_runs {
                return word % bound;
            }
        }
    }
}
