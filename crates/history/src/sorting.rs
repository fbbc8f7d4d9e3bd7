//! One sort for every type.
//!
//! The standard library's sort is compiled anew for each use, which costs the site 2 KB of download
//! each time. Here only the places of the items are sorted, so it is compiled once.

use std::cmp::Ordering;

/// Puts the least key first. Items with equal keys keep their order, and each key is made once.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    sort(items.len(), &|one, other| keys[one].cmp(&keys[other]), &mut |one, other| {
        items.swap(one, other)
    });
}

/// `compare` is given the places at which two items stood at first.
fn sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut in_order = Vec::from_iter(0..count);
    in_order.sort_by(|&one, &other| compare(one, other));
    let mut destinations = vec![0; count];
    for (destination, place) in in_order.into_iter().enumerate() {
        destinations[place] = destination;
    }
    // Each swap brings one item to where it belongs.
    for place in 0..count {
        while destinations[place] != place {
            let destination = destinations[place];
            swap(place, destination);
            destinations.swap(place, destination);
        }
    }
}
