//! Test cases within the judges' limits, for `check` and for the playground's test file.

use super::{Cases, Problem};
use crate::Random;
use rustc_hash::FxHashSet;

/// About how many random cases a game adds to its extreme ones.
pub(crate) const RANDOM_CASES: usize = 600;

/// All small cases, smallest first.
pub fn small(problem: Problem) -> Cases {
    let mut cases = Cases::new(problem);
    (problem.contest().testing.small)(&mut cases);
    let mut order = Vec::from_iter(0..cases.len());
    order.sort_by_key(|&index| cases.size(index));
    cases.select(order)
}

/// Random and extreme cases. Large and small are mixed, so that whatever a program keeps from one
/// case spoils the next.
pub fn mixed(problem: Problem, random: &mut Random) -> Cases {
    let mut cases = Cases::new(problem);
    (problem.contest().testing.mixed)(&mut cases, random);
    let mut order = Vec::from_iter(0..cases.len());
    random.shuffle(&mut order);
    cases.select(order)
}

/// The playground's test file. People keep it, and come back with its output.
pub fn test_file(problem: Problem) -> Cases {
    let (small, mixed) = (small(problem), mixed(problem, &mut Random::new(1)));
    let mut seen = FxHashSet::default();
    small.with(small.iter().chain(mixed.iter()).filter(|&case| seen.insert(case)))
}

/// A number from `low` to `high`, with few digits about as often as with many.
pub(crate) fn any_size(random: &mut Random, low: u32, high: u32) -> u32 {
    let span = high - low;
    let dropped_bits = random.between(0, span.checked_ilog2().unwrap_or(0));
    low + random.between(0, span >> dropped_bits)
}
