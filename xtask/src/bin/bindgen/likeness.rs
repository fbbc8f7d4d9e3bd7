//! An order of functions that compresses well. Gzip finds a repeat only within 32 KB, so functions
//! that are alike should stand near each other.

use std::collections::{BTreeSet, HashMap, VecDeque};

/// Functions are alike if they share runs of so many bytes.
const RUN_BYTES: usize = 5;
/// A run that more functions than this have is too common to show a likeness.
const MOST_SHARERS: usize = 60;
/// How far back a function counts as near. Nearer repeats are cheaper, so this is half of gzip's reach.
const NEAR_BYTES: usize = 16_000;

/// The places of these functions' bodies, in their new order. Each next one is that which has the
/// largest share of its runs in the bodies just before.
pub fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let mut near = Near::new(bodies);
    let mut left = Vec::from_iter(0..bodies.len());
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by_key(|&place| near.likeness(left[place])) {
        let function = left.swap_remove(best);
        near.add(function);
        order.push(function);
    }
    order
}

/// The functions that were placed last, and what each other one shares with them.
struct Near<'a> {
    bodies: &'a [&'a [u8]],
    /// Oldest first.
    functions: VecDeque<usize>,
    bytes: usize,
    /// For each function, its different runs.
    runs_of: Vec<BTreeSet<&'a [u8]>>,
    runs: HashMap<&'a [u8], Run>,
    /// For each function, how many of its runs are near.
    shared: Vec<usize>,
}

#[derive(Default)]
struct Run {
    /// The functions that have it.
    sharers: Vec<usize>,
    /// How many of those are near.
    near: usize,
}

impl<'a> Near<'a> {
    fn new(bodies: &'a [&'a [u8]]) -> Self {
        let runs_of: Vec<BTreeSet<_>> =
            bodies.iter().map(|body| body.windows(RUN_BYTES).collect()).collect();
        let mut runs = HashMap::<_, Run>::new();
        for (function, own_runs) in runs_of.iter().enumerate() {
            for &bytes in own_runs {
                runs.entry(bytes).or_default().sharers.push(function);
            }
        }
        runs.retain(|_, run| run.sharers.len() <= MOST_SHARERS);
        let shared = vec![0; bodies.len()];
        Self { bodies, functions: VecDeque::new(), bytes: 0, runs_of, runs, shared }
    }

    /// In thousandths.
    fn likeness(&self, function: usize) -> usize {
        // So that a function of a few bytes does not win by a single run.
        const HANDICAP: usize = 8;
        1000 * self.shared[function] / (self.runs_of[function].len() + HANDICAP)
    }

    fn add(&mut self, function: usize) {
        self.functions.push_back(function);
        self.bytes += self.bodies[function].len();
        for bytes in &self.runs_of[function] {
            let Some(run) = self.runs.get_mut(bytes) else { continue };
            run.near += 1;
            if run.near == 1 {
                run.sharers.iter().for_each(|&sharer| self.shared[sharer] += 1);
            }
        }
        while self.bytes > NEAR_BYTES && self.functions.len() > 1 {
            self.remove_oldest();
        }
    }

    fn remove_oldest(&mut self) {
        let Some(function) = self.functions.pop_front() else { return };
        self.bytes -= self.bodies[function].len();
        for bytes in &self.runs_of[function] {
            let Some(run) = self.runs.get_mut(bytes) else { continue };
            run.near -= 1;
            if run.near == 0 {
                run.sharers.iter().for_each(|&sharer| self.shared[sharer] -= 1);
            }
        }
    }
}

#[test]
fn each_function_is_placed_once_and_beside_its_like() {
    let bodies: [&[u8]; 4] = [b"red square 1", b"blue circle 1", b"red square 2", b"blue circle 2"];
    assert_eq!(alike_together(&bodies), [3, 1, 2, 0]);
}
