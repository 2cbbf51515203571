//! Hills to test a solution on.

use super::{Hill, case};
use crate::judge::Cases;
use crate::judge::sizes::every_set;
use crate::judge::suite::{RANDOM_CASES, any_size};
use crate::{Player, Random};

/// The judge's own limits.
const MOST_PEOPLE: u32 = 1000;
const LOWEST_CELL: u32 = 99_999;
/// Every hill within this many cells is tried.
const SMALL_HILL: u32 = 8;

pub fn small(cases: &mut Cases) {
    for cells in every_set(SMALL_HILL) {
        (0..cells.len()).for_each(|king| cases.push(&case(&cells, king)));
    }
}

pub fn mixed(cases: &mut Cases, random: &mut Random) {
    for n in [1, 2, 3, 4, MOST_PEOPLE - 1, MOST_PEOPLE] {
        let packed = Vec::from_iter(1..=n);
        let at_the_foot = Vec::from_iter(LOWEST_CELL - n + 1..=LOWEST_CELL);
        let spread = [random.rising(n - 1, LOWEST_CELL - 1), vec![LOWEST_CELL]].concat();
        for cells in [packed, at_the_foot, spread] {
            for k in (1..=n).filter(|&k| k <= 3 || k == n) {
                push_relatives(cases, cells.clone(), k as usize - 1, random);
            }
        }
    }
    let count = cases.len() + RANDOM_CASES;
    while cases.len() < count {
        let n = any_size(random, 2, MOST_PEOPLE);
        let lowest = [any_size(random, n, LOWEST_CELL), LOWEST_CELL][random.between(0, 1) as usize];
        // The rule changes with the king in the first few places.
        let king = any_size(random, 1, n - 1) as usize;
        push_relatives(cases, random.rising(n, lowest), king, random);
    }
}

/// A random hill is nearly always won. So this adds the lost one that a winning move leaves, and
/// then one that only just misses being lost.
fn push_relatives(cases: &mut Cases, mut cells: Vec<u32>, king: usize, random: &mut Random) {
    cases.push(&case(&cells, king));
    let hill = Hill::new(cells.clone(), king, Player::Alice).expect("the cells rise");
    let mut wins = hill.all_winning_moves();
    random.shuffle(&mut wins);
    let Some(win) = wins.iter().find(|step| step.to > 0) else { return };
    let mover = cells.partition_point(|&cell| cell < win.from);
    cells[mover] = win.to;
    cases.push(&case(&cells, king));

    let room = |person: usize| cells[person] - cells[..person].last().unwrap_or(&0) - 1;
    let mut movable: Vec<usize> = (0..cells.len()).filter(|&person| room(person) > 0).collect();
    random.shuffle(&mut movable);
    let Some(&person) = movable.first() else { return };
    // A step of one cell shows a slip by one. A large power of two shows a type that is too narrow.
    let step = 1 << (room(person).ilog2() * random.between(0, 1));
    cells[person] -= step;
    cases.push(&case(&cells, king));
}
