//! The shared sort agrees with the standard library's.

use afterglow_history::sort_by_key;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn equal_keys_keep_their_order(mut items: Vec<(u8, u16)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|(key, _)| key % 8);
        sort_by_key(&mut items, |(key, _)| key % 8);
        prop_assert_eq!(items, expected);
    }
}
