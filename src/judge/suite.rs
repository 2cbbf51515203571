//! Test cases within the judges' limits, for `check` and for the playground's test file.

use super::{Case, Cases};
use crate::{DEFAULT_BUDGET, GameKind, Meter, Random, finish};
use rustc_hash::FxHashSet;

const MOST_PEOPLE: u32 = 1000;
const LOWEST_CELL: u32 = 99_999;
const LONGEST_STRIP: u32 = 1_000_000;

/// Every hill within this many cells, and every strip up to this length, is tried.
const SMALL_HILL: u32 = 8;
const SMALL_STRIP: u32 = 60;
const RANDOM_CASES: usize = 600;

/// All small cases, smallest first.
pub fn small(game: GameKind) -> Cases {
    let mut cases = Cases::default();
    match game {
        GameKind::Hill => {
            for occupied in 1..1u32 << SMALL_HILL {
                let is_occupied = |cell: &u32| occupied >> (cell - 1) & 1 == 1;
                let cells: Vec<u32> = (1..=SMALL_HILL).filter(is_occupied).collect();
                (0..cells.len()).for_each(|king| cases.push(Case::Hill { cells: &cells, king }));
            }
        }
        GameKind::Stones => {
            for n in 3..=SMALL_STRIP {
                (1..=most_stones(n)).for_each(|k| cases.push(Case::Stones { n, k }));
            }
        }
    }
    let mut order = Vec::from_iter(0..cases.len());
    order.sort_by_key(|&index| cases.at(index).size());
    cases.select(order)
}

/// Random and extreme cases. Large and small are mixed, so that whatever a program keeps from one
/// case spoils the next.
pub fn mixed(game: GameKind, random: &mut Random) -> Cases {
    let cases = match game {
        GameKind::Hill => hills(random),
        GameKind::Stones => strips(random),
    };
    let mut order = Vec::from_iter(0..cases.len());
    random.shuffle(&mut order);
    cases.select(order)
}

/// The playground's test file. People keep it, and come back with its output.
pub fn test_file(game: GameKind) -> Cases {
    let (small, mixed) = (small(game), mixed(game, &mut Random::new(1)));
    let mut seen = FxHashSet::default();
    small.iter().chain(mixed.iter()).filter(|&case| seen.insert(case)).collect()
}

/// A number from `low` to `high`, with few digits about as often as with many.
fn any_size(random: &mut Random, low: u32, high: u32) -> u32 {
    let span = high - low;
    let dropped_bits = random.between(0, span.checked_ilog2().unwrap_or(0));
    low + random.between(0, span >> dropped_bits)
}

fn hills(random: &mut Random) -> Cases {
    let mut cases = Cases::default();
    for n in [1, 2, 3, 4, MOST_PEOPLE - 1, MOST_PEOPLE] {
        let packed = Vec::from_iter(1..=n);
        let at_the_foot = Vec::from_iter(LOWEST_CELL - n + 1..=LOWEST_CELL);
        let spread = [random.rising(n - 1, LOWEST_CELL - 1), vec![LOWEST_CELL]].concat();
        for cells in [packed, at_the_foot, spread] {
            for k in (1..=n).filter(|&k| k <= 3 || k == n) {
                push_relatives(&mut cases, cells.clone(), k as usize - 1, random);
            }
        }
    }
    let count = cases.len() + RANDOM_CASES;
    while cases.len() < count {
        let n = any_size(random, 2, MOST_PEOPLE);
        let lowest = [any_size(random, n, LOWEST_CELL), LOWEST_CELL][random.between(0, 1) as usize];
        // The rule changes with the king in the first few places.
        let king = any_size(random, 1, n - 1) as usize;
        push_relatives(&mut cases, random.rising(n, lowest), king, random);
    }
    cases
}

/// A random hill is nearly always won. So this adds the lost one that a winning move leaves, and
/// then one that only just misses being lost.
fn push_relatives(cases: &mut Cases, mut cells: Vec<u32>, king: usize, random: &mut Random) {
    cases.push(Case::Hill { cells: &cells, king });
    let hill = Case::Hill { cells: &cells, king }.position().expect("the cells rise");
    let mut wins = finish(hill.winning_moves(usize::MAX, &Meter::new(DEFAULT_BUDGET))).moves;
    random.shuffle(&mut wins);
    let Some(win) = wins.iter().find(|step| step.to > 0) else { return };
    let mover = cells.partition_point(|&cell| cell < win.from);
    cells[mover] = win.to;
    cases.push(Case::Hill { cells: &cells, king });

    let room = |person: usize| cells[person] - cells[..person].last().unwrap_or(&0) - 1;
    let mut movable: Vec<usize> = (0..cells.len()).filter(|&person| room(person) > 0).collect();
    random.shuffle(&mut movable);
    let Some(&person) = movable.first() else { return };
    // A step of one cell shows a slip by one. A large power of two shows a type that is too narrow.
    let step = 1 << (room(person).ilog2() * random.between(0, 1));
    cells[person] -= step;
    cases.push(Case::Hill { cells: &cells, king });
}

fn most_stones(n: u32) -> u32 {
    (n - 1) / 2
}

fn strips(random: &mut Random) -> Cases {
    let borders = [1 << 8, 1 << 15, 1 << 16, 1 << 17, 1000, 100_000, LONGEST_STRIP - 1];
    let mut lengths: Vec<u32> = borders.into_iter().flat_map(|n| n - 1..=n + 1).collect();
    lengths.extend((0..RANDOM_CASES / 5).map(|_| any_size(random, SMALL_STRIP, LONGEST_STRIP)));
    let openings = |n: u32| {
        let most = most_stones(n);
        [1, 2, random.between(1, most), most - 1, most].map(|k| Case::Stones { n, k })
    };
    lengths.into_iter().flat_map(openings).collect()
}
